"""What holds in every game, checked over seeded random ones."""

import subprocess
import sys
from random import Random

import pytest

from fifteentwo import DECK, Deal, Discard, Rules
from fifteentwo.rules.events import Pegged, Shown
from tests.support.games import random_game

RULES = [Rules(), Rules(61, "manual", 4), Rules(121, "muggins")]


@pytest.fixture(scope="module", params=range(30))
def steps(request):
    return list(random_game(Random(request.param), RULES[request.param % 3]))


def test_cards_are_conserved(steps):
    for _, action, game, *_ in steps:
        if isinstance(action, Deal):
            dealt = sorted(action.deck)
        held = [card for cards in (*game.hands, *game.discards) for card in cards]
        assert sorted([*held, *(card for _, card in game.plays), game.top_card]) == dealt
        assert game.view(0).count <= 31


def test_a_game_ends_with_one_player_on_the_target_and_every_point_announced(steps):
    game = steps[-1].after
    assert game.scores[game.winner] == game.rules.target > game.scores[1 - game.winner]
    pegs = [event for step in steps for event in step.events if isinstance(event, Pegged)]
    for seat in (0, 1):
        announced = sum(peg.points for peg in pegs if peg.seat == seat)
        assert game.scores[seat] == min(announced, game.rules.target)


def plain_pegging(plays):
    """What each seat pegs for eight cards, by the rules as written and from those cards alone."""
    points, pile = [0, 0], []
    for at, (seat, card) in enumerate(plays):
        pile.append(card.rank)
        count = sum(min(rank, 10) for rank in pile)
        tops = [pile[-size:] for size in range(1, len(pile) + 1)]
        alike = max(len(top) for top in tops if len(set(top)) == 1)
        runs = [len(top) for top in tops if sorted(top) == [*range(min(top), max(top) + 1)]]
        points[seat] += 2 * (count in (15, 31)) + {1: 0, 2: 2, 3: 6, 4: 12}[alike]
        points[seat] += max(runs) if max(runs) > 2 else 0
        if all(count + later.value > 31 for _, later in plays[at + 1 :]):
            points[seat] += count != 31
            pile = []
    return points


def test_the_play_is_pegged_as_the_rules_are_written(steps):
    compared = 0
    for _, action, game, events, _ in steps:
        if isinstance(action, Deal):
            points = [0, 0]
        for event in events:
            if isinstance(event, Pegged) and event.reason in ("play", "go", "last_card"):
                points[event.seat] += event.points
            elif isinstance(event, Shown):
                assert points == plain_pegging(game.plays)
                compared += 1
    assert compared


@pytest.mark.parametrize("seat", [0, 1])
def test_rearranging_unseen_cards_changes_nothing_that_a_seat_sees(steps, seat):
    rng, compared = Random(seat), 0
    starts = [at for at, step in enumerate(steps) if isinstance(step.action, Deal)]
    for start, end in zip(starts, [*starts[1:], len(steps)], strict=True):
        deal = steps[start : rng.randrange(start, end) + 1]
        last = deal[-1].after
        if len(last.plays) == 8:
            continue  # The show turns everything up.
        seen = {*deal[0].after.hands[seat], *(card for _, card in last.plays), last.starter}
        # A go tells everyone that a hand holds nothing low, so cards still held keep their value.
        held = set(last.hands[1 - seat]) if last.plays else set()
        swap = shuffled([card for card in DECK if card not in seen], held, rng)
        game = deal[0].before
        for _, action, after, events, _ in deal:
            game, twin_events = game.apply(swapped(action, swap))
            assert (game.view(seat), twin_events) == (after.view(seat), events)
        compared += game != last
    assert compared


def shuffled(unseen, keeping_value, rng):
    swap, free = {}, rng.sample(unseen, len(unseen))
    for card in sorted(keeping_value):
        swap[card] = next(other for other in free if other.value == card.value)
        free.remove(swap[card])
    return swap | dict(zip((card for card in unseen if card not in swap), free, strict=True))


def swapped(action, swap):
    if isinstance(action, Deal):
        return Deal([swap.get(card, card) for card in action.deck])
    if isinstance(action, Discard):
        return Discard(action.seat, [swap.get(card, card) for card in action.cards])
    return action


def test_importing_the_package_loads_the_rules_alone():
    code = "import sys, fifteentwo; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    parts = {name.split(".")[1] for name in loaded if name.startswith("fifteentwo.")}
    assert parts == {"rules"}
