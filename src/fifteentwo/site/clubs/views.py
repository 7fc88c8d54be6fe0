"""A competition as its readers are shown it. Rounds and games are counted from 1."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from fifteentwo.clubs import bracket
from fifteentwo.clubs.cards import disagreements
from fifteentwo.clubs.competition import (
    Competition,
    Game,
    Line,
    Pairing,
    Scores,
    Source,
    Status,
    series_winner,
)
from fifteentwo.clubs.online import is_online
from fifteentwo.clubs.plan import Format, Plan
from fifteentwo.clubs.standings import TieBreak, standings
from fifteentwo.match.times import iso

from .access import Opened, Role, role_of

_LAST_ROUNDS = ["Final", "Semi-finals", "Quarter-finals"]
PLACES_NAMED = 6


class EntrantView(TypedDict):
    id: str
    name: str
    members: tuple[str, ...]
    has_left: bool


class ResultView(TypedDict):
    """`by` is the account that entered or confirmed it, if one did."""

    scores: Scores
    absent: tuple[bool, bool]
    source: Source
    by: str | None
    at: str


class PairingView(TypedDict):
    """`scores` are those of its last game, once it is settled. `proposed` waits to be confirmed."""

    id: str
    table: int | None
    entrants: tuple[str, str | None]
    scores: Scores | None
    winner: str | None
    games: list[ResultView]
    proposed: Scores | None
    revision: int
    online: bool
    match: str | None


class RoundView(TypedDict):
    name: str
    playoff: bool
    starts: str | None
    pairings: list[PairingView]


class SlotView(TypedDict):
    """A side is null until it is known, or for a bye. A bye has no table."""

    sides: tuple[str | None, str | None]
    table: int | None
    pairing: str | None
    winner: str | None


class BracketRound(TypedDict):
    name: str
    slots: list[SlotView]


class StandingView(TypedDict):
    """`tie_break` is what puts it above the next, which has as many game points.

    `out_in` names the round of the bracket in which it lost.
    """

    entrant: str
    rank: int
    played: int
    game_points: int
    wins: int
    spread: int
    plus: int
    minus: int
    skunks: int
    byes: int
    tie_break: TieBreak | None
    out_in: str | None


class LineView(TypedDict):
    opponent: str | None
    spread: int


class DisagreementView(TypedDict):
    """With no `other`, it is a result entered by itself that says otherwise."""

    round: int
    entrant: str
    line: LineView
    other: str | None
    other_line: LineView | None


class CorrectionView(TypedDict):
    round: int
    names: list[str]
    was: ResultView
    now: ResultView | None
    by: str | None
    at: str


class CompetitionView(TypedDict):
    """`round` is the first with a game still to come, and `me` the caller's own entrant."""

    id: str
    club: str
    season: str | None
    name: str
    format: Format
    plan: Plan
    status: Status
    version: int
    role: Role
    me: str | None
    round: int | None
    entrants: list[EntrantView]
    rounds: list[RoundView]
    seeds: list[str]
    bracket: list[BracketRound]
    standings: list[StandingView]
    cards: dict[str, list[LineView | None]]
    disagreements: list[DisagreementView]
    corrections: list[CorrectionView]


def view_of(opened: Opened, brief: bool = False) -> CompetitionView:
    """A brief one has all its lists empty."""
    row, whole = opened.row, opened.competition
    plan, current = whole.plan, whole.current
    competition = Competition(plan, "") if brief else whole
    rounds = enumerate([*competition.rounds, *filter(None, competition.playoffs)])
    return {
        "id": row.id,
        "club": row.club_id,
        "season": row.season_id,
        "name": plan.name,
        "format": plan.format,
        "plan": plan,
        "status": whole.status,
        "version": row.version,
        "role": role_of(opened.part),
        "me": opened.own_entrant,
        "round": current + 1 if current < len(whole.rounds) + len(whole.playoffs) else None,
        "entrants": [
            {
                "id": id_,
                "name": opened.name_of(id_),
                "members": one.members,
                "has_left": not one.stays,
            }
            for id_, one in competition.entrants.items()
        ],
        "rounds": [_round(opened, index, pairings) for index, pairings in rounds],
        "seeds": competition.seeds,
        "bracket": _bracket(competition),
        "standings": _standings(competition),
        "cards": {
            id_: [_line(line) if line else None for line in card]
            for id_, card in competition.cards.items()
        },
        "disagreements": [
            {
                "round": index + 1,
                "entrant": one,
                "line": _line(line),
                "other": other,
                "other_line": _line(theirs) if theirs else None,
            }
            for index, one, line, other, theirs in disagreements(competition)
        ],
        "corrections": [
            {
                "round": one.round + 1,
                "names": [opened.name_of(id_) for id_ in one.entrants],
                "was": _result(opened, one.was),
                "now": _result(opened, one.now) if one.now else None,
                "by": opened.sender_name(one.by),
                "at": iso(one.at),
            }
            for one in competition.corrections
        ],
    }


def playoff_name(index: int, rounds: int) -> str:
    to_go = rounds - index
    return _LAST_ROUNDS[to_go - 1] if to_go <= len(_LAST_ROUNDS) else f"Round of {2**to_go}"


def places_in_words(opened: Opened, places: Sequence[tuple[int, bracket.Slot]], rounds: int) -> str:
    """What a change would undo. Those with results come first, as they matter most."""
    words = []
    for index, slot in sorted(
        places, key=lambda place: not (place[1].pairing and place[1].pairing.games)
    ):
        names = [opened.name_of(one) for one in slot.sides if one]
        where = playoff_name(index, rounds)
        games = slot.pairing.games if slot.pairing else []
        results = f", and its {'results' if games[1:] else 'result'}" if games else ""
        words.append(
            f"{' v '.join(names)} in the {where}{results}"
            if names[1:]
            else f"{names[0]}’s place in the {where}"
        )
    more = [f"and {len(words) - PLACES_NAMED} more"] if words[PLACES_NAMED:] else []
    return "; ".join([*words[:PLACES_NAMED], *more])


def _round(opened: Opened, index: int, pairings: Sequence[Pairing]) -> RoundView:
    competition = opened.competition
    plan, playoff = competition.plan, index - len(competition.rounds)
    name = f"{'Round' if plan.format == 'league' else 'Game'} {index + 1}"
    starts = plan.time_of(index)
    return {
        "name": playoff_name(playoff, len(competition.playoffs)) if playoff >= 0 else name,
        "playoff": playoff >= 0,
        "starts": starts.isoformat() if starts else None,
        "pairings": [_pairing(opened, index, pairing) for pairing in pairings],
    }


def _pairing(opened: Opened, index: int, pairing: Pairing) -> PairingView:
    competition = opened.competition
    last = pairing.games[-1] if pairing.games and competition.settled(index, pairing) else None
    winner = pairing.entrants[last.winner] if last and last.winner is not None else None
    if index >= len(competition.rounds):
        winner = series_winner(pairing, competition.games_needed(index))
    played_online = bool(last and last.source == "online")
    return {
        "id": str(pairing.id),
        "table": pairing.table or None,
        "entrants": (pairing.first, pairing.second),
        "scores": last.scores if last else None,
        "winner": winner,
        "games": [_result(opened, game) for game in pairing.games],
        "proposed": pairing.proposal.scores if pairing.proposal else None,
        "revision": pairing.revision,
        "online": played_online if last else is_online(competition, pairing, opened.players),
        "match": pairing.match,
    }


def _result(opened: Opened, game: Game) -> ResultView:
    by = opened.sender_name(game.by)
    return {
        "scores": game.scores,
        "absent": game.absent,
        "source": game.source,
        "by": by,
        "at": iso(game.at),
    }


def _line(line: Line) -> LineView:
    return {"opponent": line.opponent, "spread": line.spread}


def _bracket(competition: Competition) -> list[BracketRound]:
    rounds = bracket.layout(competition)
    return [
        {
            "name": playoff_name(index, len(rounds)),
            "slots": [
                {
                    "sides": sides,
                    "table": table or None,
                    "pairing": str(pairing.id) if pairing else None,
                    "winner": winner,
                }
                for sides, table, pairing, winner in slots
            ],
        }
        for index, slots in enumerate(rounds)
    ]


def _standings(competition: Competition) -> list[StandingView]:
    rounds = len(competition.playoffs)
    return [
        {
            "entrant": row.entrant,
            "rank": row.rank,
            "played": row.played,
            "game_points": row.game_points,
            "wins": row.wins,
            "spread": row.spread,
            "plus": row.plus,
            "minus": row.minus,
            "skunks": row.skunks,
            "byes": row.byes,
            "tie_break": row.tie_break,
            "out_in": None if row.out_in in (None, -1) else playoff_name(row.out_in or 0, rounds),
        }
        for row in standings(competition)
    ]
