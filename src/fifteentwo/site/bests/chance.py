"""What chance alone decides in a deal, and how much of it a fair pack would give.

Each figure is compared with its average over every card that could have come, given what the
player already held. So no way of playing can move a figure away from what is expected of it.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import ceil, comb, floor, prod, sqrt
from typing import Literal, NamedTuple

from fifteentwo.rules import DECK, Card, Cards, score_hand
from fifteentwo.rules.cards import JACK
from fifteentwo.rules.scoring import points_held, rank_points

Measure = Literal["dealt", "fives", "starter", "jacks"]

_DEVIATIONS = 1.96
"""A normal total is within this many standard deviations of its mean 19 times in 20."""


class Tally(NamedTuple):
    """What some deals gave, with the mean and the variance of what they might have given."""

    deals: int = 0
    total: int = 0
    expected: float = 0
    variance: float = 0

    @property
    def ordinary(self) -> tuple[int, int]:
        """The lowest and highest totals that chance gives about 19 times in 20."""
        # Totals are whole numbers, so each stands for half a point on either side of it.
        reach = _DEVIATIONS * sqrt(self.variance) + 0.5
        return max(0, ceil(self.expected - reach)), floor(self.expected + reach)


def added(tallies: Iterable[Tally]) -> Tally:
    return Tally(*map(sum, zip(*tallies, strict=True)))


def _one_deal(got: int, ways: Mapping[int, int]) -> Tally:
    """`ways` says in how many equally likely ways each outcome could have come."""
    in_all = sum(ways.values())
    mean = sum(outcome * number for outcome, number in ways.items()) / in_all
    spread = sum((outcome - mean) ** 2 * number for outcome, number in ways.items())
    return Tally(1, got, mean, spread / in_all)


def fives_dealt(six: Cards) -> Tally:
    ways = {fives: comb(4, fives) * comb(48, 6 - fives) for fives in range(5)}
    return _one_deal(sum(card.rank == 5 for card in six), ways)


def points_dealt(six: Cards) -> Tally:
    """Fifteens, pairs and runs in the best four of the six, before the starter."""
    return _one_deal(max(map(rank_points, combinations(six, 4))), _ways_to_be_dealt())


def starter_added(six: Cards, kept: Cards, starter: Card) -> Tally:
    alone = points_held(kept)
    adds = {card: score_hand(kept, card).total - alone for card in DECK if card not in six}
    return _one_deal(adds[starter], Counter(adds.values()))


def jack_cut(six: Cards, starter: Card) -> Tally:
    ways = Counter(int(card.rank == JACK) for card in DECK if card not in six)
    return _one_deal(int(starter.rank == JACK), ways)


@cache
def _ways_to_be_dealt() -> Counter[int]:
    """How many of all the hands of six have each count in their best four. Only ranks matter."""
    one_of_each = DECK[::4]
    points = {four: rank_points(four) for four in combinations_with_replacement(one_of_each, 4)}
    ways: Counter[int] = Counter()
    for six in combinations_with_replacement(one_of_each, 6):
        suitings = prod(comb(4, six.count(card)) for card in set(six))
        ways[max(map(points.__getitem__, combinations(six, 4)))] += suitings
    return ways
