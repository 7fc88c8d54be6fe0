"""How one action changes a game: the order of play, and who pegs what.

Each step takes a game and returns the next one, and adds what the players saw to `events`.
"""

from __future__ import annotations

from collections.abc import Iterable
from operator import attrgetter
from typing import TYPE_CHECKING

from . import events as seen
from .actions import Action, Count, Deal, Discard, Muggins, Play
from .cards import JACK, Card, Cards, count_of, require_distinct
from .errors import CardError, IllegalMoveError, quote
from .scoring import BEST_HAND, MAX_COUNT, Item, score_hand, score_legal_play
from .seats import with_seat
from .view import Phase, playable

if TYPE_CHECKING:
    from .game import Game

CARDS_NEEDED = 13

EventList = list[seen.Event]

_AWAITED = {
    "deal": "the cards have yet to be dealt",
    "discard": "it is time to discard",
    "play": "it is time to play a card",
    "count": "it is time to count",
    "muggins": "it is time for the muggins call",
    "over": "the game is over",
}
_DECK_ORDER = attrgetter("index")


class _PeggedOut(Exception):
    """Someone reached the target, so nothing more is counted."""

    def __init__(self, game: Game) -> None:
        self.game = game


def apply_action(game: Game, action: Action) -> tuple[Game, EventList]:
    events: EventList = []
    try:
        if isinstance(action, Play):
            return _play(game, events, action.seat, action.card), events
        if isinstance(action, Discard):
            return _discard(game, events, action.seat, tuple(action.cards)), events
        if isinstance(action, Deal):
            return _deal(game, events, tuple(action.deck[:CARDS_NEEDED])), events
        if isinstance(action, Count):
            return _count(game, events, action.seat, action.points), events
        if isinstance(action, Muggins):
            return _muggins(game, events, action.seat, action.points), events
    except _PeggedOut as end:
        return end.game, events
    raise IllegalMoveError(f"{quote(action)} is not an action")


def _require_turn(game: Game, phase: Phase, seat: int | None = None) -> None:
    if game.phase != phase:
        raise IllegalMoveError(_AWAITED[game.phase])
    if seat is not None and seat not in game.waiting:
        raise IllegalMoveError(
            "you have already discarded" if phase == "discard" else "it is not your turn"
        )


def _require_count(points: int) -> None:
    if type(points) is not int or not 0 <= points <= BEST_HAND:
        raise IllegalMoveError(f"a count is 0 to {BEST_HAND}, not {quote(points)}")


def _without(hand: Cards, card: Card) -> Cards:
    rest = list(hand)
    try:
        rest.remove(card)
    except ValueError:
        if not isinstance(card, Card):
            raise CardError(f"{quote(card)} is not a Card") from None
        raise IllegalMoveError(f"{card} is not in your hand") from None
    return tuple(rest)


def _in_order(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=_DECK_ORDER))


def _peg(
    game: Game,
    events: EventList,
    seat: int,
    points: int,
    reason: seen.Reason,
    items: tuple[Item, ...] = (),
) -> Game:
    if points <= 0:
        return game
    rules, before = game.rules, game.scores[seat]
    score = min(before + points, rules.target)
    game = game._replace(
        scores=with_seat(game.scores, seat, score),
        back_pegs=with_seat(game.back_pegs, seat, before),
    )
    events.append(seen.Pegged(seat, points, score, reason, items))
    if score == rules.target:
        events.append(seen.Won(seat, game.scores, rules.skunk(game.scores[1 - seat])))
        raise _PeggedOut(game._replace(phase="over", waiting=(), winner=seat))
    return game


def _deal(game: Game, events: EventList, deck: Cards) -> Game:
    _require_turn(game, "deal")
    if len(deck) < CARDS_NEEDED:
        raise CardError(f"a deal needs {CARDS_NEEDED} cards, not {len(deck)}")
    require_distinct(deck)
    pone, dealer = _in_order(deck[0:12:2]), _in_order(deck[1:12:2])
    events.append(seen.Dealt(game.deal + 1, game.dealer))
    return game._replace(
        phase="discard",
        deal=game.deal + 1,
        waiting=(0, 1),
        hands=(pone, dealer) if game.dealer else (dealer, pone),
        discards=((), ()),
        top_card=deck[12],
        starter=None,
        plays=(),
    )


def _discard(game: Game, events: EventList, seat: int, cards: Cards) -> Game:
    _require_turn(game, "discard", seat)
    if len(cards) != 2 or cards[0] is cards[1]:
        raise IllegalMoveError("lay away two different cards")
    hands = with_seat(game.hands, seat, _without(_without(game.hands[seat], cards[0]), cards[1]))
    discards = with_seat(game.discards, seat, _in_order(cards))
    events.append(seen.Discarded(seat))
    if len(game.waiting) == 2:
        return game._replace(hands=hands, discards=discards, waiting=(1 - seat,))
    starter = game.top_card
    assert starter
    events.append(seen.Starter(starter))
    game = game._replace(
        phase="play", waiting=(1 - game.dealer,), hands=hands, discards=discards, starter=starter
    )
    return _peg(game, events, game.dealer, 2, "heels") if starter.rank == JACK else game


def _play(game: Game, events: EventList, seat: int, card: Card) -> Game:
    _require_turn(game, "play", seat)
    hand = _without(game.hands[seat], card)
    pile = (*game.pile, card)
    count = count_of(pile)
    if count > MAX_COUNT:
        raise IllegalMoveError(f"{card} would take the count to {count}, past {MAX_COUNT}")
    events.append(seen.Played(seat, card, count))
    other_can_play = playable(game.hands[1 - seat], count)
    game = game._replace(
        waiting=(1 - seat,) if other_can_play else (seat,),
        hands=with_seat(game.hands, seat, hand),
        plays=(*game.plays, (seat, card)),
        pile=pile,
    )
    score = score_legal_play(pile, count)
    if score.total:
        game = _peg(game, events, seat, score.total, "play", score.items)
    return game if other_can_play else _unanswered(game, events, seat, count)


def _unanswered(game: Game, events: EventList, seat: int, count: int) -> Game:
    """The other player cannot follow the card that `seat` played: play on, or end the pile."""
    other, cards_left = 1 - seat, len(game.plays) < 8
    if count < MAX_COUNT:
        if game.hands[other] and game.said_go is None:
            game = game._replace(said_go=other)
            events.append(seen.Go(other))
        if playable(game.hands[seat], count):
            return game
        game = _peg(game, events, seat, 1, "go" if cards_left else "last_card")
    if not cards_left:
        return _show_next(game, events)
    leader = other if game.hands[other] else seat
    events.append(seen.Reset(leader))
    return game._replace(pile=(), said_go=None, waiting=(leader,))


def _show_next(game: Game, events: EventList) -> Game:
    """Turn up the pone's hand, then the dealer's, then the crib; then pass the deal."""
    last, dealer = game.shown, game.dealer
    if last and last.crib:
        return game._replace(dealer=1 - dealer, phase="deal", waiting=(), shown=None, claim=None)
    seat = dealer if last else 1 - dealer
    crib = last is not None and last.seat == dealer
    if crib:
        cards = [*game.discards[0], *game.discards[1]]
    else:
        cards = [card for player, card in game.plays if player == seat]
    shown = seen.Shown(seat, _in_order(cards), crib)
    events.append(shown)
    game = game._replace(
        phase="count", waiting=(seat,), pile=(), said_go=None, shown=shown, claim=None
    )
    return _settle(game, events, None) if game.rules.counting == "auto" else game


def _count(game: Game, events: EventList, seat: int, points: int) -> Game:
    _require_turn(game, "count", seat)
    _require_count(points)
    events.append(seen.Claimed(seat, points))
    if game.rules.counting == "muggins":
        return game._replace(phase="muggins", waiting=(1 - seat,), claim=points)
    return _settle(game, events, points)


def _muggins(game: Game, events: EventList, seat: int, points: int) -> Game:
    _require_turn(game, "muggins", seat)
    _require_count(points)
    events.append(seen.Called(seat, points))
    return _settle(game, events, game.claim, points)


def _settle(game: Game, events: EventList, claim: int | None, call: int = 0) -> Game:
    """Peg the cards on show: all that is due to their owner first, then to the other."""
    assert game.shown and game.starter
    seat, cards, crib = game.shown.seat, game.shown.cards, game.shown.crib
    score = score_hand(cards, game.starter, crib, game.rules.crib_flush)
    events.append(seen.Counted(seat, cards, crib, score))
    total = score.total
    game = _peg(
        game,
        events,
        seat,
        total if claim is None else min(claim, total),
        "crib" if crib else "hand",
    )
    if claim is not None:
        missed = max(total - claim, 0)
        game = _peg(game, events, seat, call - missed, "false_call")
        game = _peg(game, events, 1 - seat, claim - total, "over_count")
        game = _peg(game, events, 1 - seat, min(call, missed), "muggins")
    return _show_next(game, events)
