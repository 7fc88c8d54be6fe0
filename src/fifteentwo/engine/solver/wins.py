"""The win and skunk tables: the chances at the start of a deal, from self-played deals."""

import numpy as np

from ..core.counting import SPLITS, UNSEEN, hand_points, ranks_of
from ..core.hands import DEALER, JACK_INDEX, PONE, WITHOUT
from ..core.jit import Array, Struct, as_int64, compiled_each_run, new_struct
from ..core.points_play import best_split, draw_rank
from ..core.position import OPENING, after_card, after_go, can_play, is_over
from ..core.tables import TARGET, Tables
from ..objectives import SKUNKED_NEEDING

_MOST = TARGET + 1
"""More than anyone scores in a deal."""

_TALLY = np.dtype(
    [
        ("points", np.int64, (2,)),
        # Deals by the dealer's total and the pone's.
        ("totals", np.float64, (_MOST, _MOST)),
        # By role: deals in which it reaches so many points while the other has so many.
        ("reached", np.float64, (2, _MOST, _MOST)),
    ],
    align=True,
)


class WinCounter:
    """Tallies deals played for points, and turns them into winning chances."""

    def __init__(self, tables: Tables, seed: int) -> None:
        self._tables = tables
        self._rng = np.random.default_rng(seed)
        self._tallies = np.zeros(2, _TALLY)

    def play(self, deals: int) -> None:
        decks = self._rng.random((deals, 52)).argsort(axis=1)[:, :13].copy()
        draws = self._rng.random((deals, 8))
        _play_deals(self._tables, new_struct(UNSEEN), self._tallies, decks, draws)

    def publish(self) -> None:
        for rule, tally in enumerate(self._tallies):
            self._tables["wins"][rule] = win_chances(tally["totals"], tally["reached"][DEALER])
            self._tables["skunks"][rule] = skunk_chances(tally["totals"], tally["reached"])


def win_chances(totals: Array, reached: Array) -> Array:
    """The dealer's chance by the dealer's points to go and the pone's."""
    deals = totals.sum()
    out_first = reached.cumsum(axis=1)
    wins = np.zeros((TARGET + 1, TARGET + 1))
    # Someone always pegs, so each position leads only to those nearer the finish.
    for together in range(2, 2 * TARGET + 1):
        for dealer in range(max(1, together - TARGET), min(together, TARGET + 1)):
            pone = together - dealer
            onward = 1 - wins[pone:0:-1, dealer:0:-1].T
            later = (totals[:dealer, :pone] * onward).sum()
            wins[dealer, pone] = (out_first[dealer, pone - 1] + later) / deals
    return wins


def skunk_chances(totals: Array, reached: Array) -> Array:
    """Each role's chance of skunking the other, by the dealer's points to go and the pone's."""
    deals = totals.sum()
    out_first = reached.cumsum(axis=2)
    skunks = np.zeros((2, TARGET + 1, TARGET + 1))
    for together in range(2, 2 * TARGET + 1):
        for dealer in range(max(1, together - TARGET), min(together, TARGET + 1)):
            pone = together - dealer
            for role, need, their_need in ((DEALER, dealer, pone), (PONE, pone, dealer)):
                if their_need >= SKUNKED_NEEDING:
                    now = out_first[role, need, their_need - SKUNKED_NEEDING]
                    onward = skunks[1 - role, pone:0:-1, dealer:0:-1].T
                    later = (totals[:dealer, :pone] * onward).sum()
                    skunks[role, dealer, pone] = (now + later) / deals
    return skunks


@compiled_each_run
def _play_deals(tables: Tables, unseen: Struct, tallies: Array, decks: Array, draws: Array) -> None:
    split = np.empty((2, 6), np.int64)
    for deal in range(len(decks)):
        starter = decks[deal, 12]
        for role in range(2):
            cards = decks[deal, 6 * role : 6 * role + 6]
            choice = best_split(tables, unseen, cards, role, as_int64(5))
            for place in range(6):
                split[role, place] = cards[SPLITS[choice, place]]
        crib = np.array([split[0, 4], split[0, 5], split[1, 4], split[1, 5]])
        suited = crib[0] & 3 == crib[1] & 3 == crib[2] & 3 == crib[3] & 3
        four_flush = suited and crib[0] & 3 != starter & 3
        # The flush rule barely moves a discard, so one deal serves the tables of both rules.
        for rule in range(2):
            tally = tallies[rule]
            tally.points[0] = tally.points[1] = 0
            _peg(tally, as_int64(DEALER), 2 * (starter >> 2 == JACK_INDEX))
            _play(
                tables, tally, ranks_of(split[PONE, :4]), ranks_of(split[DEALER, :4]), draws[deal]
            )
            for role in range(2):
                _peg(tally, role, hand_points(tables, split[role, :4], starter))
            _peg(
                tally, as_int64(DEALER), hand_points(tables, crib, starter) - 4 * rule * four_flush
            )
            tally.totals[tally.points[DEALER], tally.points[PONE]] += 1


@compiled_each_run
def _play(tables: Tables, tally: Struct, hand: int, other: int, draws: Array) -> None:
    at, cards = OPENING, 0
    while not is_over(at):
        if can_play(tables, at.pile, hand):
            rank = draw_rank(tables, at, hand, as_int64(TARGET), draws[cards])
            _peg(tally, at.role, as_int64(tables.points[at.pile, rank]))
            at, hand, cards = after_card(tables, at, rank), as_int64(WITHOUT[hand, rank]), cards + 1
        else:
            _peg(tally, at.role, at.passed)
            at = after_go(tables, at)
        hand, other = other, hand


@compiled_each_run
def _peg(tally: Struct, role: int, points: int) -> None:
    for _ in range(points):
        tally.points[role] += 1
        tally.reached[role, tally.points[role], tally.points[1 - role]] += 1
