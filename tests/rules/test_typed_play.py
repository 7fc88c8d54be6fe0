"""Pegging positions in players' words. The meanings are model-labelled."""

import pytest

from fifteentwo import CribbageError
from fifteentwo.rules.positions import read_play


def plays(position):
    """The cards played, each of mine marked with a !."""
    view, reading = position
    return " ".join(reading.code(card) + "!" * (seat == 0) for seat, card in view.plays)


@pytest.mark.parametrize(
    ("hand", "played", "dealer", "meant", "count"),
    [
        ("4 5 9 K", "2 4 (6) 3 (9)", True, "2 4! 3", 9),
        ("4 5 9 K", "2 [2], 4 [6], 3 [9-3]", True, "2 4! 3", 9),
        ("4 5 9 K", "J 5 (15-2) 8", True, "J 5! 8", 23),
        ("4 5 9 K", "J 5 15 8", True, "J 5! 8", 23),
        ("4 5 9 K", "J, 5 fifteen two, 8 makes 23", True, "J 5! 8", 23),
        ("4 5 9 K", "J 5 for 2, 5 (20 for 2)", True, "J 5! 5", 20),
        ("4 5 9 K", "4 (Jh)", False, "4! JH", 14),
        ("2 3 Q K", "Q 10 K go 8", False, "Q! T K! 8", 8),
        ("2 3 Q K", "Q 10 K (30-1) go 8", False, "Q! T K! 8", 8),
        ("2 3 Q K", "Q 6 K go", False, "Q! 6 K!", 26),
        ("5 3 Q K", "Q 6 K, he says go, 5 (31-2) 9", False, "Q! 6 K! 5! 9", 9),
        ("6 J 9 4", "A 6 10 J A go", True, "A 6! T J! A", 0),
        ("4 5 9 K", "7 ?", None, "7", 7),
        ("4 5 9 K", "a 7 is led", True, "7", 7),
        ("4 5 9 A", "a 5", False, "A! 5", 6),
        ("4 5 9 K", "He led a 7, I played a 9 and he played an A. What now?", None, "7 9! A", 17),
        ("4 5 9 K", "me: 4, opp: 7", None, "4! 7", 11),
        ("4 5 9 K", "x 5 x", True, "Q 5! T", 25),
        ("4 5 9 K", "x 7", False, "K! 7", 17),
        ("I have 4 5 9 K and she leads a 6", "", None, "6", 6),
    ],
)
def test_the_play_is_read_with_its_counts_and_goes(hand, played, dealer, meant, count):
    position = read_play(hand, played, dealer=dealer)
    assert (plays(position), position.view.count) == (meant, count)
    again = read_play(position.understood)
    assert (plays(again), again.understood) == (meant, position.understood)


@pytest.mark.parametrize(
    ("played", "dealer", "cause"),
    [
        ("2 4 (7) 3", True, r"card 2: the count is 6, which does not fit “\(7\)”"),
        ("J 5 (15-4) 8", True, r"card 2: it pegs 2, which does not fit “\(15-4\)”"),
        ("J 5 (16) 8 ?", None, "card 2: the count is 15"),
        ("J 5 15 2 8", True, "could be points or a card"),
        ("2 4 go 3", True, "“go” cannot follow, as they can play at a count of 6"),
        ("J 9 6 go", True, "“go” cannot follow, as you can play at a count of 25"),
        ("K/10 5/15", False, "the count is 25"),
        ("go 7", True, "“go” comes before any card"),
        ("7 ? 4 8", True, "comes last"),
        ("I led 7", True, "7 would be their card"),
        ("he played 7 4, I played 9", None, "4 would be your card"),
    ],
)
def test_what_is_called_in_the_play_is_checked(played, dealer, cause):
    with pytest.raises(CribbageError, match=cause):
        read_play("4 5 9 K", played, dealer=dealer)


@pytest.mark.parametrize(
    "fields",
    [
        {"hand": "3 4 8 9 Q K", "discards": "Q K", "starter": "a 6", "score": "(20-30*)"},
        {"hand": "3 4 8 9 Q K, with the discards Q K", "starter": "cut 6", "score": "20-30*"},
        {"hand": "dealt 3 4 8 9 Q K, kept 3 4 8 9, cut a 6. Pone, 20-30"},
        {"hand": "3 4 8 9, Q K to his crib, 6 cut", "starter": "6", "score": "20-30"},
    ],
)
def test_any_field_may_name_the_discards_the_starter_and_the_score(fields):
    assert read_play(**fields).understood == "3 4 8 9, as pone at 20-30; starter 6; discards Q K"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"hand": "3 4 8 9 Q K"}, "your cards: 6 given"),
        ({"hand": "3 4 8 9 Q K", "discards": "Q J"}, "J is not among your six cards"),
        ({"hand": "3 4 8 9 cut 6", "starter": "7"}, "the starter: given in two places"),
        ({"hand": "3 4 played, 8 9"}, "“played” needs its cards after it"),
        ({"hand": "played 3 4, 8 9 Q in hand"}, "“in hand” needs its cards after it"),
        ({"hand": "I have a 4 8 9", "played": "3 K"}, "could start with an ace"),
        ({"hand": "3 4 Q K", "played": "x 7"}, "cannot come here"),
    ],
)
def test_fields_that_disagree_or_are_unclear_are_refused(fields, cause):
    with pytest.raises(CribbageError, match=cause):
        read_play(**fields, dealer=False)
