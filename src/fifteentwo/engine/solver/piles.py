"""The pile as an automaton, so that scoring a card is one look-up."""

from functools import cache
from typing import NamedTuple

from fifteentwo.rules.scoring import MAX_COUNT

from ..core.hands import RANK_COUNT
from ..core.tables import Tables


class PileState(NamedTuple):
    """All of a pile that can bear on later points."""

    total: int
    alike: int
    """How many cards of one rank lie on top."""
    tail: tuple[int, ...]
    """The newest ranks that could still be part of a run; always at least the top one."""


def build_piles(tables: Tables) -> int:
    """Fill in the automaton, and return how many piles there are."""
    piles = [PileState(0, 0, ())]
    numbers = {piles[0]: 0}
    for number, pile in enumerate(piles):
        following, points = [-1] * RANK_COUNT, [0] * RANK_COUNT
        for rank in range(RANK_COUNT):
            if pile.total + _value(rank) > MAX_COUNT:
                break
            after, points[rank] = _play(pile, rank)
            if after not in numbers:
                numbers[after] = len(piles)
                piles.append(after)
            following[rank] = numbers[after]
        tables["next_pile"][number] = following
        tables["points"][number] = points
        tables["count"][number] = pile.total
    return len(piles)


def _value(rank: int) -> int:
    return min(rank + 1, 10)


def _play(pile: PileState, rank: int) -> tuple[PileState, int]:
    total = pile.total + _value(rank)
    alike = min(pile.alike + 1, 4) if pile.tail[-1:] == (rank,) else 1
    repeat = pile.tail.index(rank) + 1 if rank in pile.tail else 0
    tail = (*pile.tail[repeat:], rank)
    points = 2 * (total in (15, MAX_COUNT)) + alike * (alike - 1) + _run(tail)
    if total == MAX_COUNT:
        return PileState(0, 0, ()), points
    while len(tail) > 1 and total + _cheapest_run(tail) > MAX_COUNT:
        tail = tail[1:]
    return PileState(total, alike, tail), points


@cache
def _run(tail: tuple[int, ...]) -> int:
    for length in range(len(tail), 2, -1):
        if max(tail[-length:]) - min(tail[-length:]) == length - 1:
            return length
    return 0


@cache
def _cheapest_run(tail: tuple[int, ...]) -> int:
    """The least that further cards must count for a new run to take in the whole tail."""
    low, high = min(tail), max(tail)
    gaps = sum(_value(rank) for rank in range(low, high) if rank not in tail)
    return gaps or _value(low - 1 if low else high + 1)
