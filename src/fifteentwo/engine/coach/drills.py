"""A seat's view as plain data and back, and the same cards in other suits. It loads no Numba."""

from itertools import permutations

from fifteentwo.rules import Card, Cards, Rules, View
from fifteentwo.rules.cards import SUITS, codes
from fifteentwo.rules.staging import view_after

from .answers import ReviewPosition, ReviewShown

DISGUISES = [
    dict(zip(SUITS, order, strict=True))
    for order in permutations(SUITS)
    if all(new != old for new, old in zip(order, SUITS, strict=True))
]
"""The nine ways to change every suit for another. None makes or breaks a flush, or nobs."""


def disguised(position: ReviewPosition, number: int) -> ReviewPosition:
    """The position with its suits changed. Consecutive numbers change them differently."""
    suits = DISGUISES[number % len(DISGUISES)]

    def change(code: str) -> str:
        return code[0] + suits[code[1]]

    def held(cards: list[str]) -> list[str]:
        return sorted(map(change, cards), key=Card)

    starter, shown = position["starter"], position["shown"]
    return {
        **position,
        "hand": held(position["hand"]),
        "discards": held(position["discards"]),
        "starter": change(starter) if starter else None,
        "plays": [{**play, "card": change(play["card"])} for play in position["plays"]],
        "pile": [change(code) for code in position["pile"]],
        "shown": {**shown, "cards": held(shown["cards"])} if shown else None,
    }


def cards_of(written: list[str]) -> Cards:
    return tuple(map(Card, written))


def position_of(view: View) -> ReviewPosition:
    """What the seat could see."""
    shown = ReviewShown(cards=codes(view.shown.cards), crib=view.shown.crib) if view.shown else None
    return {
        "dealer": view.is_dealer,
        "scores": [view.scores[view.seat], view.scores[1 - view.seat]],
        "hand": codes(view.hand),
        "discards": codes(view.discards),
        "starter": view.starter.code if view.starter else None,
        "plays": [{"card": card.code, "mine": seat == view.seat} for seat, card in view.plays],
        "pile": codes(view.pile),
        "count": view.count,
        "shown": shown,
        "claim": view.claim,
    }


def view_of(position: ReviewPosition, rules: Rules) -> View:
    """The discard or play that a position asks for, from seat 0."""
    view = View(
        seat=0,
        phase="discard",
        dealer=0 if position["dealer"] else 1,
        scores=tuple(position["scores"]),
        hand=cards_of(position["hand"]),
        rules=rules,
        discards=cards_of(position["discards"]),
        starter=Card(position["starter"]) if position["starter"] else None,
    )
    plays = tuple((0 if play["mine"] else 1, Card(play["card"])) for play in position["plays"])
    return view_after(view, plays) if view.starter else view
