"""One player's reviews, added up."""

from collections.abc import Sequence
from math import hypot
from typing import Literal

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from fifteentwo.engine.coach.answers import LossTally, PointsTally, ReviewTally
from fifteentwo.match.times import iso
from fifteentwo.storage.queries.results import PastGame


class SeatSummary(ReviewTally):
    """What is stored beside a review, so that progress need not read the review itself."""

    luck: float


class PointsAverages(TypedDict):
    """Average points a deal in one role, or None if there have been no such deals."""

    deals: int
    pegging: float | None
    hand: float | None
    crib: float | None


class ProgressGame(TypedDict):
    match: str
    game: int
    finished: str
    won: bool | None
    luck: float
    discard: LossTally
    play: LossTally
    count: LossTally


class Progress(TypedDict):
    """`pending` games have no review yet. `games` are the others, oldest first."""

    played: int
    pending: int
    won: int
    skunks_won: int
    skunks_lost: int
    luck: float
    ordinary_luck: float
    dealer: PointsAverages
    pone: PointsAverages
    games: list[ProgressGame]


_SUMMARIES = TypeAdapter(list[SeatSummary])


def report(rows: Sequence[tuple[PastGame, str | None]]) -> Progress:
    """`rows` are games, newest first, each with its review's summary if it has one."""
    games = [game for game, _ in rows]
    reviewed = [
        (game, _SUMMARIES.validate_json(text)[game.seat]) for game, text in reversed(rows) if text
    ]
    luck = [summary["luck"] for _, summary in reviewed]
    return {
        "played": len(games),
        "pending": len(games) - len(reviewed),
        "won": sum(game.won is True for game in games),
        "skunks_won": sum(game.skunk > 0 and game.won is True for game in games),
        "skunks_lost": sum(game.skunk > 0 and game.won is False for game in games),
        "luck": sum(luck),
        # Luck averages zero, so this is two standard deviations of its sum.
        "ordinary_luck": 2 * hypot(*luck),
        "dealer": _averages([summary["dealer"] for _, summary in reviewed]),
        "pone": _averages([summary["pone"] for _, summary in reviewed]),
        "games": [
            {
                "match": game.match_id,
                "game": game.game,
                "finished": iso(game.finished_at),
                "won": game.won,
                "luck": summary["luck"],
                "discard": summary["discard"],
                "play": summary["play"],
                "count": summary["count"],
            }
            for game, summary in reviewed
        ],
    }


def _averages(tallies: Sequence[PointsTally]) -> PointsAverages:
    deals = sum(tally["deals"] for tally in tallies)

    def average(part: Literal["pegging", "hand", "crib"]) -> float | None:
        return sum(tally[part] for tally in tallies) / deals if deals else None

    return {
        "deals": deals,
        "pegging": average("pegging"),
        "hand": average("hand"),
        "crib": average("crib"),
    }
