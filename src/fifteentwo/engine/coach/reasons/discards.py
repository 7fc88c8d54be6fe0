"""The findings that explain a discard."""

from collections.abc import Sequence
from functools import cache
from typing import get_args

import numpy as np

from fifteentwo.rules import DECK, Cards, View, score_hand
from fifteentwo.rules.cards import JACK
from fifteentwo.rules.scoring import points_held, rank_points

from ...analysis import DiscardOption
from ...core.from_view import needs_of
from ...core.jit import Array
from ...objectives import Objective, value_of
from ...search.shares import DiscardShares
from ..findings import (
    Average,
    CribCards,
    CribFeature,
    Finding,
    Flush,
    Holds,
    Part,
    Reaches,
    Skunk,
    Source,
    Versus,
)
from .explainer import Explainer
from .keeps import pegging_feature
from .stakes import CHIEF, MOST, WORTH_SAYING, Stakes, pegs

Pair = Versus[DiscardOption]

PARTS: tuple[Part, ...] = get_args(Part)
CLUTTER = 0.2
"""A part that differs by less than this share of the largest difference is left out."""
WITHIN_REACH = 6, 14
"""The points beyond a hand that a pone may hope to peg, and a dealer to make with the crib too."""
PLAIN_TO_SEE = 0.5
"""In points: a smaller difference in the hand or crib is not put down to any one feature."""


class DiscardExplainer(Explainer[DiscardOption]):
    def __init__(self, view: View, options: Sequence[DiscardOption], objective: Objective) -> None:
        super().__init__(view, options, objective)
        self.counts = cache(self._counts)

    def cards(self, option: DiscardOption) -> Cards:
        return option.discard

    def _counts(self, keep: Cards) -> list[int]:
        """The hand's count with each starter."""
        return [score_hand(keep, cut).total for cut in DECK if cut not in self.view.hand]

    def trade(self, pair: Pair) -> list[Finding]:
        if min(option.endings.another_deal for option in pair) < MOST:
            return []
        averages = self._averages(pair, [])
        return [*averages] if any(average.gain > 0 for average in averages) else []

    def causes(self, pair: Pair, at_stake: Stakes, objective: Objective) -> list[Finding]:
        search = DiscardShares(self.view, objective)
        shares = _shares(search, pair, objective)
        ranked = sorted(PARTS, key=lambda part: -shares[part])
        main = ranked[: 1 if shares[ranked[0]] >= MOST * sum(shares.values()) else 2]
        if at_stake.points_decide:
            return self._by_points(search, pair, main)
        found: list[Finding] = []
        for part in [part for part in main if self._can_change(part, at_stake)]:
            if part == "pegging":
                found += self._by_pegging(search, pair, at_stake)
            elif part == "hand":
                found.append(self._for_the_line(search, pair, at_stake) or Source(part))
            else:
                found.append(self._crib_cards(pair) or Source(part))
        return found

    def _by_pegging(self, search: DiscardShares, pair: Pair, at_stake: Stakes) -> list[Finding]:
        found: list[Finding] = []
        if at_stake.side != "both":
            theirs = at_stake.side == "theirs"
            totals = Versus(*(search.pegs(each.keep, each.discard)[theirs] for each in pair))
            found = pegs(self.view, at_stake, totals)
        if search.searched and (feature := pegging_feature(self.view, search, pair, at_stake.side)):
            found.append(feature)
        obvious = any(ending.ways == ("peg_out",) for ending in at_stake.endings)
        return found if found or obvious else [Source("pegging")]

    def _can_change(self, part: Part, at_stake: Stakes) -> bool:
        """Whether that part is counted in time to bear on the endings that are at stake."""
        endings = at_stake.endings
        shows = {ending.mine for ending in endings if "count_out" in ending.ways}
        if part == "pegging" or not endings:
            return True
        return self.view.is_dealer in shows or (part == "hand" and True in shows)

    def _by_points(self, search: DiscardShares, pair: Pair, main: list[Part]) -> list[Finding]:
        part, averages = main[0], self._averages(pair, main)
        gain = self._average(pair, part).gain
        if gain < WORTH_SAYING:
            # That part is no better on average, so it is the spread of its points that matters.
            spread = part == "hand" and self._reaches(pair, self._gains_by_count(search, pair))
            return [*averages, spread] if spread else []
        net = sum(self._average(pair, each).gain for each in PARTS)
        if net > -WORTH_SAYING:
            detail: Finding | None = self._crib_cards(pair) if part == "crib" else None
            if part == "hand" and gain >= PLAIN_TO_SEE:
                detail = self._held(pair) or self._reaches(pair, self._gains_by_count(search, pair))
            return [*averages, detail] if detail else [*averages]
        mine, theirs = self._points_made(search, pair.better) - self._points_made(
            search, pair.worse
        )
        position = self.position(-net, mine, theirs)
        defends = part == "crib" and not self.view.is_dealer
        borne_out = position and part != "pegging" and defends == (theirs < 0)
        return [*averages, *position] if borne_out else []

    def _points_made(self, search: DiscardShares, option: DiscardOption) -> Array:
        """The average points of each player that a discard has a bearing on."""
        totals = search.pegs(option.keep, option.discard)
        made = np.array([each @ np.arange(len(each)) for each in totals], float)
        made[0] += option.hand
        made[0 if self.view.is_dealer else 1] += option.crib
        return made

    def _average(self, pair: Pair, part: Part) -> Average:
        points = Versus(*(getattr(option, part) for option in pair))
        sign = -1 if part == "crib" and not self.view.is_dealer else 1
        return Average(part, points, sign * (points.better - points.worse), self.view.is_dealer)

    def _averages(self, pair: Pair, main: list[Part]) -> list[Average]:
        """The parts that differ enough to mention, with the `main` ones first."""
        every = [self._average(pair, part) for part in dict.fromkeys([*main, *PARTS])]
        least = CLUTTER * max(abs(average.gain) for average in every)
        return [a for a in every if abs(a.gain) >= max(WORTH_SAYING, least * (a.part not in main))]

    def _held(self, pair: Pair) -> Finding | None:
        """What the better hand has before the cut, if that is most of what it gains."""
        held = Versus(*(points_held(option.keep) for option in pair))
        flush = Versus(*(points_held(option.keep) - rank_points(option.keep) for option in pair))
        if not held.better - held.worse >= MOST * (pair.better.hand - pair.worse.hand) > 0:
            return None
        if flush.better - flush.worse >= MOST * (held.better - held.worse):
            return Flush()
        # A player who must count this hand later is not told how many points it holds.
        return Holds(held) if self.view.rules.counting == "auto" else None

    def _starters(self, pair: Pair, points: int) -> Versus[int]:
        return Versus(*(sum(n >= points for n in self.counts(option.keep)) for option in pair))

    def _gains_by_count(self, search: DiscardShares, pair: Pair) -> dict[int, float]:
        """What the better hand gains by each count that it reaches more often."""
        worths = search.hand_worths(pair.better.keep)[: needs_of(self.view)[0] + 1]
        gains: dict[int, float] = {}
        for points, step in enumerate(np.diff(worths).clip(1e-9).tolist(), 1):
            better, worse = self._starters(pair, points)
            gains |= {points: (better - worse) * step} if better > worse else {}
        return gains

    def _reaches(self, pair: Pair, gains: dict[int, float], goal: int = 0) -> Reaches | None:
        if not gains:
            return None
        points = max(gains, key=lambda points: gains[points])
        short = goal - points if 0 < goal - points <= WITHIN_REACH[self.view.is_dealer] else 0
        return Reaches(points, self._starters(pair, points), short, self.view.is_dealer)

    def _for_the_line(self, search: DiscardShares, pair: Pair, at_stake: Stakes) -> Finding | None:
        """What the better hand does to reach the finish or the skunk line."""
        gains, goal = self._gains_by_count(search, pair), self._goal(at_stake)
        most = max(gains.values(), default=0)
        # The very number that is needed is the one that a player has in mind, if it gains enough.
        if goal in gains and gains[goal] >= CHIEF * most:
            return self._reaches(pair, {goal: most})
        held = self._held(pair) if most < MOST * sum(gains.values()) else None
        return held or self._reaches(pair, gains, goal)

    def _goal(self, at_stake: Stakes) -> int:
        """The points that take me out or past the skunk line, if either is at stake, or else 0."""
        for finding in at_stake.findings:
            if isinstance(finding, Skunk) and not finding.mine:
                return finding.short
        return needs_of(self.view)[0] if at_stake.endings else 0

    def _crib_cards(self, pair: Pair) -> CribCards | None:
        rich, poor = pair if self.view.is_dealer else pair[::-1]
        if rich.crib - poor.crib < PLAIN_TO_SEE:
            return None
        has, other = _features(rich.discard), _features(poor.discard)
        # The features are in order of worth. One explains nothing if the other throw has better.
        for feature in get_args(CribFeature):
            if feature in has and feature not in other:
                return CribCards(feature, self.view.is_dealer)
            if feature in other and feature not in has:
                break
        return None


def _shares(search: DiscardShares, pair: Pair, objective: Objective) -> dict[Part, float]:
    """The value lost as each part in turn is changed from the better discard's to the other's."""
    better, worse = pair
    first, last = (value_of(o.win, o.skunk, o.skunked, objective) for o in pair)
    other_crib = search.mixture(better.keep, worse.discard, better.keep)
    other_hand = search.mixture(worse.keep, worse.discard, better.keep)
    return {
        "crib": first - other_crib,
        "hand": other_crib - other_hand,
        "pegging": other_hand - last,
    }


def _features(throw: Cards) -> set[CribFeature]:
    low, high = sorted(throw)
    present: dict[CribFeature, bool] = {
        "pair": low.rank == high.rank,
        "fifteen": low.value + high.value == 15,
        "five": 5 in (low.rank, high.rank),
        "makes_five": low.value + high.value == 5,
        "touching": high.rank - low.rank == 1,
        "near": high.rank - low.rank == 2,
        "jack": JACK in (low.rank, high.rank),
    }
    return {feature for feature, has in present.items() if has}
