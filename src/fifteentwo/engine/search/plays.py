"""What each card is worth."""

from ..core.counting import SCORES, add_crib_chances, hand_points
from ..core.hands import CARDS, SIZE, WITHOUT
from ..core.jit import Array, Struct, as_int64, compiled
from ..core.position import Position, after_card
from ..core.tables import PEGS, TARGET, Tables
from .prospects import add_prospects, clear_prospects, fill_ahead, mark_peg_outs
from .walk import search, start_search
from .work import TOTALS

WIN, POINTS = 0, 1


@compiled
def value_cards(
    tables: Tables,
    work: Struct,
    unseen: Struct,
    at: Position,
    hand: int,
    cards: Array,
    crib_flush: int,
    sample_below: float,
    out: Array,
) -> None:
    """Fill `out[rank]` with `WIN` and `POINTS`, against the range already in `work`.

    `cards` are my keep, my toss and the starter.
    """
    starter = cards[6]
    fill_ahead(tables, work, crib_flush)
    for points in range(SCORES):
        work.crib[points] = 0
    add_crib_chances(tables, unseen, cards[4:6], starter, crib_flush, work.crib)
    lane, no_heels = as_int64(WIN), as_int64(0)
    clear_prospects(work, lane)
    add_prospects(work, lane, hand_points(tables, cards[:4], starter), no_heels, 1.0)
    mark_peg_outs(work, lane, no_heels)

    # The second lane plays for points alone, so its finish is put out of the opponent's reach.
    work.lanes, work.their_need_in[POINTS] = 2, 2 * TARGET
    for pegs in range(PEGS):
        for their_pegs in range(TOTALS):
            work.prospects[POINTS, pegs, their_pegs] = pegs - their_pegs
    for holding in range(work.holdings):
        work.show[holding, WIN] = (
            tables.show[work.keep[holding], starter >> 2] + work.bonus[holding]
        )
        work.show[holding, POINTS] = 0
        work.lane_chance[holding, WIN] = work.lane_chance[holding, POINTS] = 1

    start_search(work, sample_below)
    for place in range(SIZE[hand]):
        rank = as_int64(CARDS[hand, place])
        if tables.next_pile[at.pile, rank] >= 0 and (place == 0 or rank != CARDS[hand, place - 1]):
            after, rest = after_card(tables, at, rank), as_int64(WITHOUT[hand, rank])
            search(tables, work, after, rest, as_int64(tables.points[at.pile, rank]))
            out[rank, WIN], out[rank, POINTS] = work.value[0, WIN], work.value[0, POINTS]
