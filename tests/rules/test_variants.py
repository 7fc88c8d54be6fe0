"""Three-handed, partners, five-card and lowball."""

import json
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from fifteentwo import (
    DECK,
    Count,
    CribbageError,
    Deal,
    Discard,
    Game,
    IllegalMoveError,
    Muggins,
    Play,
    RecordError,
    Rules,
    format_record,
    parse_cards,
    parse_record,
    replay,
    score_hand,
)
from fifteentwo.rules.cards import codes
from fifteentwo.rules.events import CardCounted, Go, Pegged, Reset, Shown, Won
from fifteentwo.rules.fair_deal import FairDeal
from fifteentwo.rules.variants import VARIANTS
from tests.rules.plain_rules import PlainGame, hand_points
from tests.support.games import random_game, record_of
from tests.support.sweeps import slow


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("games", [25, slow(100)])
def test_random_games_go_as_the_plain_rules_say(variant, games):
    for seed in range(games):
        steps = list(random_game(Random(seed), Rules(variant=variant)))
        plain = follow_plainly(variant, steps)
        events = [event for step in steps for event in step.events]
        assert plain.pegs == [(e.seat, e.points) for e in events if isinstance(e, Pegged)]
        assert plain.goes == [event.seat for event in events if isinstance(event, Go)]
        assert (tuple(plain.scores), plain.winner) == (events[-1].scores, events[-1].seat)


def follow_plainly(variant, steps):
    """Make the same choices under the plain rules, which must offer each seat the same cards."""
    moves = [step for step in steps if not isinstance(step.action, Deal)]

    def choose(kind, seat, options):
        # Discards come in any order, but a card must be the very next move.
        at = next(n for n, step in enumerate(moves) if kind == "play" or step.action.seat == seat)
        before, action, *_ = moves.pop(at)
        view = before.view(action.seat)
        offered = view.legal if kind == "play" else view.hand
        assert (seat, sorted(options)) == (action.seat, sorted(codes(offered)))
        return action.card.code if kind == "play" else codes(action.cards)

    decks = [codes(step.action.deck) for step in steps if isinstance(step.action, Deal)]
    plain = PlainGame(variant, choose).play_game(steps[0].before.dealer, decks)
    assert not moves
    return plain


@pytest.mark.parametrize("one_in", [17, slow(1)])
def test_every_three_card_hand_counts_as_the_plain_scorer_says(one_in):
    # The plain scorer is slow, so it is asked once for each set of ranks and pattern of suits.
    plain, compared = {}, 0
    for hand in list(combinations(DECK, 3))[::one_in]:
        a, b, c = hand
        for starter in DECK:
            if starter not in hand:
                suits = (
                    tuple([card.suit == starter.suit for card in hand]),
                    a.suit == b.suit == c.suit,
                )
                kind = a.rank, b.rank, c.rank, starter.rank, suits
                if kind not in plain:
                    plain[kind] = hand_points(codes(hand), starter.code)
                    items = score_hand(hand, starter, size=3).items
                    assert sum(item.points for item in items) == plain[kind]
                assert score_hand(hand, starter, size=3).total == plain[kind]
                compared += 1
    assert compared == 22_100 // one_in * 49


def at_the_lead(variant, hands, rest, scores=(0, 0), counting="auto"):
    """Seat 0 leads. Each lays away its last cards. `rest` is any pack's card, then the starter."""
    rules, dealt = Rules(counting=counting, variant=variant), [parse_cards(h) for h in hands]
    deck = [*(card for cards in zip(*dealt, strict=True) for card in cards), *parse_cards(rest)]
    game = Game.start(len(hands) - 1, rules, scores).apply(Deal(deck))[0]
    for seat, hand in enumerate(dealt):
        game = game.apply(Discard(seat, hand[rules.form.kept :]))[0]
    return game


def play(game, cards):
    """The game after these cards, and the events from the last of them."""
    for card in parse_cards(cards):
        game, events = game.apply(Play(game.waiting[0], card))
    return game, events


def pegs(events):
    return [(e.seat, e.points, e.reason) for e in events if isinstance(e, Pegged)]


THREE = ["KC QC 9C 8C 7C", "KD QD 9D 8D 7D", "6H AH 2H QH 7H"]
FOUR = ["KC QC 9C 8C 7C", "6D QD 9D 8D 7D", "KH 2H 9H QH 7H", "AS 9S 8S QS 7S"]


def test_a_go_passes_round_three_players():
    game, events = play(at_the_lead("three_hand", THREE, "3S 4S"), "KC QD 6H")
    assert (events[1:], game.waiting) == ([Go(0), Go(1)], (2,))
    game, events = play(game, "AH")
    assert (events[1:], game.waiting) == ([], (2,))
    game, events = play(game, "2H")
    assert (pegs(events), events[-1]) == ([(2, 1, "go")], Reset(0))


def test_a_go_passes_round_four_players():
    game, events = play(at_the_lead("partners", FOUR, "4S"), "KC 6D KH AS")
    assert (events[1:], game.waiting) == ([Go(0), Go(1)], (2,))
    game, events = play(game, "2H")
    assert events[1] == Go(3)
    assert (pegs(events), events[-1], game.scores) == ([(2, 1, "go")], Reset(3), (1, 0, 1, 0))


def test_after_31_the_lead_skips_a_player_who_has_no_cards():
    hands = ["KC QC JC TC 7C", "AD 2D AH 9D 7D", "KH QH JH 8H 7H"]
    game, _ = play(at_the_lead("three_hand", hands, "3S 4S"), "KC 2D 8H QC AD")
    assert game.waiting == (2,)
    game, _ = play(game, "KH JC 9D AH")
    assert (game.hands[1], game.waiting) == ((), (2,))
    game = game._replace(pile=parse_cards("KS QS AS"), waiting=(0,))
    game, events = play(game, "TC")
    assert (pegs(events), events[-1]) == ([(0, 2, "play")], Reset(2))


def test_a_partners_points_end_the_game():
    game = at_the_lead("partners", FOUR, "4S", scores=(100, 119, 100, 119))
    game, events = play(game, "8C 6D 9H 8S")
    assert events[-1] == Won(3, (100, 121, 100, 121), 0)
    assert (game.phase, game.back_pegs) == ("over", (100, 119, 100, 119))


@pytest.mark.parametrize(
    ("variant", "scores", "shown", "winner"),
    [
        ("three_hand", (120, 120, 120), [0], 0),
        ("three_hand", (100, 120, 120), [0, 1], 1),
        ("three_hand", (100, 100, 120), [0, 1, 2], 2),
        ("partners", (120, 120, 120, 120), [0], 0),
        ("partners", (116, 116, 116, 116), [0, 1, 2], 2),
    ],
)
def test_with_everyone_near_121_hands_count_from_the_dealers_left(variant, scores, shown, winner):
    # Each hand is a flush, and the dealer's alone may take the starter for a fifth point.
    hands = [" ".join(rank + suit for rank in "248TK") for suit in "CDHS"][: len(scores)]
    game = at_the_lead(variant, hands, "6S QS", counting="manual")
    while game.phase == "play":
        game = game.apply(Play(game.waiting[0], game.view(game.waiting[0]).legal[0]))[0]
    game, order = game._replace(scores=scores), []
    while game.phase == "count":
        order.append(game.shown.seat)
        game = game.apply(Count(game.shown.seat, 4))[0]
    assert (order, game.winner) == (shown, winner)


def test_the_three_handed_crib_has_a_card_that_nobody_sees_until_it_is_shown():
    game, seen = at_the_lead("three_hand", THREE, "7S 4S", counting="manual"), []
    while not (game.shown and game.shown.crib):
        seen += [game.view(seat) for seat in range(3)]
        seat = game.waiting[0]
        move = Play(seat, game.view(seat).legal[0]) if game.phase == "play" else Count(seat, 0)
        game, events = game.apply(move)
        seen += events[:-1]
    assert "7S" not in repr(seen)
    assert events[-1] == Shown(2, parse_cards("7C 7D 7H 7S"), True)


def test_each_loser_of_three_is_skunked_by_their_own_score():
    game = at_the_lead("three_hand", THREE, "3S 4S", scores=(90, 119, 91))
    game, events = play(game, "KC KD")
    assert [game.rules.skunk(score) for score in game.scores] == [1, 0, 0]
    assert events[-1] == Won(1, (90, 121, 91), 1)


FIVE = ["KC QC 9C 8C 7C", "KD 5D 6D 8D 7D"]


def test_five_card_is_to_61_and_its_first_pone_alone_pegs_three_for_last():
    steps = list(random_game(Random(1), Rules(variant="five_card")))
    pone = 1 - steps[0].before.dealer
    assert pegs(steps[0].events) == [(pone, 3, "three_for_last")]
    assert not any("three_for_last" in repr(step.events) for step in steps[1:])
    assert max(steps[-1].after.scores) == 61
    assert Rules(121, variant="five_card").target == 121


def test_five_card_has_one_count_and_unplayed_cards_still_show():
    _, events = play(at_the_lead("five_card", FIVE, "2C"), "KC KD 9C")
    shown = [codes(event.cards) for event in events if isinstance(event, Shown)]
    assert shown == [["9C", "QC", "KC"], ["5D", "6D", "KD"], ["7C", "7D", "8C", "8D"]]
    assert pegs(events) == [(0, 1, "go"), (0, 4, "hand"), (1, 5, "hand"), (1, 12, "crib")]


def test_in_lowball_the_first_to_the_target_loses_and_nobody_is_skunked():
    hands = ["KC QC 9C 8C 7C 2C", "KD QD 9D 8D 7D 2D"]
    _, events = play(at_the_lead("lowball", hands, "4S", scores=(20, 119)), "KC KD")
    assert events[-1] == Won(0, (20, 121), 0)


def test_lowball_is_always_counted_for_the_players():
    with pytest.raises(
        CribbageError, match='the variant "lowball" cannot go with counting "manual"'
    ):
        Rules(counting="manual", variant="lowball")


@pytest.mark.parametrize(
    ("variant", "start", "fault"),
    [
        ("three_hand", (3,), "the dealer must be seat 0, 1 or 2, not 3"),
        ("three_hand", (0, (1, 2)), "must be three numbers"),
        ("partners", (0, (1, 2, 3, 2)), "partners must start on the same score"),
    ],
)
def test_a_game_that_cannot_be_started_says_why(variant, start, fault):
    with pytest.raises(CribbageError, match=fault):
        Game.start(start[0], Rules(variant=variant), *start[1:])


def test_three_or_four_lay_away_one_card():
    game = Game.start(0, Rules(variant="partners")).apply(Deal(DECK))[0]
    with pytest.raises(IllegalMoveError, match="lay away one card"):
        game.apply(Discard(0, game.hands[0][:2]))


# Muggins


def counted(game, claim, call):
    game, _ = game.apply(Count(game.waiting[0], claim))
    return game.apply(Muggins(game.waiting[0], call))


@pytest.mark.parametrize(
    ("claim", "call", "pegged"),
    [
        (2, 0, [(1, 2, "play")]),
        (0, 0, []),
        (0, 2, [(2, 2, "muggins")]),
        (1, 5, [(1, 1, "play"), (2, 1, "muggins")]),
        (2, 3, [(1, 2, "play"), (1, 3, "false_call")]),
        (5, 0, [(1, 2, "play"), (2, 3, "over_count")]),
    ],
)
def test_tournament_muggins_covers_the_play(claim, call, pegged):
    game, _ = play(at_the_lead("three_hand", THREE, "3S 4S", counting="tournament"), "KC KD")
    game, events = counted(game, claim, call)
    assert (pegs(events), game.phase, game.waiting) == (pegged, "play", (2,))


def test_tournament_muggins_covers_the_go_which_its_player_says_too_but_never_heels():
    game = at_the_lead("five_card", FIVE, "JH", counting="tournament")
    assert game.scores == (3, 2)
    game, _ = counted(play(game, "KC 5D")[0], 2, 0)
    game, _ = counted(play(game, "QC")[0], 0, 0)
    game, events = counted(play(game, "6D")[0], 2, 0)
    assert events[1] == CardCounted(1, 2, events[1].items, 0)
    game = at_the_lead("five_card", FIVE, "JH", counting="tournament")
    game, events = play(counted(play(game, "KC KD")[0], 2, 0)[0], "9C")
    assert events[1:] == [Go(1), Go(0)]
    assert pegs(counted(game, 1, 0)[1]) == [(0, 1, "go")]
    assert pegs(counted(game, 0, 1)[1]) == [(1, 1, "muggins")]


@pytest.mark.parametrize(
    ("counting", "pays"), [("muggins", [(0, 3, "false_call")]), ("tournament", [])]
)
def test_only_house_muggins_charges_for_calling_more_than_was_missed(counting, pays):
    game = at_the_lead("five_card", FIVE, "2C", counting=counting)
    game = game._replace(phase="count", waiting=(0,), shown=Shown(0, game.hands[0], False))
    assert pegs(counted(game, 2, 5)[1]) == [(0, 2, "hand"), *pays, (1, 2, "muggins")]


@pytest.mark.parametrize("variant", ["standard", "three_hand", "partners", "five_card"])
def test_true_counts_in_a_tournament_give_the_game_that_automatic_counting_does(variant):
    for seed in range(20):
        steps = list(random_game(Random(seed), Rules(variant=variant)))
        game = Game.start(steps[0].before.dealer, Rules(counting="tournament", variant=variant))
        for step in steps:
            game = game.apply(step.action)[0]
            while game.phase == "count":
                view = game.view(game.waiting[0])
                game = counted(game, view.true_count(), 0)[0]
            assert game.scores == step.after.scores


# The fair deal and records


def test_the_lowest_of_four_cuts_deals_and_a_tie_for_lowest_cuts_again():
    tied = 0
    for secret in map(str, range(50)):
        fair = FairDeal(secret, ("a", "b", "c", "d"))
        dealer, rounds = fair.cut_for_deal()
        assert sum(rounds, ()) == fair.shuffle(0)[: 4 * len(rounds)]
        *ties, last = (sorted(card.rank for card in cards) for cards in rounds)
        assert all(ranks[0] == ranks[1] for ranks in ties)
        assert rounds[-1][dealer].rank == last[0] < last[1]
        tied += bool(ties)
    assert tied


def test_every_seats_cut_changes_the_shuffle():
    cuts = [("a", "a", "a", "a"), *(("a",) * n + ("b",) + ("a",) * (3 - n) for n in range(4))]
    assert len({FairDeal("secret", each).shuffle(1) for each in cuts}) == 5


@pytest.mark.parametrize(
    ("rules", "version"),
    [
        (Rules(counting="muggins"), 1),
        (Rules(counting="tournament"), 2),
        *((Rules(variant=variant), 2) for variant in VARIANTS if variant != "standard"),
    ],
    ids=str,
)
def test_a_record_reads_back_and_only_the_new_games_need_version_2(rules, version):
    steps = list(random_game(Random(3), rules))
    record = record_of(steps)
    text = format_record(record)
    assert json.loads(text)["version"] == version
    assert ('"variant"' in text, '"from_pack"' in text) == (version == 2, rules.form.seats == 3)
    assert format_record(parse_record(text)) == text
    assert [step.after for step in replay(parse_record(text))] == [step.after for step in steps]


@pytest.mark.parametrize(
    ("was", "now", "fault"),
    [
        ('"version": 2', '"version": 1', "settings: this game needs a record of version 2"),
        ('"three_hand"', '"partners"', "players: should have one entry for each of the four seats"),
        ('"three_hand"', '"Three hand"', "settings, variant: .* should be one of"),
        ('"from_pack"', '"extra"', 'deal 1: "from_pack" is missing'),
        ('"2 plays', '"3 plays', "deal 1, move .*is not a move"),
    ],
)
def test_a_faulty_record_of_another_game_is_refused(was, now, fault):
    text = format_record(record_of(list(random_game(Random(3), Rules(variant="three_hand")))))
    with pytest.raises(RecordError, match=fault):
        parse_record(text.replace(was, now))


def test_a_record_whose_crib_card_was_changed_does_not_replay():
    record = record_of(list(random_game(Random(3), Rules(variant="three_hand"))))
    swapped = (record.deals[0].hands[0][:1], *record.from_pack[1:])
    with pytest.raises(RecordError, match=r"deal 1: .* appears twice"):
        list(replay(replace(record, from_pack=swapped)))
