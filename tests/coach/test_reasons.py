"""Positions in which a reason is easily got wrong, and what it must say in each."""

import pytest

from fifteentwo.engine.coach import analyse_discard, analyse_play

SKUNK_IN_SIGHT = {"cards": "5H 5C 6D JS 9C KD", "score": "80-112*"}


def laying_away(answer, *cards):
    return next(each for each in answer["options"] if each["discard"] == list(cards))


@pytest.mark.parametrize(
    ("cards", "score", "says"),
    [
        ("5 5 J Q A 2", "106*-117", ["You need 15; they need 4", "you count out", "holds 10"]),
        ("4 5 6 6 J Q", "90*-117", ["You need 31; they need 4", "you count out", "holds 12"]),
        ("2 5 6 8 9 Q", "119*-113", ["You need 2; they need 8", "you peg out", "on a lead of"]),
    ],
)
def test_an_endgame_discard_is_explained_by_how_the_game_ends(cards, score, says):
    worst = analyse_discard(cards, score=score)["options"][-1]
    assert [words for words in says if words not in worst["reason"]] == []
    assert "average" not in worst["findings"]


@pytest.mark.parametrize(
    ("typed", "score", "says"),
    [
        (("A 6 7 9", "9 6 6 10", "2", "10 K"), "115-112*", ["2 to peg", "two for fifteen"]),
        (("A 4 4 6", "A A 4 Q", "5", "6 7"), "109-117*", ["stop them pegging", "thirty-one"]),
        (("A 5 9 10", "6 9 3", "9", "3 Q"), "119*-115", ["You need 2", "you peg out"]),
        (("A 4 5 10", "5 J", "6", "3 K"), "110-115*", ["2 to peg", "two for thirty-one"]),
        (("A 4 K K", "7"), "120*-120", ["You each need 1", "lets them peg out"]),
        (("A 2 3 4", "7"), "120*-118", ["You need 1; they need 3", "and you are out"]),
        (("5 6 7 10", "J", "8", "2 3"), "116*-108", ["Your hand is enough", "they count out"]),
    ],
)
def test_an_endgame_card_is_explained_by_how_the_game_ends(typed, score, says):
    worst = analyse_play(*typed, score=score)["options"][-1]
    assert [words for words in says if words not in worst["reason"]] == []
    assert "points" not in worst["findings"]


def test_a_lost_game_is_played_for_the_skunk_line_when_skunks_count():
    answer = analyse_discard(**SKUNK_IN_SIGHT, objective="skunks")
    best = answer["options"][0]
    assert best["discard"] == ["6D", "9C"]
    assert "makes 11 or more with 24 of the 46 cuts, against 16" in best["reason"]
    assert laying_away(answer, "5C", "5H")["grade"] == "blunder"


def test_someone_who_plays_only_to_win_still_hears_of_the_skunk_line():
    answer = analyse_discard(**SKUNK_IN_SIGHT)
    assert {each["grade"] for each in answer["options"]} <= {"best", "equal"}
    for option in answer["options"]:
        assert "skunk" in option["findings"]
        assert "Keeping 5♣ 5♥ J♠ K♦, you are skunked" in option["reason"]


@pytest.mark.parametrize("tens", ["Q K", "10 K", "10 Q", "K K"])
def test_the_experts_two_three_is_no_error(tens):
    answer = analyse_discard(f"A 2 3 4 {tens}", dealer=True)
    assert laying_away(answer, "2", "3")["grade"] in ("best", "equal")


def test_the_best_card_against_the_solved_strategy_is_no_error():
    answer = analyse_play("A 4 K K", "7", score="120*-120")
    four = next(each for each in answer["options"] if each["card"] == "4")
    assert (four["grade"], four["findings"][0]) == ("equal", "against_solver")
    assert four["loss"] > 0.003
