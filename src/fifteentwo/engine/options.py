"""A choice with its chances, and the order in which choices are ranked."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

import numpy as np

from fifteentwo.rules import Card, Cards

from .core.jit import Array
from .objectives import Objective, value_of


class Endings(NamedTuple):
    """How this deal turns out. The first five chances add up to 1."""

    peg_out: float
    """I win before the show, perhaps with the dealer's two for his heels."""
    they_peg_out: float
    count_out: float
    """I win in the show, with my hand or the crib."""
    they_count_out: float
    another_deal: float
    win_later: float
    """My chance of winning, given that there is another deal."""


class DiscardOption(NamedTuple):
    keep: Cards
    discard: tuple[Card, Card]
    hand: float
    """Average count of the hand."""
    crib: float
    """Average count of the crib, whoever owns it."""
    pegging: float
    """Average points pegged less the opponent's, when both play for points."""
    win: float
    skunk: float
    """The chance that I skunk them, in this deal or a later one."""
    skunked: float
    value: float
    """What it is ranked by. See `objectives.py`."""
    endings: Endings


class PlayOption(NamedTuple):
    card: Card
    pegging: float
    """Average points pegged less the opponent's, from this card to the end of the play."""
    win: float
    skunk: float
    skunked: float
    value: float
    endings: Endings


class Holding(NamedTuple):
    ranks: tuple[int, ...]
    """The opponent's unplayed cards, from 1 for an ace to 13 for a king."""
    chance: float


_Option = TypeVar("_Option", DiscardOption, PlayOption)


def read_tallies(
    tallies: Array, objective: Objective
) -> tuple[float, float, float, float, Endings]:
    """An option's `win`, `skunk`, `skunked`, `value` and `endings`, from `search/endings.py`."""
    *ways, later, skunk, skunked = (tallies / tallies[:5].sum()).tolist()
    peg_out, _, count_out, _, another_deal = ways
    endings = Endings(*map(_rounded, (*ways, later / another_deal if another_deal else 0)))
    # A chance in a million is the search's noise, and must not outrank a real risk of a skunk.
    win, skunk, skunked = (round(c, 5) + 0.0 for c in (peg_out + count_out + later, skunk, skunked))
    return win, skunk, skunked, _rounded(value_of(win, skunk, skunked, objective)), endings


def best_first(options: Iterable[_Option]) -> list[_Option]:
    """Options by value, then by skunks, and then in the order given, which is that of points."""
    return sorted(
        options, key=lambda option: (-option.value, round(option.skunked - option.skunk, 4))
    )


def average_plays(
    analyses: Iterable[tuple[Sequence[PlayOption], float]], objective: Objective = "win"
) -> list[PlayOption]:
    """One ranking from several of the same cards, whose weights add up to 1."""
    sums: dict[Card, Array] = defaultdict(lambda: np.zeros(9))
    for options, weight in analyses:
        for option in options:
            *ways, win_later = option.endings
            later = option.endings.another_deal * win_later
            figures = option.pegging, *ways, later, option.skunk, option.skunked
            sums[option.card] += weight * np.array(figures)
    averages = [
        PlayOption(card, float(total[0]), *read_tallies(total[1:], objective))
        for card, total in sums.items()
    ]
    return best_first(sorted(averages, key=lambda option: -option.pegging))


def _rounded(chance: float) -> float:
    """A figure without the search's rounding error, so that equal choices tie, and never -0.0."""
    return round(chance, 6) + 0.0
