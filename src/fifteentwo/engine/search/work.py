"""The scratch space of a search.

A search follows several *lanes* at once, each with its own best line of play. For a discard there
is a lane for each rank of starter; for a card, one lane plays to win and one for points.
"""

import threading

import numpy as np

from ..core.counting import SCORES
from ..core.hands import KEEPS, RANK_COUNT
from ..core.jit import Struct, new_struct
from ..core.tables import PEGS

LANES = 16
HOLDINGS = 4 * KEEPS
"""Each keep, with or without nobs and a flush."""
GO = RANK_COUNT
TOTALS = 64
PEGGED_OUT = TOTALS - 1
"""The column of `prospects` for an opponent who has won in the play."""
GAINS = 96
_LEVELS = 16

SEARCH_WORK = np.dtype(
    [
        ("role", np.int64),
        ("need", np.int64),
        ("their_need", np.int64),
        ("lanes", np.int64),
        ("their_need_in", np.int64, (LANES,)),
        # What the opponent may hold: their keep, its cards still unplayed, and its points for
        # nobs and a flush. Then by lane, the hand's count and the chance of that lane.
        ("holdings", np.int64),
        ("keep", np.int16, (HOLDINGS,)),
        ("held", np.int16, (HOLDINGS,)),
        ("bonus", np.int16, (HOLDINGS,)),
        ("weight", np.float64, (HOLDINGS,)),
        ("show", np.uint8, (HOLDINGS, LANES)),
        ("lane_chance", np.float32, (HOLDINGS, LANES)),
        # The holdings that fit the opponent's turns so far, by turn and by their latest action.
        ("size", np.int64, (_LEVELS, GO + 1)),
        ("holding", np.uint16, (_LEVELS, GO + 1, HOLDINGS)),
        ("rest", np.uint16, (_LEVELS, GO + 1, HOLDINGS)),
        ("reach", np.float32, (_LEVELS, GO + 1, HOLDINGS)),
        # My chance after the deal, by my gain and theirs.
        ("ahead", np.float32, (GAINS, GAINS)),
        # My chance by lane, my pegging, and their pegging and hand together.
        ("prospects", np.float32, (LANES, PEGS, TOTALS)),
        ("crib", np.float64, (SCORES,)),
        ("appeal", np.float64, (RANK_COUNT,)),
        ("shares", np.int64, (4,)),
        ("chances", np.float64, (4,)),
        # By depth of my own choices.
        ("value", np.float64, (5, LANES)),
        ("best", np.float64, (5, LANES)),
    ],
    align=True,
)

_THREAD = threading.local()


def scratch() -> Struct:
    if not hasattr(_THREAD, "work"):
        _THREAD.work = new_struct(SEARCH_WORK)
    return _THREAD.work
