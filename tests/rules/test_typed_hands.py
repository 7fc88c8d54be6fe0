"""Hands to count and to discard from, in players' words. The meanings are model-labelled."""

import pickle

import pytest

from fifteentwo import CardError, CribbageError, parse_cards, read_cards
from fifteentwo.engine.coach import count_hand
from fifteentwo.rules.notation import parse_score
from fifteentwo.rules.positions import read_discard, read_hand


def codes(reading):
    return " ".join(map(reading.code, reading.cards))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("starter 5c, hand jc 5s 5d 5h", "JC 5S 5D 5H 5C"),
        ("cut 9h: 3c 4c 7c kc", "3C 4C 7C KC 9H"),
        ("9h cut 3c 4c 7c kc", "3C 4C 7C KC 9H"),
        ("cut 9h 3c 4c 7c kc", "3C 4C 7C KC 9H"),
        ("3c, 9h (cut), 4c, 7c, kc", "3C 4C 7C KC 9H"),
        ("9h | 3c 4c 7c kc", "3C 4C 7C KC 9H"),
        ("3c 4c [9h] 7c kc", "3C 4C 7C KC 9H"),
        ("*9h 3c 4c 7c kc", "3C 4C 7C KC 9H"),
        ("9h | 3c | 4c | 7c | kc", "9H 3C 4C 7C KC"),
        ("hand + starter: 9h 3c 4c 7c kc", "9H 3C 4C 7C KC"),
        ("9h starter, 3c 4c 7c kc in hand", "3C 4C 7C KC 9H"),
        ("5-6-6-7 with an 8 cut", "5 6 6 7 8"),
        ("5-6-6-7 WITH A 9 CUT", "5 6 6 7 9"),
        ("a 3 9 9 with a 2 as the starter", "A 3 9 9 2"),
        ("4-4-6-Q. The starter was a K!", "4 4 6 Q K"),
        ("I have a 5 5 5 J and he cut a 5", "5 5 5 J 5"),
        ("I have a 5 5 J and he cut an A", "A 5 5 J A"),
        ("a 2 3 4 5", "A 2 3 4 5"),
        ("a 5, a 6, a 7, an 8 and a 9", "5 6 7 8 9"),
        ("my hand is a 6 k 6, with the 3 as the starter", "A 6 K 6 3"),
        ("2 3 4 9 WITH A AS THE STARTER", "2 3 4 9 A"),
        ("CRIB: A 3D, KD, A 3S AND THE QS. THE CUT IS A 6C", "3D KD 3S QS 6C"),
        ("A,A,7,7 w/ 8 cut", "A A 7 7 8"),
        ("2h 3h 4h as cut 5d", "2H 3H 4H AS 5D"),
        ("2h 3h 4h 6c with 5d as starter", "2H 3H 4H 6C 5D"),
        ("two 4s, two 6s and a 9", "4 4 6 6 9"),
        ("a pair of sixes, three 9's", "6 6 9 9 9"),
        ("3 5s and a jack, 4 cut", "5 5 5 J 4"),
        ("one 5, two jacks and a 4, cut 9", "5 J J 4 9"),
        ("one two three four five", "A 2 3 4 5"),
        ("6 3 2 Js 5s", "6 3 2 JS 5S"),
        ("2 4 6 8 all hearts, K cut", "2H 4H 6H 8H K"),
        ("2, 4, 6 and 8 of clubs with the king of spades", "2C 4C 6C 8C KS"),
        ("♥ 2 4 6 8 ♠ K", "2H 4H 6H 8H KS"),
        ("2 3 4 jack of hearts, 5 of hearts", "2 3 4 JH 5H"),
        ("dealt 2 3 7 9 Jh Js, threw Jh 2, cut 5s", "3 7 9 JS 5S"),
        ("kingofdiamonds 5h5c5dcut5s", "KD 5H 5C 5D 5S"),
        ("How many points is 4 5 5 6 with a K turned up?", "4 5 5 6 K"),
    ],
)
def test_a_hand_is_read_with_its_starter_last(typed, meant):
    assert codes(read_hand(typed).reading) == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("4 5 6 with a 5 cut", "four cards besides the starter, 5, not three"),
        ("4 5 6 with a 5 as the starter", "not three"),
        ("4h 5h 6h with 5d as starter", "not three"),
        ("A 2 3 4 5 6", r"six cards, five needed \(read as A 2 3 4 5 6\)"),
        ("5 6 cut 7 8 9", "“cut” needs one card of its own"),
        ("2 3 4, cut 5 6", "“cut” needs one card of its own"),
        ("2 3 4 cut 5, starter 6", "both 5 and 6 are named as the starter"),
        ("hand 2 3 4 crib 5 6", "one hand at a time"),
        ("my hand 2h 4h 6h 8h, cut K, my crib", "unclear which to count"),
        ("2 8s 7 6 K", "could be two 8s, or 2 and 8♠"),
        ("3x5 J 4", "“times” or a ten-card"),
        ("two pair 5 6 J", "is unclear"),
        ("fives 6 7 8 9", "does not say how many"),
        ("2 3 4 J of hearts, 5 of hearts", "one card or of 4"),
        ("2 4 6 8 flush, K cut", "name the suit"),
        ("4 5 6 J is 9", "“is” is not a card"),
        ("4 5 6 J = 9", "leave out what they score"),
        ("4 5 ? J 9 K", "“\\?” is not a card"),
        ("4 5 6 J done", "“done” is not a card"),
        ("4 5 6 often 9", "“often” is not a card"),
        ("1. 5h 5c 5d js", "a number in a list"),
        ("J Q x 5 5", "makes a pair or a run"),
        ("4 5 6 J, he led 9", "cards played are not counted"),
    ],
)
def test_what_is_unclear_is_refused_with_its_cause(typed, cause):
    with pytest.raises(CribbageError, match=cause):
        read_hand(typed)


@pytest.mark.parametrize(
    ("typed", "total", "note"),
    [
        ("starter 5c, hand jc 5s 5d 5h", 29, None),
        ("5c / jc 5s 5d 5h", 29, "The 5♣ is set apart, so it is read as the starter."),
        # Each ten-card makes fifteen with the 5, and with A and 4.
        ("A-4-x-x-5", 8, "two need not be a pair. Here they are 10 and K."),
        # 7 and 8 make fifteen, and the run stops at the 9.
        ("7 8 9 x 2", 5, "Here it is taken as K."),
        ("K 10 face card 2 4", 0, "Here it is taken as Q."),
        ("2c 4c 6c 8c | Kd", 4, None),
        ("2c 4c 6c 8c | Kd crib", 0, "no flush in the crib"),
        ("I had 2c 4c 6c 8c in my crib, Kd cut", 0, "no flush in the crib"),
        ("2c 4c 6c 8c Kd, as pone at 100-90", 4, "does not depend on the score or on who deals"),
    ],
)
def test_a_count_says_what_was_assumed(typed, total, note):
    count = count_hand(typed)
    assert count["total"] == total
    assert note in " ".join(count["notes"]) if note else count["notes"] == []
    assert count_hand(count["understood"])["total"] == total


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("two 9s 7 4 Q 3, my crib", "3 4 7 9 9 Q, as dealer at 0-0"),
        ("4-6-9-x-x-x, pone", "4 6 9 10 Q K, as pone at 0-0"),
        ("A-2-5-5-10-K (97-110*)", "A 2 5 5 10 K, as pone at 97-110"),
        ("A-2-5-5-10-K 45-67 opponent's crib", "A 2 5 5 10 K, as pone at 45-67"),
        ("(0*-0) 55-66-78", "5 5 6 6 7 8, as dealer at 0-0"),
        ("55-66-78 dealer", "5 5 6 6 7 8, as dealer at 0-0"),
        ("As dealer at 88 to 79 I hold 5 5 6 J 9 K", "5 5 6 9 J K, as dealer at 88-79"),
        ("556J9K, he deals, I'm down 104-99. What do I throw?", "5 5 6 9 J K, as pone at 99-104"),
        ("opp 99, me 104, not my crib: 556J9K", "5 5 6 9 J K, as pone at 104-99"),
        ("He needs 10 to win, I need 6, my crib, 556J9K", "5 5 6 9 J K, as dealer at 115-111"),
        ("AT 5 5 6 7 dealer", "A 5 5 6 7 10, as dealer at 0-0"),
        ("556J9K, 100 all, I deal", "5 5 6 9 J K, as dealer at 100-100"),
        ("kept 5 5 6 J, threw 9 K to his crib", "5 5 6 9 J K, as pone at 0-0"),
        ("5h 5c 6d js 9c AS dealer", "A♠ 5♣ 5♥ 6♦ 9♣ J♠, as dealer at 0-0"),
    ],
)
def test_a_discard_may_give_the_score_and_the_dealer_in_its_line(typed, meant):
    assert read_discard(typed).understood == meant


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        (("5 5 6 J 9 cut K", True), "leave out the starter, K"),
        (("5 5 6 J 9 and a K", None), "dealer or pone"),
        (("5 5 6 J and a K", True), "five cards, six needed"),
        (("5h 5c 6d js 9c as dealer",), "five cards, six needed"),
        (("A 3 104-99", True), "two cards, six needed"),
        (("556J9K, my crib", False), "you are pone, but “my crib” says otherwise"),
        (("556J9K 10*-20 pone",), "you are dealer, but “pone” says otherwise"),
        (("556J9K 104-99", True, "99-104"), "two scores are given"),
        (("556J9K 121-99", True), "over at 121"),
        (("556J9K me: 110 opp: 115 (dealer)",), "could be either player"),
        (("556J9K 110-115 (dealer)",), "could be either player"),
        (("556J9K", True, "-5-10"), "not a score"),
        (("556J9K crib",), "“my crib” or “their crib”"),
        (("556J9K, threw 9 Q", True), "Q is not among your six cards"),
        (("5 5 6 J 9 K at 95", True), "“at” needs both scores"),
    ],
)
def test_a_discard_that_does_not_add_up_is_refused(question, cause):
    with pytest.raises(CribbageError, match=cause):
        read_discard(*question)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("(97-110*)", (97, 110, False)),
        ("[*5 - 7]", (5, 7, True)),
        ("Score: 60 to 45, my deal", (60, 45, True)),
        ("them 7, me 5", (5, 7, None)),
        ("he's up 110*-97", (97, 110, False)),
    ],
)
def test_a_score_may_have_brackets_and_words(typed, meant):
    assert parse_score(typed) == meant


def test_readers_of_cards_alone_put_the_starter_last_and_refuse_the_rest():
    assert parse_cards("cut 5d, hand jd 5s 5c 5h") == parse_cards("JD 5S 5C 5H 5D")
    for typed in ("556J9K (104*-99)", "556J9K dealer", "2c 4c 6c 8c Kd crib", "556J, threw 9 K"):
        with pytest.raises(CardError, match="read here"):
            read_cards(typed)


def test_a_reading_is_still_a_pair_and_keeps_its_remarks_between_processes():
    reading = pickle.loads(pickle.dumps(read_cards("5h x x")))
    cards, unsuited = reading
    assert unsuited == set(cards[1:])
    assert "any ten-card" in reading.note
