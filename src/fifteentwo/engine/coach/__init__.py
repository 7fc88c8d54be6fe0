"""The coach: positions and records in, plain data out. `answers` has the shape of each."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .choices import hint, judge
    from .counter import count_hand
    from .review import review_game
    from .study import analyse_discard, analyse_play

__all__ = ["analyse_discard", "analyse_play", "count_hand", "hint", "judge", "review_game"]

VERSION = 5
"""Raised whenever a review would come out differently, so that kept ones are written again."""

_HOMES = {
    "analyse_discard": "study",
    "analyse_play": "study",
    "count_hand": "counter",
    "hint": "choices",
    "judge": "choices",
    "review_game": "review",
}


def __getattr__(name: str) -> object:
    # Each function is imported on demand, so that counting a hand never waits for Numba.
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
