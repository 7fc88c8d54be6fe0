"""The findings that explain a card."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from fifteentwo.rules import Cards, View, score_hand

from ...analysis import Holding, PlayOption
from ...core.from_view import needs_of
from ...objectives import Objective
from ...search.lines import Lines, mixed, trace
from ...search.pegging import PlaySearch
from ...search.plays import WIN
from ..findings import (
    Explanation,
    Exposes,
    Finding,
    Forced,
    Forgoes,
    HandCounts,
    Opens,
    Points,
    Scores,
    Versus,
    WinsNow,
)
from .credit import Credit, Moment, gains, with_races
from .explainer import Explainer
from .moments import Moments
from .replies import Replies, TheirCards
from .stakes import CHIEF, MOST, WORTH_SAYING, Stakes, pegs

DEFENSIVE = Forgoes | Opens | Exposes


class PlayExplainer(Explainer[PlayOption]):
    def __init__(
        self,
        view: View,
        options: Sequence[PlayOption],
        objective: Objective,
        holdings: Sequence[Holding],
        searched: Sequence[tuple[View, float]] = (),
    ) -> None:
        super().__init__(view, options, objective, searched)
        self._theirs = TheirCards(holdings)
        self.replies = cache(lambda card: Replies(card, view, self._theirs))
        self.lines = cache(self._lines)

    def cards(self, option: PlayOption) -> Cards:
        return (option.card,)

    def explain(self, place: int) -> Explanation:
        option, need = self.options[place], needs_of(self.view)[0]
        own = self.replies(option.card).score
        if own.total >= need:
            return self.told(Versus(option, option), True, [WinsNow(own)])
        if len({each.card.rank for each in self.options}) == 1:
            return self.told(Versus(option, option), True, [Forced(own)])
        best = self.options[0]
        if (score := self.replies(best.card).score).total >= need and option.win < best.win:
            return self.told(Versus(best, option), False, [WinsNow(score)])
        return super().explain(place)

    def causes(
        self, pair: Versus[PlayOption], at_stake: Stakes, objective: Objective
    ) -> list[Finding]:
        replies = Versus(*(self.replies(option.card) for option in pair))
        better, worse = (self.lines(option.card.rank, objective) for option in pair)
        lines = with_races(better, worse, needs_of(self.view))
        credits = Versus(*(Credit(each, at_stake.side) for each in lines))
        mine, theirs = (
            float(getattr(lines[0], side).sum() - getattr(lines[1], side).sum())
            for side in ("my_worth", "their_worth")
        )
        gained = gains(*credits)
        if at_stake.endings and at_stake.side != "theirs" and "now" in gained:
            # Every one of the points that take me out is needed, so none is only a share.
            gained["now"] = max(gained["now"], mine)
        said = self._main_causes(
            Moments(self.view, self._theirs, replies, credits), gained, mine + theirs, at_stake
        )
        if said and replies.worse.score.total > replies.better.score.total:
            said.insert(0, Forgoes(replies.worse.score))
        # Two causes after the stakes are as much as a reader will take in.
        if at_stake.points_decide and not (len(said) > 1 and at_stake.wordy):
            return said + self._in_points(credits, pair.better.pegging - pair.worse.pegging, said)
        if said or at_stake.side == "both":
            return said
        totals = Versus(*(credit.pegs(at_stake.side == "mine") for credit in credits))
        return pegs(self.view, at_stake, totals)

    def setting(self, at_stake: Stakes) -> list[Finding]:
        """What my hand counts. Someone who must count it for themselves is not told."""
        view = self.view
        if view.rules.counting != "auto" or not view.starter:
            return []
        hand = (*view.hand, *(card for seat, card in view.plays if seat == view.seat))
        points = score_hand(hand, view.starter).total
        short = max(needs_of(view)[0] - points, 0)
        if short:
            matters = any(each.mine and "count_out" in each.ways for each in at_stake.endings)
        else:
            first = at_stake.endings[0]
            matters = not (first.mine and first.ways == ("peg_out",))
        return [HandCounts(points, short, view.is_dealer)] if matters else []

    def _main_causes(
        self, moments: Moments, gained: dict[Moment, float], gap: float, at_stake: Stakes
    ) -> list[Finding]:
        """The largest cause or two, or none if they leave too much of the gap in value untold."""
        causes = []
        for moment, gain in gained.items():
            if cause := moments.describe(moment):
                causes.append((min(gain, cause.worth), cause.finding))
        causes.sort(key=lambda cause: -cause[0])
        # An ending accounts for most of the gap itself, and leaves room for only its chief cause.
        for size, share in [(1, CHIEF)] if at_stake.endings else [(1, MOST), (2, MOST)]:
            if sum(worth for worth, _ in causes[:size]) >= share * gap > 0:
                found = dict.fromkeys(finding for _, finding in causes[:size])
                return sorted(found, key=lambda finding: not isinstance(finding, Scores))
        return []

    def _in_points(
        self, credits: Versus[Credit], gain: float, said: list[Finding]
    ) -> list[Finding]:
        if gain >= WORTH_SAYING:
            return [Points(gain)]
        more = [credits.better.pegs(mine) - credits.worse.pegs(mine) for mine in (True, False)]
        mine, theirs = (float(chances @ np.arange(len(chances))) for chances in more)
        # A card that is praised for its safety is not then said to push on, nor the other way.
        agrees = all(isinstance(each, DEFENSIVE) == (theirs < 0) for each in said)
        return self.position(-gain, mine, theirs) if agrees else []

    def _lines(self, rank: int, objective: Objective) -> Lines:
        parts = []
        for view, weight in self.searched:
            search = PlaySearch(view, objective)
            lines = trace(search.tables, search.work, search.at, search.hand, WIN, rank)
            parts.append((lines, weight))
        return mixed(parts)
