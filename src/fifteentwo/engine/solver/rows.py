"""Listing every situation in which the strategy has a choice to make."""

import numpy as np

from ..core.hands import FIRST, RANK_COUNT, SIZE, VALUE
from ..core.jit import Array, compiled_each_run
from ..core.position import OPENING, Position, after_card, after_go
from ..core.strategy import has_row, row_key
from ..core.tables import MAX_PILES, Tables

_MAX_CHOICES = 1_000_000


def build_rows(tables: Tables, copies: Array) -> tuple[Array, Array]:
    """Index the rows for a deck with `copies` of each rank. Return their piles and hand sizes."""
    found = np.zeros(_MAX_CHOICES, np.int64)
    rows = np.unique(found[: _visit(tables, OPENING, copies.copy(), found, 0)])
    piles, keys, sizes = rows >> 32, rows >> 3 & 0xFFFFFF, rows & 7
    tables["first_row"] = np.searchsorted(piles, np.arange(MAX_PILES + 1))
    tables["row_key"][: len(rows)] = keys
    tables["row_start"][1 : len(rows) + 1] = np.cumsum(np.diff(FIRST)[sizes] * (sizes - 1))
    return piles, sizes


@compiled_each_run
def _visit(tables: Tables, at: Position, left: Array, found: Array, total: int) -> int:
    mine, theirs = 4 - SIZE[at.played], 4 - SIZE[at.their_played]
    if mine == 0 or theirs == 0 or mine + theirs == 2:
        return total
    if has_row(at) and 31 - tables.count[at.pile] > at.floor:
        found[total] = at.pile << 32 | row_key(at) << 3 | mine
        total += 1
    for rank in range(RANK_COUNT):
        if left[rank] and VALUE[rank] > at.floor and tables.next_pile[at.pile, rank] >= 0:
            left[rank] -= 1
            total = _visit(tables, after_card(tables, at, rank), left, found, total)
            left[rank] += 1
    if tables.count[at.pile] > 21:
        total = _visit(tables, after_go(tables, at), left, found, total)
    return total
