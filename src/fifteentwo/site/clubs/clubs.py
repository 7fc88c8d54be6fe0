"""Starting a club, looking at it, and its settings."""

import secrets
from collections.abc import Mapping

from typing_extensions import TypedDict

from fifteentwo.clubs.plan import LONGEST_TITLE
from fifteentwo.clubs.seasons import SeasonRules
from fifteentwo.match.ids import new_id
from fifteentwo.refusals import Refusal
from fifteentwo.storage.database.database import Database, Transaction
from fifteentwo.storage.queries import club_matches, competitions, members, users
from fifteentwo.storage.queries import clubs as stored
from fifteentwo.storage.queries.clubs import Club, Part
from fifteentwo.storage.queries.users import User

from .. import wall_clock
from ..accounts import clean_name, require_account
from ..chance import CHANCE
from ..receipts import Receipt
from .access import Role, as_director, as_reader, labels_of, role_of
from .records import CompetitionSummary, HandView, SeasonHeading, hand_views, heading_of, summary_of
from .roster import MemberView, member_views

MOST_CLUBS = 50
"""An account that directs this many clubs cannot start another."""
PAGE = 20


class ListedClub(TypedDict):
    id: str
    name: str
    role: Role


class ClubList(TypedDict):
    clubs: list[ListedClub]


class ClubView(ListedClub):
    """`key` is that of its link for reading, which its directors and members are told.

    `competitions` are all that are not over, and then a page of those that are.
    """

    public: bool
    lobby: bool
    key: str | None
    me: str | None
    directors: list[str]
    members: list[MemberView]
    seasons: list[SeasonHeading]
    competitions: list[CompetitionSummary]
    next: int | None
    hands: list[HandView]


class Clubs:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, user: User) -> ClubList:
        return {"clubs": [*map(_listed, await self._database.read(stored.parts_of, user.id))]}

    async def view(
        self, user: User | None, club_id: str, key: str | None = None, page: int = 1
    ) -> ClubView:
        return await self._database.read(_view, user, club_id, key, page)

    async def create(self, user: User, name: str, receipt: Receipt) -> str:
        require_account(user, "start a club")
        name, now = clean_name(name, LONGEST_TITLE), wall_clock.now()
        club = Club(new_id(CHANCE), name, False, False, secrets.token_hex(12), now)

        def create(transaction: Transaction) -> None:
            users.lock_players(transaction, [user.id])
            if stored.clubs_directed(transaction, user.id) >= MOST_CLUBS:
                raise Refusal("too_many_clubs", most=MOST_CLUBS)
            stored.add_club(transaction, club, user.id)
            rules = SeasonRules(name="First season").model_dump_json()
            competitions.add_season(
                transaction, competitions.Season(new_id(CHANCE), club.id, rules, now)
            )
            receipt.keep(transaction, user.id, club.id)

        await self._database.write(create)
        return club.id

    async def change(
        self,
        user: User,
        club_id: str,
        name: str | None,
        switches: Mapping[str, bool],
        new_link: bool,
    ) -> None:
        columns: dict[str, str | bool] = dict(switches)
        columns |= {} if name is None else {"name": clean_name(name, LONGEST_TITLE)}
        columns |= {"read_key": secrets.token_hex(12)} if new_link else {}

        def change(transaction: Transaction) -> None:
            as_director(transaction, club_id, user)
            stored.change_club(transaction, club_id, columns)

        await self._database.write(change)

    async def owner_of(self, match_id: str) -> tuple[str, str | None] | None:
        """The club that a match was made for, and any competition."""
        return await self._database.read(club_matches.owner_of, match_id)


def _listed(part: Part) -> ListedClub:
    return {"id": part.club.id, "name": part.club.name, "role": role_of(part)}


def _view(
    transaction: Transaction, user: User | None, club_id: str, key: str | None, page: int
) -> ClubView:
    part = as_reader(transaction, club_id, user, key)
    roster = members.roster_of(transaction, club_id)
    directors, labels = stored.directors_of(transaction, club_id), labels_of(roster)
    over = competitions.finished(transaction, club_id, (page - 1) * PAGE, PAGE + 1)
    rows = [*competitions.unfinished(transaction, club_id)[::-1], *over[:PAGE]]
    return {
        **_listed(part),
        "public": part.club.public,
        "lobby": part.club.lobby,
        "key": None if role_of(part) == "reader" else part.club.read_key,
        "me": part.member_id,
        "directors": [*directors.values()],
        "members": member_views(transaction, part, roster),
        "seasons": [*map(heading_of, competitions.seasons_of(transaction, club_id))],
        "competitions": [summary_of(row, labels) for row in rows],
        "next": page + 1 if over[PAGE:] else None,
        "hands": hand_views(transaction, club_id, labels),
    }
