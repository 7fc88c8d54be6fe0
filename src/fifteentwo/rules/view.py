"""What one seat may know of a game."""

from dataclasses import dataclass
from typing import Literal

from .cards import Card, Cards, count_of
from .events import Shown
from .house import STANDARD, Rules
from .scoring import MAX_COUNT

Phase = Literal["deal", "discard", "play", "count", "muggins", "over"]
Plays = tuple[tuple[int, Card], ...]


@dataclass(slots=True, kw_only=True)
class View:
    """The public facts of a game, and one seat's own cards."""

    seat: int
    phase: Phase
    dealer: int
    scores: tuple[int, int]
    """By seat."""
    hand: Cards
    """This seat's unplayed cards."""
    rules: Rules = STANDARD
    to_move: bool = True
    discards: Cards = ()
    """The two cards that this seat laid away."""
    starter: Card | None = None
    plays: Plays = ()
    """Every card played in this deal, in order, with its seat."""
    pile: Cards = ()
    """The cards played since the count was last 0."""
    shown: Shown | None = None
    """The hand or crib being counted by hand."""
    claim: int | None = None
    """The count claimed for it, while the muggins call is awaited."""

    @property
    def is_dealer(self) -> bool:
        return self.seat == self.dealer

    @property
    def count(self) -> int:
        return count_of(self.pile)

    @property
    def legal(self) -> Cards:
        """The cards that this seat may play now."""
        return (
            playable(self.hand, count_of(self.pile))
            if self.to_move and self.phase == "play"
            else ()
        )


def playable(cards: Cards, count: int) -> Cards:
    room = MAX_COUNT - count
    if room >= 10:
        return cards
    fitting: Cards = ()
    for card in cards:
        if card.value <= room:
            fitting += (card,)
    return fitting
