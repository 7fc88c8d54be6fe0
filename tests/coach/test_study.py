"""The analysers and their reasons."""

import re

import pytest

from fifteentwo import CribbageError
from fifteentwo.engine.coach import analyse_discard, analyse_play, count_hand, practice


def option(answer, **wanted):
    ((name, value),) = wanted.items()
    return next(each for each in answer["options"] if each[name] == value)


def test_a_discard_reason_quotes_the_figures_beside_it():
    answer = analyse_discard("5H 5C 6D JS 9C KD", dealer=False)
    best, other = answer["options"][0], option(answer, discard=["9C", "KD"])
    assert f"keeps {best['hand'] - other['hand']:.1f} more in hand" in other["reason"]
    assert f"gives their crib {best['crib'] - other['crib']:.1f} more" in other["reason"]
    assert sum(outcome["starters"] for outcome in best["outcomes"]) == 46
    wins = [each["win"] for each in answer["options"]]
    assert (len(wins), wins) == (15, sorted(wins, reverse=True))


def test_a_five_lead_is_faulted_with_the_odds_of_its_answer():
    answer = analyse_play("5H 4C 9D KS", starter="2C", discards="QH 7D", dealer=False)
    five = option(answer, card="5H")
    odds = re.search(
        r"5 lead lets them make .*fifteen.* they hold (\d+)% of the time", five["reason"]
    )
    assert 50 < int(odds[1]) == round(100 * five["answered"])
    assert five["loss"] > 0


def test_near_the_finish_the_reason_is_the_score():
    reason = analyse_discard("AH 2C 4D 5S 5C KD", score="117*-119")["options"][-1]["reason"]
    assert reason.startswith(
        "You need 4; they need 2 and count first. Keeping A♥ 2♣ 4♦ 5♠, you peg out"
    )


def test_choices_too_close_to_tell_apart_are_equal():
    answer = analyse_discard("2H 3C 4D 4S KH QS", dealer=False, score="110-20")
    assert {each["grade"] for each in answer["options"]} <= {"best", "equal"}
    assert "all but won" in answer["options"][0]["reason"]


def test_who_played_what_is_worked_out_from_the_goes():
    answer = analyse_play("K Q A 2", played="K 7 Q", dealer=False)
    assert [play["mine"] for play in answer["plays"]] == [True, False, True]
    assert answer["count"] == 27
    assert {rank for rank, chance in answer["opponent"]["ranks"].items() if not chance} == {*"A234"}


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ({"hand": "5 5 6 J"}, "dealer or pone"),
        ({"hand": "5 5 6 J", "dealer": True}, "not your turn"),
        ({"hand": "5 5 6 J 7", "dealer": False}, "your cards: 5 given"),
        ({"hand": "5H 5C 6D JS", "dealer": False, "starter": "5H"}, "5H"),
        ({"hand": "5 5 6 J", "dealer": False, "score": "3*-9"}, "star says otherwise"),
        ({"hand": "5 5 6 J", "dealer": True, "played": "4 Z"}, "cards played"),
    ],
)
def test_an_impossible_position_is_named(question, cause):
    with pytest.raises(CribbageError, match=cause):
        analyse_play(**question)


@pytest.mark.parametrize(
    ("cards", "call"),
    [
        ("4 5 6 K 9", "Fifteen two, fifteen four, fifteen six, and a run of three is nine."),
        ("2 2 2 K 8", "Three of a kind for six."),
        ("2H 4H 6H 8H KS", "A flush for four."),
        ("J Q K 2 2", "A pair for two, and a run of three is five."),
        ("J Q K 2 7", "A run of three."),
        ("2 4 6 8 K", "No score."),
    ],
)
def test_a_hand_is_counted_as_players_say_it(cards, call):
    assert count_hand(cards)["call"] == call


def test_a_link_to_a_problem_gives_the_problem_that_the_first_release_gave():
    assert " ".join(practice.discard_problem("7")["cards"]) == "2H 6D TD JC JD JH"
    counting = practice.count_problem("7")
    assert counting == {"cards": ["AS", "4C", "JC", "QH"], "starter": "7S", "crib": False}
    assert practice.count_problem("8") != counting
