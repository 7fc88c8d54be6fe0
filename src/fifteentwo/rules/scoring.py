"""Points in the show and in the play, itemised in the order players say them."""

from collections.abc import Iterator, Sequence
from itertools import combinations, groupby, product
from operator import attrgetter
from typing import Literal, NamedTuple

from .cards import DECK, JACK, Card, Cards, count_of, require_distinct
from .errors import CardError, IllegalMoveError

MAX_COUNT = 31
BEST_HAND = 29
BEST_CARD = 14
"""The fourth of a rank, when it also makes 15 or 31."""

Kind = Literal["fifteen", "thirty_one", "pair", "run", "flush", "nobs"]


class Item(NamedTuple):
    """One scoring combination. In the play, three or four of a rank are one ``pair`` item."""

    kind: Kind
    points: int
    cards: Cards

    def as_json(self) -> dict[str, object]:
        return {"kind": self.kind, "points": self.points, "cards": [c.code for c in self.cards]}


class PlayScore(NamedTuple):
    """What one card pegs."""

    total: int
    items: tuple[Item, ...]


class HandScore:
    """What a hand or crib counts. Its items are worked out only if asked for."""

    __slots__ = ("_cards", "_flush", "total")

    def __init__(self, total: int, cards: Cards, flush: int) -> None:
        self.total = total
        self._cards = cards
        self._flush = flush

    @property
    def items(self) -> tuple[Item, ...]:
        *hand, starter = self._cards
        items = list(_rank_items(self._cards)) if self.total > self._flush else []
        if self._flush:
            items.append(Item("flush", self._flush, self._cards[: self._flush]))
        for card in hand:
            if card.rank == JACK and card.suit == starter.suit:
                items.append(Item("nobs", 1, (card,)))
        return tuple(items)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, HandScore) and self.items == other.items

    def __hash__(self) -> int:
        return hash(self.items)

    def __repr__(self) -> str:
        return f"HandScore(total={self.total}, items={self.items})"


# Fifteens, pairs and runs depend on ranks alone, so each set of ranks is counted once and kept.
_RANK_POINTS: dict[int, int] = {}
_NOBS = {suit: Card("J" + suit) for suit in "CDHS"}
_POINTS = attrgetter("points")
_NOTHING = PlayScore(0, ())
# The length of every run, by the sum of its cards' tallies, which does not depend on their order.
_RUN_LENGTHS = {
    sum(card.tally for card in DECK[::4][low : low + length]): length
    for length in range(3, 8)
    for low in range(14 - length)
}


def score_hand(
    hand: Sequence[Card], starter: Card, crib: bool = False, crib_flush: int = 5, size: int = 4
) -> HandScore:
    """Count four cards with the starter. A crib's flush needs `crib_flush` cards.

    `size` is 3 for a hand in five-card cribbage.
    """
    if size == 3:
        return _score_three(hand, starter)
    try:
        a, b, c, d = hand
    except ValueError:
        raise CardError(f"a hand is four cards and the starter, not {len(hand)}") from None
    cards = (a, b, c, d, starter)
    if len({a, b, c, d, starter}) < 5:
        require_distinct(cards)
    ranks = a.tally + b.tally + c.tally + d.tally + starter.tally
    total = _RANK_POINTS.get(ranks)
    if total is None:
        total = _RANK_POINTS[ranks] = sum(item.points for item in _rank_items(cards))
    flush = 0
    if a.suit == b.suit == c.suit == d.suit:
        if a.suit == starter.suit:
            flush = 5
        elif not crib or crib_flush == 4:
            flush = 4
    jack = _NOBS[starter.suit]
    nobs = jack is a or jack is b or jack is c or jack is d
    return HandScore(total + flush + nobs, cards, flush)


def _score_three(hand: Sequence[Card], starter: Card) -> HandScore:
    if len(hand) != 3:
        raise CardError(f"a five-card hand is three cards and the starter, not {len(hand)}")
    cards = (*hand, starter)
    require_distinct(cards)
    flush = 0
    if hand[0].suit == hand[1].suit == hand[2].suit:
        flush = 4 if hand[0].suit == starter.suit else 3
    return HandScore(rank_points(cards) + flush + (_NOBS[starter.suit] in hand), cards, flush)


def rank_points(cards: Sequence[Card]) -> int:
    """Fifteens, pairs and runs among up to five cards."""
    ranks = sum([card.tally for card in cards])
    if ranks not in _RANK_POINTS:
        _RANK_POINTS[ranks] = sum(item.points for item in _rank_items(cards))
    return _RANK_POINTS[ranks]


def points_held(hand: Sequence[Card]) -> int:
    """What a hand counts before the starter is cut."""
    return rank_points(hand) + len(hand) * (len({card.suit for card in hand}) == 1)


def _rank_items(cards: Sequence[Card]) -> Iterator[Item]:
    ordered = sorted(cards, key=attrgetter("index"))
    values = [card.value for card in ordered]
    for size in range(2, len(ordered) + 1):
        if sum(values[:size]) > 15:
            break  # Even the lowest cards are too many.
        for group, its_values in zip(
            combinations(ordered, size), combinations(values, size), strict=True
        ):
            if sum(its_values) == 15:
                yield Item("fifteen", 2, group)
    for first, second in combinations(ordered, 2):
        if first.rank == second.rank:
            yield Item("pair", 2, (first, second))
    by_rank = [list(same) for _, same in groupby(ordered, lambda card: card.rank)]
    # Along a run, the rank and the place in the list rise together, so their difference is fixed.
    for _, placed in groupby(enumerate(by_rank), lambda pair: pair[1][0].rank - pair[0]):
        stretch = [same for _, same in placed]
        if len(stretch) >= 3:
            yield from (Item("run", len(run), run) for run in product(*stretch))


def score_play(pile: Sequence[Card]) -> PlayScore:
    """What the newest card of a pile pegs, without go or last card."""
    if not pile:
        raise CardError("the pile is empty")
    require_distinct(pile)
    count = count_of(pile)
    if count > MAX_COUNT:
        raise IllegalMoveError(f"the pile counts {count}, past {MAX_COUNT}")
    return score_legal_play(tuple(pile), count)


def score_legal_play(pile: Cards, count: int) -> PlayScore:
    """`score_play` for a pile known to be legal and to add up to `count`."""
    items = []
    if count == 15:
        items.append(Item("fifteen", 2, pile))
    elif count == MAX_COUNT:
        items.append(Item("thirty_one", 2, pile))
    if len(pile) > 1 and pile[-1].rank == pile[-2].rank:
        same = 2
        while same < len(pile) and pile[-same - 1].rank == pile[-1].rank:
            same += 1
        items.append(Item("pair", same * (same - 1), pile[-same:]))
    elif len(pile) > 2 and (length := _longest_run_on_top(pile)):
        items.append(Item("run", length, pile[-length:]))
    return PlayScore(sum(map(_POINTS, items)), tuple(items)) if items else _NOTHING


def _longest_run_on_top(pile: Cards) -> int:
    ranks = longest = 0
    for card in reversed(pile):
        ranks += card.tally
        longest = _RUN_LENGTHS.get(ranks, longest)
    return longest
