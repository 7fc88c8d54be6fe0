"""The 52 cards."""

from collections.abc import Iterable
from functools import total_ordering
from typing import Any

from .errors import CardError, quote

RANKS = "A23456789TJQK"
SUITS = "CDHS"
JACK = 11
SUIT_SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))


@total_ordering
class Card:
    """A card, made from its code: ``Card("TH")`` is the ten of hearts. Cards sort by rank."""

    __slots__ = ("code", "index", "rank", "suit", "tally", "value")

    code: str
    """Rank then suit, as in ``TH``."""
    rank: int
    """1 for an ace up to 13 for a king."""
    suit: str
    """``C``, ``D``, ``H`` or ``S``."""
    value: int
    """What it adds to the count: court cards are 10."""
    index: int
    """Its place in `DECK`."""
    tally: int
    """Summed over up to seven cards, this identifies their ranks, whatever the order."""

    def __new__(cls, code: str) -> "Card":
        # There is one object per card, so that comparing and hashing cost nothing.
        try:
            return _BY_CODE[code]
        except (KeyError, TypeError):
            raise CardError(
                f"{quote(code)} is not a card: write a rank ({RANKS}) and a suit ({SUITS})"
            ) from None

    @property
    def face(self) -> str:
        """The card as people see it, as in ``10♥``."""
        return rank_face(self.rank) + SUIT_SYMBOLS[self.suit]

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a card cannot be changed")

    def __lt__(self, other: "Card") -> bool:
        return self.index < other.index

    def __reduce__(self) -> tuple[Any, ...]:
        return Card, (self.code,)

    def __str__(self) -> str:
        return self.code

    def __repr__(self) -> str:
        return f"Card({self.code!r})"


Cards = tuple[Card, ...]


def _print_card(index: int) -> Card:
    rank, suit = index // 4 + 1, SUITS[index % 4]
    card = object.__new__(Card)
    fields = {
        "code": RANKS[rank - 1] + suit,
        "rank": rank,
        "suit": suit,
        "value": min(rank, 10),
        "index": index,
        "tally": 1 << 3 * (rank - 1),
    }
    for name, value in fields.items():
        object.__setattr__(card, name, value)
    return card


DECK: Cards = tuple(_print_card(index) for index in range(52))
"""Every card in order: AC, AD, AH, AS, 2C and so on."""

_BY_CODE = {card.code: card for card in DECK}


def card_of(rank: int, suit: str) -> Card:
    return Card(RANKS[rank - 1] + suit)


def rank_face(rank: int) -> str:
    return "10" if rank == 10 else RANKS[rank - 1]


def codes(cards: Iterable[Card]) -> list[str]:
    return [card.code for card in cards]


def faces(cards: Iterable[Card]) -> str:
    return " ".join(card.face for card in cards)


def count_of(cards: Iterable[Card]) -> int:
    """What the cards add up to, in the play or towards a fifteen."""
    count = 0
    for card in cards:
        count += card.value
    return count


def require_distinct(cards: Iterable[Card]) -> None:
    seen = set()
    for card in cards:
        if card in seen:
            raise CardError(f"{card} appears twice")
        seen.add(card)
