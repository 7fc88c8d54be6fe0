"""What hands and cribs are worth, given the cards that one seat has seen."""

from itertools import combinations

import numpy as np

from .hands import (
    CARDS,
    COPIES,
    EMPTY,
    FIRST_KEEP,
    FIRST_TOSS,
    JACK_INDEX,
    RANK_COUNT,
    TOSSES,
    WITH,
)
from .jit import Array, Struct, as_int64, compiled
from .tables import Tables

SCORES = 32
"""Room for any count of a hand or crib."""
SPLITS = np.array(
    [[*(i for i in range(6) if i not in toss), *toss] for toss in combinations(range(6), 2)]
)
"""The 15 ways to discard: four places kept, then two laid away."""
HAND, CRIB, PEGGING = 0, 1, 2

UNSEEN = np.dtype(
    [
        ("cards", np.int64, (52,)),
        ("ranks", np.int64, (RANK_COUNT,)),
        ("suits", np.int64, (4,)),
        ("total", np.int64),
        # The chance of each pair of ranks that the opponent may have laid away.
        ("tosses", np.float64, (TOSSES,)),
    ],
    align=True,
)


@compiled
def note_unseen(tables: Tables, unseen: Struct, seen: Array, their_role: int) -> None:
    """Fill in `unseen` for a player who has seen these cards."""
    for card in range(52):
        unseen.cards[card] = 1
        unseen.ranks[card >> 2], unseen.suits[card & 3] = 4, 13
    for card in seen:
        unseen.cards[card] = 0
        unseen.ranks[card >> 2] -= 1
        unseen.suits[card & 3] -= 1
    unseen.total = 52 - len(seen)
    total = 0.0
    for toss in range(TOSSES):
        low, high = CARDS[FIRST_TOSS + toss, 0], CARDS[FIRST_TOSS + toss, 1]
        ways = unseen.ranks[low] * (unseen.ranks[high] - (low == high)) / (1 + (low == high))
        unseen.tosses[toss] = ways * tables.tosses[their_role, toss]
        total += unseen.tosses[toss]
    for toss in range(TOSSES):
        unseen.tosses[toss] /= total


@compiled
def ranks_of(cards: Array) -> int:
    hand = EMPTY
    for card in cards:
        hand = WITH[hand, card >> 2]
    return hand


@compiled
def hand_points(tables: Tables, cards: Array, starter: int) -> int:
    points, flush = as_int64(tables.show[ranks_of(cards) - FIRST_KEEP, starter >> 2]), True
    for card in cards:
        points += card == JACK_INDEX * 4 + (starter & 3)
        flush &= card & 3 == cards[0] & 3
    return int(points + flush * (4 + (starter & 3 == cards[0] & 3)))


@compiled
def _crib_ranks(toss: Array, theirs: int) -> int:
    return int(WITH[WITH[FIRST_TOSS + theirs, toss[0] >> 2], toss[1] >> 2] - FIRST_KEEP)


@compiled
def add_crib_chances(
    tables: Tables, unseen: Struct, toss: Array, starter: int, crib_flush: int, out: Array
) -> None:
    """Add to `out` the chance of each count of the crib. The starter need not be seen yet."""
    rank, suit, cut = starter >> 2, toss[0] & 3, unseen.cards[starter]
    jack = JACK_INDEX * 4 + (starter & 3)
    nobs = toss[0] == jack or toss[1] == jack
    jacks = unseen.ranks[JACK_INDEX] - cut * (rank == JACK_INDEX)
    nobs_per_jack = unseen.cards[jack] / jacks if jack != starter and jacks else 0.0
    flush = 0
    if suit == toss[1] & 3:
        flush = 5 if suit == starter & 3 else 4 * (crib_flush == 4)

    total = 0.0
    for theirs in range(TOSSES):
        total += _toss_weight(unseen, theirs, rank, cut)
    for theirs in range(TOSSES):
        chance = _toss_weight(unseen, theirs, rank, cut) / total
        if chance == 0:
            continue
        low, high = CARDS[FIRST_TOSS + theirs, 0], CARDS[FIRST_TOSS + theirs, 1]
        points = tables.show[_crib_ranks(toss, theirs), rank] + nobs
        first, second = low * 4 + suit, high * 4 + suit
        flushed = 0.0
        if flush and low != high and first != starter and second != starter:
            ways = (unseen.ranks[low] - cut * (low == rank)) * (
                unseen.ranks[high] - cut * (high == rank)
            )
            flushed = chance * unseen.cards[first] * unseen.cards[second] / ways
            out[points + flush + (first == jack or second == jack)] += flushed
        with_nobs = chance * nobs_per_jack * COPIES[FIRST_TOSS + theirs, JACK_INDEX]
        if first == jack or second == jack:
            with_nobs -= flushed
        out[points] += chance - flushed - with_nobs
        out[points + 1] += with_nobs


@compiled
def _toss_weight(unseen: Struct, toss: int, rank: int, cut: int) -> float:
    """The weight of their toss once a starter of that rank is out of the deck too."""
    if not cut:
        return float(unseen.tosses[toss])
    copies = unseen.ranks[rank]
    return float(unseen.tosses[toss] * (copies - COPIES[FIRST_TOSS + toss, rank]) / copies)


@compiled
def _average_crib(tables: Tables, unseen: Struct, toss: Array, crib_flush: int) -> float:
    """The mean of `add_crib_chances` over all starters, at a fraction of the cost."""
    suit = toss[0] & 3
    total, suited, jacks = 0.0, 0.0, 0.0
    for theirs in range(TOSSES):
        chance = unseen.tosses[theirs]
        low, high = CARDS[FIRST_TOSS + theirs, 0], CARDS[FIRST_TOSS + theirs, 1]
        show = tables.show[_crib_ranks(toss, theirs)]
        points = -show[low] - show[high]
        for rank in range(RANK_COUNT):
            points += unseen.ranks[rank] * show[rank]
        total += chance * points
        jacks += chance * ((low == JACK_INDEX) + (high == JACK_INDEX))
        if low != high and unseen.cards[low * 4 + suit] and unseen.cards[high * 4 + suit]:
            suited += chance / (unseen.ranks[low] * unseen.ranks[high])
    starters = unseen.total - 2
    average = total / starters
    if suit == toss[1] & 3:
        fifth = (unseen.suits[suit] - 2) / starters
        average += suited * (4 + fifth if crib_flush == 4 else 5 * fifth)
    for jack in range(JACK_INDEX * 4, JACK_INDEX * 4 + 4):
        if jack in (toss[0], toss[1]):
            average += unseen.suits[jack & 3] / unseen.total
        elif unseen.cards[jack]:
            average += (
                jacks / unseen.ranks[JACK_INDEX] * (unseen.suits[jack & 3] - 1) / (starters + 1)
            )
    return float(average)


@compiled
def average_points(
    tables: Tables, unseen: Struct, cards: Array, role: int, crib_flush: int, out: Array
) -> None:
    """For each of `SPLITS` of six cards: the average `HAND`, `CRIB` and net `PEGGING`."""
    note_unseen(tables, unseen, cards, 1 - role)
    split = np.empty(6, np.int64)
    for choice in range(len(SPLITS)):
        for place in range(6):
            split[place] = cards[SPLITS[choice, place]]
        keep, hand = split[:4], 0
        for starter in range(52):
            if unseen.cards[starter]:
                hand += hand_points(tables, keep, starter)
        out[choice, HAND] = hand / unseen.total
        out[choice, CRIB] = _average_crib(tables, unseen, split[4:], crib_flush)
        out[choice, PEGGING] = tables.pegging[role, ranks_of(keep) - FIRST_KEEP]
