"""What people can do to a competition. `clubs/` has the rules of each act; this has who may ask."""

import hashlib
import secrets
from collections.abc import Callable, Sequence
from typing import NamedTuple

from fifteentwo.clubs import cards, results, running
from fifteentwo.clubs.competition import Competition, Line
from fifteentwo.clubs.plan import LONGEST_TITLE, Plan
from fifteentwo.clubs.results import Entry, Sender
from fifteentwo.clubs.running import Members
from fifteentwo.match.ids import new_id
from fifteentwo.refusals import Refusal
from fifteentwo.storage.database.database import Database, Transaction
from fifteentwo.storage.queries import club_matches, clubs, members
from fifteentwo.storage.queries import competitions as stored
from fifteentwo.storage.queries.users import User

from .. import wall_clock
from ..accounts import clean_name
from ..chance import CHANCE
from ..receipts import Receipt
from .access import DEVICE, Opened, as_director, open_competition
from .changes import Act, Changes, require_room, to_row
from .records import season_in
from .roster import member_in

MOST_UNFINISHED = 200
LATEST = "latest"
"""As a season's id, it stands for the club's newest."""


class CardLine(NamedTuple):
    opponent: str | None
    spread: int
    game_points: int | None


class Competitions:
    def __init__(self, database: Database, changes: Changes) -> None:
        self._database = database
        self._changes = changes

    async def open(self, user: User | None, competition_id: str, key: str | None = None) -> Opened:
        return await self._database.read(open_competition, competition_id, user, key)

    async def version(self, competition_id: str) -> int | None:
        return await self._database.read(stored.version_of, competition_id)

    async def create(
        self,
        user: User,
        club_id: str,
        plan: Plan,
        entrants: Sequence[Members],
        season: str | None,
        receipt: Receipt,
    ) -> str:
        competition_id, now = new_id(CHANCE), wall_clock.now()

        def create(transaction: Transaction) -> None:
            as_director(transaction, club_id, user)
            competition = Competition(_tidy(plan), secrets.token_hex(16))
            running.set_entrants(competition, entrants)
            roster = members.roster_of(transaction, club_id)
            for member in (member for entrant in entrants for member in entrant):
                member_in(roster, member)
            if stored.count_unfinished(transaction, club_id) >= MOST_UNFINISHED:
                raise Refusal(
                    "club_is_full", most=MOST_UNFINISHED, things="unfinished competitions"
                )
            season_id = _season(transaction, club_id, season)
            row = stored.Stored(competition_id, club_id, season_id, "open", now)
            stored.add(transaction, to_row(row, competition, now))
            require_room(transaction, club_id)
            receipt.keep(transaction, user.id, competition_id)

        await self._database.write(create)
        return competition_id

    async def change(
        self,
        user: User,
        competition_id: str,
        replan: Callable[[Plan], Plan],
        entrants: Sequence[Members] | None,
        season: Sequence[str | None],
        undo: bool,
    ) -> Opened:
        """`season` is empty to leave it in the one that it is in."""
        (before := await self.open(user, competition_id)).require_director()
        seasons = [await self._database.read(_season, before.row.club_id, one) for one in season]

        def act(opened: Opened) -> None:
            plan = _tidy(replan(opened.competition.plan))
            if entrants is not None:
                running.set_entrants(opened.competition, [])
            running.change_plan(opened.competition, plan)
            if entrants is not None:
                running.set_entrants(
                    opened.competition, [_on_roster(opened, one) for one in entrants]
                )
            for season_id in seasons:
                opened.row = opened.row._replace(season_id=season_id)

        return await self._direct(user, competition_id, act, undo)

    async def start(self, user: User, competition_id: str) -> Opened:
        return await self._direct(
            user, competition_id, lambda opened: running.start(opened.competition)
        )

    async def delete(self, user: User, competition_id: str) -> None:
        (opened := await self.open(user, competition_id)).require_director()
        await self._database.write(stored.erase, competition_id)
        await self._changes.call_off(opened.competition.matches)

    async def delete_club(self, user: User, club_id: str) -> None:
        """The online games of its competitions are called off, as when one of those is deleted."""

        def delete(transaction: Transaction) -> Sequence[str]:
            as_director(transaction, club_id, user)
            in_play = club_matches.in_play(transaction, club_id)
            clubs.erase_club(transaction, club_id)
            return in_play

        await self._changes.call_off(await self._database.write(delete))

    # Nobody comes or goes once a bracket has a result, so these two may redraw it without asking.
    async def come(
        self, user: User, competition_id: str, entrant: Members, first: int | None
    ) -> Opened:
        def act(opened: Opened) -> None:
            running.come(opened.competition, _on_roster(opened, entrant), first, wall_clock.now())

        return await self._direct(user, competition_id, act, undo=True)

    async def go(self, user: User, competition_id: str, entrant: str, first: int | None) -> Opened:
        def act(opened: Opened) -> None:
            running.go(opened.competition, entrant, first)

        return await self._direct(user, competition_id, act, undo=True)

    async def set_online(
        self, user: User, competition_id: str, pairing_id: str, online: bool
    ) -> Opened:
        def act(opened: Opened) -> None:
            _, pairing = results.find(opened.competition, pairing_id)
            for entrant in pairing.entrants if online else ():
                for member in opened.competition.entrants[entrant].members:
                    if member not in opened.players:
                        raise Refusal("online_needs_account", name=opened.labels[member])
            pairing.online, pairing.match = online, pairing.match if online else None

        return await self._direct(user, competition_id, act)

    async def enter_card(
        self,
        user: User,
        competition_id: str,
        entrant: str,
        card: Sequence[CardLine | None],
        seen: Sequence[Line | None] | None,
        undo: bool,
    ) -> Opened:
        def act(opened: Opened) -> None:
            competition = opened.competition
            if entrant not in competition.entrants:
                raise Refusal("no_such_entrant")
            if not (competition.plan.has_cards and competition.rounds):
                raise Refusal("no_cards_here")
            if len(card) > len(competition.rounds):
                raise Refusal("no_such_round", last=len(competition.rounds))
            lines = [
                Line(line.opponent, line.spread if line.opponent else 0) if line else None
                for line in card
            ]
            for index, (line, given) in enumerate(zip(lines, card, strict=True)):
                if line and given:
                    cards.check_line(competition, entrant, index, line, given.game_points)
            if seen is not None:
                now_has = competition.cards.get(entrant, [])
                lines = cards.merged(seen, lines, now_has)[: len(competition.rounds)]
            cards.enter_card(competition, entrant, lines, user.id, wall_clock.now())

        return await self._direct(user, competition_id, act, undo)

    async def enter_result(
        self,
        user: User | None,
        competition_id: str,
        pairing_id: str,
        entry: Entry,
        device: str | None,
        key: str | None,
        undo: bool,
        receipt: Receipt,
    ) -> Opened:
        """A result may come from a director, one who played, or a holder of the table's link."""

        def act(opened: Opened) -> None:
            _, pairing = results.find(opened.competition, pairing_id)
            own, director = opened.own_entrant, opened.part.director
            side = pairing.entrants.index(own) if own and own in pairing.entrants else None
            if not (director or side is not None or opened.table == pairing.table):
                raise Refusal("not_your_game")
            sender = Sender(_sender_id(user, device), director, side)
            results.enter(opened.competition, pairing_id, entry, sender, wall_clock.now())

        opened = await self._changes.make(
            user, competition_id, act, key=key, undo=undo, receipt=receipt
        )
        opened.accounts |= {user.id: user} if user else {}
        return opened

    async def _direct(
        self, user: User, competition_id: str, act: Act, undo: bool = False
    ) -> Opened:
        def as_its_director(opened: Opened) -> None:
            opened.require_director()
            act(opened)

        opened = await self._changes.make(user, competition_id, as_its_director, undo=undo)
        opened.accounts[user.id] = user
        return opened


def _on_roster(opened: Opened, entrant: Members) -> Members:
    return tuple(member_in(opened.roster, member).id for member in entrant)


def _tidy(plan: Plan) -> Plan:
    place = plan.place.strip() and clean_name(plan.place, LONGEST_TITLE)
    return plan.model_copy(update={"name": clean_name(plan.name, LONGEST_TITLE), "place": place})


def _season(transaction: Transaction, club_id: str, season: str | None) -> str | None:
    if season == LATEST:
        return next((one.id for one in stored.seasons_of(transaction, club_id)), None)
    return None if season is None else season_in(transaction, club_id, season).id


def _sender_id(user: User | None, device: str | None) -> str:
    if user and not (user.guest and device):
        return user.id
    if not device:
        raise Refusal("not_logged_in")
    return DEVICE + hashlib.sha256(device.encode(errors="replace")).hexdigest()[:12]
