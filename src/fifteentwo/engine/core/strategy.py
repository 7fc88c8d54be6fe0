"""Reading the solved pegging strategy.

A row covers one public situation. For each hand that could be held there, it has the shares of
every card but the lowest, which takes the rest.
"""

from .hands import CARDS, FIRST, SIZE
from .jit import Array, as_int64, compiled
from .position import Position, play_alone
from .tables import SHARES, Tables


@compiled
def has_row(at: Position) -> bool:
    """No row is needed with one card left, or when the opponent has none and nothing is hidden."""
    return bool(SIZE[at.played] < 3 and SIZE[at.their_played] < 4)


@compiled
def row_key(at: Position) -> int:
    """The facts besides the pile that select a row, packed into one number.

    To keep the table small, a player's own plays are left out once there are two of them.
    """
    mine = at.played if SIZE[at.played] < 2 else 15
    return (at.their_played * 16 + mine) * 16 + at.their_floor


@compiled
def find_row(tables: Tables, at: Position) -> int:
    """The row for a position, or -1."""
    if not has_row(at):
        return -1
    key = row_key(at)
    low, end = as_int64(tables.first_row[at.pile]), as_int64(tables.first_row[at.pile + 1])
    high = end
    while low < high:
        middle = (low + high) >> 1
        if tables.row_key[middle] < key:
            low = middle + 1
        else:
            high = middle
    return int(low) if low < end and tables.row_key[low] == key else -1


@compiled
def read_shares(tables: Tables, at: Position, row: int, hand: int, need: int, out: Array) -> None:
    """The share of each card of `hand`, lowest first. It must hold a card that fits.

    A card that pegs the `need` points that win the game is always played.
    """
    size = SIZE[hand]
    only = -1
    # No card pegs more than 14, which is four of a kind that also makes 31.
    if need <= 14:
        for place in range(size):
            if tables.points[at.pile, CARDS[hand, place]] >= need:
                only = CARDS[hand, place]
    if only < 0 and row < 0:
        only = CARDS[hand, 0]
        if size > 1 and SIZE[at.their_played] == 4:
            only = play_alone(tables, at.pile, hand, 2 * at.passed - 1)[1]
    if only >= 0:
        rest = SHARES
        for place in range(size):
            out[place] = rest if CARDS[hand, place] == only else 0
            rest -= out[place]
        return
    start = tables.row_start[row] + (hand - FIRST[size]) * (size - 1) - 1
    out[0] = SHARES
    for place in range(1, size):
        out[place] = tables.shares[start + place]
        out[0] -= out[place]
