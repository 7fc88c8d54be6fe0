"""Grades, and the split of a result into luck and skill."""

from dataclasses import replace
from itertools import takewhile
from statistics import fmean, stdev

import pytest

from fifteentwo import Count, Rules, replay
from fifteentwo.engine.analysis import win_chance
from fifteentwo.engine.coach import judge, review_game
from fifteentwo.engine.coach.grades import is_fault
from fifteentwo.engine.coach.show import judge_count
from fifteentwo.rules.cards import Card
from fifteentwo.rules.records import RecordedDeal
from tests.support.games import cpu_game, cpu_steps, record_of, stacked_deck, staged
from tests.support.sweeps import slow

GAMES = 12
SHORT = Rules(target=61)
PAIRINGS = [("hard", "medium"), ("medium", "easy")]


@pytest.fixture(scope="module", params=[2, slow(GAMES)])
def reviews(request):
    seeds = range(request.param)
    return {
        levels: [review_game(cpu_game(levels, at * GAMES + seed, SHORT)) for seed in seeds]
        for at, levels in enumerate(PAIRINGS)
    }


def splits(reviews, seat=0):
    return [review["seats"][seat]["split"] for review in reviews]


def one_deal(pone, dealer, starter):
    """Seat 0's split, when it is the pone for one deal between two Hards and then resigns."""
    steps = cpu_steps(("hard", "hard"), 1, first_deck=stacked_deck(pone, dealer, starter))
    steps = list(
        takewhile(lambda step: not (step.before.deal and step.before.phase == "deal"), steps)
    )
    return splits([review_game(record_of(steps, winner=1, ending="resigned"))])[0], steps[-1].after


STRONG, WEAK = "5H 5C 5D JS KD 2C", "AC 3D 7H 9S QC KH"


def test_each_kind_of_luck_is_found_where_it_was_planted():
    lucky, _ = one_deal(STRONG, WEAK, "5S")
    plain, _ = one_deal(STRONG, WEAK, "8D")
    unlucky, _ = one_deal(WEAK, STRONG, "5S")
    # The first dealer wins 56% of games (DeLynn Colvert), and seat 0 is the pone.
    assert lucky["luck"]["first_deal"] == pytest.approx(-0.06, abs=0.007)
    # Three fives and a jack average 17 points, 9 more than most hands, at about 2.4% a point.
    assert lucky["luck"]["deals"] == plain["luck"]["deals"] > 0.2
    assert unlucky["luck"]["deals"] < -0.2
    # The fourth five adds 12 points to that average, and an eight falls 3 short of it.
    assert lucky["luck"]["starters"] > 0.1 > 0 > plain["luck"]["starters"]
    assert unlucky["luck"]["starters"] < -0.05
    # With those known, little is left for the hidden cards to explain.
    assert max(abs(split["luck"]["unseen_cards"]) for split in (lucky, plain, unlucky)) < 0.1


def test_changing_seats_changes_nothing_but_the_seats(reviews):
    def mirrored(deal):
        moves = [
            each._replace(move=replace(each.move, seat=1 - each.move.seat)) for each in deal.moves
        ]
        return RecordedDeal(
            1 - deal.dealer, deal.hands[::-1], deal.starter, moves, deal.scores[::-1]
        )

    record = cpu_game(PAIRINGS[1], GAMES, SHORT)
    deals = tuple(map(mirrored, record.deals))
    mirror = replace(record, deals=deals, scores=record.scores[::-1], winner=1 - record.winner)
    ours, theirs = reviews[PAIRINGS[1]][0]["seats"][0], review_game(mirror)["seats"][1]
    assert (ours["chances"], ours["tally"]) == (theirs["chances"], theirs["tally"])
    for part in ("luck", "skill"):
        assert ours["split"][part] == pytest.approx(theirs["split"][part], abs=1e-6)


def test_a_game_that_was_played_out_ends_in_certainty(reviews):
    for review in (review for some in reviews.values() for review in some):
        for seat, score in zip(review["seats"], review["scores"], strict=True):
            won = score == review["target"]
            assert (seat["chances"][-1], seat["split"]["outcome"]) == (won, won)
            assert seat["split"]["stopped"] == 0


def test_luck_averages_zero_though_the_better_player_wins_more(reviews):
    luck = [sum(split["luck"].values()) for some in reviews.values() for split in splits(some)]
    assert abs(fmean(luck)) < 2.5 * stdev(luck) / len(luck) ** 0.5


@pytest.mark.parametrize("reviews", [slow(GAMES)], indirect=True)
@pytest.mark.parametrize("levels", PAIRINGS)
def test_the_weaker_level_loses_more_by_skill(reviews, levels):
    better, worse = (
        fmean(-split["skill"]["own"] for split in splits(reviews[levels], seat)) for seat in (0, 1)
    )
    assert worse > 1.3 * better > 0


def test_the_costliest_mistakes_come_first_and_can_be_tried_again(reviews):
    for review in reviews["medium", "easy"]:
        worst = [review["decisions"][at] for at in review["seats"][1]["costliest"]]
        own = [each for each in review["decisions"] if each["seat"] == 1]
        faults = sorted((each["loss"] for each in own if is_fault(each["grade"])), reverse=True)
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


def test_a_decision_is_judged_on_what_its_player_knew(reviews):
    steps = list(replay(cpu_game(PAIRINGS[1], GAMES, SHORT)))
    for decision in reviews[PAIRINGS[1]][0]["decisions"]:
        view = steps[decision["step"]].before.view(decision["seat"])
        alone = judge(view, [Card(code) for code in decision["chosen"]])
        assert alone == {name: decision[name] for name in alone}


def test_resigning_between_deals_gives_up_the_chance_in_the_win_table():
    split, game = one_deal(STRONG, WEAK, "8D")
    assert split["stopped"] == pytest.approx(-win_chance(game.scores, 0, 0), abs=1e-6)


def test_counting_by_hand_is_reviewed_too():
    review = review_game(cpu_game(("hard", "easy"), 3, Rules(61, "muggins", 4)))
    counts = [each for each in review["decisions"] if each["kind"] == "count"]
    assert {each["grade"] for each in counts if each["seat"] == 0} == {"best"}
    assert any(each["chosen"] < each["best"] and each["loss"] for each in counts)
    assert review["seats"][0]["tally"]["count"]["loss"] == 0

    plays = "TH 5S 3C 9D 4D 2C KS AC"
    game = staged(
        "TH 3C 4D KS 9C QD", "5S 9D 2C AC 2H KD", "5C", plays, rules=Rules(121, "muggins")
    )
    verdict = judge_count(game, Count(0, 4))
    assert (verdict["best"], verdict["grade"]) == (7, "blunder")
    # Three points change sides, which is six between the players, at 1.5% to 2.5% a point.
    assert 6 * 0.015 < verdict["loss"] < 6 * 0.025
    assert verdict["reason"].endswith("Claiming 4 leaves 3 for them to take.")
