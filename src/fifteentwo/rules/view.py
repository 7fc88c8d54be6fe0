"""What one seat may know of a game."""

from dataclasses import dataclass
from typing import Literal

from .cards import Card, Cards, count_of
from .events import Shown
from .house import STANDARD, Rules
from .scoring import MAX_COUNT, HandScore, PlayScore, score_hand, score_legal_play

Phase = Literal["deal", "discard", "play", "count", "muggins", "over"]
Plays = tuple[tuple[int, Card], ...]


@dataclass(slots=True, kw_only=True)
class View:
    """The public facts of a game, and one seat's own cards."""

    seat: int
    phase: Phase
    dealer: int
    scores: tuple[int, ...]
    """By seat."""
    hand: Cards
    """This seat's unplayed cards."""
    rules: Rules = STANDARD
    to_move: bool = True
    discards: Cards = ()
    """The cards that this seat laid away."""
    starter: Card | None = None
    plays: Plays = ()
    """Every card played in this deal, in order, with its seat."""
    pile: Cards = ()
    """The cards played since the count was last 0."""
    shown: Shown | None = None
    """The hand or crib being counted by hand."""
    claim: int | None = None
    """The count claimed for it, while the muggins call is awaited."""
    goes: tuple[int, ...] = ()
    """The seats that have said go to this pile."""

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

    def held_by(self, seat: int) -> int:
        """How many cards a seat holds, once everyone has laid away."""
        return self.rules.form.kept - sum([player == seat for player, _ in self.plays])

    def points_for(self, card: Card) -> int:
        """What a legal card would peg if it were played now, without go or last card."""
        return score_legal_play((*self.pile, card), self.count + card.value).total

    def card_score(self) -> tuple[PlayScore, int]:
        """Under tournament muggins: what the card being counted pegs, and 1 if it takes a go."""
        seats, count = range(self.rules.form.seats), self.count
        nobody_follows = all(seat in self.goes or not self.held_by(seat) for seat in seats)
        return score_legal_play(self.pile, count), int(nobody_follows and count < MAX_COUNT)

    def shown_score(self) -> HandScore:
        assert self.shown and self.starter
        cards = self.shown.cards
        return score_hand(cards, self.starter, self.shown.crib, self.rules.crib_flush, len(cards))

    def true_count(self) -> int:
        """What is being counted by hand is worth, be it a hand, a crib or a card."""
        if self.shown:
            return self.shown_score().total
        score, go = self.card_score()
        return score.total + go


def playable(cards: Cards, count: int) -> Cards:
    room = MAX_COUNT - count
    if room >= 10:
        return cards
    fitting: Cards = ()
    for card in cards:
        if card.value <= room:
            fitting += (card,)
    return fitting
