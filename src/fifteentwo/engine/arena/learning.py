"""Rival in a contest, where it studies the other entrant between rounds of games."""

import time
from collections.abc import Iterator

from ..rival.model import Model
from .games import Totals

_LONGEST_ROUND = 200


def rounds(numbers: range) -> Iterator[range]:
    """The games that are played with one model. Rounds grow as each game comes to teach less.

    They hold whole pairs of games, so that Rival never learns from decks that it will play again.
    """
    done = 0
    while done < len(numbers):
        size = min(2 + done // 20 * 2, _LONGEST_ROUND)
        yield numbers[done : done + size]
        done += size


class Student:
    """What the Rival in one seat knows."""

    def __init__(self, seat: int) -> None:
        self._seat, self._model = seat, Model()

    def stored(self) -> bytes:
        return self._model.to_bytes()

    def study(self, played: Totals) -> None:
        started = time.thread_time()
        for choices in played.choices:
            theirs = [(view, move) for view, move in choices if move.seat != self._seat]
            self._model = self._model.after_game(theirs)
        played.studying[self._seat] += time.thread_time() - started
