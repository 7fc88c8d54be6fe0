"""Playing for points, whatever the score: Hard's decisions."""

import numpy as np

from .counting import CRIB, HAND, PEGGING, SPLITS, average_points, ranks_of
from .from_view import my_turn
from .hands import CARDS, SIZE
from .jit import Array, Struct, compiled
from .position import Position
from .strategy import find_row, read_shares
from .tables import SHARES, Tables


@compiled
def best_split(tables: Tables, unseen: Struct, cards: Array, role: int, crib_flush: int) -> int:
    """Which of `SPLITS` nets most from hand, crib and pegging together."""
    points = np.empty((len(SPLITS), 3))
    average_points(tables, unseen, cards, role, crib_flush, points)
    best, most = 0, -99.0
    for split in range(len(SPLITS)):
        net = points[split, HAND] + points[split, PEGGING] + (2 * role - 1) * points[split, CRIB]
        if net > most + 1e-9:
            best, most = split, net
    return best


@compiled
def draw_rank(tables: Tables, at: Position, hand: int, need: int, draw: float) -> int:
    """The rank that the strategy plays, given a random `draw` from 0 up to 1."""
    shares = np.empty(4, np.int64)
    read_shares(tables, at, find_row(tables, at), hand, need, shares)
    ticket = int(draw * SHARES)
    for place in range(SIZE[hand] - 1):
        ticket -= shares[place]
        if ticket < 0:
            return int(CARDS[hand, place])
    return int(CARDS[hand, SIZE[hand] - 1])


@compiled
def choose_rank(
    tables: Tables, plays: Array, cards: Array, role: int, need: int, draw: float
) -> int:
    hand = ranks_of(cards)
    return draw_rank(tables, my_turn(tables, plays, role, hand), hand, need, draw)
