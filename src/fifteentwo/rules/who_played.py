"""Working out who played each of the cards that were typed, and checking what was called."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, product
from typing import NamedTuple

from .cards import SUITS, Card, card_of, count_of, require_distinct
from .errors import CardError, CribbageError, quote
from .game import Game
from .grammar import Count, Go, TypedCard
from .grammar.tokens import Who
from .notation import Reading, choose_ranks
from .scoring import MAX_COUNT, score_play
from .staging import ImpossiblePlayError, games_during, view_after
from .view import View

ME, THEM = 0, 1


class TypedPlay(NamedTuple):
    hand: list[TypedCard]
    """The four cards kept, or those still held."""
    calls: list[TypedCard | Count | Go]
    starter: list[TypedCard]
    discards: list[TypedCard]

    @property
    def played(self) -> list[TypedCard]:
        return [card for card in self.calls if isinstance(card, TypedCard)]


class WrongSeatsError(CribbageError):
    """One guess at who played each card is impossible. `progress` is how many cards did fit.

    If every guess fails, the user is told about the one that got furthest.
    """

    def __init__(self, progress: float, cause: str) -> None:
        super().__init__(progress, cause)
        self.progress, self.cause = progress, cause

    def __str__(self) -> str:
        return self.cause


def work_out_seats(table: View, play: TypedPlay) -> tuple[View, Reading]:
    """The one position in which these cards were played and it is my turn."""
    found, faults = [], []
    for seats in product((ME, THEM), repeat=len(play.played)):
        shared = _share_out(play.hand, play.played, seats)
        if shared and seats.count(THEM) <= 4:
            try:
                found.append(_position_if(table, play, *shared, seats))
            except WrongSeatsError as fault:
                faults.append(fault)
    if not found and not faults:
        raise CribbageError(
            f"you hold {len(play.hand)} of your four cards, so the cards played "
            f"must include your other {4 - len(play.hand)}"
            if len(play.hand) < 4
            else "they have only four cards, so some of those played must be among yours"
        )
    if not found:
        raise max(faults, key=lambda fault: fault.progress)
    if len(found) > 1:
        raise CribbageError("it is unclear who played what: give all four cards kept, with suits")
    return found[0]


def _share_out(
    hand: list[TypedCard], played: list[TypedCard], seats: tuple[int, ...]
) -> tuple[list[TypedCard], list[TypedCard]] | None:
    """The cards that I still hold and those played, or None if these seats cannot be right."""
    mine = [at for at, seat in enumerate(seats) if seat == ME]
    named = {card.code for card in hand if card.suit}
    if any(card.code in named and at not in mine for at, card in enumerate(played)):
        return None
    held, played = list(hand), list(played)
    if len(hand) == 4:
        for at in sorted(mine, key=lambda at: (not played[at].suit, played[at].any_ten)):
            card = played[at]
            alike = [own for own in held if own.code == card.code]
            alike = alike or sorted(filter(card.could_be, held), key=lambda own: own.any_ten)
            if not alike or (card.any_ten and len({own.rank for own in alike}) > 1):
                return None
            held.remove(alike[0])
            if card.any_ten:
                played[at] = replace(alike[0], by=card.by)
    return (held, played) if len(held) + len(mine) == 4 else None


def _position_if(
    table: View,
    play: TypedPlay,
    held: list[TypedCard],
    played: list[TypedCard],
    seats: tuple[int, ...],
) -> tuple[View, Reading]:
    """The position if the cards were played by `seats`. Raises `WrongSeatsError` if not."""
    others = [*play.starter, *play.discards]
    owners = [*seats, *[ME] * len(held), *[None] * len(others)]
    try:
        reading = _with_suits([*played, *held, *others], owners)
    except CardError as error:
        raise WrongSeatsError(len(played), str(error)) from None
    down, rest = reading.cards[: len(played)], reading.cards[len(played) :]
    hand, rest = rest[: len(held)], rest[len(held) :]
    view = replace(
        table,
        hand=tuple(sorted(hand)),
        starter=rest[0] if play.starter else None,
        discards=rest[len(play.starter) :],
    )
    plays = tuple(zip(seats, down, strict=True))
    steps, place = pairwise(games_during(view, plays)), -1
    try:
        for call in play.calls:
            if isinstance(call, TypedCard):
                (before, after), place = next(steps), place + 1
            if cause := _untrue(call, before, after):
                # A wrong player counts as less progress than the right one with a wrong count.
                progress = place + (0.25 if isinstance(call, TypedCard) else 0.5)
                raise WrongSeatsError(progress, f"cards played, card {place + 1}: {cause}")
    except ImpossiblePlayError as error:
        cause = _out_of_place(error.game, error.place, played[error.place].face)
        raise WrongSeatsError(error.place, cause) from None
    view = view_after(view, plays)
    if not view.to_move:
        role = "dealer" if table.is_dealer else "pone"
        raise WrongSeatsError(
            len(played), f"as {role} it is not your turn: add the card they play next"
        )
    return view, reading


def _seat(who: Who, game: Game) -> int:
    return {"me": ME, "them": THEM, "dealer": game.dealer, "pone": 1 - game.dealer}[who]


def _untrue(call: TypedCard | Count | Go, before: Game, after: Game) -> str | None:
    """What is wrong, if anything, with something said of the card played between these games."""
    seat, card = after.plays[-1]
    pile = (*before.pile, card)
    count = count_of(pile)
    if isinstance(call, TypedCard):
        if call.by and _seat(call.by, before) != seat:
            return f"{call.face} would be {'your' if seat == ME else 'their'} card"
    elif isinstance(call, Go):
        if after.pile and after.waiting != (seat,):
            who = "they" if seat == ME else "you"
            return f"{quote(call.text)} cannot follow, as {who} can play at a count of {count}"
        if after.pile and call.by and _seat(call.by, before) == seat:
            return f"{quote(call.text)} cannot follow, as that player can play on"
    else:
        pegs = score_play(pile).total
        # The point for go may be called along with the card that earns it.
        points = {pegs, pegs + (not after.pile and count < MAX_COUNT)}
        if call.count not in (None, count) and not (call.or_points and call.count in points):
            return f"the count is {count}, which does not fit {quote(call.text)}"
        if call.points is not None and call.points not in points:
            return f"it pegs {pegs}, which does not fit {quote(call.text)}"
    return None


def _out_of_place(game: Game, place: int, face: str) -> str:
    turn = "your" if game.waiting == (ME,) else "their"
    moment = f"turn at a count of {game.view(ME).count}" if game.pile else "lead"
    return f"cards played, card {place + 1}: {face} cannot come here, as it is {turn} {moment}"


def _with_suits(typed: list[TypedCard], owners: Sequence[int | None]) -> Reading:
    """Cards typed without a suit get one that makes no flush for whoever holds them."""
    cards = {at: Card(card.code) for at, card in enumerate(typed) if card.suit}
    require_distinct(cards.values())
    ranks, remarks = choose_ranks(typed)
    blanks = [at for at in range(len(typed)) if at not in cards]
    for at in blanks:
        free = [card for suit in SUITS if (card := card_of(ranks[at], suit)) not in cards.values()]
        held = Counter(card.suit for other, card in cards.items() if owners[other] == owners[at])
        cards[at] = min(free, key=lambda card: held[card.suit])
    unsuited = frozenset(cards[at] for at in blanks)
    return Reading(tuple(cards[at] for at in sorted(cards)), unsuited).remarking(remarks)
