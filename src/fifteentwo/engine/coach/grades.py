"""Grades, by the winning chance that a choice gives up. Early on, a point is worth about 2.4%.

When skunks count, a skunk is worth a quarter of a win, so the same grades serve.
"""

from bisect import bisect_right
from typing import get_args

from fifteentwo.rules import View

from .answers import Grade

INACCURACY = 0.003
"""A smaller loss is within the engine's own error, so it is not called a fault."""
MISTAKE = 0.02
BLUNDER = 0.05
POINT_STEPS = (0.25, 1, 2)
"""The same three, for the games in which a choice is measured in points."""
GRADES: tuple[Grade, ...] = get_args(Grade)


def grade(loss: float, steps: tuple[float, ...] = (INACCURACY, MISTAKE, BLUNDER)) -> Grade:
    return GRADES[int(loss > 0) + bisect_right(steps, loss)]


def loss_from(best: float, chosen: float) -> float:
    return max(round(best - chosen, 6), 0.0)


def is_fault(given: Grade) -> bool:
    return given not in ("best", "equal")


def without_noise(chance: float) -> float:
    """A sum of chances without the noise of floating point, and never -0.0."""
    return round(chance, 9) + 0.0


def has_choice(view: View) -> bool:
    """Whether there is a discard or play to grade. Suits never matter in the play."""
    return view.phase == "discard" or len({card.rank for card in view.legal}) > 1
