"""The play as both players see it.

The turn passes after every card and every go, so a player who is stuck or out of cards says go
each time it comes round. Two goes in a row end the pile.
"""

from typing import NamedTuple

from .hands import CARDS, EMPTY, FIRST_KEEP, PONE, SIZE, WITH, WITHOUT
from .jit import as_index, as_int64, compiled
from .tables import Tables


class Position(NamedTuple):
    """A moment in the play, from the side of the player to move."""

    pile: int
    """The number of the pile in the tables. The empty pile is 0."""
    role: int
    passed: int
    """1 if the opponent has just said go."""
    played: int
    """The cards that this player has played, as the number of a hand."""
    their_played: int
    floor: int
    """A go has shown that every card still held counts more than this."""
    their_floor: int


OPENING = Position(0, PONE, 0, EMPTY, EMPTY, 0, 0)


@compiled
def after_card(tables: Tables, at: Position, rank: int) -> Position:
    pile = as_int64(tables.next_pile[as_index(at.pile), as_index(rank)])
    played = as_int64(WITH[as_index(at.played), as_index(rank)])
    return Position(pile, 1 - at.role, 0, at.their_played, played, at.their_floor, at.floor)


@compiled
def after_go(tables: Tables, at: Position) -> Position:
    """The position after the player to move says go.

    The second go in a row is said by whoever played last, so the mover pegs `at.passed` points.
    """
    floor = max(at.floor, min(31 - tables.count[at.pile], 10))
    pile = 0 if at.passed else at.pile
    return Position(
        pile, 1 - at.role, 1 - at.passed, at.their_played, at.played, at.their_floor, floor
    )


@compiled
def is_over(at: Position) -> bool:
    return bool(at.pile == 0 and min(at.played, at.their_played) >= FIRST_KEEP)


@compiled
def can_play(tables: Tables, pile: int, hand: int) -> bool:
    return bool(
        hand != EMPTY and tables.next_pile[as_index(pile), as_index(CARDS[as_index(hand), 0])] >= 0
    )


@compiled
def play_alone(tables: Tables, pile: int, hand: int, last: int) -> tuple[int, int]:
    """The best net points once the opponent is out of cards, and the rank that starts on them.

    `last` is 1 if the pile's last card is mine and -1 if it is theirs.
    """
    if hand == EMPTY:
        return (last if pile else 0), -1
    if not can_play(tables, pile, hand):
        return last + play_alone(tables, as_int64(0), hand, last)[0], -1
    best, best_rank = -99, -1
    for place in range(SIZE[hand]):
        rank = CARDS[hand, place]
        following = as_int64(tables.next_pile[pile, rank])
        if following >= 0:
            rest = play_alone(tables, following, as_int64(WITHOUT[hand, rank]), as_int64(1))[0]
            if tables.points[pile, rank] + rest > best:
                best, best_rank = tables.points[pile, rank] + rest, rank
    return best, best_rank
