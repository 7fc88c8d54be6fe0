"""What can be done to a game. A seat is 0 or 1."""

from collections.abc import Sequence
from dataclasses import dataclass

from .cards import Card


@dataclass(frozen=True, slots=True)
class Deal:
    """Deal from a shuffled deck: one at a time, pone first. The thirteenth card is the starter."""

    deck: Sequence[Card]


@dataclass(frozen=True, slots=True)
class Discard:
    """Lay two cards away to the crib."""

    seat: int
    cards: Sequence[Card]


@dataclass(frozen=True, slots=True)
class Play:
    """Play a card. Go is said automatically."""

    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Count:
    """Claim a count for the hand or crib on show, when counting by hand."""

    seat: int
    points: int


@dataclass(frozen=True, slots=True)
class Muggins:
    """Name the points that the other player's count missed, or 0."""

    seat: int
    points: int


Move = Discard | Play | Count | Muggins
Action = Deal | Move
