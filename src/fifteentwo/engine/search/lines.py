"""Every way that the play may go after one choice, as the search expects it. The coach reads them.

A *line* is the cards played from here until the play or the game ends. It has a *slot* for each.
"""

from typing import NamedTuple

import numpy as np

from ..core.hands import CARDS, RANK_COUNT, SIZE, VALUE, WITHOUT
from ..core.jit import Array, Struct, as_int64, compiled, new_struct
from ..core.position import Position, after_card, after_go, can_play, is_over
from ..core.tables import PEGS, Tables
from ..objectives import SKUNKED_NEEDING
from .endings import choose
from .walk import split_by_reply
from .work import GO, LANES, PEGGED_OUT

_SLOTS = 8
_MAX_LINES = RANK_COUNT**4
"""My cards follow from theirs, so there is at most one line for each order of their ranks."""
_RANK, _MINE, _COUNT, _POINTS, _GO = range(5)
_CHANCE, _MY_WORTH, _THEIR_WORTH = range(3)
_TRACE = np.dtype(
    [
        ("lane", np.int64),
        ("first", np.int64),
        ("size", np.int64),
        ("path", np.int8, (5, _SLOTS)),
        ("slots", np.int8, (_MAX_LINES, 5, _SLOTS)),
        ("figures", np.float64, (_MAX_LINES, 3)),
    ],
    align=True,
)


class Lines(NamedTuple):
    """A row for each line. The first five arrays also have a column for each slot."""

    rank: Array
    """From 1 for an ace, or 0 once the line has ended."""
    mine: Array
    total: Array
    """The count that the card makes."""
    points: Array
    go: Array
    """1 if the card also pegs for go or last card."""
    chance: Array
    my_worth: Array
    """What my pegging in this line adds to my value, times the line's chance."""
    their_worth: Array
    """The same for their pegging, which takes value away."""


def trace(
    tables: Tables, work: Struct, at: Position, hand: int, lane: int, first: int = 0
) -> Lines:
    """The lines of one lane of a search. `first` is the rank that I begin with, if it is given."""
    found = new_struct(_TRACE)
    found["lane"], found["first"] = lane, first
    _trace(tables, work, found, at, hand, 0, 0, 0, 0, 0)
    size = found["size"]
    rank, mine, total, points, go = found["slots"][:size].transpose(1, 0, 2).copy()
    return Lines(rank, mine > 0, total, points, go, *found["figures"][:size].T.copy())


def mixed(parts: list[tuple[Lines, float]]) -> Lines:
    """The lines of several searches, whose weights add up to 1."""
    weighed = [(*lines[:5], *(weight * figure for figure in lines[5:])) for lines, weight in parts]
    return Lines(*map(np.concatenate, zip(*weighed, strict=True)))


@compiled
def _trace(
    tables: Tables,
    work: Struct,
    found: Struct,
    at: Position,
    hand: int,
    pegs: int,
    their_pegs: int,
    level: int,
    action: int,
    slot: int,
) -> None:
    if pegs >= work.need or their_pegs >= work.their_need or is_over(at):
        _add_line(work, found, pegs, their_pegs, level, action, slot)
        return
    mine, first, last = at.role == work.role, 0, GO
    if not mine:
        split_by_reply(tables, work, at, work.their_need - their_pegs, level, action)
    elif not can_play(tables, at.pile, hand):
        first = GO
    elif slot == 0 and found.first:
        first = last = found.first - 1
    else:
        first = last = _my_card(tables, work, found, at, hand, pegs, their_pegs, level, action)
    for turn in range(first, last + 1):
        if not (mine or work.size[level + 1, turn]):
            continue
        rest, onward = hand, slot
        if turn == GO:
            after, points = after_go(tables, at), at.passed
            if slot:
                found.path[_GO, slot - 1] |= points
        else:
            after, points = after_card(tables, at, turn), as_int64(tables.points[at.pile, turn])
            found.path[_RANK, slot], found.path[_MINE, slot] = turn + 1, mine
            found.path[_COUNT, slot] = tables.count[at.pile] + VALUE[turn]
            found.path[_POINTS, slot], found.path[_GO, slot] = points, 0
            rest, onward = as_int64(WITHOUT[hand, turn]) if mine else hand, slot + 1
        if mine:
            _trace(
                tables, work, found, after, rest, pegs + points, their_pegs, level, action, onward
            )
        else:
            theirs = their_pegs + points
            _trace(tables, work, found, after, rest, pegs, theirs, level + 1, turn, onward)
        if turn == GO and points and slot:
            found.path[_GO, slot - 1] = 0


@compiled
def _my_card(
    tables: Tables,
    work: Struct,
    found: Struct,
    at: Position,
    hand: int,
    pegs: int,
    their_pegs: int,
    level: int,
    action: int,
) -> int:
    place = 0
    if SIZE[hand] > 1:
        choices = choose(tables, work, at, hand, pegs, their_pegs, level, action)
        while not choices >> LANES * place + found.lane & 1:
            place += 1
    return as_int64(CARDS[hand, place])


@compiled
def _add_line(
    work: Struct, found: Struct, pegs: int, their_pegs: int, level: int, action: int, slots: int
) -> None:
    lane, line, none = found.lane, found.size, as_int64(0)
    for field in range(5):
        for slot in range(slots):
            found.slots[line, field, slot] = found.path[field, slot]
    for entry in range(work.size[level, action]):
        holding = work.holding[level, action, entry]
        chance = work.reach[level, action, entry] * work.lane_chance[holding, lane]
        show = as_int64(work.show[holding, lane])
        both = _worth(work, lane, pegs, their_pegs, show) - _worth(work, lane, none, none, show)
        # Either side's pegging may be counted first, so each gets the mean of the two orders.
        lead = _worth(work, lane, pegs, none, show) - _worth(work, lane, none, their_pegs, show)
        found.figures[line, _CHANCE] += chance
        found.figures[line, _MY_WORTH] += chance * (both + lead) / 2
        found.figures[line, _THEIR_WORTH] += chance * (both - lead) / 2
    found.size += 1


@compiled
def _worth(work: Struct, lane: int, pegs: int, their_pegs: int, show: int) -> float:
    """My value if the play ends with this pegging, and their hand counts `show`."""
    row, their_need = min(pegs, PEGS - 1), work.their_need_in[lane] - their_pegs
    column = min(their_pegs + show, PEGGED_OUT - 1) if their_need > 0 else PEGGED_OUT
    early = work.early[lane, row] * (their_need >= SKUNKED_NEEDING)
    return float(work.prospects[lane, row, column] + early)
