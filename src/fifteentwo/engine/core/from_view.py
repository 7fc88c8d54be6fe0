"""From a seat's view to the engine's position."""

import numpy as np

from fifteentwo.rules import Cards, View

from .hands import CARDS
from .jit import Array, as_int64, compiled
from .position import OPENING, Position, after_card, after_go
from .tables import Tables

THEIR_PLAY = 64
"""Added to a card in the list of plays when the opponent played it."""


def indices(cards: Cards) -> Array:
    return np.array([card.index for card in cards], np.int64)


def plays_of(view: View) -> Array:
    return np.array(
        [card.index + THEIR_PLAY * (seat != view.seat) for seat, card in view.plays], np.int64
    )


def needs_of(view: View) -> tuple[int, int]:
    """Points to go: mine, then theirs."""
    target = view.rules.target
    return target - view.scores[view.seat], target - view.scores[1 - view.seat]


@compiled
def skip_goes(tables: Tables, at: Position, role: int, rank: int) -> Position:
    """Say go until it is the turn of `role` and `rank` fits. A list of plays leaves goes out."""
    while at.role != role or tables.next_pile[at.pile, rank] < 0:
        at = after_go(tables, at)
    return at


@compiled
def position_after(tables: Tables, plays: Array, role: int) -> Position:
    at = OPENING
    for play in plays:
        rank = play % THEIR_PLAY >> 2
        at = after_card(tables, skip_goes(tables, at, role ^ play // THEIR_PLAY, rank), rank)
    return at


@compiled
def my_turn(tables: Tables, plays: Array, role: int, hand: int) -> Position:
    """The position in which `role`, holding `hand`, must now play."""
    at = position_after(tables, plays, role)
    return skip_goes(tables, at, role, as_int64(CARDS[hand, 0]))
