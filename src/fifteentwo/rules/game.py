"""One game of cribbage as a pure state machine."""

from typing import NamedTuple

from .actions import Action
from .cards import Card, Cards
from .errors import CribbageError
from .events import Event, Shown
from .house import STANDARD, Rules
from .referee import apply_action
from .view import Phase, Plays, View


class Game(NamedTuple):
    """The whole of a game, hidden cards included. Give players `view`, never this.

    Pairs are by seat. A game never changes: `apply` returns the next one.
    """

    rules: Rules
    dealer: int
    scores: tuple[int, int]
    back_pegs: tuple[int, int]
    phase: Phase = "deal"
    deal: int = 0
    """How many deals have been dealt."""
    waiting: tuple[int, ...] = ()
    """The seats that must move now."""
    hands: tuple[Cards, Cards] = ((), ())
    """Unplayed cards."""
    discards: tuple[Cards, Cards] = ((), ())
    top_card: Card | None = None
    """The card that becomes the starter once both have discarded."""
    starter: Card | None = None
    plays: Plays = ()
    pile: Cards = ()
    said_go: int | None = None
    """The seat that has said go to this pile."""
    shown: Shown | None = None
    """The hand or crib being counted."""
    claim: int | None = None
    """The count claimed for it, while the muggins call is awaited."""
    winner: int | None = None

    @classmethod
    def start(
        cls, dealer: int = 0, rules: Rules = STANDARD, scores: tuple[int, int] = (0, 0)
    ) -> "Game":
        """A game that awaits its first `Deal`."""
        if dealer not in (0, 1):
            raise CribbageError(f"the dealer must be seat 0 or 1, not {dealer}")
        if len(scores) != 2 or not all(0 <= score < rules.target for score in scores):
            raise CribbageError(f"starting scores must be two numbers from 0 to {rules.target - 1}")
        return cls(rules, dealer, scores, scores)

    def apply(self, action: Action) -> tuple["Game", list[Event]]:
        """The game after `action`, and what everyone saw happen on the way."""
        return apply_action(self, action)

    def view(self, seat: int) -> View:
        """What `seat` may know."""
        if seat not in (0, 1):
            raise CribbageError(f"a seat is 0 or 1, not {seat}")
        return View(
            seat=seat,
            phase=self.phase,
            dealer=self.dealer,
            scores=self.scores,
            hand=self.hands[seat],
            rules=self.rules,
            to_move=seat in self.waiting,
            discards=self.discards[seat],
            starter=self.starter,
            plays=self.plays,
            pile=self.pile,
            shown=self.shown,
            claim=self.claim,
        )
