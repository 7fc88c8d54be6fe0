"""Joining a suit that stands apart, as in "5 of hearts" or "2 4 6 8 all hearts", to its cards."""

import re
from dataclasses import replace
from itertools import pairwise

from ..cards import JACK
from ..errors import CardError, quote
from .tokens import Remark, Suit, Token, TypedCard


def join_suits(tokens: list[Token]) -> list[Token]:
    """The tokens without any `Suit`. Suits follow their ranks, unless the first one comes first."""
    tokens, remarks = list(tokens), []
    apart = [t for t in tokens if _lacks_suit(t) or (isinstance(t, Suit) and not t.every)]
    step = 1 if apart and isinstance(apart[0], Suit) else -1
    for at, suit in enumerate(tokens):
        if not isinstance(suit, Suit):
            continue
        owners = _all_beside(tokens, at, suit) if suit.every else _owners(tokens, at, step, suit)
        for place in owners:
            card = tokens[place]
            assert isinstance(card, TypedCard)
            if card.plural or (card.any_ten and len(card.text) > 1 and len(owners) == 1):
                raise CardError(f"{quote(card.text)} cannot take a suit: name each card")
            tokens[place] = replace(card, suit=suit.suit, any_ten=False)
        if owners[0] > at:
            tokens[at + 1] = replace(tokens[at + 1], gap=suit.gap)
        if len(owners) > 1 and not suit.every:
            remarks.append(
                Remark(f"{quote(suit.text)} is read as the suit of {len(owners)} cards.", "")
            )
    return [*(token for token in tokens if not isinstance(token, Suit)), *remarks]


def _lacks_suit(token: Token) -> bool:
    return isinstance(token, TypedCard) and not token.suit


def _unsuited_from(tokens: list[Token], at: int, step: int) -> list[int]:
    """The places of the cards without suits that lead away from `at`, up to a break in the list."""
    places: list[int] = []
    while 0 <= (at := at + step) < len(tokens) and _lacks_suit(tokens[at]):
        if places and re.search(r"[|;:()\[\]\n]|\. |with", tokens[max(at, at - step)].gap):
            break
        places.append(at)
    return places


def _all_beside(tokens: list[Token], at: int, suit: Suit) -> list[int]:
    places = _unsuited_from(tokens, at, -1) or _unsuited_from(tokens, at, 1)
    if len(places) < 2:
        raise CardError(f"{quote(suit.text)} needs its cards beside it, as in “2 4 6 8 all hearts”")
    return places


def _owners(tokens: list[Token], at: int, step: int, suit: Suit) -> list[int]:
    """The nearest card, or all those of a list such as "6 7 8 9 of hearts"."""
    places = _unsuited_from(tokens, at, step)
    if not places:
        raise CardError(f"{quote(suit.text)} is a suit with no rank beside it")
    gaps = [tokens[max(pair)].gap for pair in pairwise(places)]
    cards = [card for place in places if isinstance(card := tokens[place], TypedCard)]
    ranks = [card.rank for card in cards]
    named_singly = gaps and (
        re.search(r"\b(?:an?|the|one)\b", gaps[0]) or ("," in gaps[0] and " " in gaps)
    )
    # In "5 6 king of hearts 7 8" the writer is not giving every card a suit.
    more_unsuited = _unsuited_from(tokens, at, -step) and not any(
        isinstance(token, Suit) for token in (tokens[at + 1 :] if step < 0 else tokens[:at])
    )
    a_letter = suit.text.isalpha() and len(suit.text) == 1
    if len(places) == 1 or len({*ranks}) < len(ranks) or named_singly or more_unsuited or a_letter:
        return places[:1]
    if _might_be_for_nobs(tokens, at, cards[0], suit):
        if len(cards[0].text) > 2 >= len(cards[1].text):
            return places[:1]
        raise CardError(
            f"{quote(suit.text)} could be the suit of one card or of {len(places)}: "
            "give each card its suit, or put “all” before it"
        )
    return places


def _might_be_for_nobs(tokens: list[Token], at: int, nearest: TypedCard, suit: Suit) -> bool:
    """Whether the suit is named again, and one of the two cards that have it is a jack."""
    return any(
        nearest.rank == JACK or (isinstance(other, TypedCard) and other.rank == JACK)
        for place, other in enumerate(tokens)
        if place != at and isinstance(other, TypedCard | Suit) and other.suit == suit.suit
    )
