"""What a player may play for.

An option's *value* is measured in wins: its chance of winning, plus the objective's share of a win
for a skunk, and less the same for being skunked.
"""

from typing import Literal, get_args

from fifteentwo.rules import CribbageError
from fifteentwo.rules.errors import quote

Objective = Literal["win", "skunks"]
"""`skunks` values a win at +2, a skunk at +3, a loss at -2 and being skunked at -3."""

OBJECTIVES: tuple[Objective, ...] = get_args(Objective)
SKUNK_WORTH: dict[Objective, float] = {"win": 0.0, "skunks": 0.25}
"""A skunk adds one game point, and a win is four more than a loss."""
SKUNKED_NEEDING = 31
"""A loser who still needs this many points is skunked, in a game to 121 or to 61."""


def check_objective(objective: object) -> Objective:
    if objective not in OBJECTIVES:
        raise CribbageError(f"objective must be {' or '.join(OBJECTIVES)}, not {quote(objective)}")
    return objective


def value_of(win: float, skunk: float, skunked: float, objective: Objective) -> float:
    return win + SKUNK_WORTH[objective] * (skunk - skunked)


def game_points(value: float) -> float:
    """The average game points of a value under `skunks`."""
    return 4 * value - 2
