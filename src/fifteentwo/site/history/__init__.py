"""A player's games: lists of them, the inbox, the records of finished ones, and ratings."""

from .archive import Archive, FinishedGame, OwnMatch
from .in_play import PAGE, Challenge, InPlay, ListedMatch, LivePage, UnfinishedMatch, listed_match
from .inbox import Account, Inbox, InboxView
from .lists import (
    CURSOR,
    GAMES_TALLIED,
    HeadToHead,
    HistoryPage,
    LeaderboardPage,
    Lists,
    Profile,
    as_opponent,
)
from .ratings import MATCHES_TO_ESTABLISH, RATING_RULE, RatingChange, RatingView

__all__ = [
    "CURSOR",
    "GAMES_TALLIED",
    "MATCHES_TO_ESTABLISH",
    "PAGE",
    "RATING_RULE",
    "Account",
    "Archive",
    "Challenge",
    "FinishedGame",
    "HeadToHead",
    "HistoryPage",
    "InPlay",
    "Inbox",
    "InboxView",
    "LeaderboardPage",
    "ListedMatch",
    "Lists",
    "LivePage",
    "OwnMatch",
    "Profile",
    "RatingChange",
    "RatingView",
    "UnfinishedMatch",
    "as_opponent",
    "listed_match",
]
