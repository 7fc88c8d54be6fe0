"""Whether ratings rank players of known strength, and hold still under luck."""

from random import Random
from statistics import correlation, fmean, stdev

from fifteentwo.site.history import MATCHES_TO_ESTABLISH, RATING_RULE

PLAYERS, CLUBS = 41, 10
STEADY = 30
"""The player who wins 55% against the field."""
# Each one's chance against an average player, from 40% to 60%.
STRENGTHS = [0.4 + 0.2 * player / (PLAYERS - 1) for player in range(PLAYERS)]


def chance(first: float, second: float) -> float:
    return first * (1 - second) / (first * (1 - second) + second * (1 - first))


def season(rng: Random, rounds: int) -> list[list[float]]:
    """Everyone's rating after each round of random pairings."""
    ratings = [RATING_RULE.first] * PLAYERS
    history = []
    for _ in range(rounds):
        order = rng.sample(range(PLAYERS), PLAYERS)
        for winner, loser in zip(order[::2], order[1::2], strict=False):
            if rng.random() > chance(STRENGTHS[winner], STRENGTHS[loser]):
                winner, loser = loser, winner
            ratings[winner], ratings[loser] = RATING_RULE.rate(ratings[winner], ratings[loser])
        history.append([rating.mu for rating in ratings])
    return history


def ranks(values: list[float]) -> list[int]:
    return [sorted(values).index(value) for value in values]


if __name__ == "__main__":
    seasons = [season(Random(club), 1000) for club in range(CLUBS)]
    for matches in (MATCHES_TO_ESTABLISH, 100, 300, 1000):
        fit = fmean(correlation(ranks(s[matches - 1]), ranks(STRENGTHS)) for s in seasons)
        print(f"After {matches} matches each, rank correlation with true strength: {fit:.2f}")
    settled = [[ratings[STEADY] for ratings in s[300:]] for s in seasons]
    mean, spread = fmean(map(fmean, settled)), fmean(map(stdev, settled))
    print(f"A {STRENGTHS[STEADY]:.0%} player settles at {mean:.0f}, give or take {spread:.0f}")
