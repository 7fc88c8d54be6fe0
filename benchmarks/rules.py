"""Speed of the rules library: a hand's total, and random games through the public `Game`."""

import time
from random import Random

from fifteentwo import DECK, Deal, Discard, Game, Play, score_hand

rng = Random(1)


def microseconds_a_hand() -> float:
    hands = [(cards[:4], cards[4]) for cards in (rng.sample(DECK, 5) for _ in range(200_000))]
    for _ in ("to warm up", "to measure"):
        started = time.process_time()
        total = 0
        for hand, starter in hands:
            total += score_hand(hand, starter).total
    return (time.process_time() - started) / len(hands) * 1e6


def games_a_second(games: int = 2000) -> float:
    started = time.process_time()
    for number in range(games):
        game = Game.start(number % 2)
        while game.winner is None:
            if game.phase == "deal":
                game, _ = game.apply(Deal(rng.sample(DECK, 13)))
                continue
            view = game.view(game.waiting[0])
            if game.phase == "discard":
                game, _ = game.apply(Discard(view.seat, rng.sample(view.hand, 2)))
            else:
                game, _ = game.apply(Play(view.seat, rng.choice(view.legal)))
    return games / (time.process_time() - started)


if __name__ == "__main__":
    print(f"A hand's total: {microseconds_a_hand():.2f} µs")
    print(f"Random games per CPU-second: {games_a_second():.0f}")
