"""The value of each discard, over every starter."""

import numpy as np

from ..core.counting import SCORES, add_crib_chances, hand_points
from ..core.hands import COPIES, FIRST_KEEP, JACK_INDEX, RANK_COUNT
from ..core.jit import Array, Struct, as_int64, compiled
from ..core.position import OPENING
from ..core.tables import PEGS, Tables
from ..objectives import SKUNKED_NEEDING
from .endings import add_stop
from .prospects import fill_ahead, fill_prospects
from .walk import search
from .work import PEGGED_OUT


@compiled
def prepare_starters(tables: Tables, work: Struct, unseen: Struct, shows: Array) -> None:
    """Give each rank of starter a lane, and fill `shows` by starter and count of their hand."""
    work.lanes = RANK_COUNT
    for holding in range(work.holdings):
        keep = work.keep[holding]
        for rank in range(RANK_COUNT):
            chance = (unseen.ranks[rank] - COPIES[FIRST_KEEP + keep, rank]) / (unseen.total - 4)
            # A jack that is cut cannot be nobs.
            bonus = work.bonus[holding] - (rank == JACK_INDEX and work.bonus[holding] in (1, 6))
            points = tables.show[keep, rank] + bonus
            work.show[holding, rank], work.lane_chance[holding, rank] = points, chance
            shows[rank, points] += chance * work.weight[holding]
    fill_ahead(tables, work)


@compiled
def count_split(tables: Tables, work: Struct, unseen: Struct, split: Array) -> None:
    """Fill in every lane's prospects, if I keep the first four of `split`."""
    for rank in range(RANK_COUNT):
        hands, cribs = work.hands[rank], work.cribs[rank]
        for points in range(SCORES):
            hands[points] = cribs[points] = 0
        for starter in range(4 * rank, 4 * rank + 4):
            if unseen.cards[starter]:
                add_crib_chances(tables, unseen, split[4:], starter, work.crib_flush, cribs)
                hands[hand_points(tables, split[:4], starter)] += 1
        for points in range(SCORES):
            hands[points] /= max(unseen.ranks[rank], 1)
            cribs[points] /= max(unseen.ranks[rank], 1)
        fill_prospects(work, rank, 2 * (rank == JACK_INDEX))


@compiled
def searched_value(tables: Tables, work: Struct, keep: int) -> float:
    """The value of the split last counted, when the play of `keep` is searched for this score."""
    search(tables, work, OPENING, keep, as_int64(0))
    value = 0.0
    for rank in range(RANK_COUNT):
        value += work.value[0, rank]
    return value


@compiled
def usual_value(work: Struct, shows: Array, outcomes: Array) -> float:
    """The value of the split last counted, given the chance of each outcome of the play."""
    value = 0.0
    for pegs in range(PEGS):
        for their_pegs in range(PEGS):
            if outcomes[pegs, their_pegs]:
                value += outcomes[pegs, their_pegs] * _after_pegging(work, shows, pegs, their_pegs)
    return value


@compiled
def _after_pegging(work: Struct, shows: Array, pegs: int, their_pegs: int) -> float:
    value = np.float32(0)
    for rank in range(RANK_COUNT):
        row, their_need = work.prospects[rank, pegs, their_pegs:], work.their_need_in[rank]
        if their_pegs < their_need:
            early = work.early[rank, pegs] * np.float32(their_need - their_pegs >= SKUNKED_NEEDING)
            for points in range(SCORES):
                value += shows[rank, points] * (row[points] + early)
        else:
            for points in range(SCORES):
                value += shows[rank, points] * work.prospects[rank, pegs, PEGGED_OUT]
    return float(value)


@compiled
def note_usual_stops(work: Struct, shows: Array, outcomes: Array) -> None:
    """What `follow` does for a search, done for the chance of each outcome of the play."""
    for pegs in range(PEGS):
        for their_pegs in range(PEGS):
            if outcomes[pegs, their_pegs]:
                for rank in range(RANK_COUNT):
                    for points in range(SCORES):
                        chance = outcomes[pegs, their_pegs] * shows[rank, points]
                        add_stop(work, rank, pegs, their_pegs, points, chance)
