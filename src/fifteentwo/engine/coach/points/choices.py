"""Hints and grades from the simulation by which Hard plays."""

from collections.abc import Sequence
from random import Random

from fifteentwo.rules import Card, CribbageError, View
from fifteentwo.rules.cards import codes, faces

from ...simulation.search import Option, simulate
from ..answers import Grade
from ..grades import POINT_STEPS, grade
from .answers import PointsHint, PointsOption, PointsVerdict
from .wording import ALL_BUT_SURE, IN_POINTS, reason_for

LEAST_BATCHES = 3
"""Even a bad option is played out this often, so that its figures can be shown."""


class PointsChoices:
    """Everything that a seat could do now, best first. The same view gives the same figures."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._options = simulate(view, Random(0), LEAST_BATCHES)
        self._decisive = any(option.ends >= ALL_BUT_SURE for option in self._options)

    def hint(self) -> PointsHint:
        best = self._weighed(self._options[0])
        reason = reason_for(self._view, self._options[0], self._options)
        if self._view.rules.form.first_out_loses:
            reason = f"The fewer you score, the better. {reason}"
        return {
            "measure": "points",
            "cards": best["cards"],
            "points": best["points"],
            "win": best["win"],
            "reason": reason if best["win"] is not None else f"{reason} {IN_POINTS}",
        }

    def verdict(self, cards: Sequence[Card]) -> PointsVerdict:
        chosen = self._option_of(cards)
        weighed = self._weighed(chosen)
        return {
            "measure": "points",
            "kind": "discard" if self._view.phase == "discard" else "play",
            "chosen": codes(cards),
            "best": codes(cards if chosen is self._options[0] else self._options[0].cards),
            "loss": weighed["loss"],
            "grade": weighed["grade"],
            "reason": reason_for(self._view, chosen, self._options),
            "options": [self._weighed(option) for option in self._options],
        }

    def _option_of(self, cards: Sequence[Card]) -> Option:
        """The option that these cards are. In the play, it takes the suit that was chosen."""
        for place, option in enumerate(self._options):
            if sorted(option.cards) == sorted(cards):
                return option
            legal = len(cards) == 1 and cards[0] in self._view.legal
            if legal and cards[0].rank == option.cards[0].rank:
                self._options[place] = option._replace(cards=tuple(cards))
                return self._options[place]
        raise CribbageError(f"{faces(cards) or 'nothing'} is not one of the choices here")

    def _weighed(self, option: Option) -> PointsOption:
        loss = round(max(self._options[0].net - option.net, 0.0), 2)
        return {
            "cards": codes(option.cards),
            "points": round(option.net, 2) + 0.0,
            "win": round(min(max(option.value, 0), 1), 3) if option.ends >= ALL_BUT_SURE else None,
            "loss": loss,
            "grade": self._grade(option, loss),
        }

    def _grade(self, option: Option, loss: float) -> Grade:
        best = self._options[0]
        if option is best:
            return "best"
        given = grade(best.value - option.value) if self._decisive else grade(loss, POINT_STEPS)
        return given if option.clearly_worse and given != "best" else "equal"
