"""The best line of play by brute force, through the rules library alone."""

from collections import defaultdict

from fifteentwo import Play


def best_value(worlds, me, replies, worth):
    """The sum of `worth(game)` times its weight, when `me` cannot tell the worlds apart.

    A world is a game and its weight. `replies(game)` gives the opponent's cards and chances.
    """
    total, alike = 0.0, defaultdict(list)
    for game, weight in worlds:
        if game.phase == "play":
            ranks = tuple((seat, card.rank) for seat, card in game.plays)
            alike[ranks, game.waiting, len(game.pile)].append((game, weight))
        else:
            total += weight * worth(game)
    for same in alike.values():
        if same[0][0].waiting == (me,):
            ranks = {card.rank for card in same[0][0].view(me).legal}
            total += max(best_value(after(same, rank), me, replies, worth) for rank in ranks)
        else:
            onward = [
                (play(game, rank), weight * chance)
                for game, weight in same
                for rank, chance in replies(game)
                if chance > 0
            ]
            total += best_value(onward, me, replies, worth)
    return total


def after(worlds, rank):
    return [(play(game, rank), weight) for game, weight in worlds]


def play(game, rank):
    (seat,) = game.waiting
    card = next(card for card in game.hands[seat] if card.rank == rank)
    return game.apply(Play(seat, card))[0]
