"""The winning chance of each discard, over every starter."""

import numpy as np

from ..core.counting import SCORES, add_crib_chances, hand_points, ranks_of
from ..core.hands import COPIES, FIRST_KEEP, JACK_INDEX, RANK_COUNT
from ..core.jit import Array, Struct, as_int64, compiled
from ..core.position import OPENING
from ..core.tables import PEGS, Tables
from .prospects import add_prospects, clear_prospects, fill_ahead, mark_peg_outs
from .walk import search, start_search
from .work import PEGGED_OUT


@compiled
def prepare_starters(
    tables: Tables, work: Struct, unseen: Struct, crib_flush: int, sample_below: float, shows: Array
) -> None:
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
    fill_ahead(tables, work, crib_flush)
    start_search(work, sample_below)


@compiled
def value_discard(
    tables: Tables,
    work: Struct,
    unseen: Struct,
    split: Array,
    crib_flush: int,
    shows: Array,
    searched: bool,
) -> float:
    """My chance if I keep the first four of `split`.

    The play is either searched for this score, or taken from how that keep usually pegs.
    """
    keep = ranks_of(split[:4])
    for rank in range(RANK_COUNT):
        _fill_prospects(tables, work, unseen, split, crib_flush, rank)
    chance = 0.0
    if searched:
        search(tables, work, OPENING, keep, as_int64(0))
        for rank in range(RANK_COUNT):
            chance += work.value[0, rank]
        return chance
    total = 0.0
    for pegs in range(PEGS):
        for their_pegs in range(PEGS):
            root = tables.outcomes[work.role, keep - FIRST_KEEP, pegs, their_pegs]
            if root:
                total += root * root
                chance += root * root * _after_pegging(work, shows, pegs, their_pegs)
    return chance / total


@compiled
def _fill_prospects(
    tables: Tables, work: Struct, unseen: Struct, split: Array, crib_flush: int, rank: int
) -> None:
    heels, suits = 2 * (rank == JACK_INDEX), unseen.ranks[rank]
    for points in range(SCORES):
        work.crib[points] = 0
    hands = np.zeros(SCORES)
    for starter in range(4 * rank, 4 * rank + 4):
        if unseen.cards[starter]:
            add_crib_chances(tables, unseen, split[4:], starter, crib_flush, work.crib)
            hands[hand_points(tables, split[:4], starter)] += 1
    clear_prospects(work, rank)
    for points in range(SCORES):
        if hands[points]:
            add_prospects(work, rank, points, heels, hands[points] / suits**2)
    mark_peg_outs(work, rank, heels)


@compiled
def _after_pegging(work: Struct, shows: Array, pegs: int, their_pegs: int) -> float:
    chance = np.float32(0)
    for rank in range(RANK_COUNT):
        row = work.prospects[rank, pegs, their_pegs:]
        if their_pegs < work.their_need_in[rank]:
            for points in range(SCORES):
                chance += shows[rank, points] * row[points]
        else:
            for points in range(SCORES):
                chance += shows[rank, points] * work.prospects[rank, pegs, PEGGED_OUT]
    return float(chance)
