"""How likely the opponent is to play each card of a hand.

Some of the time they follow the solved strategy. Otherwise they play *by eye*, and choose each card
in proportion to its appeal.
"""

import numpy as np

from ..core.hands import CARDS, RANK_COUNT, SIZE
from ..core.jit import Struct, as_index, as_int64, compiled
from ..core.position import Position
from ..core.strategy import read_shares
from ..core.tables import SHARES, Tables
from .features import (
    CARD_MEASURES,
    REGULARITY,
    card_features,
    card_measures,
    pair_features,
    pair_measures,
)

AT_RANDOM = 0.04
"""The part of play by eye that is taken to be any card at all."""
LOG_SHARES = np.log(np.arange(SHARES + 1) / SHARES + 1 / 16)
"""The log of a card's chance in the strategy, by its shares, with a little added to all."""


@compiled
def new_turn(work: Struct) -> None:
    """Forget the appeal of each rank, which `card_chances` keeps for all hands at one position."""
    for rank in range(RANK_COUNT):
        work.appeal[rank] = 0


@compiled
def card_chances(
    tables: Tables, work: Struct, at: Position, row: int, hand: int, need: int, eye_share: float
) -> None:
    """Leave in `work.chances` how likely they are to play each rank of `hand`, lowest first.

    `eye_share` is how often they play by eye. Unless it is 0, call `new_turn` first.
    """
    read_shares(tables, at, row, hand, need, work.shares)
    size, choices = SIZE[as_index(hand)], 0
    for place in range(size):
        work.chances[place] = work.shares[place] * (1 / SHARES)
        choices += is_choice(tables, at, hand, place)
    if eye_share and choices > 1:
        rate_by_eye(tables, work, at, hand, need)
        for place in range(size):
            if work.by_eye[place] > 0:
                by_eye = (1 - AT_RANDOM) * work.by_eye[place] + AT_RANDOM / choices
                work.chances[place] += eye_share * (by_eye - work.chances[place])


@compiled
def is_choice(tables: Tables, at: Position, hand: int, place: int) -> bool:
    """Whether that card fits, and is the first of its rank."""
    cards = CARDS[as_index(hand)]
    fits = tables.next_pile[as_index(at.pile), as_index(cards[place])] >= 0
    return bool(fits and (place == 0 or cards[place] != cards[place - 1]))


@compiled
def rate_by_eye(tables: Tables, work: Struct, at: Position, hand: int, need: int) -> None:
    """Leave in `work.by_eye` each card's part of the hand's appeal, given `work.shares`."""
    total, size = 0.0, SIZE[as_index(hand)]
    for place in range(size):
        appeal = 0.0
        if is_choice(tables, at, hand, place):
            rank = as_int64(CARDS[as_index(hand), place])
            if not work.appeal[rank]:
                work.appeal[rank] = np.exp(_card_worth(tables, work, at, rank, need))
                for kept in range(RANK_COUNT):
                    work.pair_appeal[rank, kept] = 0
            appeal = work.appeal[rank] * work.strategy_appeal[work.shares[place]]
            for other in range(size):
                if other != place:
                    kept = as_int64(CARDS[as_index(hand), other])
                    pair = as_index(rank), as_index(kept)
                    if not work.pair_appeal[pair]:
                        work.pair_appeal[pair] = np.exp(_pair_worth(tables, work, at, rank, kept))
                    appeal *= work.pair_appeal[pair]
        work.by_eye[place] = appeal
        total += appeal
    for place in range(size):
        work.by_eye[place] /= total


@compiled
def _card_worth(tables: Tables, work: Struct, at: Position, rank: int, need: int) -> float:
    worth = 0.0
    for feature, measure in enumerate(card_measures(tables, at, rank, need)):
        worth += work.weights[feature] * measure
    if work.personal:
        for feature in card_features(tables, at, rank):
            worth += work.weights[REGULARITY] * work.weights[feature]
    return worth


@compiled
def _pair_worth(tables: Tables, work: Struct, at: Position, rank: int, kept: int) -> float:
    worth = 0.0
    for feature, measure in enumerate(pair_measures(tables, at, rank, kept)):
        worth += work.weights[CARD_MEASURES + feature] * measure
    if work.personal:
        for feature in pair_features(tables, at, rank, kept):
            worth += work.weights[REGULARITY] * work.weights[feature]
    return worth


@compiled
def weigh_strategy(work: Struct, weight: float) -> None:
    """Work out the appeal that a card has from each number of shares in the strategy."""
    for shares in range(SHARES + 1):
        work.strategy_appeal[shares] = np.exp(weight * LOG_SHARES[shares])
