import pytest
from hypothesis import given
from hypothesis import strategies as st

from fifteentwo import DECK, CardError, CribbageError, parse_cards, read_cards, score_hand
from fifteentwo.rules.notation import _ways_to_suit, parse_score


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("5h 5c 5d js 5s", "5H 5C 5D JS 5S"),
        ("2♠ 3♥ 9♦ 10♣ J♠", "2S 3H 9D TC JS"),
        ("6c,7d,8h,9s,Kc", "6C 7D 8H 9S KC"),
        ("7c9h5h5cjs", "7C 9H 5H 5C JS"),
        ("0♥ J♥ 2♦ 7♥ K♠", "TH JH 2D 7H KS"),
        ("AS 2D 3H JS | 4S", "AS 2D 3H JS 4S"),
        ("DJ S0 H5 C5 DA", "JD TS 5H 5C AD"),
        ("A-2-7-9-J", "A 2 7 9 J"),
        ("5 6 7 10 K", "5 6 7 T K"),
        ("4456J", "4 4 5 6 J"),
        ("1,5,9,10,10", "A 5 9 T T"),
        ("king of diamonds, five of hearts, 5c, ace of spades, jack of clubs", "KD 5H 5C AS JC"),
        ("Xh xS 10 d ♡4 ♤A", "TH TS TD 4H AS"),
        ("\ufeff5♥\ufe0f\u00a06♣\ufe0f\u200b 7♦\ufe0f\r\n８Ｓ\t“9c”", "5H 6C 7D 8S 9C"),
        ("🂡🂵🃊🃛🂮", "AS 5H TD JC KS"),
        ("5h 5 j 10 K", "5H 5 J T K"),
    ],
)
def test_hands_are_read_as_people_type_them(typed, meant):
    reading = read_cards(typed, 5)
    assert " ".join(map(reading.code, reading.cards)) == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("5H 5H 6C 7D 8S", "5H appears twice"),
        ("5H 6C 7D", "three cards, five needed"),
        ("5H 6C 7D 8S 1Z", "card 5: “1Z” is not a card"),
        ("5 5 5 5 5", "5 appears 5 times"),
        ("5 6 7 8 11", "could be one court card or two cards"),
        ("5H 6C 7D 8S 9C H", "a suit with no rank"),
        ("", "no cards, five needed"),
        ("5H " * 400_000, "too long"),
    ],
    ids=lambda text: text[:20],
)
def test_what_cannot_be_a_hand_is_refused_with_its_cause(typed, cause):
    with pytest.raises(CardError, match=cause):
        read_cards(typed, 5)


hands = st.lists(st.sampled_from(DECK), min_size=5, max_size=5, unique=True)


@given(hands)
def test_cards_without_suits_score_no_flush_or_nobs_and_say_so(cards):
    reading = read_cards(" ".join(card.code[0] for card in cards))
    *hand, starter = reading.cards
    assert [card.rank for card in reading.cards] == [card.rank for card in cards]
    assert not {"flush", "nobs"} & {item.kind for item in score_hand(hand, starter).items}
    assert "no flush or nobs" in reading.note


def test_suits_that_are_alike_are_not_all_tried():
    # Six things can be split into one, two, three or four groups in 1, 31, 90 and 65 ways.
    assert len(list(_ways_to_suit(6, set()))) == 1 + 31 + 90 + 65
    assert list(_ways_to_suit(1, {"S"})) == [("C",), ("S",)]


def test_parse_cards_needs_suits():
    with pytest.raises(CardError, match="“10” has no suit"):
        parse_cards("5H 10")


@given(
    hands,
    st.sampled_from(["", " ", ",", ", ", "-", "/", "\n", " | ", "\u00a0"]),
    st.sampled_from([str.upper, str.lower]),
    st.sampled_from(["T", "10", "0", "X"]),
    st.sampled_from(["CDHS", "♣♦♥♠", "♧♢♡♤"]),
    st.booleans(),
)
def test_every_way_of_writing_cards_reads_back(cards, separator, case, ten, suits, suit_first):
    def write(card):
        rank, suit = card.code[0].replace("T", ten), suits["CDHS".index(card.suit)]
        return suit + rank if suit_first else rank + suit

    assert parse_cards(case(separator.join(map(write, cards)))) == tuple(cards)


@given(st.text() | st.text("0123456789ATJQKXCDHS♣♥ofkingten ,-*|\u200d\ud800🂡"))
def test_fuzzed_text_is_read_or_refused_in_one_line(text):
    for read in (read_cards, parse_score):
        try:
            result = read(text)
        except CribbageError as error:
            assert str(error).isprintable()
        else:
            assert read is parse_score or len(set(result.cards)) == len(result.cards)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("108-97", (108, 97, None)),
        ("108*-97", (108, 97, True)),
        ("108 – 97*", (108, 97, False)),
        ("*0:0", (0, 0, True)),
        ("１０８ to 97", (108, 97, None)),
    ],
)
def test_scores_are_read_with_a_star_for_the_dealer(typed, meant):
    assert parse_score(typed) == meant


@pytest.mark.parametrize(
    ("typed", "cause"), [("1*-2*", "two stars"), ("121-5", "over at 121"), ("12", "not a score")]
)
def test_bad_scores_are_refused(typed, cause):
    with pytest.raises(CribbageError, match=cause):
        parse_score(typed)
