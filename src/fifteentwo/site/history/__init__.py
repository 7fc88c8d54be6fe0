"""Finished games: their records, the lists that they appear in, and ratings."""

from .archive import Archive, FinishedGame, OwnMatch
from .lists import (
    CURSOR,
    GAMES_TALLIED,
    PAGE,
    HeadToHead,
    HistoryPage,
    LeaderboardPage,
    Lists,
    Profile,
    UnfinishedMatch,
)
from .ratings import MATCHES_TO_ESTABLISH, RATING_RULE, RatingChange

__all__ = [
    "CURSOR",
    "GAMES_TALLIED",
    "MATCHES_TO_ESTABLISH",
    "PAGE",
    "RATING_RULE",
    "Archive",
    "FinishedGame",
    "HeadToHead",
    "HistoryPage",
    "LeaderboardPage",
    "Lists",
    "OwnMatch",
    "Profile",
    "RatingChange",
    "UnfinishedMatch",
]
