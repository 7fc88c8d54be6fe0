"""Rival: Master, having studied this opponent's finished games."""

from ..rival.model import picture_from
from ..search.discarding import DiscardSearch
from ..search.pictures import GENERAL
from .master import Choice, Master

CLOSE = 0.015
MOST_SEARCHED = 3
"""The play is searched for up to so many discards, if their values are `CLOSE` to the best."""


class Rival(Master):
    """With nothing studied, it plays exactly as Master does."""

    def recall(self, model: bytes) -> None:
        self.picture = picture_from(model)

    def weigh_discards(self, search: DiscardSearch) -> list[Choice]:
        choices = super().weigh_discards(search)
        if search.searched or self.picture is GENERAL:
            return choices
        # The tables say how each keep pegs against people in general, and not against this one.
        choices.sort(key=lambda choice: -choice.value)
        close = [c for c in choices[:MOST_SEARCHED] if c.value > choices[0].value - CLOSE]
        if len({tuple(sorted(card.rank for card in c.cards)) for c in close}) == 1:
            return close
        search.searched = True
        return [c._replace(value=search.value(search.split_of(c.cards))) for c in close]
