"""What the coach does in the engine's processes. Only there does `coach.NAME` load Numba."""

from collections.abc import Sequence

from pydantic_core import to_json

from fifteentwo.engine import coach
from fifteentwo.rules import Cards, Record, View
from fifteentwo.rules.positions import TypedPosition

from .events import Json


def hint(view: View) -> Json:
    return coach.hint(view)


def judge(moves: Sequence[tuple[View, Cards]]) -> list[Json]:
    return [coach.judge(view, cards) for view, cards in moves]


def study(position: TypedPosition) -> Json:
    from fifteentwo.engine.coach.study import weigh_discards, weigh_plays

    return (weigh_discards if position.view.phase == "discard" else weigh_plays)(position)


def review(record: Record) -> tuple[str, str]:
    """As JSON: what progress needs of each seat, and the whole review."""
    whole = coach.review_game(record)
    summary = [
        {"luck": sum(seat["split"]["luck"].values()), **seat["tally"]} for seat in whole["seats"]
    ]
    return to_json(summary).decode(), to_json(whole).decode()
