"""Grades, and the split of a result into luck and skill."""

from dataclasses import replace
from statistics import fmean, stdev

import pytest

from fifteentwo import Count, Rules, replay
from fifteentwo.engine.coach import judge, review_game
from fifteentwo.engine.coach.grades import INACCURACY
from fifteentwo.engine.coach.show import judge_count
from fifteentwo.rules.cards import Card
from tests.support.games import cpu_game, staged

GAMES = 12
PAIRINGS = [("hard", "medium"), ("medium", "easy")]


@pytest.fixture(scope="module")
def reviews():
    return {
        levels: [review_game(cpu_game(levels, at * GAMES + seed)) for seed in range(GAMES)]
        for at, levels in enumerate(PAIRINGS)
    }


def splits(reviews, seat=0):
    return [review["seats"][seat]["split"] for review in reviews]


def parts(split):
    return sum(split["luck"].values()) + sum(split["skill"].values()) + split["stopped"]


def test_luck_and_skill_lead_from_an_even_chance_to_the_outcome(reviews):
    for review in (review for some in reviews.values() for review in some):
        for seat in (0, 1):
            (split,) = splits([review], seat)
            lost = sum(each["loss"] for each in review["decisions"] if each["seat"] == seat)
            assert split["skill"]["own"] == pytest.approx(-lost)
            assert split["stopped"] == 0
            assert 0.5 + parts(split) == pytest.approx(float(review["winner"] == seat), abs=1e-6)
            assert review["seats"][seat]["chances"][-1] == (review["winner"] == seat)


def test_luck_averages_zero_though_the_better_player_wins_more(reviews):
    luck = [sum(split["luck"].values()) for some in reviews.values() for split in splits(some)]
    assert abs(fmean(luck)) < 2.5 * stdev(luck) / len(luck) ** 0.5


@pytest.mark.parametrize("levels", PAIRINGS)
def test_the_weaker_level_loses_more_by_skill(reviews, levels):
    better, worse = (
        fmean(-split["skill"]["own"] for split in splits(reviews[levels], seat)) for seat in (0, 1)
    )
    assert worse > 1.3 * better > 0


def test_the_costliest_mistakes_come_first_and_can_be_tried_again(reviews):
    for review in reviews["medium", "easy"]:
        worst = [review["decisions"][at] for at in review["seats"][1]["costliest"]]
        losses = [each["loss"] for each in review["decisions"] if each["seat"] == 1]
        faults = sorted((loss for loss in losses if loss >= INACCURACY), reverse=True)
        assert [each["loss"] for each in worst] == faults[:3]
        for each in worst:
            assert all(option["reason"] for option in each["options"])
            assert each["kind"] == "play" or len(each["options"]) == 15


def test_every_reason_is_a_finished_sentence(reviews):
    for review in (review for some in reviews.values() for review in some):
        for decision in review["decisions"]:
            reason = decision["reason"]
            assert reason[0].isupper() and reason.endswith("."), reason
            assert not any(slip in reason for slip in ("None", "nan", "  ", "..", " .", "-0."))


def test_a_decision_is_judged_on_what_its_player_knew():
    record = cpu_game(("easy", "easy"), 1, Rules(target=61))
    steps = list(replay(record))
    for decision in review_game(record)["decisions"]:
        view = steps[decision["step"]].before.view(decision["seat"])
        alone = judge(view, [Card(code) for code in decision["chosen"]])
        assert alone == {name: decision[name] for name in alone}


def test_a_game_that_was_resigned_still_adds_up():
    whole = cpu_game(("easy", "easy"), 2)
    first = whole.deals[0]
    record = replace(whole, deals=(first,), scores=first.scores, winner=1, ending="resigned")
    (split,) = splits([review_game(record)])
    assert split["stopped"] < -0.1
    assert 0.5 + parts(split) == pytest.approx(0, abs=1e-6)


def test_counting_by_hand_is_reviewed_too():
    review = review_game(cpu_game(("medium", "easy"), 3, Rules(61, "muggins", 4)))
    assert {each["grade"] for each in review["decisions"] if each["kind"] == "count"} == {"best"}
    assert 0.5 + parts(splits([review])[0]) == pytest.approx(1 - review["winner"], abs=1e-6)

    plays = "TH 5S 3C 9D 4D 2C KS AC"
    game = staged(
        "TH 3C 4D KS 9C QD", "5S 9D 2C AC 2H KD", "5C", plays, rules=Rules(121, "muggins")
    )
    verdict = judge_count(game, Count(0, 4))
    assert (verdict["best"], verdict["grade"]) == (7, "blunder")
    assert verdict["reason"].endswith("Claiming 4 leaves 3 for them to take.")
