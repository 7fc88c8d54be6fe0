"""From the end of the play to a value: the show, in counting order, and then the tables."""

import numpy as np

from ..core.counting import SCORES
from ..core.hands import DEALER
from ..core.jit import Struct, compiled
from ..core.tables import PEGS, Tables
from ..objectives import SKUNKED_NEEDING
from .work import GAINS, PEGGED_OUT


@compiled
def next_deal(
    tables: Tables, work: Struct, need: int, their_need: int
) -> tuple[float, float, float]:
    """My chances to win, to skunk and to be skunked, if the next deal starts from these needs."""
    rule = work.crib_flush - 4
    dealer, pone = (their_need, need) if work.role == DEALER else (need, their_need)
    win = tables.wins[rule, dealer, pone]
    return (
        1.0 - win if work.role == DEALER else 0.0 + win,
        0.0 + tables.skunks[rule, 1 - work.role, dealer, pone],
        0.0 + tables.skunks[rule, work.role, dealer, pone],
    )


@compiled
def fill_ahead(tables: Tables, work: Struct) -> None:
    """Fill in `work.ahead`, for a show in which every hand is counted.

    If the pone counts out, the dealer's hand never is, so `fill_prospects` sees to those skunks.
    """
    for gain in range(GAINS):
        for their_gain in range(GAINS):
            need, their_need = work.need - gain, work.their_need - their_gain
            if need <= 0 and work.role != DEALER:
                value = 1.0
            elif their_need <= 0:
                value = -_skunk(work, need)
            elif need <= 0:
                value = 1 + _skunk(work, their_need)
            else:
                win, skunk, skunked = next_deal(tables, work, need, their_need)
                value = win + work.skunk_worth * (skunk - skunked)
            work.ahead[gain, their_gain] = value


@compiled
def _skunk(work: Struct, losers_need: int) -> float:
    return float(work.skunk_worth * (losers_need >= SKUNKED_NEEDING))


@compiled
def fill_prospects(work: Struct, lane: int, heels: int) -> None:
    """Fill in a lane of `work.prospects` and `work.early`, from its hands and cribs.

    The search ignores the dealer's two for his heels, so it may run on until both players seem to
    be out. The dealer, who pegged those two first, has then won.
    """
    dealing = work.role == DEALER
    need = work.need_in[lane] = work.need - heels * dealing
    their_need = work.their_need_in[lane] = work.their_need - heels * (not dealing)
    for pegs in range(PEGS):
        work.early[lane, pegs] = 0
        for total in range(PEGGED_OUT + 1):
            work.prospects[lane, pegs, total] = 0
    for hand in range(SCORES):
        if work.hands[lane, hand] > 0:
            _add_shows(work, lane, hand, heels)
            for pegs in range(max(need - hand * (not dealing), 0), PEGS):
                work.early[lane, pegs] += work.skunk_worth * work.hands[lane, hand]
    for pegs in range(PEGS):
        row, lost = work.prospects[lane, pegs], -_skunk(work, need - pegs)
        if pegs >= need:
            for total in range(PEGGED_OUT):
                row[total] = 1
        elif dealing:
            for total in range(their_need, PEGGED_OUT):
                row[total] = lost
        row[PEGGED_OUT] = 1 if pegs >= need and dealing else lost


@compiled
def _add_shows(work: Struct, lane: int, hand: int, heels: int) -> None:
    for crib in range(SCORES):
        if work.cribs[lane, crib] > 0:
            weight = np.float32(work.hands[lane, hand] * work.cribs[lane, crib])
            dealt = crib + heels
            mine, theirs = (hand + dealt, 0) if work.role == DEALER else (hand, dealt)
            for pegs in range(PEGS):
                row, ahead = work.prospects[lane, pegs], work.ahead[mine + pegs, theirs:]
                for total in range(PEGGED_OUT + 1):
                    row[total] += weight * ahead[total]


@compiled
def may_skunk_early(work: Struct) -> bool:
    """Whether `work.early` can matter: I might go out before a hand of theirs could save them."""
    return bool(work.their_need >= SKUNKED_NEEDING and work.need < PEGS + SCORES)
