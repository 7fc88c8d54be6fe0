"""Cards and scores as people type or paste them."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from .cards import JACK, RANKS, SUITS, Card, Cards, card_of, rank_face, require_distinct
from .errors import CardError, CribbageError, quote

MAX_TEXT = 2000

_NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_RANK_WORDS = {
    **{letter: rank for rank, letter in enumerate(RANKS.lower(), 1)},
    **{word: rank for rank, word in enumerate([*_NUMBERS[1:], "jack", "queen", "king"], 1)},
    "1": 1,
    "ace": 1,
    "deuce": 2,
    "trey": 3,
    "10": 10,
    "0": 10,
    "x": 10,
    "knave": JACK,
}
_SUIT_WORDS = {
    spelling: suit
    for suit, word, symbols in [
        ("C", "club", "♣♧"),
        ("D", "diamond", "♦♢◆◇♦◊"),
        ("H", "heart", "♥♡❤"),
        ("S", "spade", "♠♤"),
    ]
    for spelling in (suit.lower(), word, word + "s", *symbols)
}
_FILLERS = {"of", "and", "the", "with", "starter", "cut", "hand"}
_TOKEN = re.compile("|".join(sorted({*_RANK_WORDS, *_SUIT_WORDS, *_FILLERS}, key=len)[::-1]))
_SEPARATORS = re.compile(r"""[\s,;:.|/\\_+&*·•()\[\]{}<>"'`“”‘’«»、。−‐-―-]+""")


class Reading(NamedTuple):
    """Cards as understood. Each that was typed without a suit is given one that scores nothing."""

    cards: Cards
    unsuited: frozenset[Card]

    def code(self, card: Card) -> str:
        """``TH``, or ``T`` if it came without a suit."""
        return card.code[0] if card in self.unsuited else card.code

    def face(self, card: Card) -> str:
        return rank_face(card.rank) if card in self.unsuited else card.face

    @property
    def note(self) -> str | None:
        """What to tell the reader about missing suits."""
        if not self.unsuited:
            return None
        if len(self.unsuited) == len(self.cards):
            return "No suits were given, so no flush or nobs is counted."
        return "Some cards have no suit: they make no flush or nobs."


@dataclass
class _TypedCard:
    text: str
    rank: int | None = None
    suit: str | None = None


def parse_cards(text: str) -> Cards:
    """The cards in `text`, in order. Each needs its suit; `read_cards` does without."""
    reading = read_cards(text)
    for card in reading.cards:
        if card in reading.unsuited:
            raise CardError(f"{quote(reading.face(card))} has no suit: add one of {SUITS}")
    return reading.cards


def read_cards(text: str, need: int | None = None) -> Reading:
    """The cards in `text`, with or without suits; exactly `need` of them, if given."""
    if not isinstance(text, str):
        raise CardError(f"cards are read from text, not from {type(text).__name__}")
    if len(text) > MAX_TEXT:
        raise CardError(f"too long for a list of cards: over {MAX_TEXT} characters")
    typed: list[_TypedCard] = []
    for word in filter(None, _SEPARATORS.split(_plain_text(text))):
        try:
            typed += _read_word(word)
        except CardError as error:
            place = sum(part.rank is not None for part in typed) + 1
            raise CardError(f"card {place}: {error}") from None
    reading = _give_suits(_join_suits(typed))
    found = len(reading.cards)
    if need is not None and found != need:
        cards = "card" if found == 1 else "cards"
        raise CardError(f"{_in_words(found)} {cards}, {_in_words(need)} needed")
    return reading


def _in_words(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def _plain_text(text: str) -> str:
    """The text without what phones and web pages add, such as wide forms and invisible marks."""
    kept = []
    for char in unicodedata.normalize("NFKC", text):
        name = unicodedata.name(char, "")
        if name.startswith("PLAYING CARD "):
            kept.append(f" {name.removeprefix('PLAYING CARD ').lower()} ")
        elif unicodedata.category(char) not in ("Cf", "Mn", "Me"):
            kept.append(char)
    return "".join(kept)


def _read_word(word: str) -> list[_TypedCard]:
    tokens = _TOKEN.findall(word.lower())
    if "".join(tokens) != word.lower():
        raise CardError(f"{quote(word)} is not a card")
    tokens = [token for token in tokens if token not in _FILLERS]
    ranks = [_RANK_WORDS[token] for token in tokens if token in _RANK_WORDS]
    suits = [_SUIT_WORDS[token] for token in tokens if token in _SUIT_WORDS]
    if re.fullmatch(r"\D?1[123]\D?", word) and len(ranks) == 2:
        raise CardError(f"{quote(word)} could be one court card or two cards: write J, Q or K")
    if not suits:
        return [_TypedCard(word, rank) for rank in ranks]
    if not ranks and len(suits) == 1:
        return [_TypedCard(word, suit=suits[0])]
    pattern = "".join("r" if token in _RANK_WORDS else "s" for token in tokens)
    if pattern not in ("rs" * len(suits), "sr" * len(suits)):
        raise CardError(f"{quote(word)} is unclear: give each rank its own suit, or none a suit")
    return [_TypedCard(word, rank, suit) for rank, suit in zip(ranks, suits, strict=True)]


def _join_suits(typed: list[_TypedCard]) -> list[_TypedCard]:
    """Give a suit that stands alone to the rank before it, or after it if suits come first."""
    apart = [part for part in typed if not (part.rank and part.suit)]
    step = 1 if apart and apart[0].rank is None else -1
    for at, part in enumerate(typed):
        if part.rank is None:
            owner = typed[at + step] if 0 <= at + step < len(typed) else None
            if owner is None or owner.suit:
                raise CardError(f"{quote(part.text)} is a suit with no rank beside it")
            owner.suit = part.suit
    return [part for part in typed if part.rank]


def _give_suits(typed: list[_TypedCard]) -> Reading:
    cards = [card_of(part.rank or 0, part.suit) if part.suit else None for part in typed]
    require_distinct(card for card in cards if card)
    ranks = [part.rank or 0 for part in typed]
    for rank in ranks:
        if ranks.count(rank) > 4:
            raise CardError(f"{rank_face(rank)} appears {ranks.count(rank)} times: a pack has four")
    blanks = [at for at, card in enumerate(cards) if card is None]

    def fill(suits: tuple[str, ...]) -> Cards:
        chosen = iter(suits)
        return tuple(card or card_of(r, next(chosen)) for card, r in zip(cards, ranks, strict=True))

    def suit_points(hand: Cards) -> tuple[bool, int, int]:
        last = len(hand) - 1
        nobs = sum(
            card.rank == JACK and card.suit == hand[last].suit and bool({at, last} & {*blanks})
            for at, card in enumerate(hand[:last])
        )
        longest_suit = max(sum(card.suit == suit for card in hand) for suit in SUITS)
        return len(set(hand)) < len(hand), nobs, longest_suit

    if 0 < len(cards) <= 6:
        used = {card.suit for card in cards if card}
        filled = min(map(fill, _ways_to_suit(len(blanks), used)), key=suit_points)
    else:  # Too many for a hand, so suits cannot score.
        for at in blanks:
            cards[at] = next(c for s in SUITS if (c := card_of(ranks[at], s)) not in cards)
        filled = fill(())
    return Reading(filled, frozenset(filled[at] for at in blanks))


def _ways_to_suit(blanks: int, used: set[str]) -> Iterator[tuple[str, ...]]:
    """Suits that no card has yet are all alike, so only the first of them is ever tried.

    That leaves 187 ways for six cards out of 4,096, which would hold up a site for too long.
    """
    if not blanks:
        yield ()
        return
    unused = [suit for suit in SUITS if suit not in used]
    for suit in SUITS:
        if suit not in unused[1:]:
            yield from ((suit, *rest) for rest in _ways_to_suit(blanks - 1, used | {suit}))


class TypedScore(NamedTuple):
    mine: int
    theirs: int
    dealer: bool | None
    """Whether I deal, if a star said so."""


def parse_score(text: str, target: int = 121) -> TypedScore:
    """A score as ``108-97``, mine first. A star marks the dealer: ``108*-97``."""
    side = r"\s*(\*?)\s*([0-9]{1,3})\s*(\*?)\s*"
    plain = _plain_text(text[:MAX_TEXT]).lower().replace("∗", "*")
    found = re.fullmatch(rf"{side}(?:[-‐-―−:,/ ]|to){side}", " ".join(plain.split()))
    if not found:
        raise CribbageError(f"{quote(text)} is not a score: write yours first, as in 108-97")
    mine, theirs = int(found[2]), int(found[5])
    my_star, their_star = bool(found[1] or found[3]), bool(found[4] or found[6])
    if my_star and their_star:
        raise CribbageError(f"{quote(text)} has two stars: only one player deals")
    if max(mine, theirs) >= target:
        raise CribbageError(f"{quote(text)}: the game is over at {target}")
    return TypedScore(mine, theirs, my_star if my_star or their_star else None)
