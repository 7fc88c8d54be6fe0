"""What a card pegs, and what the opponent's likely cards can do about it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from fifteentwo.rules import DECK, Card, Cards, PlayScore, View
from fifteentwo.rules.scoring import MAX_COUNT, score_legal_play
from fifteentwo.rules.view import playable

from ..analysis import Holding
from ..core.from_view import needs_of
from .words import item_name

_ONE_OF_EACH = DECK[::4]


@dataclass
class Replies:
    """What may follow one card. A chance is that they hold a reply, not that they choose it."""

    card: Card
    count: int
    score: PlayScore
    scores: float = 0.0
    """The chance that they can peg on it."""
    points: float = 0.0
    """The average of their best reply."""
    pegs_out: float = 0.0
    go: float = 0.0
    """The chance that they cannot play on it."""
    threats: dict[str, float] = field(default_factory=dict)
    """The chance of each thing that they can make, such as "a pair"."""
    worst: str = ""
    """The threat that costs most on average."""
    comeback: float = 0.0
    """What my next card pegs on average, if they take whatever they can."""
    trap: "Trap | None" = None
    """The largest part of `comeback`."""


@dataclass
class Trap:
    """A score that my next card makes if they reply in a certain way."""

    ranks: list[int]
    """The ranks of those replies. It is empty if the reply is a go."""
    card: Card
    score: PlayScore
    worth: float = 0.0


class HoldingArrays:
    """The opponent's possible holdings as arrays: a row for each, and a column for each rank."""

    def __init__(self, holdings: Sequence[Holding]) -> None:
        self.chances = np.array([holding.chance for holding in holdings])
        self.holds = np.zeros((len(holdings), len(_ONE_OF_EACH)), bool)
        ranks = np.array([holding.ranks for holding in holdings], int)
        np.put_along_axis(self.holds, ranks - 1, True, axis=1)


def replies_to(card: Card, view: View, theirs: HoldingArrays) -> Replies:
    pile, count = (*view.pile, card), view.count + card.value
    found = Replies(card, count, score_legal_play(pile, count))
    if count == MAX_COUNT:
        return found
    answers = [
        score_legal_play((*pile, reply), count + reply.value)
        for reply in playable(_ONE_OF_EACH, count)
    ]
    # Only the lowest ranks fit under 31, and those are the first columns.
    chances, holds = theirs.chances, theirs.holds[:, : len(answers)]
    pegs = np.where(holds, [answer.total for answer in answers], -1)
    most = pegs.max(axis=1)
    found.go = float(chances @ (most < 0))
    found.scores = float(chances @ (most > 0))
    found.points = float(chances @ most.clip(0))
    found.pegs_out = float(chances @ (most >= needs_of(view)[1]))

    makers: dict[tuple[str, int], list[int]] = defaultdict(list)
    for column, answer in enumerate(answers):
        for item in answer.items:
            makers[item_name(item), item.points].append(column)
    cost = {}
    for (name, points), columns in makers.items():
        if chance := float(chances @ holds[:, columns].any(axis=1)):
            found.threats[name], cost[name] = chance, chance * points
    found.worst = max(cost, key=lambda name: cost[name], default="")

    best = holds & (pegs == most[:, None])
    chosen = (chances / best.sum(axis=1).clip(1)) @ best
    _add_comebacks(found, pile, tuple(own for own in view.hand if own != card), chosen.tolist())
    return found


def _add_comebacks(found: Replies, pile: Cards, rest: Cards, chosen: list[float]) -> None:
    traps: dict[object, Trap] = {}
    lines = [([rank], chance) for rank, chance in enumerate(chosen, 1)] + [([], found.go)]
    for ranks, chance in lines:
        after = (*pile, *(_ONE_OF_EACH[rank - 1] for rank in ranks))
        count = sum(card.value for card in after)
        follows = [
            (score_legal_play((*after, card), count + card.value), card)
            for card in playable(rest, count)
        ]
        if follows and chance:
            score, card = max(follows, key=lambda follow: follow[0].total)
            key = (bool(ranks), card.rank, tuple(map(item_name, score.items)))
            trap = traps.setdefault(key, Trap([], card, score))
            trap.ranks += ranks
            trap.worth += chance * score.total
    found.comeback = sum(trap.worth for trap in traps.values())
    found.trap = max(traps.values(), key=lambda trap: trap.worth) if found.comeback else None
