"""Where the difference between two discards comes from. The coach gives its reasons by this."""

import numpy as np

from fifteentwo.rules import Cards

from ..core.counting import SCORES, SPLITS, ranks_of
from ..core.from_view import indices
from ..core.hands import DEALER, JACK_INDEX, RANK_COUNT
from ..core.jit import Array
from ..core.position import OPENING
from .discarding import DiscardSearch
from .lines import Lines, trace
from .work import GAINS


class DiscardShares(DiscardSearch):
    def mixture(self, hand: Cards, toss: Cards, pegger: Cards) -> float:
        """The value of a discard that could not be made, whose parts come from different ones."""
        return self.value_of(indices((*hand, *toss)), ranks_of(indices(pegger)))

    def pegs(self, keep: Cards, toss: Cards) -> tuple[Array, Array]:
        """The chance of each total that I peg after this discard, and that they do."""
        if self.searched:
            splits = range(len(SPLITS))
            self.tallies(next(split for split in splits if self.cards(split) == (keep, toss)))
            outcomes = self.work["stop_pegs"][:RANK_COUNT].sum(axis=0)
        else:
            outcomes = self._outcomes(ranks_of(indices(keep)))
        return outcomes.sum(axis=1), outcomes.sum(axis=0)

    def pegging_lines(self, better: Cards, worse: Cards, toss: Cards) -> list[Lines]:
        """How two keeps are played if both count as `worse`, for the starter that matters most."""
        values = []
        for keep in (better, worse):
            self.mixture(worse, toss, keep)
            values.append(self.work["value"][0, :RANK_COUNT].copy())
        gaps = values[0] - values[1]
        # Lines leave out the two for his heels.
        gaps[JACK_INDEX] = -np.inf
        hands, lane = [ranks_of(indices(keep)) for keep in (better, worse)], int(gaps.argmax())
        return [trace(self.tables, self.work, OPENING, hand, lane) for hand in hands]

    def hand_worths(self, keep: Cards) -> Array:
        """Roughly my value by the count of my hand, with the crib that was last counted."""
        outcomes = self._outcomes(ranks_of(indices(keep)))
        mine, theirs = outcomes.sum(axis=1), outcomes.sum(axis=0)
        theirs = np.convolve(theirs, self._shows.sum(axis=0))
        crib = self._shows.sum(axis=1) @ self.work["cribs"][: len(self._shows)]
        if self._role == DEALER:
            mine = np.convolve(mine, crib)
        else:
            theirs = np.convolve(theirs, crib)
        by_gain = self.work["ahead"][:, : len(theirs)] @ theirs[:GAINS]
        return np.correlate(by_gain, mine)[:SCORES]
