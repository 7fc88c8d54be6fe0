"""Habits that can be put into words: counted as they happen, beside what Hard would have done."""

from collections.abc import Callable
from math import sqrt
from random import Random
from typing import NamedTuple

from fifteentwo.rules import Card, Cards, Discard, Play, View

from ..core.jit import Array
from ..levels.hard import Hard
from . import Noticed

LEAST_CHANCES = 12
LEAST_GAP = 0.12
LEAST_DEVIATIONS = 3.0
"""A habit is mentioned only if it is this clear of luck, since a dozen are looked for at once."""
MOST_NOTICED = 5


class Habit(NamedTuple):
    words: str
    """It completes "You …"."""
    arises: Callable[[View], bool]
    shown_by: Callable[[View, Card], bool]


def _leading(view: View) -> bool:
    return view.phase == "play" and not view.plays


def _answering(view: View) -> bool:
    return bool(view.pile) and view.plays[-1][0] != view.seat


def _paired(view: View, card: Card) -> bool:
    return sum(other.rank == card.rank for other in view.hand) > 1


def _invites_run(view: View, card: Card) -> bool:
    return abs(card.rank - view.pile[-1].rank) in (1, 2) and not view.points_for(card)


HABITS = {
    "lead_from_pair": Habit("lead from a pair", _leading, _paired),
    "lead_low": Habit("lead a card below 5", _leading, lambda _, card: card.rank < 5),
    "lead_five": Habit("lead a 5", _leading, lambda _, card: card.rank == 5),
    "lead_ten": Habit("lead a ten-card", _leading, lambda _, card: card.value == 10),
    "pair": Habit("pair my card", _answering, lambda view, card: card.rank == view.pile[-1].rank),
    "fifteen": Habit("make fifteen", _answering, lambda view, card: view.count + card.value == 15),
    "leave_21": Habit("make the count 21", _answering, lambda v, card: v.count + card.value == 21),
    "invite_run": Habit("offer me a run", _answering, _invites_run),
    "five_to_mine": Habit(
        "put a 5 in my crib",
        lambda view: view.phase == "discard" and not view.is_dealer,
        lambda _, card: card.rank == 5,
    ),
    "five_to_yours": Habit(
        "put a 5 in your own crib",
        lambda view: view.phase == "discard" and view.is_dealer,
        lambda _, card: card.rank == 5,
    ),
    "jack_to_mine": Habit(
        "put a jack in my crib",
        lambda view: view.phase == "discard" and not view.is_dealer,
        lambda _, card: card.rank == 11,
    ),
}
"""Their order is part of a stored model."""


def count_habits(counts: Array, view: View, move: Discard | Play) -> None:
    """Add one choice to `counts`: by habit, the chances, those taken and those Hard would take."""
    # Hard mixes its cards, and is seeded by the position so that the same games count the same.
    hard = Hard(Random(repr((view.hand, view.plays, view.scores))))
    options: Cards
    if isinstance(move, Discard):
        options, chosen, usual = view.hand, tuple(move.cards), tuple(hard.discard(view))
    else:
        options, chosen, usual = view.legal, (move.card,), (hard.play(view),)
    for row, habit in zip(counts, HABITS.values(), strict=True):
        if habit.arises(view):
            showing = {card for card in options if habit.shown_by(view, card)}
            if 0 < len(showing) <= len(options) - len(chosen):
                row += 1, not showing.isdisjoint(chosen), not showing.isdisjoint(usual)


def noticed(counts: Array) -> list[Noticed]:
    """The habits in which the player plainly differs from Hard, plainest first."""
    found: list[tuple[float, Noticed]] = []
    for (name, habit), row in zip(HABITS.items(), counts.tolist(), strict=True):
        chances, taken, expected = map(int, row)
        gap = abs(taken - expected)
        if chances < LEAST_CHANCES or gap < LEAST_GAP * chances:
            continue
        share = (taken + expected) / (2 * chances)
        deviations = gap / sqrt(2 * chances * share * (1 - share))
        if deviations >= LEAST_DEVIATIONS:
            text = (
                f"You {habit.words} {'more' if taken > expected else 'less'} often than Hard does: "
                f"{taken:,} times in {chances:,}, against its {expected:,}."
            )
            figures = Noticed(
                habit=name, chances=chances, taken=taken, expected=expected, text=text
            )
            found.append((deviations, figures))
    return [each for _, each in sorted(found, key=lambda pair: -pair[0])[:MOST_NOTICED]]
