"""The scratch space of a search.

A search follows several *lanes* at once, each with its own best line of play. For a discard there
is a lane for each rank of starter; for a card, one lane plays to win and one for points.
"""

import threading

import numpy as np

from fifteentwo.rules import CribbageError, View

from ..core.counting import SCORES
from ..core.from_view import needs_of
from ..core.hands import KEEPS, RANK_COUNT
from ..core.jit import Struct, new_struct
from ..core.tables import PEGS, SHARES
from ..objectives import SKUNK_WORTH, Objective, check_objective
from .features import MEASURES, STRATEGY, WEIGHTS
from .pictures import Picture
from .replies import weigh_strategy

LANES = 16
HOLDINGS = 4 * KEEPS
"""Each keep, with or without nobs and a flush."""
GO = RANK_COUNT
TOTALS = 64
PEGGED_OUT = TOTALS - 1
"""The column of `prospects` for an opponent who has won in the play."""
GAINS = 96
TIE_BREAK = 1e-4
"""What a skunk is worth to a search that plays to win: just enough to decide a true tie."""
_LEVELS = 16

SEARCH_WORK = np.dtype(
    [
        ("role", np.int64),
        ("need", np.int64),
        ("their_need", np.int64),
        ("crib_flush", np.int64),
        ("skunk_worth", np.float64),
        ("lanes", np.int64),
        ("sample_below", np.float64),
        # The picture of the opponent. See `pictures.py`.
        ("eye_share", np.float64),
        ("eye_share_ahead", np.float64),
        ("personal", np.bool_),
        ("weights", np.float32, (WEIGHTS,)),
        ("strategy_appeal", np.float64, (SHARES + 1,)),
        ("keep_odds", np.float32, (KEEPS,)),
        # By lane: the needs once his heels are pegged, and the chance of each count of my hand and
        # of the crib.
        ("need_in", np.int64, (LANES,)),
        ("their_need_in", np.int64, (LANES,)),
        ("hands", np.float64, (LANES, SCORES)),
        ("cribs", np.float64, (LANES, SCORES)),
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
        # My value after the deal, by my gain and theirs.
        ("ahead", np.float32, (GAINS, GAINS)),
        # My value by lane, my pegging, and their pegging and hand together.
        ("prospects", np.float32, (LANES, PEGS, TOTALS)),
        # What a skunk adds to that, by lane and my pegging, if their pegging leaves them short of
        # the line. It is for games that I win before their hand is counted.
        ("early", np.float32, (LANES, PEGS)),
        # Where the play stops, by lane and my pegging: by their pegging, and by their pegging and
        # hand together unless they have pegged out.
        ("stop_pegs", np.float64, (LANES, PEGS, TOTALS)),
        ("stop_totals", np.float64, (LANES, PEGS, TOTALS)),
        ("appeal", np.float64, (RANK_COUNT,)),
        ("pair_appeal", np.float64, (RANK_COUNT, RANK_COUNT)),
        ("shares", np.int64, (4,)),
        ("by_eye", np.float64, (4,)),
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


def set_picture(work: Struct, picture: Picture) -> None:
    """Take the opponent to be like that. Set the role first."""
    weights, keep_odds = picture.weights, picture.keep_odds
    work["weights"][: len(weights)], work["personal"] = weights, len(weights) > MEASURES
    work["eye_share"] = picture.eye_share
    work["eye_share_ahead"] = 0 if picture.solver else picture.eye_share
    work["keep_odds"] = 1 if keep_odds is None else keep_odds[1 - work["role"]]
    weigh_strategy(work, float(weights[STRATEGY]))


def work_for(view: View, objective: Objective, picture: Picture) -> Struct:
    """This thread's scratch space, set to that seat's role and score."""
    if min(view.scores) < 0 or max(view.scores) >= view.rules.target:
        raise CribbageError(f"scores must be from 0 to {view.rules.target - 1}")
    work = scratch()
    work["role"], work["crib_flush"] = view.is_dealer, view.rules.crib_flush
    work["need"], work["their_need"] = needs_of(view)
    work["skunk_worth"] = SKUNK_WORTH[check_objective(objective)] or TIE_BREAK
    set_picture(work, picture)
    return work
