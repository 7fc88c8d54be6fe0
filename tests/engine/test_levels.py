"""How each CPU level plays."""

import subprocess
import sys
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from fifteentwo import Rules, View, parse_cards
from fifteentwo.engine.arena.contest import run_contest
from fifteentwo.engine.arena.games import Contest
from fifteentwo.engine.levels import LEVELS, choose_move, create_player
from fifteentwo.rules.cards import codes
from fifteentwo.rules.events import Shown
from fifteentwo.rules.positions import read_discard
from tests.support.games import random_game, staged
from tests.support.sweeps import slow


class AtRandom:
    def __init__(self, rng):
        self.rng = rng

    def discard(self, view):
        return self.rng.sample(view.hand, 2)

    def play(self, view):
        return self.rng.choice(view.legal)


def toss(level, cards, dealer, score="", seed=0, rules=None):
    view = read_discard(cards, dealer, score, rules or Rules()).view
    return set(codes(create_player(level, Random(seed)).discard(view)))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rules", [Rules(), Rules(61, "muggins", 4)])
@pytest.mark.parametrize("games", [1, slow(5)])
def test_every_position_of_a_senseless_game_gets_a_legal_answer(level, rules, games):
    for seed in range(games):
        for step in random_game(Random(seed), rules):
            for seat in step.before.waiting:
                move = choose_move(level, step.before.view(seat), Random(seed))
                assert step.before.apply(move)[1]


@pytest.mark.parametrize(
    ("better", "worse", "games", "at_least"),
    [
        ("easy", f"python:{__file__}:AtRandom", 100, 0.75),
        ("medium", "easy", 60, 0.6),
        ("hard", "medium", 120, 0.52),
        slow("medium", "easy", 200, 0.6),
        slow("hard", "medium", 600, 0.52),
    ],
)
def test_the_ladder(better, worse, games, at_least):
    assert run_contest(Contest((better, worse), games), workers=1).win_rate > at_least


@pytest.mark.parametrize("level", ["medium", "hard", "master"])
def test_whose_crib_it_is_matters(level):
    assert toss(level, "5H 5C AD 9S 9C 9D", dealer=True) == {"5H", "5C"}
    assert toss(level, "5H 5C AD 9S 9C 9D", dealer=False) != {"5H", "5C"}


@pytest.mark.parametrize("level", ["medium", "hard", "master"])
def test_a_card_that_wins_the_game_is_played(level):
    game = staged("7H 3C 4D KS 9C QD", "7S 9D 2C AC 2H KD", "6C", "7H", scores=(119, 119))
    assert create_player(level, Random(0)).play(game.view(1)).code == "7S"


def test_master_minds_the_score_and_hard_does_not():
    cards = "AH 2C 4D 5S 5C KD"
    assert toss("hard", cards, True) == toss("hard", cards, True, "118-119")
    assert toss("master", cards, True) != toss("master", cards, True, "118-119")


def test_master_varies_between_equal_choices():
    tosses = {frozenset(toss("master", "5H 5C 5D 5S KH KS", False, "0-0", n)) for n in range(3)}
    assert tosses == {frozenset({"KH", "KS"})}
    view = staged("KH KS QD QC 2H 3H", "7S 9D 2C AC 4H 8D", "6C").view(0)
    assert len({create_player("master", Random(seed)).play(view) for seed in range(12)}) > 1


def test_easy_sometimes_misses_a_score_in_the_play():
    game = staged("TH 3C 4D KS 9C QD", "5S 9D 2C AC 2H KD", "6C", "TH")
    fifteens = sum(choose_move("easy", game.view(1), Random(n)).card.rank == 5 for n in range(200))
    assert 140 < fifteens < 195


def showing(cards):
    """The pone's view when asked to count four cards, with the starter last."""
    *hand, starter = parse_cards(cards)
    rules, shown = Rules(counting="muggins"), Shown(0, tuple(hand), crib=False)
    return View(
        seat=0,
        phase="count",
        dealer=1,
        scores=(0, 0),
        hand=(),
        rules=rules,
        starter=starter,
        shown=shown,
    )


def answers(level, view, **options):
    rng = Random(1)
    return Counter(choose_move(level, view, rng, **options).points for _ in range(1000))


@pytest.mark.parametrize(
    ("cards", "claims"),
    [
        pytest.param("JH 2C 2D 8S QH", {3, 2}, id="nobs, but not the pair"),
        pytest.param("2H 4H 6H 8H KS", {4, 0}, id="the whole of a flush"),
        pytest.param("TH TC JD QS 2C", {8, 5}, id="the second run of a double run"),
        pytest.param("AH 4C KD 7S 9C", {2, 0}, id="a fifteen of three cards"),
        pytest.param("5H TC QD KS 2C", {6, 4, 2, 0}, id="a fifteen among many"),
        pytest.param("7H 8C 9D KS QC", {5}, id="never a plain fifteen or run"),
    ],
)
def test_easy_overlooks_what_people_do(cards, claims):
    given = answers("easy", showing(cards))
    assert given.most_common(1)[0][0] == max(claims)
    assert {*sorted(claims)[-2:]} <= set(given) <= claims


def test_the_weaker_the_level_the_more_it_misses():
    view = showing("4H 5H 6H JH 5C")
    # Four fifteens, a pair, two runs and a flush.
    short = {level: 1000 - answers(level, view)[20] for level in LEVELS}
    assert short["easy"] > 2 * short["medium"] > 200
    assert short["hard"] == short["master"] == 0
    assert answers("easy", view, careful=True) == {20: 1000}


def test_only_easy_lets_a_short_count_pass():
    view = replace(showing("4H 5H 6H JH 5C"), seat=1, phase="muggins", claim=16)
    assert set(answers("easy", view)) == {0, 4}
    assert answers("medium", view) == answers("easy", view, careful=True) == {4: 1000}


def test_easy_and_medium_never_load_the_compiler():
    code = (
        "import sys; from fifteentwo.engine.levels import create_player;"
        "create_player('easy'); create_player('medium'); sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
