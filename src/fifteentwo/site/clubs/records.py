"""What a club has done: its seasons, each member's history, and its hands of 28 and 29."""

from collections import Counter
from collections.abc import Mapping
from datetime import date

from typing_extensions import TypedDict

from fifteentwo.clubs.competition import Competition, Status, read_competition
from fifteentwo.clubs.plan import LONGEST_TITLE, Plan
from fifteentwo.clubs.seasons import SeasonRow, SeasonRules, season_table
from fifteentwo.clubs.standings import standings
from fifteentwo.match.ids import new_id
from fifteentwo.match.times import iso
from fifteentwo.refusals import Refusal
from fifteentwo.storage.database.database import Database, Transaction
from fifteentwo.storage.queries import clubs, competitions, members
from fifteentwo.storage.queries.competitions import Season, Stored
from fifteentwo.storage.queries.users import GONE, User

from .. import wall_clock
from ..accounts import clean_name
from ..chance import CHANCE
from ..receipts import Receipt
from .access import Role, as_director, as_reader, labels_of, role_of
from .roster import member_in

MOST_SEASONS = 200
MOST_HANDS = 2000


class CompetitionSummary(TypedDict):
    """`held` is its date, or else when it was made or begun."""

    id: str
    name: str
    plan: Plan
    status: Status
    held: str
    entrants: int
    rounds: int
    winners: list[str]


class SeasonHeading(TypedDict):
    id: str
    rules: SeasonRules


class NamedSeasonRow(SeasonRow):
    name: str


class SeasonView(SeasonHeading):
    table: list[NamedSeasonRow]
    competitions: list[CompetitionSummary]


class HandView(TypedDict):
    id: str
    member: str
    name: str
    points: int
    day: str


class PastCard(TypedDict):
    competition: str
    entrant: str
    name: str
    held: str
    status: Status
    rank: int
    entrants: int
    game_points: int
    wins: int
    spread: int


class ClubRivalry(TypedDict):
    member: str
    name: str
    won: int
    lost: int


class MemberRecord(TypedDict):
    id: str
    name: str
    cards: list[PastCard]
    rivals: list[ClubRivalry]
    hands: list[HandView]


class OwnClub(TypedDict):
    id: str
    name: str
    role: Role
    record: MemberRecord | None


class Records:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def season(
        self, user: User | None, club_id: str, season_id: str, key: str | None = None
    ) -> SeasonView:
        def read(transaction: Transaction) -> SeasonView:
            as_reader(transaction, club_id, user, key)
            heading = heading_of(season_in(transaction, club_id, season_id))
            rows = competitions.in_season(transaction, club_id, season_id)
            labels = labels_of(members.roster_of(transaction, club_id))
            table = season_table(heading["rules"], (read_competition(row.body) for row in rows))
            return {
                **heading,
                "table": [{**row, "name": labels.get(row["member"], GONE)} for row in table],
                "competitions": [summary_of(row, labels) for row in rows],
            }

        return await self._database.read(read)

    async def add_season(
        self, user: User, club_id: str, rules: SeasonRules, receipt: Receipt
    ) -> str:
        season = Season(new_id(CHANCE), club_id, _stored_rules(rules), wall_clock.now())

        def add(transaction: Transaction) -> None:
            as_director(transaction, club_id, user)
            if len(competitions.seasons_of(transaction, club_id)) >= MOST_SEASONS:
                raise Refusal("club_is_full", most=MOST_SEASONS, things="seasons")
            competitions.add_season(transaction, season)
            receipt.keep(transaction, user.id, season.id)

        await self._database.write(add)
        return season.id

    async def change_season(
        self, user: User, club_id: str, season_id: str, rules: SeasonRules | None
    ) -> None:
        """Give a season new rules, or with None delete it."""

        def change(transaction: Transaction) -> None:
            as_director(transaction, club_id, user)
            season_in(transaction, club_id, season_id)
            if rules:
                competitions.change_season(transaction, season_id, _stored_rules(rules))
            elif competitions.in_season(transaction, club_id, season_id):
                raise Refusal("season_has_nights")
            else:
                competitions.erase_season(transaction, season_id)

        await self._database.write(change)

    async def member(
        self, user: User | None, club_id: str, member_id: str, key: str | None = None
    ) -> MemberRecord:
        await self._database.read(as_reader, club_id, user, key)
        return await self._database.read(_record_of, club_id, member_id)

    async def own(self, user: User) -> list[OwnClub]:
        read = self._database.read
        return [
            {
                "id": part.club.id,
                "name": part.club.name,
                "role": role_of(part),
                "record": await read(_record_of, part.club.id, part.member_id)
                if part.member_id
                else None,
            }
            for part in await read(clubs.parts_of, user.id, inactive_too=True)
        ]

    async def add_hand(
        self,
        user: User,
        club_id: str,
        member_id: str,
        points: int,
        day: date | None,
        receipt: Receipt,
    ) -> None:
        hand = members.FineHand(
            new_id(CHANCE), club_id, member_id, points, str(day or wall_clock.today())
        )

        def add(transaction: Transaction) -> None:
            as_director(transaction, club_id, user)
            member_in(members.roster_of(transaction, club_id), member_id)
            if len(members.hands_of(transaction, club_id)) >= MOST_HANDS:
                raise Refusal("club_is_full", most=f"{MOST_HANDS:,}", things="hands")
            members.add_hands(transaction, [hand])
            receipt.keep(transaction, user.id, None)

        await self._database.write(add)

    async def delete_hand(self, user: User, club_id: str, hand_id: str) -> None:
        def delete(transaction: Transaction) -> None:
            as_director(transaction, club_id, user)
            members.erase_hand(transaction, club_id, hand_id)

        await self._database.write(delete)


def season_in(transaction: Transaction, club_id: str, season_id: str) -> Season:
    for season in competitions.seasons_of(transaction, club_id):
        if season.id == season_id:
            return season
    raise Refusal("no_such_season")


def heading_of(season: Season) -> SeasonHeading:
    return {"id": season.id, "rules": SeasonRules.model_validate_json(season.rules)}


def summary_of(row: Stored, labels: Mapping[str, str]) -> CompetitionSummary:
    competition = read_competition(row.body)
    order = standings(competition) if competition.status == "finished" else []
    winners = (competition.entrants[one.entrant].members for one in order if one.rank == 1)
    return {
        "id": row.id,
        "name": competition.plan.name,
        "plan": competition.plan,
        "status": competition.status,
        "held": iso(row.held_at),
        "entrants": len(competition.entrants),
        "rounds": len(competition.rounds) + len(competition.playoffs),
        "winners": [" & ".join(labels.get(one, GONE) for one in winner) for winner in winners],
    }


def hand_views(transaction: Transaction, club_id: str, labels: Mapping[str, str]) -> list[HandView]:
    return [
        {
            "id": id_,
            "member": member,
            "name": labels.get(member, GONE),
            "points": points,
            "day": day,
        }
        for id_, _, member, points, day in members.hands_of(transaction, club_id)
    ]


def _stored_rules(rules: SeasonRules) -> str:
    return rules.model_copy(
        update={"name": clean_name(rules.name, LONGEST_TITLE)}
    ).model_dump_json()


def _record_of(transaction: Transaction, club_id: str, member_id: str) -> MemberRecord:
    roster = members.roster_of(transaction, club_id)
    labels, cards = labels_of(roster), []
    member_in(roster, member_id)
    games: Counter[tuple[str, bool]] = Counter()
    for row in competitions.naming(transaction, club_id, member_id):
        competition = read_competition(row.body)
        for card in standings(competition) if competition.status != "open" else ():
            if member_id in competition.entrants[card.entrant].members:
                games += _games_against(competition, card.entrant)
                cards.append(
                    PastCard(
                        competition=row.id,
                        entrant=card.entrant,
                        name=competition.plan.name,
                        held=iso(row.held_at),
                        status=competition.status,
                        rank=card.rank,
                        entrants=len(competition.entrants),
                        game_points=card.game_points,
                        wins=card.wins,
                        spread=card.spread,
                    )
                )
    rivals: list[ClubRivalry] = [
        {"member": id_, "name": label, "won": games[id_, True], "lost": games[id_, False]}
        for id_, label in labels.items()
        if games[id_, True] + games[id_, False]
    ]
    rivals.sort(key=lambda rival: (-rival["won"] - rival["lost"], rival["name"]))
    hands = [
        hand for hand in hand_views(transaction, club_id, labels) if hand["member"] == member_id
    ]
    return {
        "id": member_id,
        "name": labels[member_id],
        "cards": cards,
        "rivals": rivals,
        "hands": hands,
    }


def _games_against(competition: Competition, entrant: str) -> Counter[tuple[str, bool]]:
    """By opposing member, and by whether it was won. Forfeits are left out."""
    return Counter(
        (member, pairing.entrants[game.winner or 0] == entrant)
        for _, pairing in competition.all_pairings()
        if entrant in pairing.entrants
        for game in pairing.games
        if not game.forfeit
        for other in pairing.entrants
        if other != entrant
        for member in competition.entrants[other].members
    )
