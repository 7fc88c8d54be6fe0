"""Seeded positions in which a player has a real choice, as they arise between two CPU levels."""

from fifteentwo import DECK, Deal, Game, Rules
from fifteentwo.engine.coach.grades import has_choice
from fifteentwo.engine.levels import choose_move
from fifteentwo.rules.house import STANDARD

ENDGAME = 20
"""In an endgame, neither player needs more than this."""
HOUSE_RULES = [STANDARD] * 5 + [Rules(61), Rules(crib_flush=4), Rules(counting="manual")]


def scores_for(rng, endgame, target=121):
    """Outside endgames, the players are mostly within 25 of each other, and sometimes far apart."""
    if endgame:
        return target - rng.randint(1, ENDGAME), target - rng.randint(1, ENDGAME)
    behind = rng.randrange(target - ENDGAME)
    ahead = min(behind + rng.randrange(rng.choice([25, 25, 45])), target - 1)
    return (behind, ahead)[:: rng.choice([1, -1])]


def position(rng, phase, endgame, rules=STANDARD):
    """A game, and the seat that has a discard or a card to choose in it."""
    while True:
        seat, cards = rng.randrange(2), rng.randrange(7)
        game = Game.start(rng.randrange(2), rules)._replace(
            scores=scores_for(rng, endgame, rules.target)
        )
        game = game.apply(Deal(rng.sample(DECK, 13)))[0]
        if phase == "discard":
            return game, seat
        while game.phase == "discard" or (game.phase == "play" and len(game.plays) < cards):
            mover = game.waiting[0]
            level = "medium" if mover == seat else "hard"
            game = game.apply(choose_move(level, game.view(mover), rng))[0]
        if game.phase == "play" and game.waiting == (seat,) and has_choice(game.view(seat)):
            return game, seat
