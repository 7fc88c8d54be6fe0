"""One pass over the public tree of the play, carrying a vector over hands for each player.

Card removal is exact: each card played is weighted by the copies of its rank still unseen, and the
caller divides each hand's prior by the orders of its repeated ranks.
"""

import numpy as np

from ..core.hands import (
    CARDS,
    COPIES,
    EMPTY,
    FIRST,
    FIRST_KEEP,
    HANDS,
    RANK_COUNT,
    SIZE,
    VALUE,
    WITH,
)
from ..core.jit import Array, Struct, as_int64, compiled_each_run
from ..core.position import Position, after_card, after_go, can_play, play_alone
from ..core.strategy import find_row
from ..core.tables import MAX_PILES, MAX_ROWS, MAX_SHARES, Tables

LEARN, BEST_RESPONSE = 0, 1
_DEPTH = 24
_OFFSET = 64
"""Added to the points kept in `alone`, so that 0 can mean "not worked out yet"."""

SOLVER_WORK = np.dtype(
    [
        ("me", np.int64),
        ("mode", np.int64),
        ("left", np.int64, (RANK_COUNT,)),
        # Like the shipped shares, but with an entry for the lowest card too.
        ("start", np.int64, (MAX_ROWS + 1,)),
        ("strategy", np.float32, (2 * MAX_SHARES,)),
        ("regret", np.float32, (2 * MAX_SHARES,)),
        ("played", np.float32, (2 * MAX_SHARES,)),
        # By depth: each side's reach, the value to me of each hand, and of each card in it.
        ("own", np.float32, (_DEPTH, HANDS)),
        ("theirs", np.float32, (_DEPTH, HANDS)),
        ("value", np.float32, (_DEPTH, HANDS)),
        ("card_value", np.float32, (_DEPTH, 4 * HANDS)),
        # Endings that need no strategy, worked out when first met.
        ("has_ending", np.int8, (MAX_PILES,)),
        ("ending", np.int8, (MAX_PILES, 2, RANK_COUNT, 16)),
        ("alone", np.int8, (MAX_PILES, FIRST_KEEP)),
    ],
    align=True,
)

# By a card's rank and the rest of its hand: the hand with that card, and the card's entry in a row.
_HAND_WITH = WITH.T.astype(np.uint16, order="C")
_SIZES = SIZE[_HAND_WITH].astype(np.int64)
_PLACES = (np.cumsum(COPIES, axis=1) - COPIES)[_HAND_WITH, np.arange(RANK_COUNT)[:, None]]
_ENTRY = ((_HAND_WITH - FIRST[_SIZES]) * _SIZES + _PLACES).astype(np.uint16)


@compiled_each_run
def walk(
    tables: Tables, work: Struct, at: Position, own: int, theirs: int, net: int, weight: float
) -> None:
    """Leave in `work.value[own + theirs]` what each of my hands is worth from here.

    `own` and `theirs` count each side's turns so far, and `net` is my lead in points.
    """
    depth = own + theirs
    my_turn = at.role == work.me
    held, waiting = 4 - SIZE[at.played], 4 - SIZE[at.their_played]
    if held == 1 and waiting == 1:
        _one_card_each(tables, work, at, own, theirs, net, weight)
        return
    if waiting == 0:
        _one_side_out(tables, work, at, own, theirs, net, weight)
        return

    mine = held if my_turn else waiting
    value, below, card_value = work.value[depth], work.value[depth + 1], work.card_value[depth]
    responding = my_turn and work.mode == BEST_RESPONSE
    for hand in range(FIRST[mine], FIRST[mine + 1]):
        value[hand] = -1e30 if responding else 0
    reach = work.own[own] if my_turn else work.theirs[theirs]
    onward = work.own[own + 1] if my_turn else work.theirs[theirs + 1]
    next_own, next_theirs, sign = own + my_turn, theirs + 1 - my_turn, 2 * my_turn - 1
    row = find_row(tables, at)
    strategy = work.strategy[work.start[row] :]
    first, end = np.uint64(FIRST[held - 1]), np.uint64(FIRST[held])

    for rank in range(RANK_COUNT):
        if tables.next_pile[at.pile, rank] < 0:
            break
        hands, entry = _HAND_WITH[rank], _ENTRY[rank]
        copies = work.left[rank]
        if copies == 0 or VALUE[rank] <= at.floor:
            # Nobody can be holding this card.
            if my_turn:
                for rest in range(first, end):
                    card_value[entry[rest]] = 0
                    if responding:
                        value[hands[rest]] = max(value[hands[rest]], 0)
            continue
        for rest in range(first, end):
            onward[rest] = reach[hands[rest]] * (strategy[entry[rest]] if row >= 0 else 1)
        work.left[rank] -= 1
        lead = net + sign * tables.points[at.pile, rank]
        walk(
            tables, work, after_card(tables, at, rank), next_own, next_theirs, lead, weight * copies
        )
        work.left[rank] += 1
        if not my_turn:
            for hand in range(np.uint64(FIRST[mine]), np.uint64(FIRST[mine + 1])):
                value[hand] += below[hand]
        elif responding or row < 0:
            for rest in range(first, end):
                best = value[hands[rest]] if responding else -1e30
                value[hands[rest]] = max(best, below[rest])
        else:
            for rest in range(first, end):
                card_value[entry[rest]] = below[rest]
                value[hands[rest]] += strategy[entry[rest]] * below[rest]
    if my_turn and row >= 0 and not responding:
        _learn(tables, work, at, row, own, depth)

    if tables.count[at.pile] > 21:
        for hand in range(FIRST[held], FIRST[held + 1]):
            onward[hand] = 0 if can_play(tables, at.pile, hand) else reach[hand]
        lead = net + sign * at.passed
        walk(tables, work, after_go(tables, at), next_own, next_theirs, lead, weight)
        for hand in range(FIRST[mine], FIRST[mine + 1]):
            if not my_turn:
                value[hand] += below[hand]
            elif not can_play(tables, at.pile, hand):
                value[hand] = below[hand]


@compiled_each_run
def _learn(tables: Tables, work: Struct, at: Position, row: int, own: int, depth: int) -> None:
    held = 4 - SIZE[at.played]
    start = work.start[row]
    regret, played, strategy = work.regret[start:], work.played[start:], work.strategy[start:]
    value, card_value, reach = work.value[depth], work.card_value[depth], work.own[own]
    for rank in range(RANK_COUNT):
        if tables.next_pile[at.pile, rank] < 0:
            break
        for rest in range(np.uint64(FIRST[held - 1]), np.uint64(FIRST[held])):
            hand, entry = _HAND_WITH[rank, rest], _ENTRY[rank, rest]
            # Several lines of play share a two-card row, so each is weighted by how often my own
            # strategy leads to it.
            often = reach[hand] if held == 2 else np.float32(1)
            regret[entry] += often * (card_value[entry] - value[hand])
            played[entry] += reach[hand] * strategy[entry]


@compiled_each_run
def _one_card_each(
    tables: Tables, work: Struct, at: Position, own: int, theirs: int, net: int, weight: float
) -> None:
    if not work.has_ending[at.pile]:
        _find_ending(tables, work, at.pile)
    ending = work.ending[at.pile, int(at.role == work.me)]
    reach, value = work.theirs[theirs], work.value[own + theirs]
    total = np.float32(0)
    chances = work.card_value[own + theirs]
    for rank in range(RANK_COUNT):
        chances[rank] = reach[1 + rank] * np.float32(work.left[rank])
        total += chances[rank]
    for mine in range(RANK_COUNT):
        worth = np.float32(net) * total - reach[1 + mine] * np.float32(net + ending[mine, mine])
        for rank in range(RANK_COUNT):
            worth += chances[rank] * np.float32(ending[mine, rank])
        value[1 + mine] = worth * np.float32(weight * work.left[mine])


@compiled_each_run
def _find_ending(tables: Tables, work: Struct, pile: int) -> None:
    """My net points by who moves, my last card and theirs."""
    for mover in range(RANK_COUNT):
        for other in range(RANK_COUNT):
            start, first, second, sign, net = pile, mover, other, 1, 0
            if tables.next_pile[pile, mover] < 0:
                if tables.next_pile[pile, other] >= 0:
                    first, second, sign = other, mover, -1
                else:
                    start, net = 0, -1
            following = as_int64(tables.next_pile[start, first])
            reply = play_alone(tables, following, 1 + second, as_int64(-1))[0]
            net += sign * (tables.points[start, first] - reply)
            work.ending[pile, 1, mover, other] = net
            work.ending[pile, 0, other, mover] = -net
    work.has_ending[pile] = 1


@compiled_each_run
def _one_side_out(
    tables: Tables, work: Struct, at: Position, own: int, theirs: int, net: int, weight: float
) -> None:
    held = 4 - SIZE[at.played]
    reach, value = work.theirs[theirs], work.value[own + theirs]
    value[EMPTY] = 0
    for hand in range(FIRST[held], FIRST[held + 1]):
        if at.role != work.me and reach[hand] == 0:
            continue
        if work.alone[at.pile, hand] == 0:
            points = play_alone(tables, at.pile, hand, 2 * at.passed - 1)[0]
            work.alone[at.pile, hand] = _OFFSET + points
        points = work.alone[at.pile, hand] - _OFFSET
        ways = weight * _draws(work.left, hand)
        if at.role == work.me:
            value[hand] = ways * reach[EMPTY] * (net + points)
        else:
            value[EMPTY] += ways * reach[hand] * (net - points)


@compiled_each_run
def _draws(left: Array, hand: int) -> int:
    """In how many ways these ranks can be drawn, in one given order."""
    ways, repeats = 1, 0
    for place in range(SIZE[hand]):
        rank = CARDS[hand, place]
        repeats = repeats + 1 if place and CARDS[hand, place - 1] == rank else 0
        ways *= max(left[rank] - repeats, 0)
    return ways
