"""Hands as multisets of ranks, since suits never matter in the play.

Here a rank runs from 0 (ace) to 12 (king), and a card is its index in the deck: rank * 4 + suit.
Hands of 0 to 4 cards are numbered together, by size. A *keep* is the four cards kept, a *toss* is
the two laid away, and a *role* is `PONE` or `DEALER`.
"""

from collections.abc import Iterable
from itertools import combinations_with_replacement

import numpy as np

RANK_COUNT = 13
JACK_INDEX = 10
PONE, DEALER = 0, 1
EMPTY = 0

_BY_SIZE = [list(combinations_with_replacement(range(RANK_COUNT), size)) for size in range(5)]
RANKS_OF = [ranks for hands in _BY_SIZE for ranks in hands]
_NUMBERS = {ranks: hand for hand, ranks in enumerate(RANKS_OF)}

HANDS = len(RANKS_OF)
FIRST = np.cumsum([0, *map(len, _BY_SIZE)])
"""Hands of n cards run from FIRST[n] up to FIRST[n + 1]."""
FIRST_TOSS, TOSSES = int(FIRST[2]), len(_BY_SIZE[2])
FIRST_KEEP, KEEPS = int(FIRST[4]), len(_BY_SIZE[4])

VALUE = np.minimum(np.arange(RANK_COUNT) + 1, 10)
SIZE = np.array([len(ranks) for ranks in RANKS_OF], np.int8)
CARDS = np.array([ranks + (-1,) * (4 - len(ranks)) for ranks in RANKS_OF], np.int8)
"""A hand's ranks from the lowest, padded with -1."""
COPIES = (CARDS[:, :, None] == np.arange(RANK_COUNT)).sum(axis=1).astype(np.int8)
ORDERS = np.array([1, 1, 2, 6, 24])[COPIES].prod(axis=1)
"""How many orders of a hand's cards spell the same sequence of ranks."""


def hand_of(ranks: Iterable[int]) -> int:
    return _NUMBERS[tuple(sorted(ranks))]


WITH = np.array(
    [[hand_of((*ranks, rank)) for rank in range(RANK_COUNT)] for ranks in RANKS_OF[:FIRST_KEEP]],
    np.int16,
)
"""WITH[hand, rank] is that hand with one more card of that rank."""
WITHOUT = np.full((HANDS, RANK_COUNT), -1, np.int16)
"""WITHOUT[hand, rank] is that hand with one card fewer, or -1 if it has none of that rank."""
WITHOUT[WITH, np.arange(RANK_COUNT)] = np.arange(FIRST_KEEP)[:, None]
