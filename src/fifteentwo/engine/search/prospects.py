"""From the end of the play to a winning chance: the show, in counting order, and the win table."""

import numpy as np

from ..core.hands import DEALER
from ..core.jit import Struct, compiled
from ..core.tables import PEGS, Tables
from .work import GAINS, PEGGED_OUT


@compiled
def fill_ahead(tables: Tables, work: Struct, crib_flush: int) -> None:
    """Fill in `work.ahead`. If the show takes both players out, the pone counted first."""
    wins = tables.wins[crib_flush - 4]
    for gain in range(GAINS):
        for their_gain in range(GAINS):
            need, their_need = work.need - gain, work.their_need - their_gain
            if work.role == DEALER:
                chance = 0 if their_need <= 0 else 1 if need <= 0 else 1 - wins[their_need, need]
            else:
                chance = 1 if need <= 0 else 0 if their_need <= 0 else wins[need, their_need]
            work.ahead[gain, their_gain] = chance


@compiled
def clear_prospects(work: Struct, lane: int) -> None:
    for pegs in range(PEGS):
        for total in range(PEGGED_OUT + 1):
            work.prospects[lane, pegs, total] = 0


@compiled
def add_prospects(work: Struct, lane: int, hand: int, heels: int, share: float) -> None:
    """Add `share` times my chances, with this count in hand and the cribs in `work.crib`."""
    for crib in range(30):
        if work.crib[crib] > 0:
            weight = np.float32(share * work.crib[crib])
            dealt = crib + heels
            mine, theirs = (hand + dealt, 0) if work.role == DEALER else (hand, dealt)
            for pegs in range(PEGS):
                row, ahead = work.prospects[lane, pegs], work.ahead[mine + pegs, theirs:]
                for total in range(PEGGED_OUT + 1):
                    row[total] += weight * ahead[total]


@compiled
def mark_peg_outs(work: Struct, lane: int, heels: int) -> None:
    """Overwrite the prospects of games that are won in the play, and so never reach the show.

    The search ignores the dealer's two for his heels, so it may run on until both players seem to
    be out. The dealer, who pegged those two first, has then won.
    """
    dealing = work.role == DEALER
    work.their_need_in[lane] = work.their_need - heels * (not dealing)
    for pegs in range(PEGS):
        out = pegs >= work.need - heels * dealing
        if out:
            for total in range(PEGGED_OUT):
                work.prospects[lane, pegs, total] = 1
        work.prospects[lane, pegs, PEGGED_OUT] = out and dealing
