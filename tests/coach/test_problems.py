"""Pegging and endgame problems, and reviewed positions with their suits changed."""

from dataclasses import replace

import pytest

from fifteentwo import Rules, score_hand
from fifteentwo.engine.coach import hint, judge, review_game
from fifteentwo.engine.coach.choices import Choices
from fifteentwo.engine.coach.drills import DISGUISES, cards_of, disguised, view_of
from fifteentwo.engine.coach.grades import is_fault
from fifteentwo.engine.coach.problems import endgame_problem, pegging_problem
from fifteentwo.engine.steps import all_at_once
from tests.support.games import cpu_game
from tests.support.sweeps import sweep


def ranks(cards):
    return sorted(card[0] for card in cards)


@pytest.mark.parametrize("seed", sweep(range(8), quick=range(3)))
@pytest.mark.parametrize(("pose", "margin"), [(pegging_problem, 0.01), (endgame_problem, 0.02)])
def test_the_coach_finds_one_answer_clearly_best(pose, margin, seed):
    problem = all_at_once(pose(str(seed)))
    view = view_of(problem["position"], Rules())
    best = hint(view)["cards"]
    assert ranks(best) == ranks(problem["options"][0]["cards"])
    assert len(problem["options"]) == (15 if problem["kind"] == "discard" else len(view.legal))
    choices = Choices(view)
    for option in problem["options"]:
        verdict = choices.verdict(choices.place_of(cards_of(option["cards"])))
        assert verdict["reason"] == option["reason"]
        if ranks(option["cards"]) == ranks(best):
            assert not is_fault(verdict["grade"])
        else:
            assert is_fault(verdict["grade"]) and verdict["loss"] >= margin
    if pose is endgame_problem:
        assert min(view.scores) >= 110
        assert ranks(hint(replace(view, scores=(0, 0)))["cards"]) != ranks(best)


def test_a_link_to_a_problem_keeps_giving_that_problem():
    # These are what the seeds gave when the problems were first offered.
    pegging = all_at_once(pegging_problem("7"))["position"]
    assert (pegging["hand"], pegging["pile"]) == (["4H", "JH", "QH", "KH"], ["JC"])
    endgame = all_at_once(endgame_problem("7"))["position"]
    assert (endgame["hand"], endgame["scores"]) == (["3D", "4H", "6D", "6H"], [114, 113])


def test_a_reviewed_move_is_graded_the_same_in_other_suits():
    review = review_game(cpu_game(["easy", "easy"], 3, Rules(61)))
    assert len(review["decisions"]) > 20
    for number, decision in enumerate(review["decisions"]):
        suits = DISGUISES[number % len(DISGUISES)]
        position = disguised(decision["position"], number)
        chosen = cards_of([card[0] + suits[card[1]] for card in decision["chosen"]])
        verdict = judge(view_of(position, Rules(61)), chosen)
        assert verdict["grade"] == decision["grade"]
        assert verdict["loss"] == pytest.approx(decision["loss"], abs=1e-4)


def test_every_suit_changes_and_a_flush_and_nobs_remain():
    position = {
        "hand": [],
        "discards": [],
        "plays": [],
        "pile": [],
        "starter": "KH",
        "shown": {"cards": ["2H", "4H", "8H", "JH"], "crib": True},
    }
    for number in range(20):
        changed = disguised(position, number)
        assert changed["starter"] != "KH"
        (starter,), cards = cards_of([changed["starter"]]), cards_of(changed["shown"]["cards"])
        assert score_hand(cards, starter, True).total == 6
