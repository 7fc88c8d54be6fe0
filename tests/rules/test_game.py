"""Seat 0 is the pone and seat 1 deals, throughout."""

import pytest

from fifteentwo import (
    Card,
    CardError,
    Count,
    Deal,
    Discard,
    Game,
    IllegalMoveError,
    Muggins,
    Play,
    Rules,
    parse_cards,
)
from fifteentwo.rules.events import Counted, Go, Pegged, Reset, Won

PONE, DEALER = 0, 1


class Table:
    """Each hand is the four cards kept, then the two laid away."""

    def __init__(self, pone, dealer, starter, scores=(0, 0), **rules):
        hands = parse_cards(pone), parse_cards(dealer)
        self.game, self.events = Game.start(DEALER, Rules(**rules), scores), []
        self.do(
            Deal([card for pair in zip(*hands, strict=True) for card in pair] + [Card(starter)])
        )
        self.do(Discard(DEALER, hands[DEALER][4:]), Discard(PONE, hands[PONE][4:]))

    def do(self, *actions):
        for action in actions:
            self.game, events = self.game.apply(action)
            self.events += events
        return self

    def play(self, cards):
        for card in parse_cards(cards):
            self.do(Play(int(card in self.game.hands[DEALER]), card))
        return self

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def pegged(self, *reasons):
        everything = [(e.seat, e.points, e.reason) for e in self.seen(Pegged)]
        return [pegs for pegs in everything if not reasons or pegs[2] in reasons]

    @property
    def in_the_play(self):
        return self.pegged("play", "go", "last_card")


def test_after_a_go_the_other_player_lays_several_more_cards():
    table = Table("KC QC JC TC 8S 9S", "5D AD 2D 4H 8H 9H", "7S").play("KC 4H QC AD")
    assert table.seen(Go) == [Go(PONE)]
    assert table.game.waiting == (DEALER,)
    table.play("2D")
    assert table.seen(Go) == [Go(PONE)]
    assert table.in_the_play == [(DEALER, 1, "go")]
    assert table.seen(Reset) == [Reset(PONE)]


def test_a_player_out_of_cards_says_no_go_and_the_other_plays_on():
    table = Table("AC 2C 2S AS 8S 9S", "KD QD 9D 7H 8H 9H", "7S").play("AC KD 2C QD 2S AS")
    assert table.game.waiting == (DEALER,)
    table.play("9D 7H")
    assert table.seen(Go) == [Go(DEALER)]
    assert table.in_the_play == [(PONE, 1, "go"), (DEALER, 1, "last_card")]


def test_31_on_the_last_card_pegs_two_and_nothing_more():
    table = Table("KC 9C 7C TC 2S 3S", "QD 9D 2D 5H 2H 3H", "AS").play("KC QD 9C 2D 7C 9D TC 5H")
    assert table.in_the_play == [(DEALER, 2, "play"), (DEALER, 2, "play")]


def test_15_on_the_last_card_pegs_two_and_one_for_last():
    table = Table("KC 9C 2C AC 3S 4S", "QD 2D 8D 4H 2H 3H", "AS").play("KC QD 9C 2D 2C 8D AC 4H")
    assert table.in_the_play[-2:] == [(DEALER, 2, "play"), (DEALER, 1, "last_card")]


def test_no_pair_reaches_across_a_reset():
    table = Table("KC 9C 7C 6C 3S 4S", "QD 9D 8D 4H 2H 3H", "AS").play("KC QD 9C 9D")
    assert table.in_the_play == [(PONE, 1, "go")]


def test_no_run_reaches_across_a_reset():
    table = Table("KC 9C 7C 6C 3S 4S", "TD JD 8D 4H 2H 3H", "AS").play("KC TD 9C JD")
    assert table.in_the_play == [(PONE, 1, "go")]


def test_his_heels_wins_before_a_card_is_played():
    table = Table("KC 9C 7C 6C 3S 4S", "TD JD 8D 4H 2H 3H", "JS", (120, 120))
    assert table.pegged() == [(DEALER, 2, "heels")]
    assert (table.game.winner, table.game.scores, table.game.waiting) == (DEALER, (120, 121), ())


def test_pegging_wins_at_once_and_is_announced_in_full():
    table = Table("4C 5C KC QC 3S 4S", "6D JD 8D 9H 2H 3H", "AS", (119, 120)).play("4C 6D 5C")
    assert table.seen(Pegged)[0].points == 5
    assert (table.game.winner, table.game.scores) == (PONE, (121, 120))
    with pytest.raises(IllegalMoveError, match="game is over"):
        table.play("JD")


def test_a_go_wins():
    table = Table("KC 9C 7C 6C 3S 4S", "QD 9D 8D 4H 2H 3H", "AS", (120, 120)).play("KC QD 9C")
    assert table.pegged() == [(PONE, 1, "go")]
    assert table.game.winner == PONE


def shown_deal(scores=(0, 0), **rules):
    """The pone pegs 2 in the play and holds 2; the dealer pegs 1 and holds 2."""
    table = Table("KC TC 8H 7C 2C 2H", "QD JD 9D 4H 2D 4C", "QS", scores, **rules)
    return table.play("KC QD TC JD 8H 4H 7C 9D")


def test_the_show_is_pone_then_dealer_then_crib_and_the_deal_passes():
    table = shown_deal()
    assert [(e.seat, e.crib) for e in table.seen(Counted)] == [(0, False), (1, False), (1, True)]
    assert (table.game.phase, table.game.dealer) == ("deal", PONE)


def test_the_pones_hand_wins_with_the_dealers_uncounted():
    table = shown_deal((117, 119))
    assert [(e.seat, e.crib) for e in table.seen(Counted)] == [(PONE, False)]
    assert (table.game.winner, table.game.scores) == (PONE, (121, 120))


def test_the_dealers_hand_wins_with_the_crib_uncounted():
    table = shown_deal((100, 118))
    assert [(e.seat, e.crib) for e in table.seen(Counted)] == [(PONE, False), (DEALER, False)]
    assert table.game.winner == DEALER


@pytest.mark.parametrize(
    ("target", "loser", "skunk"),
    [(121, 60, 2), (121, 61, 1), (121, 90, 1), (121, 91, 0), (61, 0, 1), (61, 30, 1), (61, 31, 0)],
)
def test_skunk_lines(target, loser, skunk):
    hands = "KC 9C 7C 6C 3S 4S", "TD JD 8D 4H 2H 3H"
    table = Table(*hands, "JS", (loser, target - 1), target=target)
    assert table.seen(Won) == [Won(DEALER, (loser, target), skunk)]


SHOW = ("hand", "crib", "over_count", "muggins", "false_call")


@pytest.mark.parametrize(
    ("claim", "pegged"),
    [
        pytest.param(2, [(PONE, 2, "hand")], id="a true count"),
        pytest.param(1, [(PONE, 1, "hand")], id="an under-count stands"),
        pytest.param(5, [(PONE, 2, "hand"), (DEALER, 3, "over_count")], id="an over-count"),
    ],
)
def test_counting_by_hand(claim, pegged):
    table = shown_deal(counting="manual")
    assert not table.seen(Counted)
    assert table.do(Count(PONE, claim)).pegged(*SHOW) == pegged


@pytest.mark.parametrize(
    ("claim", "call", "pegged"),
    [
        pytest.param(2, 0, [(PONE, 2, "hand")], id="nothing missed"),
        pytest.param(0, 2, [(DEALER, 2, "muggins")], id="all that was missed"),
        pytest.param(0, 1, [(DEALER, 1, "muggins")], id="part of it"),
        pytest.param(0, 0, [], id="overlooked"),
        pytest.param(0, 5, [(PONE, 3, "false_call"), (DEALER, 2, "muggins")], id="too much"),
        pytest.param(
            3,
            2,
            [(PONE, 2, "hand"), (PONE, 2, "false_call"), (DEALER, 1, "over_count")],
            id="both wrong",
        ),
    ],
)
def test_muggins(claim, call, pegged):
    table = shown_deal(counting="muggins").do(Count(PONE, claim))
    assert not table.seen(Counted)
    assert not table.pegged(*SHOW)
    assert table.do(Muggins(DEALER, call)).pegged(*SHOW) == pegged


def test_a_false_count_never_wins_but_its_penalty_can():
    table = shown_deal((110, 117), counting="manual").do(Count(PONE, 20))
    assert table.game.winner == DEALER


@pytest.mark.parametrize(
    ("move", "error", "cause"),
    [
        (Play(PONE, Card("7C")), IllegalMoveError, "not your turn"),
        (Play(DEALER, Card("AC")), IllegalMoveError, "AC is not in your hand"),
        (Play(DEALER, Card("2H")), IllegalMoveError, "2H is not in your hand"),
        (Play(DEALER, Card("9D")), IllegalMoveError, "take the count to 35"),
        (Play(DEALER, "4H"), CardError, "not a Card"),
        (Discard(DEALER, parse_cards("9D 4H")), IllegalMoveError, "time to play"),
        (Count(DEALER, 4), IllegalMoveError, "time to play"),
    ],
)
def test_a_bad_move_names_its_cause(move, error, cause):
    table = Table("KC 9C 7C 6C 3S 4S", "QD 9D 8D 4H 2H 3H", "AS").play("KC QD 6C")
    with pytest.raises(error, match=cause):
        table.game.apply(move)
