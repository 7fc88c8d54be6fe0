"""Searching the discards that a seat may make. A *split* is a discard's place in `SPLITS`."""

import numpy as np

from fifteentwo.rules import Card, Cards, CribbageError, View
from fifteentwo.rules.cards import require_distinct

from ..core.counting import PEGGING, SCORES, SPLITS, UNSEEN, average_points, ranks_of
from ..core.from_view import indices, needs_of
from ..core.hands import FIRST_KEEP, RANK_COUNT
from ..core.jit import Array, new_struct
from ..core.position import OPENING
from ..core.tables import shipped_tables
from ..objectives import Objective
from .discards import count_split, note_usual_stops, prepare_starters, searched_value, usual_value
from .endings import TALLIES, clear_stops, follow, tally
from .opponent import infer_range
from .pictures import GENERAL, Picture
from .walk import start_search
from .work import work_for

NEAR_THE_FINISH = 20
"""When either player needs no more than this, the play is searched for each discard."""
QUICK, THOROUGH = 1 / 300, 1 / 1000
"""The opponent's hands that are less likely than this are sampled: for a CPU, and for the coach."""


class DiscardSearch:
    """It lives in this thread's scratch space, and so lasts only until another search begins."""

    def __init__(
        self, view: View, objective: Objective, picture: Picture = GENERAL, quick: bool = False
    ) -> None:
        if len(view.hand) != 6:
            raise CribbageError(f"a discard is made from six cards, not {len(view.hand)}")
        require_distinct(view.hand)
        self._view, self._cards, self._role = view, indices(view.hand), int(view.is_dealer)
        tables = self.tables = shipped_tables()
        work = self.work = work_for(view, objective, picture)
        unseen = self._unseen = new_struct(UNSEEN)
        self.points = np.empty((len(SPLITS), 3))
        """By split: the average hand, crib and net pegging."""
        average_points(tables, unseen, self._cards, self._role, view.rules.crib_flush, self.points)
        self._keeps = [ranks_of(keep) for keep in self._cards[SPLITS[:, :4]]]
        self._usual = tables["outcomes" if picture.solver else "eye_outcomes"][self._role]
        if not picture.solver:
            keeps = np.array(self._keeps) - FIRST_KEEP
            self.points[:, PEGGING] = tables["eye_pegging"][self._role, keeps]
        picture.adjust_tosses(unseen, 1 - self._role)
        self.net: list[float] = (self.points @ (1, 2 * self._role - 1, 1)).tolist()
        self.by_points = sorted(range(len(SPLITS)), key=lambda split: -self.net[split])
        self.needs = needs_of(view)
        self.searched = min(self.needs) <= NEAR_THE_FINISH
        """Whether the play is searched for this score, or taken from how each keep usually pegs."""
        self._shows = np.zeros((RANK_COUNT, SCORES), np.float32)
        infer_range(tables, work, unseen, self._cards[:0], OPENING, -1)
        prepare_starters(tables, work, unseen, self._shows)
        start_search(work, QUICK if quick else THOROUGH)

    def cards(self, split: int) -> tuple[Cards, tuple[Card, Card]]:
        """The four cards kept and the two laid away."""
        *keep, first, second = (self._view.hand[place] for place in SPLITS[split].tolist())
        return tuple(keep), (first, second)

    def split_of(self, toss: Cards) -> int:
        return next(split for split in range(len(SPLITS)) if self.cards(split)[1] == toss)

    def value(self, split: int) -> float:
        return self.value_of(self._cards[SPLITS[split]], self._keeps[split])

    def value_of(self, counted: Array, pegger: int) -> float:
        """The value if four of `counted` are my hand and two my toss, but I peg with `pegger`."""
        count_split(self.tables, self.work, self._unseen, counted)
        if self.searched:
            return searched_value(self.tables, self.work, pegger)
        return usual_value(self.work, self._shows, self._outcomes(pegger))

    def estimate(self, split: int) -> float:
        """The value without a search of the play."""
        count_split(self.tables, self.work, self._unseen, self._cards[SPLITS[split]])
        return usual_value(self.work, self._shows, self._outcomes(self._keeps[split]))

    def tallies(self, split: int) -> Array:
        """The chances that make up the value."""
        tallies, keep = np.zeros(TALLIES), self._keeps[split]
        count_split(self.tables, self.work, self._unseen, self._cards[SPLITS[split]])
        clear_stops(self.work)
        if self.searched:
            follow(self.tables, self.work, OPENING, keep, 0, 0, 0, 0, (1 << RANK_COUNT) - 1)
        else:
            note_usual_stops(self.work, self._shows, self._outcomes(keep))
        for lane in range(RANK_COUNT):
            tally(self.tables, self.work, lane, tallies)
        return tallies

    def _outcomes(self, keep: int) -> Array:
        chances: Array = self._usual[keep - FIRST_KEEP] ** np.float64(2)
        chances /= chances.sum()
        return chances
