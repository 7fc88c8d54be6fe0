"""What a checker is given."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from fifteentwo import DECK, View

CHECKERS = {}


def checks(kind):
    def register(checker):
        CHECKERS[kind] = checker
        return checker

    return register


def near(claimed, true, within=1e-4):
    return abs(claimed - true) <= within


@dataclass
class Case:
    view: View
    objective: str
    options: list
    """Every choice with the figures that are shown for it, best first."""
    told: Any
    """The explanation."""
    holdings: Any
    """Gives the ranks that the opponent may hold, with their chances."""
    lines: Any
    """Gives the replayed lines that follow a card, under an objective."""

    def check(self):
        for finding in self.told.findings:
            CHECKERS[type(finding)](finding, self)

    def found(self, kind):
        return [finding for finding in self.told.findings if isinstance(finding, kind)]

    @cached_property
    def pair(self):
        """The better option and the worse."""
        named = {getattr(each, "discard", None) or (each.card,): each for each in self.options}
        return [named[cards] for cards in self.told.cards]

    @property
    def scores(self):
        return self.view.scores[self.view.seat], self.view.scores[1 - self.view.seat]

    @property
    def needs(self):
        return tuple(self.view.rules.target - score for score in self.scores)

    @property
    def discarding(self):
        return self.view.phase == "discard"

    @property
    def my_four(self):
        view = self.view
        return [*view.hand, *(card for seat, card in view.plays if seat == view.seat)]

    @cached_property
    def unseen(self):
        view = self.view
        seen = {*view.hand, *view.discards, view.starter, *(card for _, card in view.plays)}
        return [card for card in DECK if card not in seen]
