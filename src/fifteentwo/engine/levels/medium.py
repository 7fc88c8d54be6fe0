"""Medium: a sound club player."""

from itertools import combinations
from random import Random

from fifteentwo.rules import DECK, Card, Cards, View
from fifteentwo.rules.cards import JACK
from fifteentwo.rules.scoring import MAX_COUNT, rank_points, score_legal_play

from .crib_averages import average_crib

MISJUDGES = 0.35
"""The standard deviation of its errors: in points for a hand, and as a fraction for a reply."""


class Medium:
    """Discards for the average hand plus or minus the crib; pegs with an eye on the reply."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def discard(self, view: View) -> tuple[Card, Card]:
        starters = _unseen_by_rank(view.hand)

        def worth(toss: tuple[Card, Card]) -> float:
            keep = tuple(card for card in view.hand if card not in toss)
            crib = average_crib(toss[0].rank, toss[1].rank, own=view.is_dealer)
            hand = _average_hand(keep, view.hand, starters) + self._rng.gauss(0, MISJUDGES)
            return hand + (crib if view.is_dealer else -crib)

        return max(combinations(view.hand, 2), key=worth)

    def play(self, view: View) -> Card:
        legal = view.legal
        if len(legal) == 1:
            return legal[0]
        assert view.starter
        played = [card for _, card in view.plays]
        unseen = _unseen_by_rank((*view.hand, *view.discards, view.starter, *played))
        held = 4 - sum(seat != view.seat for seat, _ in view.plays)
        # If the last card on the pile is mine and it is my turn again, they cannot reply.
        if view.pile and view.plays[-1][0] == view.seat:
            held = 0
        needed = view.rules.target - view.scores[view.seat]

        def worth(card: Card) -> tuple[bool, float, int]:
            pile, count = (*view.pile, card), view.count + card.value
            points = score_legal_play(pile, count).total
            reply = _average_reply(pile, count, unseen, held) * self._rng.gauss(1, MISJUDGES)
            # Among equals, shed the high card and keep low ones for a go.
            return points >= needed, points - reply, card.value

        return max(self._rng.sample(legal, len(legal)), key=worth)


def _unseen_by_rank(seen: Cards) -> list[tuple[Card, int]]:
    """One card of each rank that is still out, and how many like it there are."""
    ranks = ([card for card in DECK[at : at + 4] if card not in seen] for at in range(0, 52, 4))
    return [(cards[0], len(cards)) for cards in ranks if cards]


def _average_hand(keep: Cards, dealt: Cards, starters: list[tuple[Card, int]]) -> float:
    def suited(card: Card) -> int:
        return 13 - sum(other.suit == card.suit for other in dealt)

    total = sum(copies * rank_points((*keep, starter)) for starter, copies in starters)
    total += sum(suited(card) for card in keep if card.rank == JACK)
    if len({card.suit for card in keep}) == 1:
        total += 4 * 46 + suited(keep[0])
    return total / 46


def _average_reply(pile: Cards, count: int, unseen: list[tuple[Card, int]], held: int) -> float:
    """What the best of `held` cards drawn from `unseen` would peg on this pile."""
    replies = sorted(
        (score_legal_play((*pile, card), count + card.value).total, copies)
        for card, copies in unseen
        if count + card.value <= MAX_COUNT
    )
    left = sum(copies for _, copies in unseen)
    average, holds_none_better = 0.0, 1.0
    for points, copies in reversed(replies):
        lacks = (1 - copies / left) ** held
        average += holds_none_better * (1 - lacks) * points
        holds_none_better *= lacks
        left -= copies
    return average
