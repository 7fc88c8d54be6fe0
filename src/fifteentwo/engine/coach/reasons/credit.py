"""Sharing out the value of a choice among the moments of the play at which points are pegged."""

from functools import cached_property
from typing import Literal

import numpy as np

from fifteentwo.rules.scoring import MAX_COUNT, Kind

from ...core.jit import Array
from ...core.tables import PEGS
from ...search.lines import Lines

Moment = Literal["now", "next", "mine_later", "reply", "theirs_later", "this_go", "later_goes"]
Side = Literal["mine", "theirs", "both"]
"""Whose pegging is given any worth."""

GROUPS: tuple[tuple[Moment, ...], ...] = (
    ("now", "next", "mine_later"),
    ("reply", "theirs_later"),
    ("this_go", "later_goes"),
)
"""My scores, theirs, and the goes. Within each, what one moment gains another may give back."""


class Credit:
    """The lines that follow one card. Each array has a row for a line and a column for a slot.

    A line's worth is shared equally among the points that each side pegs in it, so the moments of
    two cards differ in all by just as much as their values do.
    """

    def __init__(self, lines: Lines, side: Side = "both") -> None:
        self.lines, self._side = lines, side
        self.played = lines.rank > 0
        self.theirs = self.played & ~lines.mine
        self.closes = (lines.go > 0) | (lines.total == MAX_COUNT)
        """Whether the card is the last of its count."""
        self.this_count = self.played & (self.closes.cumsum(axis=1) - self.closes == 0)
        slot = np.arange(lines.rank.shape[1])
        second = lines.mine & (lines.mine.cumsum(axis=1) == 2)
        soon: dict[Moment, Array] = {
            "now": self.played & (slot == 0),
            "reply": self.this_count & self.theirs & (slot == 1),
            "next": self.this_count & second,
        }
        later = self.played & ~(soon["now"] | soon["reply"] | soon["next"])
        # From further off, a player thinks of thirty-one as a go that is worth two.
        goes = lines.go + 2 * (later & (lines.total == MAX_COUNT))
        self.scores = lines.points + lines.go - goes
        """The points of each card, apart from those of the goes."""
        self.slots: dict[Moment, Array] = {
            **soon,
            "mine_later": later & lines.mine,
            "theirs_later": later & self.theirs,
        }
        rate = self._rates()
        self.worth = {moment: rate * self.scores * at for moment, at in self.slots.items()}
        self.worth["this_go"] = rate * goes * self.this_count
        self.worth["later_goes"] = rate * goes * ~self.this_count
        self.totals = {moment: float(worth.sum()) for moment, worth in self.worth.items()}
        self.total = sum(self.totals.values())

    def _rates(self) -> Array:
        """What one point pegged in each slot is worth."""
        lines = self.lines
        points = lines.points + lines.go
        mine = lines.my_worth / (points * lines.mine).sum(axis=1).clip(1)
        theirs = lines.their_worth / (points * self.theirs).sum(axis=1).clip(1)
        mine, theirs = mine * (self._side != "theirs"), theirs * (self._side != "mine")
        return np.asarray(np.where(lines.mine, mine[:, None], theirs[:, None]))

    def chance(self, slots: Array) -> float:
        """The chance of a line that has any of these slots."""
        return float(self.lines.chance @ slots.any(axis=1))

    def pegs(self, mine: bool) -> Array:
        """The chance of each total that one player pegs."""
        lines = self.lines
        totals = ((lines.points + lines.go) * (lines.mine if mine else self.theirs)).sum(axis=1)
        return np.bincount(totals.clip(max=PEGS - 1), lines.chance, PEGS)

    @cached_property
    def answered(self) -> Array:
        """For each of their cards, the rank of the card of mine that it follows directly, or 0."""
        ranks = np.zeros_like(self.lines.rank)
        ranks[:, 1:] = (self.lines.rank * (self.lines.mine & ~self.closes))[:, :-1]
        return np.where(self.theirs, ranks, 0)

    @cached_property
    def kinds(self) -> dict[Kind, Array]:
        """The slots in which each kind of score is made, apart from the first."""
        lines = self.lines
        fifteen, thirty_one = lines.total == 15, lines.total == MAX_COUNT
        rest = lines.points > 2 * (fifteen | thirty_one)
        paired = lines.rank == np.roll(lines.rank, 1, axis=1)
        return {
            "fifteen": fifteen,
            "pair": rest & paired,
            "run": rest & ~paired,
            "thirty_one": thirty_one,
        }

    def commonest(self, slots: Array) -> Kind:
        """What the cards in these slots most often make."""
        return max(self.kinds, key=lambda kind: self.chance(slots & self.kinds[kind]))


def with_races(better: Lines, worse: Lines, needs: tuple[int, int]) -> list[Lines]:
    """The same lines, with whoever pegs out also given credit for the pegging that this forestalls.

    Otherwise a pone whose hand is enough would seem to gain nothing by pegging out.
    """
    pair = better, worse
    worths = [[lines.my_worth.copy(), lines.their_worth.copy()] for lines in pair]
    for racer, need in enumerate(needs):
        outs = [((x.points + x.go) * (x.mine != racer)).sum(axis=1) >= need for x in pair]
        rests = [float(lines.chance @ ~out) for lines, out in zip(pair, outs, strict=True)]
        if min(rests) < 1e-6:
            continue
        others = [
            (lines.my_worth if racer else lines.their_worth) * ~out / rest
            for lines, out, rest in zip(pair, outs, rests, strict=True)
        ]
        usual = sum(other.sum() for other in others) / 2
        for worth, lines, out, rest, other in zip(worths, pair, outs, rests, others, strict=True):
            worth[racer] -= usual * lines.chance * out
            worth[1 - racer] += other * (sum(rests) / 2 - rest)
    return [
        lines._replace(my_worth=mine, their_worth=theirs)
        for lines, (mine, theirs) in zip(pair, worths, strict=True)
    ]


def gains(better: Credit, worse: Credit) -> dict[Moment, float]:
    """What each moment gains for the better card, less what its group gives back at the others."""
    found: dict[Moment, float] = {}
    for group in GROUPS:
        gaps = {moment: better.totals[moment] - worse.totals[moment] for moment in group}
        net, gross = sum(gaps.values()), sum(gap for gap in gaps.values() if gap > 0)
        found |= {moment: gap * net / gross for moment, gap in gaps.items() if min(gap, net) > 0}
    return found
