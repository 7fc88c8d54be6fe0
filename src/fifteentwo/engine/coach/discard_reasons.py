"""Why one discard beats another. Every clause is said only if the figures bear it out."""

from collections.abc import Callable, Sequence
from functools import cache

from fifteentwo.rules import DECK, Card, View, score_hand
from fifteentwo.rules.scoring import rank_points

from ..analysis import DiscardOption
from ..core.from_view import needs_of
from .grades import INACCURACY
from .words import all_but_over, listed, percent, sentence

WORTH_SAYING = 0.1
"""In points."""
CLEARLY_LIKELIER = 0.08
HAND_REACHES, DEAL_REACHES, PEGGING_REACHES = 18, 26, 7
"""Points to go that a pone's hand, a dealer's whole deal, or pegging alone can hope to cover."""
ALMOST_ANY_HAND = 4


class DiscardReasons:
    def __init__(
        self, view: View, options: Sequence[DiscardOption], face: Callable[[Card], str]
    ) -> None:
        self._view, self._options, self._face = view, options, face
        self._need, self._their_need = needs_of(view)
        self.counts = cache(self._counts)

    def _counts(self, option: DiscardOption) -> list[int]:
        """The hand's count with each starter."""
        return [score_hand(option.keep, cut).total for cut in DECK if cut not in self._view.hand]

    def reason(self, place: int) -> str:
        best, option = self._options[0], self._options[place]
        if option.win <= best.win - INACCURACY:
            return self._contrast(best, option, f"throwing {self._name(best)}")
        if option.win < best.win:
            return self._as_good(best, option)
        worse = next((o for o in self._options if o.win <= best.win - INACCURACY), None)
        if not worse:
            cause = all_but_over(best.win) or "no throw changes your chances much"
            return f"{sentence(cause)} This one averages {option.hand:.1f} in hand."
        subject = f"compared with throwing {self._name(worse)}, this"
        return self._contrast(option, worse, subject)

    def _name(self, option: DiscardOption) -> str:
        first, second = map(self._face, option.discard)
        return f"{first}-{second}" if (first + second).isalnum() else f"{first} {second}"

    def _as_good(self, best: DiscardOption, option: DiscardOption) -> str:
        ahead = self._net(best) - self._net(option)
        if ahead >= 0.5:
            cause = all_but_over(best.win) or "at this score points count for little"
            return sentence(
                f"throwing {self._name(best)} is worth {ahead:.1f} more in points, but {cause}"
            )
        trade = self._trade(best, option)
        return sentence(
            f"about as good as throwing {self._name(best)}{f', which {trade}' * bool(trade)}"
        )

    def _contrast(self, better: DiscardOption, worse: DiscardOption, subject: str) -> str:
        trade = self._trade(better, worse)
        if finish := self._endgame_reason(better, worse, subject):
            return finish
        if self._net(better) - self._net(worse) >= WORTH_SAYING / 2:
            because = self._crib_merit(better, worse) or self._hand_merit(better, worse)
            said = sentence(f"{subject} {trade or 'gains a shade all round'}")
            return f"{said} {sentence(because)}" if because else said
        said = sentence(f"{subject} {trade or 'scores about the same'}")
        return f"{said} {sentence(self._score_merit(better, worse))}"

    def _net(self, option: DiscardOption) -> float:
        return option.hand + option.pegging + option.crib * (1 if self._view.is_dealer else -1)

    def _trade(self, better: DiscardOption, worse: DiscardOption) -> str:
        """As in "keeps 0.4 less in hand but gives their crib 1.3 less"."""
        hand, crib = better.hand - worse.hand, better.crib - worse.crib
        pegging = better.pegging - worse.pegging
        parts = [
            (hand, f"keeps {_more(hand)} in hand"),
            (crib, f"puts {_more(crib)} in your crib")
            if self._view.is_dealer
            else (-crib, f"gives their crib {_more(crib)}"),
            (pegging, f"pegs {abs(pegging):.1f} {'better' if pegging > 0 else 'worse'}"),
        ]
        # Beside a large difference, a small one is only clutter.
        least = max(WORTH_SAYING, abs(hand + parts[1][0] + pegging) / 5)
        costs = [words for gain, words in parts if gain <= -least]
        gains = [words for gain, words in parts if gain >= least]
        if costs and not gains:
            gains = [words for gain, words in parts if gain >= WORTH_SAYING / 2]
        return " but ".join(listed(side) for side in (costs, gains) if side)

    def _crib_merit(self, better: DiscardOption, worse: DiscardOption) -> str | None:
        """What makes the richer throw rich, if the crib is the main difference."""
        dealer = self._view.is_dealer
        rich, poor = (better, worse) if dealer else (worse, better)
        if rich.crib - poor.crib < max(0.7, better.hand - worse.hand):
            return None
        first, second = rich.discard
        whose = "your own crib" if dealer else "their crib"
        if rank_points(rich.discard) > rank_points(poor.discard):
            kind = "a pair" if first.rank == second.rank else "a fifteen"
            return f"{self._name(rich)} is {kind} ready made for {whose}"
        if any(c.rank == 5 for c in rich.discard) and all(c.rank != 5 for c in poor.discard):
            return f"a 5 is always worth at least two in {whose}"
        if abs(first.rank - second.rank) == 1 != abs(poor.discard[0].rank - poor.discard[1].rank):
            return f"{self._name(rich)} is the start of a run in {whose}"
        return None

    def _hand_merit(self, better: DiscardOption, worse: DiscardOption) -> str | None:
        """What makes the better hand better, if the hand is the main difference."""
        if better.hand - worse.hand < max(0.7, self._net(better) - self._net(worse)) * 0.7:
            return None
        if _is_flush(better) and not _is_flush(worse):
            return "it keeps the flush together"
        held, other = (rank_points(o.keep) + 4 * _is_flush(o) for o in (better, worse))
        # A player who must count this hand later is not told how many points it holds.
        if held > other and self._view.rules.counting == "auto":
            return f"it holds {held} points before the cut, against {other or 'none'}"
        if odds := self._likelier(better, worse, range(6, 17)):
            return f"it makes {odds[1]}"
        return None

    def _endgame_reason(
        self, better: DiscardOption, worse: DiscardOption, subject: str
    ) -> str | None:
        """The reason to give when the game should end in this deal, or None if there is none."""
        need, their_need = self._need, self._their_need
        pegs = better.pegging - worse.pegging
        pegs_better = f"pegs {pegs:.1f} better" if pegs >= WORTH_SAYING else None
        if not self._view.is_dealer and need <= HAND_REACHES:
            state = f"You need {need} and count first"
            if odds := self._likelier(better, worse, range(need, max(need - 4, 0), -1)):
                rest = f" That leaves {need - odds[0]} to peg." * (odds[0] < need)
                return f"{state}. {sentence(f'{subject} makes {odds[1]}')}{rest}"
            if their_need <= PEGGING_REACHES and self._reaches(better, need) >= 0.75:
                held = f"{subject} {pegs_better or 'keeps the better cards for stopping them'}"
                return f"{state}, but they need only {their_need} and may peg out. {sentence(held)}"
        if self._view.is_dealer and their_need <= PEGGING_REACHES:
            state = f"They need {their_need} and count first"
            if their_need <= ALMOST_ANY_HAND:
                held = f"{subject} {pegs_better or 'keeps the better cards for it'}"
                return f"{state}, so only the pegging can save you. {sentence(held)}"
            if need <= PEGGING_REACHES:
                held = f"{subject} {pegs_better or 'keeps the better cards for it'}"
                return f"{state}, so your hope is to peg your {need} first. {sentence(held)}"
            if pegs_better and better.hand + better.crib < worse.hand + worse.crib:
                held = f"{subject} {self._trade(better, worse)}"
                return f"{state}, so the pegging matters most. {sentence(held)}"
        return None

    def _score_merit(self, better: DiscardOption, worse: DiscardOption) -> str:
        """Why the score favours a throw that does not gain points."""
        need, their_need, dealer = self._need, self._their_need, self._view.is_dealer
        if not dealer and better.crib <= worse.crib - WORTH_SAYING:
            if their_need <= DEAL_REACHES + 10:
                return f"they need {their_need}, so starving their crib comes first"
            return "at this score, holding them back is worth more than pushing on"
        if not dealer and better.hand >= worse.hand + WORTH_SAYING:
            if need <= DEAL_REACHES + 10:
                return f"you need {need}, so your own hand comes first"
            return "at this score, pushing on is worth more than holding them back"
        pegs_better = better.pegging >= worse.pegging + WORTH_SAYING
        if pegs_better and need <= better.hand + better.crib * dealer + 2:
            return f"you need only {need}, so the pegging matters more than a big hand"
        if pegs_better and min(need, their_need) <= DEAL_REACHES:
            return f"you need {need} and they need {their_need}, so pegs count for more than usual"
        if better.win < 0.4 and (odds := self._likelier(better, worse, range(8, 21))):
            return f"you are behind and need a big hand: it makes {odds[1]}"
        if better.win > 0.6 and (odds := self._likelier(better, worse, range(2, 9))):
            return f"you are ahead and want a safe hand: it makes {odds[1]}"
        return f"at this score it wins {better.win:.1%} of games, against {worse.win:.1%}"

    def _reaches(self, option: DiscardOption, points: int) -> float:
        counts = self.counts(option)
        return sum(count >= points for count in counts) / len(counts)

    def _likelier(
        self, better: DiscardOption, worse: DiscardOption, counts: range
    ) -> tuple[int, str] | None:
        """The count, of these, that the better hand reaches more often by the widest margin."""
        points = max(counts, key=lambda n: self._reaches(better, n) - self._reaches(worse, n))
        mine, other = self._reaches(better, points), self._reaches(worse, points)
        if mine - other < CLEARLY_LIKELIER:
            return None
        cuts = "whatever the cut" if mine == 1 else f"with {percent(mine)} of cuts"
        against = f"against {percent(other)}" if other else "which the other hand never does"
        return points, f"{points} or more {cuts}, {against}"


def _more(points: float) -> str:
    return f"{abs(points):.1f} {'more' if points > 0 else 'less'}"


def _is_flush(option: DiscardOption) -> bool:
    return len({card.suit for card in option.keep}) == 1
