"""How one action changes a game: the order of play, and who pegs what."""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any

from . import events as seen
from .actions import Action, Count, Deal, Discard, Muggins, Play
from .cards import JACK, Card, Cards, require_distinct
from .errors import CardError, IllegalMoveError, quote
from .house import Rules
from .scoring import BEST_HAND, MAX_COUNT, Item, score_hand, score_legal_play
from .seats import with_seat
from .view import Phase, Plays, playable

CARDS_NEEDED = 13

_AWAITED = {
    "deal": "the cards have yet to be dealt",
    "discard": "it is time to discard",
    "play": "it is time to play a card",
    "count": "it is time to count",
    "muggins": "it is time for the muggins call",
    "over": "the game is over",
}


class _PeggedOut(Exception):
    """Someone reached the target, so nothing more is counted."""


@dataclass(slots=True)
class Referee:
    """A scratch copy of a `Game`, field for field, that one action is worked out on."""

    rules: Rules
    dealer: int
    scores: tuple[int, int]
    back_pegs: tuple[int, int]
    phase: Phase
    deal: int
    waiting: tuple[int, ...]
    hands: tuple[Cards, Cards]
    discards: tuple[Cards, Cards]
    top_card: Card | None
    starter: Card | None
    plays: Plays
    pile: Cards
    said_go: int | None
    shown: seen.Shown | None
    claim: int | None
    winner: int | None
    events: list[seen.Event] = field(default_factory=list)

    def state(self) -> tuple[Any, ...]:
        return _GAME_FIELDS(self)

    def apply(self, action: Action) -> None:
        try:
            if isinstance(action, Play):
                self._play(action.seat, action.card)
            elif isinstance(action, Discard):
                self._discard(action.seat, tuple(action.cards))
            elif isinstance(action, Deal):
                self._deal(tuple(action.deck[:CARDS_NEEDED]))
            elif isinstance(action, Count):
                self._count(action.seat, action.points)
            elif isinstance(action, Muggins):
                self._muggins(action.seat, action.points)
            else:
                raise IllegalMoveError(f"{quote(action)} is not an action")
        except _PeggedOut:
            self.phase, self.waiting = "over", ()

    def _require(self, phase: Phase, seat: int | None = None) -> None:
        if self.phase != phase:
            raise IllegalMoveError(_AWAITED[self.phase])
        if seat is not None and seat not in self.waiting:
            raise IllegalMoveError(
                "you have already discarded" if phase == "discard" else "it is not your turn"
            )

    def _take(self, seat: int, card: Card) -> None:
        hand = self.hands[seat]
        if not isinstance(card, Card):
            raise CardError(f"{quote(card)} is not a Card")
        if card not in hand:
            raise IllegalMoveError(f"{card} is not in your hand")
        at = hand.index(card)
        self.hands = with_seat(self.hands, seat, hand[:at] + hand[at + 1 :])

    def _peg(
        self, seat: int, points: int, reason: seen.Reason, items: tuple[Item, ...] = ()
    ) -> None:
        if points <= 0:
            return
        score = min(self.scores[seat] + points, self.rules.target)
        self.back_pegs = with_seat(self.back_pegs, seat, self.scores[seat])
        self.scores = with_seat(self.scores, seat, score)
        self.events.append(seen.Pegged(seat, points, score, reason, items))
        if score == self.rules.target:
            self.winner = seat
            self.events.append(seen.Won(seat, self.scores, self.rules.skunk(self.scores[1 - seat])))
            raise _PeggedOut

    def _deal(self, deck: Cards) -> None:
        self._require("deal")
        if len(deck) < CARDS_NEEDED:
            raise CardError(f"a deal needs {CARDS_NEEDED} cards, not {len(deck)}")
        require_distinct(deck)
        pone, dealer = (tuple(sorted(deck[first:12:2], key=_INDEX)) for first in (0, 1))
        self.hands = (pone, dealer) if self.dealer else (dealer, pone)
        self.discards, self.top_card, self.starter, self.plays = ((), ()), deck[12], None, ()
        self.phase, self.waiting = "discard", (0, 1)
        self.deal += 1
        self.events.append(seen.Dealt(self.deal, self.dealer))

    def _discard(self, seat: int, cards: Cards) -> None:
        self._require("discard", seat)
        if len(cards) != 2 or cards[0] is cards[1]:
            raise IllegalMoveError("lay away two different cards")
        for card in cards:
            self._take(seat, card)
        self.discards = with_seat(self.discards, seat, tuple(sorted(cards)))
        self.events.append(seen.Discarded(seat))
        if len(self.waiting) == 2:
            self.waiting = (1 - seat,)
            return
        assert self.top_card
        self.starter = self.top_card
        self.events.append(seen.Starter(self.starter))
        if self.starter.rank == JACK:
            self._peg(self.dealer, 2, "heels")
        self.phase, self.waiting = "play", (1 - self.dealer,)

    def _play(self, seat: int, card: Card) -> None:
        self._require("play", seat)
        self._take(seat, card)
        before = sum([played.value for played in self.pile])
        count = before + card.value
        if not playable((card,), before):
            raise IllegalMoveError(f"{card} would take the count to {count}, past {MAX_COUNT}")
        self.pile += (card,)
        self.plays += ((seat, card),)
        self.events.append(seen.Played(seat, card, count))
        score = score_legal_play(self.pile, count)
        self._peg(seat, score.total, "play", score.items)
        self._pass_turn(seat, count)

    def _pass_turn(self, seat: int, count: int) -> None:
        """Decide who follows the card that `seat` has just played."""
        other = 1 - seat
        cards_left = len(self.plays) < 8
        if count < MAX_COUNT:
            if playable(self.hands[other], count):
                self.waiting = (other,)
                return
            if self.hands[other] and self.said_go is None:
                self.said_go = other
                self.events.append(seen.Go(other))
            if playable(self.hands[seat], count):
                return
            self._peg(seat, 1, "go" if cards_left else "last_card")
        self.pile, self.said_go = (), None
        if cards_left:
            leader = other if self.hands[other] else seat
            self.waiting = (leader,)
            self.events.append(seen.Reset(leader))
        else:
            self._show_next()

    def _show_next(self) -> None:
        """Turn up the pone's hand, then the dealer's, then the crib; then pass the deal."""
        last, self.claim = self.shown, None
        if last and last.crib:
            self.dealer = 1 - self.dealer
            self.phase, self.waiting, self.shown = "deal", (), None
            return
        seat = self.dealer if last else 1 - self.dealer
        crib = last is not None and last.seat == self.dealer
        if crib:
            cards = [*self.discards[0], *self.discards[1]]
        else:
            cards = [card for player, card in self.plays if player == seat]
        self.shown = seen.Shown(seat, tuple(sorted(cards, key=_INDEX)), crib)
        self.events.append(self.shown)
        if self.rules.counting == "auto":
            self._settle(None)
        else:
            self.phase, self.waiting = "count", (seat,)

    def _count(self, seat: int, points: int) -> None:
        self._require("count", seat)
        _require_count(points)
        self.events.append(seen.Claimed(seat, points))
        if self.rules.counting == "muggins":
            self.phase, self.waiting, self.claim = "muggins", (1 - seat,), points
        else:
            self._settle(points)

    def _muggins(self, seat: int, points: int) -> None:
        self._require("muggins", seat)
        _require_count(points)
        self.events.append(seen.Called(seat, points))
        self._settle(self.claim, points)

    def _settle(self, claim: int | None, call: int = 0) -> None:
        """Peg the cards on show: all that is due to their owner first, then to the other."""
        assert self.shown and self.starter
        seat, cards, crib = self.shown.seat, self.shown.cards, self.shown.crib
        score = score_hand(cards, self.starter, crib, self.rules.crib_flush)
        self.events.append(seen.Counted(seat, cards, crib, score))
        claim = score.total if claim is None else claim
        missed = max(score.total - claim, 0)
        self._peg(seat, min(claim, score.total), "crib" if crib else "hand")
        self._peg(seat, call - missed, "false_call")
        self._peg(1 - seat, claim - score.total, "over_count")
        self._peg(1 - seat, min(call, missed), "muggins")
        self._show_next()


_GAME_FIELDS = attrgetter(*(f.name for f in fields(Referee) if f.name != "events"))
_INDEX = attrgetter("index")


def _require_count(points: int) -> None:
    if type(points) is not int or not 0 <= points <= BEST_HAND:
        raise IllegalMoveError(f"a count is 0 to {BEST_HAND}, not {quote(points)}")
