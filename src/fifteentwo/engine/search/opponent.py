"""What the opponent may hold.

A *holding* is one hand that they may have, and the *range* is every holding with its chance.
"""

import numpy as np

from ..core.from_view import THEIR_PLAY
from ..core.hands import (
    CARDS,
    COPIES,
    FIRST,
    FIRST_KEEP,
    JACK_INDEX,
    SIZE,
    VALUE,
    WITH,
    WITHOUT,
)
from ..core.jit import Array, Struct, as_int64, compiled
from ..core.position import OPENING, Position, after_card, after_go
from ..core.strategy import find_row
from ..core.tables import Tables
from .replies import card_chances, new_turn


@compiled
def infer_range(
    tables: Tables, work: Struct, unseen: Struct, plays: Array, now: Position, starter: int
) -> None:
    """List the opponent's holdings, weighted by Bayes' rule. Before the cut, `starter` is -1."""
    played, floor = now.their_played, now.their_floor
    if now.role != work.role:
        played, floor = now.played, now.floor
    size = 4 - SIZE[played]
    fit = np.zeros(FIRST[5])
    for held in range(FIRST[size], FIRST[size + 1]):
        if size == 0 or VALUE[CARDS[held, 0]] > floor:
            fit[held] = _ways(unseen, held)
    if played:
        _weigh_plays(tables, work, plays, played, fit)

    suits, nobs = 15, False
    for play in plays:
        if play >= THEIR_PLAY:
            suits &= 1 << (play & 3)
            nobs |= play - THEIR_PLAY == JACK_INDEX * 4 + (starter & 3)
    work.holdings = 0
    for held in range(FIRST[size], FIRST[size + 1]):
        if fit[held] > 0:
            _add_holdings(tables, work, unseen, held, played, fit[held], suits, nobs, starter)
    total = 0.0
    for holding in range(work.holdings):
        total += work.weight[holding]
    for holding in range(work.holdings):
        work.weight[holding] /= total


@compiled
def _ways(unseen: Struct, hand: int) -> float:
    """How many sets of unseen cards have these ranks."""
    ways, repeats = 1.0, 0
    for place in range(SIZE[hand]):
        rank = CARDS[hand, place]
        repeats = repeats + 1 if place and CARDS[hand, place - 1] == rank else 0
        ways *= max(unseen.ranks[rank] - repeats, 0) / (repeats + 1)
    return ways


@compiled
def _joined(hand: int, other: int) -> int:
    for place in range(SIZE[other]):
        hand = WITH[hand, CARDS[other, place]]
    return hand


@compiled
def _weigh_plays(tables: Tables, work: Struct, plays: Array, played: int, fit: Array) -> None:
    """Multiply each set of unplayed ranks by the chance that its holder would have played so."""
    size = 4 - SIZE[played]
    need = work.their_need + _their_pegs(tables, plays, work.role)
    at = OPENING
    for play in plays:
        rank, role = play % THEIR_PLAY >> 2, work.role ^ play // THEIR_PLAY
        while at.role != role or tables.next_pile[at.pile, rank] < 0:
            need -= at.passed * (at.role != work.role)
            at = after_go(tables, at)
        if role != work.role:
            row = find_row(tables, at)
            new_turn(work)
            for held in range(FIRST[size], FIRST[size + 1]):
                if fit[held] > 0:
                    hand = _joined(held, played)
                    card_chances(tables, work, at, row, hand, need, work.eye_share)
                    place = 0
                    while CARDS[hand, place] != rank:
                        place += 1
                    # Any card of that rank in the hand was as likely as the one that was played.
                    fit[held] *= work.chances[place] / COPIES[hand, rank]
            played = as_int64(WITHOUT[played, rank])
            need -= tables.points[at.pile, rank]
        at = after_card(tables, at, rank)


@compiled
def _their_pegs(tables: Tables, plays: Array, my_role: int) -> int:
    at, pegs = OPENING, 0
    for play in plays:
        rank, role = play % THEIR_PLAY >> 2, my_role ^ play // THEIR_PLAY
        while at.role != role or tables.next_pile[at.pile, rank] < 0:
            pegs += at.passed * (at.role != my_role)
            at = after_go(tables, at)
        pegs += tables.points[at.pile, rank] * (role != my_role)
        at = after_card(tables, at, rank)
    return pegs


@compiled
def _add_holdings(
    tables: Tables,
    work: Struct,
    unseen: Struct,
    held: int,
    played: int,
    fit: float,
    suits: int,
    nobs: bool,
    starter: int,
) -> None:
    """Add one set of ranks as up to four holdings: plain, with nobs, and with either flush.

    `suits` has a bit for each suit in which their plays still allow a flush.
    """
    keep = _joined(held, played) - FIRST_KEEP
    role, each = 1 - work.role, 1 / _ways(unseen, held)
    jack = JACK_INDEX * 4 + (starter & 3)
    # Before the cut, any jack has about one chance in four.
    has_nobs = COPIES[held, JACK_INDEX] / 4
    if starter >= 0:
        hidden = COPIES[held, JACK_INDEX] * unseen.cards[jack] / max(unseen.ranks[JACK_INDEX], 1)
        has_nobs = 1.0 if nobs else hidden

    fours = fives = 0.0
    if tables.flush_keeps[role, keep] > 0:
        for suit in range(4):
            possible = suits >> suit & 1
            for place in range(SIZE[held]):
                possible &= unseen.cards[CARDS[held, place] * 4 + suit]
            matches = 0.2 if starter < 0 else 1.0 * (suit == starter & 3)
            fives += possible * each * matches
            fours += possible * each * (1 - matches)
    # A jack in a flush is nobs just when the starter is of that suit too.
    flush_nobs = COPIES[FIRST_KEEP + keep, JACK_INDEX]
    plain_nobs = max(has_nobs - fives * flush_nobs, 0.0)
    fit *= work.keep_odds[keep]
    plain, flush = fit * tables.keeps[role, keep], fit * tables.flush_keeps[role, keep]
    for bonus, weight in (
        (as_int64(0), plain * (1 - fours - fives - plain_nobs)),
        (as_int64(1), plain * plain_nobs),
        (as_int64(4), flush * fours),
        (5 + flush_nobs, flush * fives),
    ):
        if weight > 1e-9 * plain:
            at = work.holdings
            work.keep[at], work.held[at], work.bonus[at] = keep, held, bonus
            work.weight[at] = weight
            work.holdings += 1
