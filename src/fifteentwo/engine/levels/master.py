"""Master: whatever is likeliest to win the game."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from fifteentwo.rules import Card, View

from ..analysis import DiscardOption, PlayOption, discard_options, play_options

SHORTLIST = 5
EQUAL_CHANCE = 2e-5
EQUAL_POINTS = 0.02

_Option = TypeVar("_Option", DiscardOption, PlayOption)


class Master:
    """Searches against the opponent's inferred range, with the score in mind."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def discard(self, view: View) -> tuple[Card, Card]:
        return self.choose_discard(view).discard

    def play(self, view: View) -> Card:
        legal = view.legal
        if all(card.rank == legal[0].rank for card in legal):
            return self._rng.choice(legal)
        return self.choose_play(view).card

    def choose_discard(self, view: View) -> DiscardOption:
        options = discard_options(view, SHORTLIST)
        sign = 1 if view.is_dealer else -1
        return self._pick(options, [o.hand + o.pegging + sign * o.crib for o in options])

    def choose_play(self, view: View) -> PlayOption:
        options = play_options(view)
        return self._pick(options, [option.pegging for option in options])

    def _pick(self, options: Sequence[_Option], points: Sequence[float]) -> _Option:
        """The option likeliest to win. Among equals it is the one with most points, then any."""
        best = options[0].win
        equal = [at for at, option in enumerate(options) if option.win >= best - EQUAL_CHANCE]
        most = max(points[at] for at in equal)
        return options[self._rng.choice([at for at in equal if points[at] >= most - EQUAL_POINTS])]
