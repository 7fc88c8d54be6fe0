"""The lanes in which a card is searched."""

from ..core.counting import SCORES, add_crib_chances, hand_points
from ..core.jit import Array, Struct, as_int64, compiled
from ..core.tables import PEGS, TARGET, Tables
from .prospects import fill_ahead, fill_prospects
from .work import TOTALS

WIN, POINTS = 0, 1


@compiled
def prepare_lanes(tables: Tables, work: Struct, unseen: Struct, cards: Array) -> None:
    """Fill in the lanes `WIN` and `POINTS`, for the range already in `work`.

    `cards` are my keep, my toss and the starter.
    """
    starter = cards[6]
    fill_ahead(tables, work)
    for points in range(SCORES):
        work.hands[WIN, points] = work.cribs[WIN, points] = 0
    add_crib_chances(tables, unseen, cards[4:6], starter, work.crib_flush, work.cribs[WIN])
    work.hands[WIN, hand_points(tables, cards[:4], starter)] = 1
    lane, no_heels = as_int64(WIN), as_int64(0)
    fill_prospects(work, lane, no_heels)

    # The second lane plays for points alone, so its finish is put out of the opponent's reach.
    work.lanes, work.their_need_in[POINTS] = 2, 2 * TARGET
    for pegs in range(PEGS):
        work.early[POINTS, pegs] = 0
        for their_pegs in range(TOTALS):
            work.prospects[POINTS, pegs, their_pegs] = pegs - their_pegs
    for holding in range(work.holdings):
        work.show[holding, WIN] = (
            tables.show[work.keep[holding], starter >> 2] + work.bonus[holding]
        )
        work.show[holding, POINTS] = 0
        work.lane_chance[holding, WIN] = work.lane_chance[holding, POINTS] = 1
