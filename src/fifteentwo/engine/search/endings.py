"""How the game ends along the line of play that a search chose.

A search keeps only values, which is all that Master needs. For the coach, `follow` goes down the
chosen line a second time and notes where the play stops, and `tally` counts the show from there.
"""

from ..core.counting import SCORES
from ..core.hands import CARDS, DEALER, SIZE, WITHOUT
from ..core.jit import Array, Struct, as_int64, compiled
from ..core.position import Position, after_card, after_go, can_play
from ..core.tables import PEGS, Tables
from ..objectives import SKUNKED_NEEDING
from .prospects import next_deal
from .walk import is_forced, play_last_cards, split_by_reply, walk
from .work import GO, LANES, PEGGED_OUT, TOTALS

PEG_OUT, THEY_PEG_OUT, COUNT_OUT, THEY_COUNT_OUT, ANOTHER_DEAL, WIN_LATER, SKUNK, SKUNKED = range(8)
TALLIES = 8


@compiled
def clear_stops(work: Struct) -> None:
    for lane in range(work.lanes):
        for pegs in range(PEGS):
            for total in range(TOTALS):
                work.stop_pegs[lane, pegs, total] = work.stop_totals[lane, pegs, total] = 0


@compiled
def add_stop(
    work: Struct, lane: int, pegs: int, their_pegs: int, their_hand: int, chance: float
) -> None:
    pegs = min(pegs, PEGS - 1)
    work.stop_pegs[lane, pegs, min(their_pegs, TOTALS - 1)] += chance
    if their_pegs < work.their_need_in[lane]:
        work.stop_totals[lane, pegs, min(their_pegs + their_hand, PEGGED_OUT - 1)] += chance


@compiled
def follow(
    tables: Tables,
    work: Struct,
    at: Position,
    hand: int,
    pegs: int,
    their_pegs: int,
    level: int,
    action: int,
    lanes: int,
) -> None:
    """Note where the play stops below this node. `lanes` has a bit for each whose line it is on."""
    if is_forced(work, at, hand, pegs, their_pegs):
        for entry in range(work.size[level, action]):
            rest, holding = (
                as_int64(work.rest[level, action, entry]),
                work.holding[level, action, entry],
            )
            ours, theirs = play_last_cards(tables, work, at, hand, rest, pegs, their_pegs)
            for lane in range(work.lanes):
                if lanes >> lane & 1:
                    chance = work.reach[level, action, entry] * work.lane_chance[holding, lane]
                    add_stop(
                        work, lane, ours, theirs, as_int64(work.show[holding, lane]), float(chance)
                    )
    elif at.role != work.role:
        split_by_reply(tables, work, at, work.their_need - their_pegs, level, action)
        for reply in range(GO + 1):
            if work.size[level + 1, reply]:
                if reply == GO:
                    after, points = after_go(tables, at), at.passed
                else:
                    after, points = after_card(tables, at, reply), tables.points[at.pile, reply]
                follow(
                    tables, work, after, hand, pegs, their_pegs + points, level + 1, reply, lanes
                )
    elif not can_play(tables, at.pile, hand):
        after = after_go(tables, at)
        follow(tables, work, after, hand, pegs + at.passed, their_pegs, level, action, lanes)
    else:
        choices = choose(tables, work, at, hand, pegs, their_pegs, level, action)
        for place in range(SIZE[hand]):
            chosen = choices >> LANES * place & lanes
            if chosen:
                rank = as_int64(CARDS[hand, place])
                after, rest = after_card(tables, at, rank), as_int64(WITHOUT[hand, rank])
                ours = pegs + tables.points[at.pile, rank]
                follow(tables, work, after, rest, ours, their_pegs, level, action, chosen)


@compiled
def choose(
    tables: Tables,
    work: Struct,
    at: Position,
    hand: int,
    pegs: int,
    their_pegs: int,
    level: int,
    action: int,
) -> int:
    """For each place in my hand, `LANES` bits: those of the lanes that play that card."""
    choices, column = 0, 0
    for place in range(4):
        column |= 1 << LANES * place
    for lane in range(LANES):
        work.best[0, lane] = -1e9
    for place in range(SIZE[hand]):
        rank = as_int64(CARDS[hand, place])
        if tables.next_pile[at.pile, rank] < 0 or (place and rank == CARDS[hand, place - 1]):
            continue
        for lane in range(LANES):
            work.value[1, lane] = 0
        after, rest = after_card(tables, at, rank), as_int64(WITHOUT[hand, rank])
        ours = pegs + tables.points[at.pile, rank]
        walk(tables, work, after, rest, ours, their_pegs, level, action, as_int64(1))
        for lane in range(work.lanes):
            if work.value[1, lane] > work.best[0, lane]:
                work.best[0, lane] = work.value[1, lane]
                choices = choices & ~(column << lane) | 1 << LANES * place + lane
    return choices


@compiled
def tally(tables: Tables, work: Struct, lane: int, out: Array) -> None:
    """Add a lane's chances to `out`, which has a place for each of the `TALLIES`."""
    dealing = work.role == DEALER
    for pegs in range(PEGS):
        need = work.need_in[lane] - pegs
        out_first = 0.0
        for hand in range(SCORES):
            if not dealing and hand >= need:
                out_first += work.hands[lane, hand]
        for theirs in range(TOTALS):
            their_need = work.their_need_in[lane] - theirs
            chance = work.stop_pegs[lane, pegs, theirs]
            if need <= 0 and (dealing or their_need > 0):
                _end(out, as_int64(PEG_OUT), their_need, chance)
            elif their_need <= 0:
                _end(out, as_int64(THEY_PEG_OUT), need, chance)
            else:
                _end(out, as_int64(COUNT_OUT), their_need, chance * out_first)
            chance = work.stop_totals[lane, pegs, theirs]
            if need > 0 and chance > 0:
                _tally_show(tables, work, lane, need, their_need, chance, out)


@compiled
def _tally_show(
    tables: Tables, work: Struct, lane: int, need: int, their_need: int, chance: float, out: Array
) -> None:
    """Count my hand and the crib. `their_need` is what is left after their hand."""
    dealing = work.role == DEALER
    if dealing and their_need <= 0:
        _end(out, as_int64(THEY_COUNT_OUT), need, chance)
        return
    # A hand with which I count out as the pone has been tallied, since theirs is never shown.
    for hand in range(SCORES if dealing else min(need, SCORES)):
        if not work.hands[lane, hand]:
            continue
        for crib in range(SCORES):
            share = chance * work.hands[lane, hand] * work.cribs[lane, crib]
            if not share:
                continue
            mine, theirs = need - hand - crib * dealing, their_need - crib * (not dealing)
            if mine <= 0:
                _end(out, as_int64(COUNT_OUT), theirs, share)
            elif theirs <= 0:
                _end(out, as_int64(THEY_COUNT_OUT), mine, share)
            else:
                win, skunk, skunked = next_deal(tables, work, mine, theirs)
                out[ANOTHER_DEAL] += share
                out[WIN_LATER] += share * win
                out[SKUNK] += share * skunk
                out[SKUNKED] += share * skunked


@compiled
def _end(out: Array, ending: int, losers_need: int, chance: float) -> None:
    out[ending] += chance
    if losers_need >= SKUNKED_NEEDING:
        out[SKUNK if ending in (PEG_OUT, COUNT_OUT) else SKUNKED] += chance
