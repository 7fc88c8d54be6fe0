"""Ratings, on a scale like Elo's: 35 points is about a 55% chance of winning."""

from typing import Any

from openskill.models import BradleyTerryFull
from typing_extensions import TypedDict

from fifteentwo.storage.queries.ratings import Rating, RatingRule

MATCHES_TO_ESTABLISH = 30


class RatingChange(TypedDict):
    before: int
    after: int


class RatingView(TypedDict):
    rating: int
    provisional: bool
    played: int
    won: int


def _full_weight(*_: Any) -> float:
    # The library's default shrinks uncertainty slowly, which lets luck toss ratings about.
    return 1.0


# Cribbage players differ little (sigma) beside the luck of one game (beta), and change slowly
# (tau). benchmarks/ratings.py measures this choice.
MODEL = BradleyTerryFull(mu=1500, sigma=50, beta=123, tau=1, gamma=_full_weight)
UNRATED = Rating(MODEL.mu, MODEL.sigma, played=0, won=0, established=False)


def rate(winner: Rating, loser: Rating) -> tuple[Rating, Rating]:
    """The two players' ratings after one match."""
    old = (winner, loser)
    teams = MODEL.rate([[MODEL.rating(rating.mu, rating.sigma)] for rating in old])
    first, second = (
        Rating(
            new.mu, new.sigma, was.played + 1, was.won + won, was.played + 1 >= MATCHES_TO_ESTABLISH
        )
        for (new,), was, won in zip(teams, old, (1, 0), strict=True)
    )
    return first, second


RATING_RULE = RatingRule(UNRATED, rate)


def rating_view(rating: Rating) -> RatingView:
    return {
        "rating": round(rating.mu),
        "provisional": not rating.established,
        "played": rating.played,
        "won": rating.won,
    }
