"""How the game ends after each choice, and playing for skunks."""

from collections import Counter
from random import Random

import pytest

from fifteentwo import DECK, CribbageError, Deal, Discard, Game, Play, Rules, parse_cards
from fifteentwo.engine import create_player
from fifteentwo.engine.analysis import average_plays, deal_value, discard_options, play_options
from fifteentwo.engine.options import read_tallies
from fifteentwo.engine.search.discarding import DiscardSearch
from fifteentwo.engine.search.pegging import PlaySearch
from fifteentwo.engine.search.pictures import SOLVER
from fifteentwo.rules.cards import codes
from fifteentwo.rules.positions import read_discard
from tests.support.games import staged
from tests.support.sweeps import slow, sweep

SCORES = [(0, 0), (84, 112), (112, 84), (116, 118), (119, 89), (88, 119), (96, 70), (60, 99)]


def views(scores, rules):
    """Every choice in one deal from these scores."""
    rng = Random(str(scores))
    hard = create_player("hard", rng)
    game = Game.start(1, rules, scores).apply(Deal(rng.sample(DECK, 13)))[0]
    while game.phase in ("discard", "play"):
        view = game.view(game.waiting[0])
        yield view
        if game.phase == "discard":
            game = game.apply(Discard(view.seat, hard.discard(view)))[0]
        else:
            game = game.apply(Play(view.seat, hard.play(view)))[0]


@pytest.mark.parametrize("objective", ["win", "skunks"])
@pytest.mark.parametrize("scores", sweep(SCORES, quick=SCORES[:5]))
def test_the_endings_add_up_to_the_value_that_master_searches_for(scores, objective):
    for view in views(scores, Rules()):
        if view.phase == "discard":
            options, search = discard_options(view, objective), DiscardSearch(view, objective)
            values = {search.cards(split)[1]: search.value(split) for split in range(0, 15, 3)}
            pairs = [(o, values[o.discard]) for o in options if o.discard in values]
        else:
            options, cards = play_options(view, objective), PlaySearch(view, objective)
            pairs = [(option, cards.worth(option.card.rank)[0]) for option in options]
        for option, value in pairs:
            ends = option.endings
            assert option.value == pytest.approx(value, abs=2e-4 if objective == "win" else 2e-5)
            assert sum(ends[:5]) == pytest.approx(1, abs=1e-5)
            won = ends.peg_out + ends.count_out + ends.another_deal * ends.win_later
            assert option.win == pytest.approx(won, abs=1e-5)
            assert 0 <= option.skunk <= option.win + 1e-6
            assert 0 <= option.skunked <= 1 - option.win + 1e-6


def played_out(cards, toss, dealer, scores, rng):
    """How a deal ends for seat 0 when Hard holds both seats, and whether anyone is skunked."""
    hard, rest = create_player("hard", rng), [card for card in DECK if card not in cards]
    game = Game.start(1 - dealer, Rules(), scores).apply(Deal(rng.sample(DECK, 13)))[0]
    *theirs, top = rng.sample(rest, 7)
    game, ending = game._replace(hands=(cards, tuple(theirs)), top_card=top), "another_deal"
    while game.phase in ("discard", "play"):
        view = game.view(seat := game.waiting[0])
        if game.phase == "discard":
            game, events = game.apply(Discard(seat, hard.discard(view) if seat else toss))
        else:
            game, events = game.apply(Play(seat, hard.play(view)))
    if game.winner is not None:
        counted = any(type(event).__name__ == "Shown" for event in events)
        ending = "they_" * game.winner + ("count_out" if counted else "peg_out")
        if min(game.scores) <= 90:
            yield "skunked" if game.winner else "skunk"
    yield ending


@pytest.mark.parametrize(
    ("dealer", "scores"),
    [(False, (112, 115)), slow(True, (114, 113)), slow(False, (80, 112)), (True, (108, 82))],
)
def test_the_endings_are_those_of_deals_played_by_the_rules(dealer, scores):
    cards, rng, deals = parse_cards("5H 5C 6D JS 9C KD"), Random(1), 800
    view = read_discard("5H 5C 6D JS 9C KD", dealer, "{}-{}".format(*scores)).view
    # Hard pegs by the solved strategy whatever the score, so there is no search of the play.
    search = DiscardSearch(view, "win", SOLVER)
    search.searched = False
    toss = search.cards(4)[1]
    _, skunk, skunked, _, endings = read_tallies(search.tallies(4), "win")
    seen = Counter(
        word for _ in range(deals) for word in played_out(cards, toss, dealer, scores, rng)
    )
    for name, chance in zip(endings._fields[:5], endings, strict=False):
        assert chance == pytest.approx(seen[name] / deals, abs=0.05)
    for name, chance in (("skunk", skunk), ("skunked", skunked)):
        assert -0.05 < chance - seen[name] / deals < endings.another_deal + 0.05


def test_a_lost_pone_keeps_the_hand_that_clears_the_skunk_line():
    # Throwing 6-9 leaves a hand that reaches 91 on 24 starters of 46, more than any other.
    view = read_discard("5H 5C 6D JS 9C KD", False, "80-112").view
    options = discard_options(view, "skunks")
    assert set(codes(options[0].discard)) == {"6D", "9C"}
    assert options[0].skunked < options[-1].skunked - 0.4


def test_a_true_tie_is_broken_by_skunks():
    view = read_discard("5H 5C 6D JS 9C KD", False, "80-120").view
    options = discard_options(view)
    assert {option.win for option in options} == {0}
    assert options == sorted(options, key=lambda option: round(option.skunked, 4))
    view = read_discard("5H 5C 6D JS 9C KD", False, "78-116").view
    assert create_player("master", Random(0)).discard(view) == discard_options(view)[0].discard


def test_a_game_to_61_has_its_skunk_line_30_from_the_finish_too():
    long = discard_options(read_discard("5H 5C 6D JS 9C KD", False, "80-105").view, "skunks")
    short = read_discard("5H 5C 6D JS 9C KD", False, "20-45", Rules(target=61)).view
    assert discard_options(short, "skunks") == long


def test_a_deals_value_counts_skunks_for_and_against():
    assert deal_value((121, 90), 0, 0, objective="skunks") == 1.25
    assert deal_value((121, 90), 0, 1, objective="skunks") == -0.25
    assert deal_value((121, 91), 0, 0, objective="skunks") == deal_value((121, 90), 0, 0) == 1
    for dealer in (0, 1):
        ahead, behind = (deal_value((110, 60), dealer, seat, objective="skunks") for seat in (0, 1))
        assert ahead > 1.2
        assert ahead + behind == pytest.approx(1)


def test_averaging_weighs_a_later_win_by_the_chance_of_another_deal():
    first, second = (
        play_options(staged("5H 5S KD 4S 9C QD", "AS 4C 6D 7H 2H KH", cut, "", (108, 100)).view(0))
        for cut in ("7C", "8C")
    )
    for option in average_plays([(first, 0.25), (second, 0.75)]):
        one, other = (next(o for o in each if o.card == option.card) for each in (first, second))
        assert option.win == pytest.approx(0.25 * one.win + 0.75 * other.win, abs=1e-5)


def test_an_unknown_objective_is_refused():
    with pytest.raises(CribbageError, match="objective must be win or skunks"):
        discard_options(read_discard("5H 5C 6D JS 9C KD", False).view, "points")
