"""What each role tends to keep and lay away."""

from itertools import combinations_with_replacement
from math import comb

import numpy as np

from fifteentwo.rules import DECK
from fifteentwo.rules.scoring import rank_points

from ..core.counting import CRIB, HAND, PEGGING, SPLITS, UNSEEN, average_points
from ..core.hands import (
    COPIES,
    DEALER,
    FIRST_KEEP,
    FIRST_TOSS,
    KEEPS,
    PONE,
    RANK_COUNT,
    RANKS_OF,
    TOSSES,
    WITH,
)
from ..core.jit import Array, new_struct
from ..core.tables import Tables

# A discard is chosen by softmax over its points: mostly sharply, but sometimes so loosely that
# no keep is ever ruled out. Each pair is a share of the time and a temperature in points.
_SOFTMAX = ((0.95, 0.2), (0.05, 1.5))
_FLUSH_POINTS = 4.2
_WAYS = np.array([comb(4, copies) for copies in range(7)])


def build_show(tables: Tables) -> None:
    for keep, ranks in enumerate(RANKS_OF[FIRST_KEEP:]):
        cards = [DECK[4 * rank + suit] for suit, rank in enumerate(ranks)]
        for starter in range(RANK_COUNT):
            if ranks.count(starter) < 4:
                tables["show"][keep, starter] = rank_points([*cards, DECK[4 * starter]])


def fit_habits(tables: Tables) -> None:
    """Discard from every six ranks, given the tosses and pegging values now in `tables`."""
    deals = np.array(list(combinations_with_replacement(range(RANK_COUNT), 6)))
    ways = _WAYS[(deals[:, :, None] == np.arange(RANK_COUNT)).sum(axis=1)].prod(axis=1)
    deals, ways = deals[ways > 0], ways[ways > 0, None]
    keeps = _hands(deals[:, SPLITS[:, :4]]) - FIRST_KEEP
    tosses = _hands(deals[:, SPLITS[:, 4:]]) - FIRST_TOSS
    for role in (PONE, DEALER):
        # The six cards take the four suits in turn, so that no keep is a flush.
        worth = _worth(tables, 4 * deals + np.arange(6) % 4, role)
        chances = _choose(worth, 0.0)
        tables["keeps"][role] = _average(keeps, chances, ways, KEEPS)
        tables["tosses"][role] = _average(tosses, chances, ways, TOSSES)
        flushes = _average(keeps, _choose(worth, _FLUSH_POINTS), ways, KEEPS)
        tables["flush_keeps"][role] = flushes * (COPIES[FIRST_KEEP:].max(axis=1) == 1)


def _hands(ranks: Array) -> Array:
    hands: Array = np.zeros(ranks.shape[:-1], np.int64)
    for place in range(ranks.shape[-1]):
        hands = WITH[hands, ranks[..., place]]
    return hands


def _worth(tables: Tables, deals: Array, role: int) -> Array:
    unseen, points = new_struct(UNSEEN), np.zeros((len(deals), len(SPLITS), 3))
    for cards, out in zip(deals, points, strict=True):
        average_points(tables, unseen, cards, role, 5, out)
    return points[..., HAND] + points[..., PEGGING] + (2 * role - 1) * points[..., CRIB]


def _choose(worth: Array, bonus: float) -> Array:
    """The chance of each split, if it alone were worth `bonus` more."""
    chances = np.zeros_like(worth)
    for share, temperature in _SOFTMAX:
        odds = np.exp((worth - worth.max(axis=1, keepdims=True)) / temperature)
        raised = odds * np.exp(bonus / temperature)
        chances += share * raised / (odds.sum(axis=1, keepdims=True) - odds + raised)
    return chances


def _average(hands: Array, chances: Array, ways: Array, size: int) -> Array:
    weights = np.broadcast_to(ways, hands.shape)
    chosen = np.bincount(hands.ravel(), (weights * chances).ravel(), size)
    average: Array = chosen / np.bincount(hands.ravel(), weights.ravel(), size)
    return average
