"""Pegging and endgame problems, which the coach picks out of deals that follow from a seed."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from random import Random

from fifteentwo.rules import Deal, Game, View
from fifteentwo.rules.fair_deal import FairDeal

from ..levels import choose_move
from ..steps import Steps
from .answers import ReviewOption
from .choices import Choices
from .drills import position_of
from .grades import MISTAKE, is_fault
from .practice import ChoiceProblem

CLEAR_IN_PEGGING = 0.01
CLEAR_IN_ENDGAME = MISTAKE
"""The least winning chance that any other answer gives up."""
FEWEST_RANKS = 3
"""With only two cards to choose from, a guess would do half the time."""


def pegging_problem(seed: str) -> Steps[ChoiceProblem]:
    """A card to play, far from the finish. For half of all seeds it must peg nothing at once."""
    subtle = Random(seed).random() < 0.5
    views = _views("pegging", seed, range(20, 70), "play")
    while True:
        yield
        choices = Choices(next(views))
        obvious = subtle and choices.view.points_for(choices.cards[0][0])
        if not obvious and _is_clear(choices, CLEAR_IN_PEGGING):
            return (yield from _posed(choices))


def endgame_problem(seed: str) -> Steps[ChoiceProblem]:
    """A card to play or, one time in three, a discard, whose answer would differ at 0-0."""
    phase = "discard" if Random(seed).random() < 1 / 3 else "play"
    views = _views("endgame", seed, range(110, 120), phase)
    while True:
        yield
        choices = Choices(next(views))
        if _is_clear(choices, CLEAR_IN_ENDGAME):
            early = Choices(replace(choices.view, scores=(0, 0)))
            if _ranks(early, 0) != _ranks(choices, 0):
                return (yield from _posed(choices))


def explained_options(choices: Choices) -> Steps[list[ReviewOption]]:
    """Every choice, best first, each with its reason."""
    options: list[ReviewOption] = []
    for place in range(len(choices.cards)):
        yield
        options.append({**choices.option(place), **choices.reason(place)})
    return options


def _views(kind: str, seed: str, scores: range, phase: str) -> Iterator[View]:
    """The decisions of one phase in deal after deal, as Medium plays them from such scores."""
    fair, rng = FairDeal("practice", (kind, seed)), Random(f"{kind} {seed}")
    for number in count():
        deck = fair.shuffle(number)
        pone, dealer = (scores[card.index % len(scores)] for card in deck[-2:])
        # Far apart, no card would make much difference to who wins.
        dealer = min(max(dealer, pone - 10), pone + 10)
        game, _ = Game.start(1, scores=(pone, dealer)).apply(Deal(deck))
        views = []
        while game.phase in ("discard", phase):
            view = game.view(game.waiting[0])
            ranks = {card.rank for card in view.legal or view.hand}
            if view.phase == phase and len(ranks) >= FEWEST_RANKS:
                views.append(view)
            game, _ = game.apply(choose_move("medium", view, rng))
        # Otherwise the lead, which comes first, would be most of the problems.
        yield from rng.sample(views, len(views))


def _ranks(choices: Choices, place: int) -> list[int]:
    return sorted(card.rank for card in choices.cards[place])


def _is_clear(choices: Choices, margin: float) -> bool:
    """Whether the best ranks, in whichever suits, beat all others by `margin`."""
    places = range(len(choices.cards))
    others = [place for place in places if _ranks(choices, place) != _ranks(choices, 0)]
    if any(choices.wins[0] - choices.wins[place] < margin for place in others):
        return False
    return all(is_fault(choices.option(place)["grade"]) == (place in others) for place in places)


def _posed(choices: Choices) -> Steps[ChoiceProblem]:
    return {
        "kind": "discard" if choices.view.phase == "discard" else "play",
        "position": position_of(choices.view),
        "options": (yield from explained_options(choices)),
    }
