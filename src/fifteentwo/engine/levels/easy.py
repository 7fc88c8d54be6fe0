"""Easy: a believable beginner."""

from itertools import combinations
from random import Random

from fifteentwo.rules import Card, Cards, View
from fifteentwo.rules.scoring import rank_points, score_legal_play

MISREADS_HAND = 1.0
"""Standard deviation, in points, of the error in sizing up four cards."""
MISSES_A_SCORE = 0.2


class Easy:
    """Keeps the four cards that look best, with no thought for the starter, crib or reply."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def discard(self, view: View) -> tuple[Card, Card]:
        def looks(keep: Cards) -> float:
            flush = 4 if len({card.suit for card in keep}) == 1 else 0
            return rank_points(keep) + flush + self._rng.gauss(0, MISREADS_HAND)

        keep = max(combinations(view.hand, 4), key=looks)
        first, second = (card for card in view.hand if card not in keep)
        return first, second

    def play(self, view: View) -> Card:
        def points(card: Card) -> int:
            return score_legal_play((*view.pile, card), view.count + card.value).total

        cards = self._rng.sample(view.legal, len(view.legal))
        return cards[0] if self._rng.random() < MISSES_A_SCORE else max(cards, key=points)
