"""Counting a hand as people do, who sometimes overlook a combination but never invent one."""

from collections.abc import Sequence
from random import Random

from fifteentwo.rules import Item

MANY_FIFTEENS = 3


def count_by_eye(items: Sequence[Item], carelessness: float, rng: Random) -> int:
    """The points noticed. Each item is missed with a chance of `carelessness` times its weight."""
    return sum(item.points for item in items if rng.random() >= carelessness * _weight(item, items))


def _weight(item: Item, items: Sequence[Item]) -> float:
    """How easy it is to overlook. Nobody misses a pair, a first run, or a lone fifteen of two."""
    alike = [other for other in items if other.kind == item.kind]
    match item.kind:
        case "nobs":
            return 2.0
        case "flush":
            return 1.5
        case "run" if item != alike[0]:
            return 1.0
        case "fifteen" if len(item.cards) > 2:
            return 1.0
        case "fifteen" if len(alike) >= MANY_FIFTEENS:
            return 0.5
    return 0.0
