"""How a game stood when it was resigned, forfeited or deserted."""

from random import Random
from statistics import fmean

from fifteentwo.rules import DECK, Game

from ..levels import choose_move
from .show import settled_chance


def chance_when_stopped(game: Game) -> float:
    """Seat 0's chance with the cards that both really held, if Hard finishes the deal for both.

    Each player's own view would give a different figure, and the two would not add up to 1.
    """
    dealt = {card for cards in (*game.hands, *game.discards) for card in cards}
    dealt |= {card for _, card in game.plays}
    # Until the cut, each of these cards is tried as the starter. After it `top_card` is unused,
    # and the repeats only average over Hard's own random choices.
    return fmean(
        _finish_deal(game._replace(top_card=card), Random(card.index))
        for card in DECK
        if card not in dealt
    )


def _finish_deal(game: Game, rng: Random) -> float:
    while game.waiting:
        game, _ = game.apply(choose_move("hard", game.view(game.waiting[0]), rng))
    return settled_chance(game, 0)
