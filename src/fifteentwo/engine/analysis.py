"""What each choice is worth, from one seat's view alone. Master and the coach are built on this.

Chances are for the view's seat, and assume an opponent who plays for points, mostly well.
"""

from collections import defaultdict
from random import Random
from typing import NamedTuple

import numpy as np

from fifteentwo.rules import DECK, Card, Cards, CribbageError, Deal, Discard, Game, Rules, View
from fifteentwo.rules.cards import require_distinct
from fifteentwo.rules.house import STANDARD

from .core.counting import SCORES, SPLITS, UNSEEN, average_points, note_unseen
from .core.from_view import indices, my_turn, needs_of, plays_of, position_after
from .core.hands import RANK_COUNT, RANKS_OF, hand_of
from .core.jit import Struct, new_struct
from .core.position import OPENING, Position
from .core.tables import shipped_tables
from .levels.hard import Hard
from .search.discards import prepare_starters, value_discard
from .search.opponent import infer_range
from .search.plays import POINTS, WIN, value_cards
from .search.work import scratch

NEAR_THE_FINISH = 20
"""When either player needs no more than this, the play is searched for each discard."""
DISCARD_SAMPLE_BELOW = 1 / 500
PLAY_SAMPLE_BELOW = 1 / 2000
"""In a search, the opponent's hands that are less likely than this are sampled."""


class DiscardOption(NamedTuple):
    keep: Cards
    discard: tuple[Card, Card]
    hand: float
    """Average count of the hand."""
    crib: float
    """Average count of the crib, whoever owns it."""
    pegging: float
    """Average points pegged less the opponent's, when both play for points."""
    win: float


class PlayOption(NamedTuple):
    card: Card
    pegging: float
    """Average points pegged less the opponent's, from this card to the end of the play."""
    win: float


class Holding(NamedTuple):
    ranks: tuple[int, ...]
    """The opponent's unplayed cards, from 1 for an ace to 13 for a king."""
    chance: float


def win_chance(scores: tuple[int, int], dealer: int, seat: int, rules: Rules = STANDARD) -> float:
    """The chance of `seat` before a deal. `scores` are by seat."""
    dealer_needs, pone_needs = rules.target - scores[dealer], rules.target - scores[1 - dealer]
    if min(scores) < 0:
        raise CribbageError("a score cannot be negative")
    if min(dealer_needs, pone_needs) <= 0:
        return float(scores[seat] >= rules.target)
    chance = float(shipped_tables()["wins"][rules.crib_flush - 4, dealer_needs, pone_needs])
    return chance if seat == dealer else 1 - chance


def discard_options(view: View, shortlist: int = len(SPLITS)) -> list[DiscardOption]:
    """The 15 discards, best first. To save time, `shortlist` keeps only the most promising."""
    if len(view.hand) != 6:
        raise CribbageError(f"a discard is made from six cards, not {len(view.hand)}")
    require_distinct(view.hand)
    tables, work, unseen = shipped_tables(), _work_for(view), new_struct(UNSEEN)
    cards, crib_flush = indices(view.hand), view.rules.crib_flush
    points, shows = np.empty((len(SPLITS), 3)), np.zeros((RANK_COUNT, SCORES), np.float32)
    average_points(tables, unseen, cards, int(view.is_dealer), crib_flush, points)
    infer_range(tables, work, unseen, cards[:0], OPENING, -1)
    prepare_starters(tables, work, unseen, crib_flush, DISCARD_SAMPLE_BELOW, shows)

    def chance(split: int, searched: bool) -> float:
        order = cards[SPLITS[split]]
        return _clip(value_discard(tables, work, unseen, order, crib_flush, shows, searched))

    net = (points @ (1, 1 if view.is_dealer else -1, 1)).tolist()
    splits = sorted(range(len(SPLITS)), key=lambda split: -net[split])
    near = min(needs_of(view)) <= NEAR_THE_FINISH
    if near and shortlist < len(splits):
        splits.sort(key=lambda split: -chance(split, False))
    options = []
    for split in splits[:shortlist]:
        *keep, first, second = (view.hand[place] for place in SPLITS[split].tolist())
        hand, crib, pegging = points[split].tolist()
        options.append(
            DiscardOption(tuple(keep), (first, second), hand, crib, pegging, chance(split, near))
        )
    # The options are in order of points, and the sort keeps that order among equal chances.
    return sorted(options, key=lambda option: -option.win)


def play_options(view: View) -> list[PlayOption]:
    """Each legal card, best first."""
    if not view.legal or not view.starter or len(view.discards) != 2:
        raise CribbageError("it is not this seat's turn to play a card")
    work, unseen, at = _read_range(view)
    played = tuple(card for seat, card in view.plays if seat == view.seat)
    cards = indices((*view.hand, *played, *view.discards, view.starter))
    values, crib_flush = np.zeros((RANK_COUNT, 2)), view.rules.crib_flush
    value_cards(
        shipped_tables(),
        work,
        unseen,
        at,
        _ranks(view),
        cards,
        crib_flush,
        PLAY_SAMPLE_BELOW,
        values,
    )
    options = [
        PlayOption(card, float(values[card.rank - 1, POINTS]), _clip(values[card.rank - 1, WIN]))
        for card in view.legal
    ]
    return sorted(options, key=lambda option: (-option.win, -option.pegging))


def opponent_range(view: View) -> list[Holding]:
    """What the opponent may still hold, likeliest first. Before the play, what they may keep."""
    work = _read_range(view)[0]
    size = work["holdings"]
    chances: dict[int, float] = defaultdict(float)
    for held, weight in zip(work["held"][:size].tolist(), work["weight"][:size], strict=True):
        chances[held] += float(weight)
    holdings = [
        Holding(tuple(rank + 1 for rank in RANKS_OF[held]), chance)
        for held, chance in chances.items()
    ]
    return sorted(holdings, key=lambda holding: -holding.chance)


def warm_up() -> None:
    """Load the tables, and compile or load all the code that Hard, Master and this module use."""
    hard = Hard(Random(0))
    game = Game.start(dealer=1).apply(Deal(DECK[::4]))[0]
    discard_options(game.view(0), shortlist=1)
    for seat in (0, 1):
        game = game.apply(Discard(seat, hard.discard(game.view(seat))))[0]
    hard.play(game.view(0))
    play_options(game.view(0))
    opponent_range(game.view(1))


def _work_for(view: View) -> Struct:
    work = scratch()
    work["role"] = view.is_dealer
    work["need"], work["their_need"] = needs_of(view)
    if min(view.scores) < 0 or max(view.scores) >= view.rules.target:
        raise CribbageError(f"scores must be from 0 to {view.rules.target - 1}")
    return work


def _read_range(view: View) -> tuple[Struct, Struct, Position]:
    tables, work, unseen = shipped_tables(), _work_for(view), new_struct(UNSEEN)
    role, plays = int(view.is_dealer), plays_of(view)
    starter = (view.starter,) if view.starter else ()
    seen = (*view.hand, *view.discards, *starter, *(card for _, card in view.plays))
    require_distinct(seen)
    note_unseen(tables, unseen, indices(seen), 1 - role)
    if view.legal:
        at = my_turn(tables, plays, role, _ranks(view))
    else:
        at = position_after(tables, plays, role)
    infer_range(tables, work, unseen, plays, at, view.starter.index if view.starter else -1)
    if not work["holdings"]:
        raise CribbageError("no hand could have been played that way")
    return work, unseen, at


def _ranks(view: View) -> int:
    return hand_of(card.rank - 1 for card in view.hand)


def _clip(chance: float) -> float:
    """Round off the search's error, so that equal choices tie and a chance stays from 0 to 1."""
    return min(max(round(float(chance), 6), 0.0), 1.0)
