"""Positions as people type them, made into views from seat 0."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from .cards import RANKS, SUITS, Card, Cards, rank_face, require_distinct
from .errors import CardError, CribbageError
from .game import Game
from .house import STANDARD, Rules
from .notation import Reading, parse_score, read_cards
from .staging import ImpossiblePlayError, view_after
from .view import View

ME, THEM = 0, 1


class TypedPosition(NamedTuple):
    view: View
    reading: Reading
    """Which of its cards were typed without a suit."""


def read_discard(
    cards: str, dealer: bool | None = None, score: str = "", rules: Rules = STANDARD
) -> TypedPosition:
    reading = read_cards(cards, need=6)
    return TypedPosition(_view(reading.cards, dealer, score, rules), reading)


def read_play(
    hand: str,
    played: str = "",
    starter: str = "",
    discards: str = "",
    dealer: bool | None = None,
    score: str = "",
    rules: Rules = STANDARD,
) -> TypedPosition:
    """`hand` is the four cards kept, or those still held. Who played what is worked out."""
    mine = _codes("your cards", hand, (1, 2, 3, 4), "one to four")
    down = _codes("cards played", played, range(8), "at most seven")
    cut = _codes("the starter", starter, (0, 1), "one")
    away = _codes("your discards", discards, (0, 2), "two")
    table = _view((), dealer, score, rules)
    found, faults = [], []
    for seats in product((ME, THEM), repeat=len(down)):
        held = _still_held(mine, down, seats)
        if held is not None and seats.count(THEM) <= 4:
            try:
                found.append(_position_if(table, held, down, seats, cut, away))
            except _WrongSeats as fault:
                faults.append(fault)
    if not found and not faults:
        raise CribbageError(
            f"you hold {len(mine)} of your four cards, so the cards played "
            f"must include your other {4 - len(mine)}"
            if len(mine) < 4
            else "they have only four cards, so some of those played must be among yours"
        )
    if not found:
        raise CribbageError(str(max(faults, key=lambda fault: fault.progress)))
    if len(found) > 1:
        raise CribbageError("it is unclear who played what: give all four cards kept, with suits")
    return found[0]


def _view(hand: Cards, dealer: bool | None, score: str, rules: Rules) -> View:
    mine, theirs, starred = parse_score(score.strip() or "0-0", rules.target)
    if dealer is None and starred is None:
        raise CribbageError("say whether you are dealer or pone, or star the dealer's score")
    if dealer is not None and starred is not None and dealer != starred:
        role = "dealer" if dealer else "pone"
        raise CribbageError(f"you are {role}, but the score's star says otherwise")
    return View(
        seat=ME,
        phase="discard",
        dealer=ME if dealer or starred else THEM,
        scores=(mine, theirs),
        hand=tuple(sorted(hand)),
        rules=rules,
    )


def _codes(field: str, text: str, sizes: Sequence[int], wanted: str) -> list[str]:
    """The codes of the cards in one field, where a card typed without a suit is just its rank."""
    try:
        reading = read_cards(text)
    except CardError as error:
        raise CardError(f"{field}: {error}") from None
    if len(reading.cards) not in sizes:
        raise CardError(f"{field}: {len(reading.cards)} given, {wanted} needed")
    return [reading.code(card) for card in reading.cards]


def _still_held(hand: list[str], played: list[str], seats: tuple[int, ...]) -> list[str] | None:
    """My unplayed cards if the plays were by these seats, or None if they cannot have been."""
    mine = [code for code, seat in zip(played, seats, strict=True) if seat == ME]
    if any(len(code) == 2 and code in hand and code not in mine for code in played):
        return None
    held = list(hand)
    if len(hand) == 4:
        for code in sorted(mine, key=len, reverse=True):
            alike = [own for own in held if own.startswith(code) or code.startswith(own)]
            if not alike:
                return None
            held.remove(code if code in alike else alike[0])
    return held if len(held) + len(mine) == 4 else None


class _WrongSeats(Exception):
    """One guess at who played each card is impossible. `progress` is how many cards did fit.

    If every guess fails, the user is told about the one that got furthest.
    """

    def __init__(self, progress: int, cause: str) -> None:
        super().__init__(cause)
        self.progress = progress


def _position_if(
    table: View,
    held: list[str],
    played: list[str],
    seats: tuple[int, ...],
    starter: list[str],
    discards: list[str],
) -> TypedPosition:
    """The position if the cards were played by `seats`. Raises `_WrongSeats` if they were not."""
    owners = [*seats, *[ME] * len(held), *[None] * (len(starter) + len(discards))]
    try:
        reading = _with_suits([*played, *held, *starter, *discards], owners)
    except CardError as error:
        raise _WrongSeats(len(played), str(error)) from None
    down, rest = reading.cards[: len(played)], reading.cards[len(played) :]
    hand, rest = rest[: len(held)], rest[len(held) :]
    view = replace(
        table,
        hand=tuple(sorted(hand)),
        starter=rest[0] if starter else None,
        discards=rest[len(starter) :],
    )
    try:
        view = view_after(view, tuple(zip(seats, down, strict=True)))
    except ImpossiblePlayError as error:
        cause = _out_of_place(error.game, error.place, reading.face(down[error.place]))
        raise _WrongSeats(error.place, cause) from None
    if not view.to_move:
        role = "dealer" if table.is_dealer else "pone"
        raise _WrongSeats(
            len(played), f"as {role} it is not your turn: add the card they play next"
        )
    return TypedPosition(view, reading)


def _out_of_place(game: Game, place: int, face: str) -> str:
    turn = "your" if game.waiting == (ME,) else "their"
    moment = f"turn at a count of {game.view(ME).count}" if game.pile else "lead"
    return f"cards played, card {place + 1}: {face} cannot come here, as it is {turn} {moment}"


def _with_suits(codes: list[str], owners: Sequence[int | None]) -> Reading:
    """Cards typed without a suit get one that makes no flush for whoever holds them."""
    cards = {at: Card(code) for at, code in enumerate(codes) if len(code) == 2}
    require_distinct(cards.values())
    blanks = [at for at in range(len(codes)) if at not in cards]
    for at in blanks:
        free = [card for suit in SUITS if (card := Card(codes[at] + suit)) not in cards.values()]
        if not free:
            face = rank_face(RANKS.index(codes[at]) + 1)
            raise CardError(f"{face} appears five times: a pack has four")
        held = Counter(card.suit for other, card in cards.items() if owners[other] == owners[at])
        cards[at] = min(free, key=lambda card: held[card.suit])
    return Reading(tuple(cards[at] for at in sorted(cards)), frozenset(cards[at] for at in blanks))
