"""The search, against plain enumeration of the same opponent."""

import pytest

from fifteentwo import DECK, CribbageError, Rules
from fifteentwo.engine.analysis import discard_options, opponent_range, play_options, win_chance
from fifteentwo.engine.core.counting import ranks_of
from fifteentwo.engine.core.from_view import indices, my_turn, needs_of, plays_of
from fifteentwo.engine.core.jit import new_struct
from fifteentwo.engine.core.strategy import find_row
from fifteentwo.engine.core.tables import shipped_tables
from fifteentwo.engine.search import pegging
from fifteentwo.engine.search.pictures import GENERAL
from fifteentwo.engine.search.replies import card_chances, new_turn
from fifteentwo.engine.search.work import SEARCH_WORK, set_picture
from fifteentwo.rules.positions import read_discard
from tests.engine.enumeration import after, best_value
from tests.support.games import staged
from tests.support.sweeps import slow

BY_HAND = Rules(counting="manual")
"""The game then waits between the play and the show."""


@pytest.fixture(autouse=True)
def no_sampling(monkeypatch):
    monkeypatch.setattr(pegging, "THOROUGH", 1e-12)


def enumerated(game, worth):
    """The worth of each rank that can be played, over every hand in the opponent's range."""
    (me,) = game.waiting
    view, tables, work = game.view(me), shipped_tables(), new_struct(SEARCH_WORK)
    seen = {*view.hand, *view.discards, view.starter, *(card for _, card in view.plays)}
    set_picture(work, GENERAL)
    worlds = []
    for ranks, chance in opponent_range(view):
        free = [card for card in DECK if card not in seen]
        held = tuple(free.pop([card.rank for card in free].index(rank)) for rank in ranks)
        hands = (view.hand, held) if me == 0 else (held, view.hand)
        worlds.append((game._replace(hands=hands), chance))

    def replies(now):
        theirs = now.view(1 - me)
        hand = ranks_of(indices(theirs.hand))
        at = my_turn(tables, plays_of(theirs), int(theirs.is_dealer), hand)
        need = needs_of(theirs)[0]
        new_turn(work)
        card_chances(tables, work, at, find_row(tables, at), hand, need, GENERAL.eye_share)
        ranks = sorted(card.rank for card in theirs.hand)
        return list(zip(ranks, work["chances"].tolist(), strict=False))

    ranks = {card.rank for card in view.legal}
    return {rank: best_value(after(worlds, rank), me, replies, worth) for rank in ranks}


@pytest.mark.parametrize(
    ("pone", "dealer", "plays"),
    [
        slow("3C 4D 5H KS 9C QD", "7H 7S 8D AC 2H KD", "4D"),
        ("3C 4D 5H KS 9C QD", "7H 7S 8D AC 2H KD", "4D 7H"),
        slow("TC QH 2D 3S 9C QD", "KH AS 4C 6D 2H KD", "TC KH"),
        ("9D 8H 6S AD 9C QD", "7H 2S 4C JD 2H KD", "9D 7H 8H"),
    ],
)
def test_points_agree_with_enumeration(pone, dealer, plays):
    game = staged(pone, dealer, "6C", plays, rules=BY_HAND)
    (me,) = game.waiting
    plain = enumerated(game, lambda end: end.scores[me] - end.scores[1 - me])
    searched = {option.card.rank: option.pegging for option in play_options(game.view(me))}
    assert searched == pytest.approx(plain, abs=1e-3)


def test_chances_agree_with_enumeration_when_only_pegging_can_save_the_dealer():
    # With the starter, the two cards that the pone has shown are already worth 6.
    game = staged("5H KS 2D 3S 9C QD", "AS 4C 6D 7H 2H KD", "5C", "KS 6D 5H", (116, 117), BY_HAND)
    plain = enumerated(game, lambda end: end.winner == 1)
    searched = {option.card.rank: option.win for option in play_options(game.view(1))}
    assert searched == pytest.approx(plain, abs=1e-4)
    assert any(0.01 < chance < 0.99 for chance in plain.values())


@pytest.mark.parametrize("dealer_has", [slow(86), 88, slow(89)])
def test_skunks_agree_with_enumeration_when_the_pone_is_sure_to_count_out(dealer_has):
    game = staged(
        "5H 5S KD 4S 9C QD", "AS 4C 6D 7H 2H KH", "5C", "KD 6D", (113, dealer_has), BY_HAND
    )
    plain = enumerated(game, lambda end: end.scores[1] <= 90)
    searched = {option.card.rank: option.skunk for option in play_options(game.view(0), "skunks")}
    assert searched == pytest.approx(plain, abs=1e-4)
    assert any(0.01 < chance < 0.99 for chance in plain.values())


def test_a_go_rules_out_the_cards_that_would_have_fitted():
    game = staged("KC QC AS 2S 9C QD", "KD 9D 8D 7D 2H 3H", "6C", "KC 7D QC")
    holdings = opponent_range(game.view(0))
    assert sum(holding.chance for holding in holdings) == pytest.approx(1)
    assert min(rank for holding in holdings for rank in holding.ranks) == 5


def test_a_fifteen_that_was_not_taken_makes_a_five_unlikely():
    def five(plays):
        game = staged("KC 4C 3S 2S 9C QD", "9D 8D 7D 6H 2H 3H", "AC", plays)
        return sum(chance for ranks, chance in opponent_range(game.view(0)) if 5 in ranks)

    assert five("KC 9D") < five("") / 2


def test_a_hand_that_is_sure_to_count_out_first_is_kept():
    best = discard_options(read_discard("5H 5C JS KD 2C 9D", False, "111-100").view)[0]
    assert best.win > 0.999
    assert {card.code for card in best.discard} == {"2C", "9D"}


@pytest.mark.parametrize(
    ("scores", "dealer", "seat", "published"),
    [
        # The first dealer wins 56% of games (DeLynn Colvert).
        ((0, 0), 0, 0, 0.56),
        ((0, 0), 0, 1, 0.44),
        # A dealer on 35 against 37 wins 51% (Carte Primus).
        ((37, 35), 1, 1, 0.51),
        ((37, 35), 1, 0, 0.49),
    ],
)
def test_the_win_table_agrees_with_published_figures(scores, dealer, seat, published):
    assert win_chance(scores, dealer, seat) == pytest.approx(published, abs=0.007)


def test_the_win_table_knows_the_target_and_the_flush_rule():
    assert win_chance((0, 0), 0, 0, Rules(target=61)) == win_chance((60, 60), 0, 0)
    assert win_chance((100, 100), 0, 0, Rules(crib_flush=4)) != win_chance((100, 100), 0, 0)
    with pytest.raises(CribbageError, match="negative"):
        win_chance((-1, 0), 0, 0)
