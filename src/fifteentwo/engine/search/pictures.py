"""A *picture* is what a search takes its opponent to be."""

from math import log
from typing import NamedTuple

import numpy as np

from ..core.jit import Array, Struct
from .features import BY_EYE


class Picture(NamedTuple):
    weights: Array
    """See `features.py`. Unless it is of one player, there are only the first `MEASURES`."""
    solver: bool = False
    """Whether they are expected to play the solved strategy from here on, whatever came before."""
    keep_odds: Array | None = None
    toss_odds: Array | None = None
    """By role: how many times likelier they are than the engine to make each keep and toss."""

    @property
    def eye_share(self) -> float:
        """How often they play by eye instead of by the solved strategy."""
        return float(1 / (1 + np.exp(-self.weights[BY_EYE])))

    def adjust_tosses(self, unseen: Struct, their_role: int) -> None:
        if self.toss_odds is not None:
            tosses = unseen["tosses"] * self.toss_odds[their_role]
            unseen["tosses"] = tosses / tosses.sum()


def _weights(eye_share: float) -> Array:
    """The measures that three unlike programs were all found to weigh in about these amounts."""
    card, trap, strategy = (1.1, 2.7, 1.0, -1.7, 1.8, 1.05, 0.25), (0.6, 1.0), 0.25
    by_eye, regularity = log(eye_share / (1 - eye_share)), 0.7
    return np.array([*card, *trap, strategy, by_eye, regularity], np.float32)


GENERAL = Picture(_weights(0.72))
"""The partly human opponent whom Master and the coach expect."""
SOLVER = Picture(_weights(0.01), solver=True)
"""The solved strategy. Its trace of play by eye explains a card that it would never have played."""
