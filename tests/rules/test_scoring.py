from collections import Counter
from itertools import combinations
from random import Random

import pytest

from fifteentwo import DECK, Card, CardError, IllegalMoveError, parse_cards, score_hand, score_play

# Steven Lumetta's count of all 12,994,800 hands with a starter, by score.
HAND_FREQUENCIES = [
    *(1009008, 99792, 2813796, 505008, 2855676, 697508, 1800268, 751324, 1137236, 361224),
    *(388740, 51680, 317340, 19656, 90100, 9168, 58248, 11196, 2708, 0),
    *(8068, 2496, 444, 356, 3680, 0, 0, 0, 76, 4),
]
CRIBS_SCORING_ZERO = 1022208  # From published cribbage statistics.


def count(text, **options):
    *hand, starter = parse_cards(text)
    return score_hand(hand, starter, **options)


def spoken(score):
    return [(item.kind, item.points, " ".join(map(str, item.cards))) for item in score.items]


@pytest.mark.parametrize(
    ("cards", "crib", "points"),
    [
        pytest.param("5H 5C 5D JS 5S", False, 29, id="the best hand"),
        pytest.param("2C 4D 6H 8S JC", False, 0, id="a jack turned up is not nobs"),
        pytest.param("2H 4H 6H 8S QH", False, 0, id="the starter cannot make up a flush"),
        pytest.param("2H 4H 6H 8H QS", False, 4, id="four of a suit in hand"),
        pytest.param("2H 4H 6H 8H QS", True, 0, id="four of a suit in the crib"),
        pytest.param("2H 4H 6H 8H QH", True, 5, id="five of a suit in the crib"),
        pytest.param("AC 2D 6H QS KC", False, 0, id="no run round the corner"),
        pytest.param("3C 3D 4H 4S 5C", False, 20, id="a double double run"),
        pytest.param("AC TC AH TS AD", False, 8, id="a pair royal and a pair"),
    ],
)
def test_a_hand_counts(cards, crib, points):
    score = count(cards, crib=crib)
    assert score.total == sum(item.points for item in score.items) == points


@pytest.mark.parametrize(
    ("pile", "points"),
    [
        pytest.param("2C 4D 3H", 3, id="a run out of order"),
        pytest.param("2C KD 4H 3S", 0, id="a king breaks the run"),
        pytest.param("2C 6D 3H 4S", 2, id="fifteen without a run"),
        pytest.param("7C 6D 7H", 0, id="a card between the pair"),
        pytest.param("6D 5S 6C 5C", 0, id="ranks in turn"),
        pytest.param("4C 6D 5H", 5, id="fifteen and a run"),
        pytest.param("KC 9D 4S 5C 3H", 5, id="thirty-one and a run"),
        pytest.param("KC QD TH", 0, id="thirty"),
        pytest.param("AC 2D 3H 4S 5C 6D 7H", 7, id="a run of seven"),
        pytest.param("7C 7D 7H 7S", 12, id="a double pair royal"),
    ],
)
def test_a_card_pegs(pile, points):
    score = score_play(parse_cards(pile))
    assert score.total == sum(item.points for item in score.items) == points


def test_a_house_may_pay_a_four_card_flush_in_the_crib():
    assert count("2H 4H 6H 8H QS", crib=True, crib_flush=4).total == 4


def test_items_come_in_spoken_order_with_their_cards():
    assert spoken(count("JH 9H TH 2H JS")) == [
        ("pair", 2, "JH JS"),
        ("run", 3, "9H TH JH"),
        ("run", 3, "9H TH JS"),
        ("flush", 4, "JH 9H TH 2H"),
    ]
    assert spoken(count("JH 5C 2D 7S 4H")) == [("fifteen", 2, "5C JH"), ("nobs", 1, "JH")]
    assert [item.kind for item in score_play(parse_cards("4C 6D 5H")).items] == ["fifteen", "run"]


def plain_count(hand, starter, crib):
    """The rules as written, with none of the library's shortcuts."""
    cards = [*hand, starter]
    groups = [group for size in (2, 3, 4, 5) for group in combinations(cards, size)]
    ranks = [sorted(card.rank for card in group) for group in groups]
    points = 2 * sum(sum(min(rank, 10) for rank in group) == 15 for group in ranks)
    points += 2 * sum(len(group) == 2 and group[0] == group[1] for group in ranks)
    runs = [len(g) for g in ranks if len(g) > 2 and g == list(range(g[0], g[0] + len(g)))]
    points += sum(length for length in runs if length == max(runs))
    if len({card.suit for card in cards}) == 1:
        points += 5
    elif len({card.suit for card in hand}) == 1 and not crib:
        points += 4
    return points + (Card(f"J{starter.suit}") in hand)


def test_sampled_hands_agree_with_a_plain_count():
    rng = Random(1)
    for number in range(6000):
        # Two suits alone, every third time, so that flushes are common.
        *hand, starter = rng.sample(DECK if number % 3 else DECK[::2], 5)
        score = score_hand(hand, starter, crib=number % 2 == 0)
        assert score.total == plain_count(hand, starter, number % 2 == 0)
        assert score.total == sum(item.points for item in score.items)


@pytest.mark.slow
def test_all_hands_give_the_published_frequencies():
    hands, empty_cribs = Counter(), 0
    for hand in combinations(DECK, 4):
        for starter in DECK:
            if starter not in hand:
                hands[score_hand(hand, starter).total] += 1
                empty_cribs += not score_hand(hand, starter, crib=True).total
    assert [hands[points] for points in range(30)] == HAND_FREQUENCIES
    assert empty_cribs == CRIBS_SCORING_ZERO


def test_impossible_cards_are_named():
    five, *others = parse_cards("5H 6C 7D 8S")
    with pytest.raises(CardError, match="5H appears twice"):
        score_hand([five, *others], five)
    with pytest.raises(CardError, match="four cards and the starter, not 3"):
        score_hand(others, five)
    with pytest.raises(IllegalMoveError, match="counts 32"):
        score_play(parse_cards("KC QD TH 2S"))
    with pytest.raises(CardError, match="“1Z” is not a card"):
        Card("1Z")
