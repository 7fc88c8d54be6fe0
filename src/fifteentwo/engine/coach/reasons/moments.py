"""What it is about two cards that makes one of them better at a given moment of the play."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from fifteentwo.rules import PlayScore, View
from fifteentwo.rules.scoring import score_legal_play

from ...core.from_view import needs_of
from ...core.jit import Array
from ..findings import Exposes, Finding, Keeps, Opens, Scores, SetsUp, ShutsOut, TakesGo, Versus
from ..words import item_name, listed
from .credit import Credit, Moment
from .replies import ONE_OF_EACH, Replies, TheirCards
from .stakes import MOST

NOTICEABLE = 0.01
"""Two chances that are closer than this are not set against each other."""
TELLING = 0.03
"""The least gap between two chances of something further off than the opponent's reply."""
_OUT_AT_ONCE = 10
"""How much more a reply that wins the game weighs than its points alone would."""


class Cause(NamedTuple):
    finding: Finding
    worth: float
    """The most of the difference in value that the finding can speak for."""


class _Sequence(NamedTuple):
    """Their reply, or 0 if they have none, and my next card."""

    reply: int
    rank: int
    score: PlayScore
    chance: float
    worth: float


class Moments:
    def __init__(
        self, view: View, theirs: TheirCards, replies: Versus[Replies], credits: Versus[Credit]
    ) -> None:
        self._view, self._theirs, self._replies, self._credits = view, theirs, replies, credits

    def describe(self, moment: Moment) -> Cause | None:
        match moment:
            case "now":
                return self._scores()
            case "reply":
                if not (opens := self._opens()):
                    return None
                return self._by_chance(opens, moment, opens.held.worse - opens.held.better)
            case "this_go" | "later_goes":
                return self._go(moment)
            case "next":
                return self._sets_up()
            case "mine_later":
                return self._keeps()
            case "theirs_later":
                return self._exposes()

    def _by_chance(self, finding: Finding, moment: Moment, gap: float) -> Cause:
        """A finding that quotes two chances can speak for no more than the `gap` between them."""
        rates = []
        for credit in self._credits:
            worth = credit.worth[moment]
            rates.append(float(abs(worth).sum()) / max(credit.chance(worth != 0), 1e-9))
        # A go that one player gains the other loses, and replies also differ in size.
        return Cause(finding, gap * min(2 * max(rates), 1))

    def _scores(self) -> Cause | None:
        better, worse = (each.score for each in self._replies)
        return Cause(Scores(Versus(better, worse)), 1) if better.total > worse.total else None

    def _opens(self) -> Opens | None:
        """The size of reply that the worse card most clearly allows more often."""
        worse, their_need = self._replies.worse, needs_of(self._view)[1]

        def opens(points: int) -> Opens:
            ranks = Versus(*(each.pegging(points) for each in self._replies))
            names = dict.fromkeys(_score_name(worse.answers[rank]) for rank in ranks.worse)
            held = Versus(*map(self._theirs.chance, ranks))
            return Opens(points, worse.count, ranks, held, tuple(names), points >= their_need)

        def weight(found: Opens) -> float:
            gap = found.held.worse - found.held.better
            return gap * found.points * (_OUT_AT_ONCE if found.wins else 1)

        sizes = {min(score.total, their_need) for score in worse.answers.values() if score.total}
        clear = [o for o in map(opens, sorted(sizes)) if o.held.worse - o.held.better >= NOTICEABLE]
        return max(clear, key=weight, default=None)

    def _sets_up(self) -> Cause | None:
        """The score of my next card that the better card gains most by."""
        worths: dict[object, float] = defaultdict(float)
        alike: dict[object, list[_Sequence]] = defaultdict(list)
        for sign, replies, credit in zip((1, -1), self._replies, self._credits, strict=True):
            for each in _sequences(replies, credit):
                key = bool(each.reply), each.rank, tuple(map(item_name, each.score.items))
                worths[key] += sign * each.worth
                alike[key] += [each] * (sign > 0)
        best = max(worths, key=lambda key: worths[key], default=None)
        if best is None or worths[best] <= 0:
            return None
        found, chance = alike[best], sum(each.chance for each in alike[best])
        ranks = tuple(each.reply for each in found if each.reply)
        sure = not self._replies.better.answers
        return Cause(SetsUp(ranks, found[0].rank, found[0].score, chance, sure), worths[best])

    def _go(self, moment: Moment) -> Cause | None:
        credits, replies = self._credits, self._replies
        cards_left = 8 - len(self._view.plays)
        closing = Versus(*(credit.closes & credit.lines.mine for credit in credits))
        last = Versus(*(credit.lines.mine & (np.arange(8) == cards_left - 1) for credit in credits))
        this = Versus(*(s & credit.this_count for s, credit in zip(closing, credits, strict=True)))
        gap, last_gap = self._gap(this), self._gap(last)
        stuck = Versus(*(each.stuck for each in replies))
        if moment == "this_go" and stuck.better - stuck.worse >= MOST * gap >= MOST * NOTICEABLE:
            shuts_out = ShutsOut(Versus(*(each.count for each in replies)), stuck)
            return self._by_chance(shuts_out, moment, gap)
        is_last = moment == "later_goes" or last_gap >= gap - 1e-6
        slots, gap = (last, last_gap) if is_last else (this, gap)
        if gap < TELLING:
            return None
        # The card that the worse choice spends is named if it is what takes most of those goes.
        rank = replies.worse.card.rank
        by_it = credits.better.chance(slots.better & (credits.better.lines.rank == rank))
        named = self._only(rank) and by_it >= MOST * credits.better.chance(slots.better)
        takes_go = TakesGo(is_last, self._chances(slots), rank if named else None)
        return self._by_chance(takes_go, moment, gap)

    def _keeps(self) -> Cause | None:
        credits = self._credits
        ranks = Versus(*(credit.lines.rank for credit in credits))
        rank, worth = self._rank_that_gains("mine_later", ranks)
        slots = Versus(*(_scored(c, c.lines.mine & (c.lines.rank == rank)) for c in credits))
        if worth <= 0 or self._gap(slots) < TELLING:
            return None
        makes = credits.better.commonest(slots.better)
        return Cause(Keeps(rank, self._chances(slots), makes), worth)

    def _exposes(self) -> Cause | None:
        credits = self._credits
        rank, worth = self._rank_that_gains("theirs_later", Versus(*(c.answered for c in credits)))
        later = (c.slots["theirs_later"] & (c.answered == rank) for c in credits)
        slots = Versus(*map(_scored, credits, later))
        if worth <= 0 or -self._gap(slots) < TELLING:
            return None
        shed = rank == self._replies.better.card.rank and self._only(rank)
        makes = credits.worse.commonest(slots.worse)
        return Cause(Exposes(rank, self._chances(slots), makes, shed), worth)

    def _rank_that_gains(self, moment: Moment, ranks: Versus[Array]) -> tuple[int, float]:
        """Which of my ranks the better card gains most by at that moment, and how much."""
        better, worse = (
            np.bincount(of.ravel(), credit.worth[moment].ravel(), len(ONE_OF_EACH) + 1)
            for of, credit in zip(ranks, self._credits, strict=True)
        )
        rank = int((better - worse)[1:].argmax()) + 1
        gains, played = better - worse, [each.card.rank for each in self._replies]
        # Holding one card back means spending the other, which may have been as good to hold.
        given_back = min(gains[sum(played) - rank], 0) if rank in played else 0
        return rank, float(gains[rank] + given_back)

    def _only(self, rank: int) -> bool:
        return sum(card.rank == rank for card in self._view.hand) == 1

    def _chances(self, slots: Versus[Array]) -> Versus[float]:
        return Versus(*map(Credit.chance, self._credits, slots))

    def _gap(self, slots: Versus[Array]) -> float:
        better, worse = self._chances(slots)
        return better - worse


def _score_name(score: PlayScore) -> str:
    return listed(["a run" if item.kind == "run" else item_name(item) for item in score.items])


def _scored(credit: Credit, slots: Array) -> Array:
    """Those of these slots, after the present one, in which the card itself pegs."""
    return np.asarray(slots & ~credit.slots["now"] & (credit.lines.points > 0))


def _sequences(replies: Replies, credit: Credit) -> list[_Sequence]:
    """The ways in which my next card on this count pegs."""
    lines = credit.lines
    rows, slots = np.nonzero(credit.slots["next"] & (lines.points > 0))
    reply = np.where(slots == 2, lines.rank[rows, 1], 0)
    found = []
    for answer, rank in sorted(
        {*zip(reply.tolist(), lines.rank[rows, slots].tolist(), strict=True)}
    ):
        same = (reply == answer) & (lines.rank[rows, slots] == rank)
        pile = (*replies.pile, *(ONE_OF_EACH[each - 1] for each in (answer, rank) if each))
        score = score_legal_play(pile, sum(card.value for card in pile))
        chance, worth = lines.chance[rows[same]].sum(), credit.worth["next"][rows[same]].sum()
        found.append(_Sequence(answer, rank, score, float(chance), float(worth)))
    return found
