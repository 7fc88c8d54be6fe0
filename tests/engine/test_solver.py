"""The solver, on a deck small enough to check by brute force."""

from itertools import combinations_with_replacement, product
from math import comb, prod

import numpy as np
import pytest

from fifteentwo import DECK
from fifteentwo.engine.core.counting import ranks_of
from fifteentwo.engine.core.from_view import indices, my_turn, plays_of
from fifteentwo.engine.core.jit import new_struct
from fifteentwo.engine.core.strategy import find_row, read_shares
from fifteentwo.engine.core.tables import LAYOUT, SHARES, shipped_tables
from fifteentwo.engine.solver.cfr import Solver
from fifteentwo.engine.solver.piles import build_piles
from fifteentwo.engine.solver.wins import skunk_chances, win_chances
from fifteentwo.rules.staging import game_at_lead
from tests.engine.enumeration import best_value

# Pairs, runs, fifteens, goes and 31 all turn up among these.
COPIES = {4: 3, 5: 3, 6: 2, 10: 3}


@pytest.fixture(scope="module")
def tables():
    tables = new_struct(LAYOUT)
    build_piles(tables)
    tables["keeps"] = 1
    return tables


def deals():
    """Each pair of hands as a game, and in how many ways it can be dealt."""
    hands = list(combinations_with_replacement(COPIES, 4))
    for pone, dealer in product(hands, hands):
        ways = prod(
            comb(copies, pone.count(rank))
            * comb(max(copies - pone.count(rank), 0), dealer.count(rank))
            for rank, copies in COPIES.items()
        )
        if ways:
            stock = {rank: [card for card in DECK if card.rank == rank] for rank in COPIES}
            cards = tuple(tuple(stock[rank].pop() for rank in hand) for hand in (pone, dealer))
            yield (pone, dealer), game_at_lead(1, cards), ways


def plain_exploitability(tables):
    def replies(game):
        view, shares = game.view(game.waiting[0]), np.zeros(4, np.int64)
        hand = ranks_of(indices(view.hand))
        at = my_turn(tables, plays_of(view), int(view.is_dealer), hand)
        read_shares(tables, at, find_row(tables, at), hand, 121, shares)
        return zip(sorted(card.rank for card in view.hand), shares / SHARES, strict=False)

    every, gained = list(deals()), 0.0
    for me in (0, 1):
        for hand in {hands[me] for hands, _, _ in every}:
            worlds = [(game, ways) for hands, game, ways in every if hands[me] == hand]
            gained += best_value(
                worlds, me, replies, lambda game, me=me: game.scores[me] - game.scores[1 - me]
            )
    return gained / 2 / sum(ways for _, _, ways in every)


def test_the_solver_converges_and_reports_its_exploitability_truly(tables):
    solver = Solver(tables, np.array([COPIES.get(rank, 0) for rank in range(1, 14)]))
    figures = []
    for rounds in (1, 100):
        for _ in range(rounds):
            solver.improve()
        solver.publish()
        figures.append(solver.exploitability())
        assert figures[-1] == pytest.approx(plain_exploitability(tables), abs=1e-4)
    assert figures[0] > 0.5
    # Never 0: with two cards left the strategy forgets its own, and in so small a deck they tell.
    assert 0 <= figures[1] < 0.15


def test_the_shipped_automaton_is_the_one_that_is_built(tables):
    for name in ("next_pile", "points", "count"):
        assert np.array_equal(tables[name], shipped_tables()[name])


def test_the_win_table_of_a_game_in_which_the_dealer_alone_pegs_ten():
    totals, reached = np.zeros((122, 122)), np.zeros((122, 122))
    totals[10, 0] = reached[1:11, 0] = 1
    wins = win_chances(totals, reached)
    assert (wins[10, 1], wins[11, 10], wins[11, 11], wins[121, 121]) == (1, 0, 1, 1)


def test_the_skunk_table_of_a_game_in_which_the_dealer_alone_pegs_ten():
    totals, reached = np.zeros((122, 122)), np.zeros((2, 122, 122))
    totals[10, 0] = reached[1, 1:11, 0] = 1
    by_pone, by_dealer = skunk_chances(totals, reached)
    assert (by_dealer[10, 31], by_dealer[10, 30], by_dealer[11, 41], by_dealer[11, 40]) == (
        1,
        0,
        1,
        0,
    )
    assert (by_pone[41, 10], by_pone[40, 10], by_pone[10, 41]) == (1, 0, 0)
