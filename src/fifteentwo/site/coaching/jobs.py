"""What the coach does in the engine's processes. Its functions load Numba, so the site never
calls them itself."""

from collections.abc import Sequence

from pydantic_core import to_json

from fifteentwo.engine import coach
from fifteentwo.engine.coach.answers import DiscardAnalysis, Hint, PeggingAnalysis, Verdict
from fifteentwo.rules import Cards, Record, View
from fifteentwo.rules.positions import TypedPosition

from .progress import SeatSummary


def hint(view: View) -> Hint:
    return coach.hint(view)


def judge(moves: Sequence[tuple[View, Cards]]) -> list[Verdict]:
    return [coach.judge(view, cards) for view, cards in moves]


def weigh_discards(position: TypedPosition) -> DiscardAnalysis:
    from fifteentwo.engine.coach import study

    return study.weigh_discards(position)


def weigh_plays(position: TypedPosition) -> PeggingAnalysis:
    from fifteentwo.engine.coach import study

    return study.weigh_plays(position)


def review(record: Record) -> tuple[str, str]:
    """Two texts of JSON: what progress needs of each seat, and the review itself."""
    reviewed = coach.review_game(record)
    summary: list[SeatSummary] = []
    for seat in reviewed["seats"]:
        luck = seat["split"]["luck"]
        in_all = luck["first_deal"] + luck["deals"] + luck["starters"] + luck["unseen_cards"]
        summary.append({"luck": in_all, **seat["tally"]})
    return to_json(summary).decode(), to_json(reviewed).decode()
