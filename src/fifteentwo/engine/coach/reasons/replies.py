"""What a card pegs, and what the opponent's likely cards could peg on it."""

from collections.abc import Iterable, Sequence

import numpy as np

from fifteentwo.rules import DECK, Card, View
from fifteentwo.rules.scoring import MAX_COUNT, score_legal_play
from fifteentwo.rules.view import playable

from ...analysis import Holding

ONE_OF_EACH = DECK[::4]


class TheirCards:
    """The opponent's possible holdings."""

    def __init__(self, holdings: Sequence[Holding]) -> None:
        self.size = len(holdings[0].ranks)
        self._chances = np.array([holding.chance for holding in holdings])
        self._holds = np.zeros((len(holdings), len(ONE_OF_EACH) + 1), bool)
        ranks = np.array([holding.ranks for holding in holdings], int)
        np.put_along_axis(self._holds, ranks, True, axis=1)
        self.possible: list[int] = np.flatnonzero(self._holds.any(axis=0)).tolist()

    def chance(self, ranks: Iterable[int]) -> float:
        """The chance that they hold at least one of these ranks."""
        return float(self._chances @ self._holds[:, list(ranks)].any(axis=1))


class Replies:
    """What may follow one card. A chance is that they hold a reply, not that they choose it."""

    def __init__(self, card: Card, view: View, theirs: TheirCards) -> None:
        self.card, self.pile, self.count = card, (*view.pile, card), view.count + card.value
        self.score = score_legal_play(self.pile, self.count)
        self.answers = {
            reply.rank: score_legal_play((*self.pile, reply), self.count + reply.value)
            for reply in playable(ONE_OF_EACH, self.count)
            if reply.rank in theirs.possible
        }
        """What each rank that fits, and that they may hold, would peg."""
        self.answered = theirs.chance(self.pegging(1))
        self.stuck = 0.0 if self.count == MAX_COUNT else 1 - theirs.chance(self.answers)

    def pegging(self, points: int) -> tuple[int, ...]:
        """The ranks that would peg at least so many points."""
        return tuple(rank for rank, score in self.answers.items() if score.total >= points)
