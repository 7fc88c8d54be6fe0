"""My best line of play against the opponent's range, never against known cards."""

from ..core.hands import CARDS, EMPTY, SIZE, WITHOUT
from ..core.jit import Record, compiled, index, whole
from ..core.position import Position, after_card, after_go, can_play, is_over
from ..core.strategy import find_row
from ..core.tables import PEGS, Tables
from .opponent import SLIP, card_chances, size_up
from .work import GO, LANES, PEGGED_OUT


@compiled
def seat_range(work: Record, grain: float) -> None:
    """Start a search. Holdings lighter than `grain` are pooled, and one stands for each pool."""
    size, pool = 0, grain / 2
    for holding in range(work.holdings):
        weight = work.weight[holding]
        if weight < grain:
            pool += weight
            if pool < grain:
                continue
            weight, pool = grain, pool - grain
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
def search(tables: Tables, work: Record, at: Position, hand: int, pegs: int) -> None:
    """Leave each lane's value in `work.value[0]`. I have just pegged `pegs`."""
    for lane in range(LANES):
        work.value[0, lane] = 0
    _walk(tables, work, at, hand, pegs, whole(0), whole(0), whole(0), whole(0))


@compiled
def _walk(
    tables: Tables,
    work: Record,
    at: Position,
    hand: int,
    pegs: int,
    their_pegs: int,
    level: int,
    action: int,
    depth: int,
) -> None:
    """Add to `work.value[depth]` the worth of this node, over the holdings at `level`, `action`."""
    mine = at.role == work.role
    they_hold = 4 - SIZE[at.their_played if mine else at.played]
    if pegs >= work.need or their_pegs >= work.their_need or max(SIZE[hand], they_hold) <= 1:
        _settle(tables, work, at, hand, pegs, their_pegs, level, action, depth)
    elif not mine:
        _sort_replies(tables, work, at, work.their_need - their_pegs, level, action)
        for reply in range(GO + 1):
            if work.size[level + 1, reply]:
                if reply == GO:
                    after, points = after_go(tables, at), at.passed
                else:
                    after, points = after_card(tables, at, reply), tables.points[at.pile, reply]
                _walk(tables, work, after, hand, pegs, their_pegs + points, level + 1, reply, depth)
    elif not can_play(tables, at.pile, hand):
        after = after_go(tables, at)
        _walk(tables, work, after, hand, pegs + at.passed, their_pegs, level, action, depth)
    else:
        for lane in range(LANES):
            work.best[depth, lane] = -1e9
        for place in range(SIZE[hand]):
            rank = whole(CARDS[hand, place])
            if tables.next_pile[at.pile, rank] < 0 or (place and rank == CARDS[hand, place - 1]):
                continue
            for lane in range(LANES):
                work.value[depth + 1, lane] = 0
            after, rest = after_card(tables, at, rank), whole(WITHOUT[hand, rank])
            ours = pegs + tables.points[at.pile, rank]
            _walk(tables, work, after, rest, ours, their_pegs, level, action, depth + 1)
            for lane in range(LANES):
                work.best[depth, lane] = max(work.best[depth, lane], work.value[depth + 1, lane])
        for lane in range(LANES):
            work.value[depth, lane] += work.best[depth, lane]


@compiled
def _sort_replies(
    tables: Tables, work: Record, at: Position, need: int, level: int, action: int
) -> None:
    """Deal the holdings out by what they would do now."""
    # Slips are foreseen on their next turn alone; later ones cost more time than they tell.
    slip = 0.0 if level else SLIP
    if slip:
        size_up(tables, work, at)
    here, below, row = (index(level), index(action)), index(level + 1), find_row(tables, at)
    for rank in range(GO + 1):
        work.size[below, rank] = 0
    hand, stuck = whole(-1), False
    for entry in range(index(work.size[here])):
        # Holdings that differ only in their suits are neighbours, and play alike.
        if work.rest[here][entry] != hand:
            hand = whole(work.rest[here][entry])
            stuck = not can_play(tables, at.pile, hand)
            if not stuck:
                card_chances(tables, work, at, row, hand, need, slip)
        for place in range(index(1 if stuck else SIZE[index(hand)])):
            chance = 1.0 if stuck else work.chances[place]
            if chance > 0:
                reply = index(GO if stuck else CARDS[index(hand), place])
                end = index(work.size[below, reply])
                work.holding[below, reply, end] = work.holding[here][entry]
                work.rest[below, reply, end] = hand if stuck else WITHOUT[index(hand), reply]
                work.reach[below, reply, end] = work.reach[here][entry] * chance
                work.size[below, reply] += 1


@compiled
def _settle(
    tables: Tables,
    work: Record,
    at: Position,
    hand: int,
    pegs: int,
    their_pegs: int,
    level: int,
    action: int,
    depth: int,
) -> None:
    """Add the worth of a node at which nobody has a choice left."""
    here, lanes, value = (index(level), index(action)), index(work.lanes), work.value[index(depth)]
    rest, ours, theirs = whole(-1), pegs, their_pegs
    for entry in range(index(work.size[here])):
        if work.rest[here][entry] != rest:
            rest = whole(work.rest[here][entry])
            ours, theirs = _finish(tables, work, at, hand, rest, pegs, their_pegs)
        holding, reach = work.holding[here][entry], work.reach[here][entry]
        row = index(min(ours, PEGS - 1))
        for lane in range(lanes):
            total = min(theirs + work.show[holding, lane], PEGGED_OUT - 1)
            column = index(total if theirs < work.their_need_in[lane] else PEGGED_OUT)
            chance = reach * work.lane_chance[holding, lane]
            value[lane] += chance * work.prospects[lane, row, column]


@compiled
def _finish(
    tables: Tables, work: Record, at: Position, hand: int, rest: int, pegs: int, their_pegs: int
) -> tuple[int, int]:
    """Both sides' pegging once the last card each is played, or someone is out."""
    while pegs < work.need and their_pegs < work.their_need and not is_over(at):
        mine = at.role == work.role
        held = hand if mine else rest
        if can_play(tables, at.pile, held):
            rank = whole(CARDS[index(held), 0])
            points, at = (
                whole(tables.points[index(at.pile), index(rank)]),
                after_card(tables, at, rank),
            )
            hand, rest = (EMPTY, rest) if mine else (hand, EMPTY)
        else:
            points, at = at.passed, after_go(tables, at)
        pegs, their_pegs = (pegs + points, their_pegs) if mine else (pegs, their_pegs + points)
    return pegs, their_pegs
