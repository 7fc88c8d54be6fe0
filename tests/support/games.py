"""Whole games for tests."""

from fifteentwo import DECK, Count, Deal, Discard, Game, Muggins, Play, Rules
from fifteentwo.rules.record import Step


def random_action(game, rng):
    if game.phase == "deal":
        return Deal(rng.sample(DECK, 13))
    view = game.view(rng.choice(game.waiting))
    if game.phase == "discard":
        return Discard(view.seat, rng.sample(view.hand, 2))
    if game.phase == "play":
        return Play(view.seat, rng.choice(view.legal))
    if game.phase == "count":
        return Count(view.seat, rng.randrange(12))
    return Muggins(view.seat, rng.choice([0, 0, 2, 4]))


def random_game(rng, rules=None):
    """Every step of a game of random moves."""
    game = Game.start(rng.randrange(2), rules or Rules())
    while game.winner is None:
        action = random_action(game, rng)
        after, events = game.apply(action)
        yield Step(game, action, after, events, False)
        game = after
