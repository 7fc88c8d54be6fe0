"""Counterfactual regret minimisation for the play, and exploitability by exact best response."""

import numpy as np

from ..core.hands import CARDS, COPIES, DEALER, FIRST, FIRST_KEEP, ORDERS, PONE, RANK_COUNT
from ..core.jit import Array, Struct, compiled_each_run, new_struct
from ..core.position import OPENING
from ..core.tables import SHARES, Tables
from .rows import build_rows
from .tree import BEST_RESPONSE, LEARN, SOLVER_WORK, walk

FULL_DECK = np.full(RANK_COUNT, 4)
TREMBLE = 0.01
"""How often each side plays at random while learning, so that it learns to answer odd play too."""


class Solver:
    """Solves the play for the keeps in `tables`, from a deck with `copies` of each rank."""

    def __init__(self, tables: Tables, copies: Array = FULL_DECK) -> None:
        self._tables = tables
        self._piles, self._sizes = build_rows(tables, copies)
        self._work = new_struct(SOLVER_WORK)
        self._work["left"] = copies
        starts = np.cumsum(np.diff(FIRST)[self._sizes] * self._sizes)
        self._work["start"][1 : len(starts) + 1] = starts
        self._entries = slice(0, starts[-1])
        self._draws = _draws_together(copies)
        self.rounds = 0
        self._set_strategy("regret", TREMBLE)

    def improve(self) -> None:
        """One round of discounted CFR (Brown and Sandholm, 2019), without negative regrets."""
        self.rounds += 1
        regret = self._work["regret"][self._entries]
        self._work["played"][self._entries] *= ((self.rounds - 1) / self.rounds) ** 3
        regret *= self.rounds**1.5 / (self.rounds**1.5 + 1)
        for role in (PONE, DEALER):
            self._set_strategy("regret", TREMBLE)
            self._values(role, LEARN)
            np.maximum(regret, 0, out=regret)

    def publish(self) -> None:
        """Round the average strategy into the tables' shares."""
        self._set_strategy("played", 0.0)
        _round_to_shares(self._tables, self._work, self._sizes)

    def exploitability(self) -> float:
        """Points a deal that the published shares lose to a best response, over both roles."""
        _read_shares(self._tables, self._work, self._sizes)
        gains = [self._values(role, BEST_RESPONSE) @ self._prior(role) for role in (PONE, DEALER)]
        deals = self._prior(PONE) @ self._draws @ self._prior(DEALER)
        return float(sum(gains) / 2 / deals)

    def _prior(self, role: int) -> Array:
        prior: Array = self._tables["keeps"][role] / ORDERS[FIRST_KEEP:]
        return prior

    def _values(self, role: int, mode: int) -> Array:
        work = self._work
        work["me"], work["mode"] = role, mode
        work["own"][0, FIRST_KEEP:] = self._prior(role)
        work["theirs"][0, FIRST_KEEP:] = self._prior(1 - role)
        walk(self._tables, work, OPENING, 0, 0, 0, 1.0)
        values: Array = work["value"][0, FIRST_KEEP:].astype(float)
        return values

    def _set_strategy(self, weights: str, tremble: float) -> None:
        work = self._work
        _normalise(self._tables, work, work[weights], self._piles, self._sizes, tremble)


def _draws_together(copies: Array) -> Array:
    """For each pair of keeps, in how many ways their eight ranks can be drawn in a given order."""
    held = COPIES[FIRST_KEEP:]
    draws = np.ones((len(held), len(held)))
    for rank in range(RANK_COUNT):
        ways = np.cumprod([1, *np.maximum(copies[rank] - np.arange(8), 0)])
        draws *= ways[held[:, rank, None] + held[None, :, rank]]
    return draws


@compiled_each_run
def _normalise(
    tables: Tables, work: Struct, weights: Array, piles: Array, sizes: Array, tremble: float
) -> None:
    """Make the strategy proportional to `weights` among the cards that fit."""
    for row in range(len(piles)):
        size, entry = sizes[row], work.start[row]
        room = 31 - tables.count[piles[row]]
        highest = room - 1 if room < 10 else RANK_COUNT
        for hand in range(FIRST[size], FIRST[size + 1]):
            total, choices, legal = 0.0, 0, 0
            for place in range(size):
                rank = CARDS[hand, place]
                if rank <= highest and (place == 0 or rank != CARDS[hand, place - 1]):
                    total += weights[entry + place]
                    choices += 1
                    legal |= 1 << place
            slip = tremble if total > 0 else 1.0
            scale = (1 - slip) / total if total > 0 else 0.0
            for place in range(size):
                chance = weights[entry + place] * scale + slip / max(choices, 1)
                work.strategy[entry + place] = chance if legal >> place & 1 else 0
            entry += size


@compiled_each_run
def _round_to_shares(tables: Tables, work: Struct, sizes: Array) -> None:
    for row in range(len(sizes)):
        size, entry, share = sizes[row], work.start[row], tables.row_start[row]
        for _ in range(FIRST[size], FIRST[size + 1]):
            # The running total is rounded, not each share, so that the shares add up to SHARES.
            running = np.float64(work.strategy[entry])
            for place in range(1, size):
                before = int(running * SHARES + 0.5)
                running += work.strategy[entry + place]
                tables.shares[share] = int(running * SHARES + 0.5) - before
                share += 1
            entry += size


@compiled_each_run
def _read_shares(tables: Tables, work: Struct, sizes: Array) -> None:
    for row in range(len(sizes)):
        size, entry, share = sizes[row], work.start[row], tables.row_start[row]
        for _ in range(FIRST[size], FIRST[size + 1]):
            rest = SHARES
            for place in range(1, size):
                work.strategy[entry + place] = tables.shares[share] / SHARES
                rest -= tables.shares[share]
                share += 1
            work.strategy[entry] = rest / SHARES
            entry += size
