"""How each keep pegs when both sides follow the strategy, over every pair of keeps."""

import numpy as np

from ..core.hands import CARDS, COPIES, FIRST_KEEP, KEEPS, ORDERS, RANK_COUNT, SIZE, WITHOUT
from ..core.jit import Array, Struct, as_int64, compiled_each_run, new_struct
from ..core.position import OPENING, Position, after_card, after_go, can_play, is_over
from ..core.strategy import find_row, read_shares
from ..core.tables import PEGS, SHARES, TARGET, Tables

_TALLY = np.dtype(
    [
        ("keeps", np.int64, (2,)),
        ("pegs", np.int64, (2,)),
        ("shares", np.int64, (9, 4)),
        ("outcomes", np.float64, (2, KEEPS, PEGS, PEGS)),
        ("net", np.float64, (2, KEEPS)),
    ],
    align=True,
)


def fit_outcomes(tables: Tables) -> None:
    tally = new_struct(_TALLY)
    _play_every_pair(tables, tally, tables["keeps"] / ORDERS[FIRST_KEEP:], OPENING)
    deals = tally["outcomes"].sum(axis=(2, 3))
    tables["pegging"] = tally["net"] / deals
    tables["outcomes"] = np.rint(255 * np.sqrt(tally["outcomes"] / deals[:, :, None, None]))


@compiled_each_run
def _play_every_pair(tables: Tables, tally: Struct, prior: Array, opening: Position) -> None:
    for pone in range(KEEPS):
        for dealer in range(KEEPS):
            chance = prior[0, pone] * prior[1, dealer]
            for rank in range(RANK_COUNT):
                for drawn in range(
                    COPIES[FIRST_KEEP + pone, rank] + COPIES[FIRST_KEEP + dealer, rank]
                ):
                    chance *= max(4 - drawn, 0)
            if chance > 0:
                tally.keeps[0], tally.keeps[1] = pone, dealer
                _play(tables, tally, opening, FIRST_KEEP + pone, FIRST_KEEP + dealer, chance)


@compiled_each_run
def _play(
    tables: Tables, tally: Struct, at: Position, hand: int, other: int, chance: float
) -> None:
    if is_over(at):
        for role in range(2):
            keep, mine, theirs = tally.keeps[role], tally.pegs[role], tally.pegs[1 - role]
            tally.outcomes[role, keep, min(mine, PEGS - 1), min(theirs, PEGS - 1)] += chance
            tally.net[role, keep] += chance * (mine - theirs)
    elif not can_play(tables, at.pile, hand):
        tally.pegs[at.role] += at.passed
        _play(tables, tally, after_go(tables, at), other, hand, chance)
        tally.pegs[at.role] -= at.passed
    else:
        shares = tally.shares[SIZE[hand] + SIZE[other]]
        read_shares(tables, at, find_row(tables, at), hand, TARGET, shares)
        for place in range(SIZE[hand]):
            if shares[place]:
                rank = as_int64(CARDS[hand, place])
                rest, onward = as_int64(WITHOUT[hand, rank]), chance * shares[place] / SHARES
                tally.pegs[at.role] += tables.points[at.pile, rank]
                _play(tables, tally, after_card(tables, at, rank), other, rest, onward)
                tally.pegs[at.role] -= tables.points[at.pile, rank]
