"""My best line of play against the opponent's range, never against known cards."""

import numpy as np

from ..core.hands import CARDS, EMPTY, SIZE, WITHOUT
from ..core.jit import Struct, as_index, as_int64, compiled
from ..core.position import Position, after_card, after_go, can_play, is_over
from ..core.strategy import find_row
from ..core.tables import PEGS, Tables
from ..objectives import SKUNKED_NEEDING
from .prospects import may_skunk_early
from .replies import card_chances, new_turn
from .work import GO, LANES, PEGGED_OUT

_GOLDEN, _ROOT_TWO = (5**0.5 - 1) / 2, 2**0.5


@compiled
def start_search(work: Struct, sample_below: float) -> None:
    """Put the range at the root of a search.

    Holdings less likely than `sample_below` are gathered into groups of about that chance, and one
    of each group is searched in place of the rest.
    """
    work.sample_below = sample_below
    size, pool = 0, sample_below / 2
    for holding in range(work.holdings):
        weight = work.weight[holding]
        if weight < sample_below:
            pool += weight
            if pool < sample_below:
                continue
            weight, pool = sample_below, pool - sample_below
        work.holding[0, 0, size], work.rest[0, 0, size] = holding, work.held[holding]
        work.reach[0, 0, size] = weight
        size += 1
    work.size[0, 0] = size
    total = 0.0
    for entry in range(size):
        total += work.reach[0, 0, entry]
    for entry in range(size):
        work.reach[0, 0, entry] /= total


@compiled
def search(tables: Tables, work: Struct, at: Position, hand: int, pegs: int) -> None:
    """Leave each lane's value in `work.value[0]`. I have just pegged `pegs`."""
    for lane in range(LANES):
        work.value[0, lane] = 0
    walk(tables, work, at, hand, pegs, as_int64(0), as_int64(0), as_int64(0), as_int64(0))


@compiled
def walk(
    tables: Tables,
    work: Struct,
    at: Position,
    hand: int,
    pegs: int,
    their_pegs: int,
    level: int,
    action: int,
    depth: int,
) -> None:
    """Add to `work.value[depth]` the worth of this node, over the holdings at `level`, `action`."""
    if is_forced(work, at, hand, pegs, their_pegs):
        _add_ending(tables, work, at, hand, pegs, their_pegs, level, action, depth)
    elif at.role != work.role:
        split_by_reply(tables, work, at, work.their_need - their_pegs, level, action)
        for reply in range(GO + 1):
            if work.size[level + 1, reply]:
                if reply == GO:
                    after, points = after_go(tables, at), at.passed
                else:
                    after, points = after_card(tables, at, reply), tables.points[at.pile, reply]
                walk(tables, work, after, hand, pegs, their_pegs + points, level + 1, reply, depth)
    elif not can_play(tables, at.pile, hand):
        after = after_go(tables, at)
        walk(tables, work, after, hand, pegs + at.passed, their_pegs, level, action, depth)
    else:
        for lane in range(LANES):
            work.best[depth, lane] = -1e9
        for place in range(SIZE[hand]):
            rank = as_int64(CARDS[hand, place])
            if tables.next_pile[at.pile, rank] < 0 or (place and rank == CARDS[hand, place - 1]):
                continue
            for lane in range(LANES):
                work.value[depth + 1, lane] = 0
            after, rest = after_card(tables, at, rank), as_int64(WITHOUT[hand, rank])
            ours = pegs + tables.points[at.pile, rank]
            walk(tables, work, after, rest, ours, their_pegs, level, action, depth + 1)
            for lane in range(LANES):
                work.best[depth, lane] = max(work.best[depth, lane], work.value[depth + 1, lane])
        for lane in range(LANES):
            work.value[depth, lane] += work.best[depth, lane]


@compiled
def is_forced(work: Struct, at: Position, hand: int, pegs: int, their_pegs: int) -> bool:
    """Whether nobody has a choice left."""
    they_hold = 4 - SIZE[at.their_played if at.role == work.role else at.played]
    out = pegs >= work.need or their_pegs >= work.their_need
    return bool(out or max(SIZE[hand], they_hold) <= 1)


@compiled
def split_by_reply(
    tables: Tables, work: Struct, at: Position, need: int, level: int, action: int
) -> None:
    """List the holdings at the next level, under each card or go that they might reply with.

    Play by eye gives every card some chance, which would multiply the holdings at each turn. So a
    holding's chance is cut into tickets no larger than `work.sample_below`, and each ticket goes
    whole to one card.
    """
    eye_share = work.eye_share_ahead
    if eye_share:
        new_turn(work)
    here, below, row = (
        (as_index(level), as_index(action)),
        as_index(level + 1),
        find_row(tables, at),
    )
    for rank in range(GO + 1):
        work.size[below, rank] = 0
    hand, stuck = as_int64(-1), False
    for entry in range(as_index(work.size[here])):
        # Holdings that differ only in their suits are neighbours, and play alike.
        if work.rest[here][entry] != hand:
            hand = as_int64(work.rest[here][entry])
            stuck = not can_play(tables, at.pile, hand)
            if not stuck:
                card_chances(tables, work, at, row, hand, need, eye_share)
        holding, reach = work.holding[here][entry], work.reach[here][entry]
        tickets = np.ceil(reach / work.sample_below)
        # Multiples of an irrational number spread the rounding evenly, and the same way each time.
        # From exactly 0, chances that add up to a hair under 1 would lose the last ticket.
        offset = holding * _GOLDEN + level * _ROOT_TWO + 1e-9
        due, given = offset - np.floor(offset), 0.0
        for place in range(as_index(1 if stuck else SIZE[as_index(hand)])):
            chance = 1.0 if stuck else work.chances[place]
            if eye_share:
                due += chance * tickets
                chance, given = (np.floor(due) - given) / tickets, np.floor(due)
            if chance > 0:
                reply = as_index(GO if stuck else CARDS[as_index(hand), place])
                end = as_index(work.size[below, reply])
                work.holding[below, reply, end] = holding
                work.rest[below, reply, end] = hand if stuck else WITHOUT[as_index(hand), reply]
                work.reach[below, reply, end] = reach * chance
                work.size[below, reply] += 1


@compiled
def _add_ending(
    tables: Tables,
    work: Struct,
    at: Position,
    hand: int,
    pegs: int,
    their_pegs: int,
    level: int,
    action: int,
    depth: int,
) -> None:
    """Add the worth of a node at which nobody has a choice left."""
    here, lanes, value = (
        (as_index(level), as_index(action)),
        as_index(work.lanes),
        work.value[as_index(depth)],
    )
    rest, ours, theirs = as_int64(-1), pegs, their_pegs
    early = may_skunk_early(work)
    for entry in range(as_index(work.size[here])):
        if work.rest[here][entry] != rest:
            rest = as_int64(work.rest[here][entry])
            ours, theirs = play_last_cards(tables, work, at, hand, rest, pegs, their_pegs)
        holding, reach = work.holding[here][entry], work.reach[here][entry]
        row = as_index(min(ours, PEGS - 1))
        for lane in range(lanes):
            total = min(theirs + work.show[holding, lane], PEGGED_OUT - 1)
            column = as_index(total if theirs < work.their_need_in[lane] else PEGGED_OUT)
            chance = reach * work.lane_chance[holding, lane]
            value[lane] += chance * work.prospects[lane, row, column]
        if early:
            for lane in range(lanes):
                if work.their_need_in[lane] - theirs >= SKUNKED_NEEDING:
                    value[lane] += reach * work.lane_chance[holding, lane] * work.early[lane, row]


@compiled
def play_last_cards(
    tables: Tables, work: Struct, at: Position, hand: int, rest: int, pegs: int, their_pegs: int
) -> tuple[int, int]:
    """Both sides' pegging once the last card each is played, or someone is out."""
    while pegs < work.need and their_pegs < work.their_need and not is_over(at):
        mine = at.role == work.role
        held = hand if mine else rest
        if can_play(tables, at.pile, held):
            rank = as_int64(CARDS[as_index(held), 0])
            points, at = (
                as_int64(tables.points[as_index(at.pile), as_index(rank)]),
                after_card(tables, at, rank),
            )
            hand, rest = (EMPTY, rest) if mine else (hand, EMPTY)
        else:
            points, at = at.passed, after_go(tables, at)
        pegs, their_pegs = (pegs + points, their_pegs) if mine else (pegs, their_pegs + points)
    return pegs, their_pegs
