"""Fitting a picture's weights to one player's cards, by one step of Adagrad for each card."""

import numpy as np

from ..core.hands import CARDS, SIZE
from ..core.jit import Array, Struct, as_int64, compiled
from ..core.position import Position
from ..core.strategy import find_row
from ..core.tables import SHARES, Tables
from .features import (
    BY_EYE,
    CARD_MEASURES,
    CARD_RATES,
    PAIR_RATES,
    REGULARITY,
    STRATEGY,
    card_features,
    card_measures,
    pair_features,
    pair_measures,
)
from .replies import AT_RANDOM, LOG_SHARES, card_chances, is_choice, new_turn, weigh_strategy

_RATES = np.array([0.3, 0.4, 0.5, 0.2, 0.3, 0.2, 0.15, 0.15, 0.3, 0.07, 2.0, 0.15])
"""How fast each of the `MEASURES` is learned."""
_DOUBT = 0.3
"""It is added to a weight's sum of squared slopes, so that its first steps are not full ones."""
_LEAST_LESSON = 0.3
"""Even a card that the strategy explains teaches this much about play by eye."""
_LIMIT = 6.0
"""No weight goes further from 0, so that no card is ever ruled out and no appeal overflows."""
_MOST_REGULAR = 2.0


@compiled
def learn_card(
    tables: Tables, work: Struct, squares: Array, at: Position, hand: int, need: int, rank: int
) -> None:
    """Move `work.weights` towards playing `rank` from `hand`, which must offer a choice."""
    eye_share = 1 / (1 + np.exp(-float(work.weights[BY_EYE])))
    weigh_strategy(work, float(work.weights[STRATEGY]))
    new_turn(work)
    card_chances(tables, work, at, find_row(tables, at), hand, need, eye_share)
    played = 0
    while CARDS[hand, played] != rank:
        played += 1
    chance = work.chances[played]
    by_strategy = (1 - eye_share) * work.shares[played] / SHARES
    lesson = max(eye_share * (1 - AT_RANDOM) * work.by_eye[played] / chance, _LEAST_LESSON)

    slopes = np.zeros(len(_RATES))
    slopes[BY_EYE] = 1 - by_strategy / chance - eye_share
    for place in range(SIZE[hand]):
        if not is_choice(tables, at, hand, place):
            continue
        card, slope = (
            as_int64(CARDS[hand, place]),
            lesson * ((place == played) - work.by_eye[place]),
        )
        slopes[STRATEGY] += slope * LOG_SHARES[work.shares[place]]
        for feature, measure in enumerate(card_measures(tables, at, card, need)):
            slopes[feature] += slope * measure
        for kind, feature in enumerate(card_features(tables, at, card)):
            slopes[REGULARITY] += slope * work.weights[feature]
            _step(work, squares, feature, slope, CARD_RATES[kind])
        for other in range(SIZE[hand]):
            if other != place:
                kept = as_int64(CARDS[hand, other])
                for feature, measure in enumerate(pair_measures(tables, at, card, kept)):
                    slopes[CARD_MEASURES + feature] += slope * measure
                for kind, feature in enumerate(pair_features(tables, at, card, kept)):
                    slopes[REGULARITY] += slope * work.weights[feature]
                    _step(work, squares, feature, slope, PAIR_RATES[kind])
    for feature in range(len(_RATES)):
        _step(work, squares, feature, slopes[feature], _RATES[feature])
    work.weights[REGULARITY] = min(max(work.weights[REGULARITY], 0.0), _MOST_REGULAR)


@compiled
def _step(work: Struct, squares: Array, feature: int, slope: float, rate: float) -> None:
    squares[feature] += slope * slope
    weight = work.weights[feature] + rate * slope / np.sqrt(squares[feature] + _DOUBT)
    work.weights[feature] = min(max(weight, -_LIMIT), _LIMIT)
