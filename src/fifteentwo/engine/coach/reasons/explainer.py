"""Which two choices a reason sets against each other, and what is said when none is better."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import Generic, TypeVar

from fifteentwo.rules import Cards, View

from ...analysis import DiscardOption, PlayOption, values_against_solver
from ...objectives import Objective, game_points, value_of
from ..answers import Weighed
from ..findings import (
    AgainstSolver,
    AllAlike,
    AnotherDeal,
    Close,
    Decided,
    Ending,
    Explanation,
    Figures,
    Finding,
    Position,
    Skunk,
    Versus,
)
from ..grades import INACCURACY, grade, loss_from
from .stakes import WORTH_SAYING, Stakes, needs, skunk_stakes, stakes

Option = TypeVar("Option", bound=DiscardOption | PlayOption)

ALL_BUT_OVER = 0.03
STARK = 0.1
SAME_TO_SOLVER = 0.0005
"""The solver mixes choices that are equally good, and the search rates those about this close."""


class Explainer(ABC, Generic[Option]):
    """Explains any of a seat's `options`, which are best first."""

    def __init__(
        self,
        view: View,
        options: Sequence[Option],
        objective: Objective,
        searched: Sequence[tuple[View, float]] = (),
    ) -> None:
        """`searched` are the views that were averaged, if `view` lacks its starter or discards."""
        self.view, self.objective = view, objective
        self.options: Sequence[Option] = options
        self.searched = searched or [(view, 1.0)]

    @abstractmethod
    def cards(self, option: Option) -> Cards: ...

    @abstractmethod
    def causes(self, pair: Versus[Option], at_stake: Stakes, objective: Objective) -> list[Finding]:
        """The cards' part in the difference, if it accounts for most of it under `objective`."""

    def setting(self, at_stake: Stakes) -> list[Finding]:
        """Anything to add to who needs what, which shows why that ending is the one at stake."""
        return []

    def trade(self, pair: Versus[Option]) -> list[Finding]:
        """What two choices that are about as good as each other exchange."""
        return []

    def weighed(self, place: int) -> Weighed:
        option = self.options[place]
        loss = self._loss(option)
        return {
            "win": option.win,
            "skunk": option.skunk,
            "skunked": option.skunked,
            "loss": loss,
            "grade": "equal" if self._excused(option) else grade(loss),
        }

    def _loss(self, option: Option) -> float:
        return loss_from(self.options[0].value, option.value)

    def _excused(self, option: Option) -> bool:
        """Whether it would be a fault, but that nothing is better against the solved strategy."""
        if self._loss(option) < INACCURACY:
            return False
        values = self._against_solver
        return loss_from(max(values.values()), values[self.cards(option)]) <= SAME_TO_SOLVER

    @cached_property
    def _against_solver(self) -> dict[Cards, float]:
        values: dict[Cards, float] = defaultdict(float)
        for view, weight in self.searched:
            for cards, value in values_against_solver(view, self.objective).items():
                values[cards] += weight * value
        return values

    def explain(self, place: int) -> Explanation:
        best, option = self.options[0], self.options[place]
        worse = [each for each in self.options if self._loss(each) >= INACCURACY]
        if option in worse:
            return self._contrast(Versus(best, option), praises=False)
        sound = [each for each in self.options if each not in worse]
        safest = max(sound, key=lambda each: each.skunk - each.skunked)
        # The best choice is set beside a safer one only when a skunk is all that is left to decide.
        gap = safest.skunk - safest.skunked - (option.skunk - option.skunked)
        if self._skunks_differ(safest, option) and (place or (gap >= STARK and not worse)):
            return self._by_skunks(safest, option, praises=False)
        if self._skunks_differ(option, best):
            return self._by_skunks(option, best, praises=True)
        if option.value < best.value:
            pair = Versus(best, option)
            return self.told(pair, False, [*self._decided(pair), Close(), *self.trade(pair)])
        if worse:
            return self._contrast(Versus(option, worse[0]), praises=True)
        if rival := next((o for o in self.options if self._skunks_differ(option, o)), None):
            return self._by_skunks(option, rival, praises=True)
        found = self._decided(self.options) or [*needs(self.view, option), AllAlike(option.win)]
        return self.told(Versus(option, option), True, found)

    def told(self, pair: Versus[Option], praises: bool, findings: list[Finding]) -> Explanation:
        cards = Versus(*map(self.cards, pair))
        kept = [tuple(card for card in self.view.hand if card not in gone) for gone in cards]
        return Explanation(cards, Versus(*kept), praises, tuple(findings))

    def _contrast(self, pair: Versus[Option], praises: bool) -> Explanation:
        at_stake = stakes(self.view, pair)
        excused = not praises and self._excused(pair.worse)
        outcome = any(isinstance(each, Ending | Skunk) for each in at_stake.findings)
        # What is no fault needs no long account.
        brief = at_stake.unexplained or (excused and outcome)
        causes = [] if brief else self.causes(pair, at_stake, self.objective)
        found = [*at_stake.findings, *causes]
        if not (causes or outcome):
            found = [*needs(self.view, *pair), self.figures(pair)]
        if excused:
            found = [AgainstSolver(), *(f for f in found if not isinstance(f, AnotherDeal))]
        elif at_stake.endings:
            found[1:1] = self.setting(at_stake)
        return self.told(pair, praises, found)

    def position(self, cost: float, mine: float, theirs: float) -> list[Finding]:
        """The score's part in a choice that costs points, given how much more each player makes."""
        if cost < WORTH_SAYING or mine * theirs <= 0 or mine >= theirs:
            return []
        scores = self.view.scores[self.view.seat], self.view.scores[1 - self.view.seat]
        return [Position(scores, cost, defends=theirs < 0)]

    def figures(self, pair: Versus[Option]) -> Figures:
        points = Versus(*(game_points(option.value) for option in pair))
        wins = Versus(*(option.win for option in pair))
        return Figures(wins, points if self.objective == "skunks" else None)

    def _skunks_differ(self, better: Option, worse: Option) -> bool:
        """Whether a player who is playing only to win should hear that skunks favour `better`."""
        first, second = (value_of(0, o.skunk, o.skunked, "skunks") for o in (better, worse))
        return self.objective == "win" and first - second >= 2 * INACCURACY

    def _by_skunks(self, better: Option, worse: Option, praises: bool) -> Explanation:
        pair: Versus[Option] = Versus(better, worse)
        at_stake = skunk_stakes(self.view, pair)
        alike = self._decided(pair) or [Close()]
        causes = self.causes(pair, at_stake._replace(points_decide=False), "skunks")
        return self.told(pair, praises, [*alike, at_stake.findings[-1], *causes])

    def _decided(self, options: Sequence[Option]) -> list[Finding]:
        wins = [option.win for option in options]
        over = max(wins) <= ALL_BUT_OVER or min(wins) >= 1 - ALL_BUT_OVER
        return [Decided(won=wins[0] > 0.5)] if over else []
