"""The rest of what a player's download holds, besides their games and what the API also gives."""

from typing_extensions import TypedDict

from fifteentwo.match.times import iso
from fifteentwo.storage.database.database import Transaction
from fifteentwo.storage.queries import (
    challenges,
    download,
    news,
    notices,
    outbox,
    preferences,
    reports,
    ties,
)


class PastHoliday(TypedDict):
    began: str
    ends: str


class OwnChallenge(TypedDict):
    match: str
    awaited: bool
    declined: bool


class OwnReport(TypedDict):
    about: str
    match: str | None
    reason: str
    made: str


class Pending(TypedDict):
    """News that has not been seen, or a notice that is due at that time."""

    match: str
    kind: str
    at: str


class Unsent(TypedDict):
    to: str
    purpose: str
    body: str


class SharedGame(TypedDict):
    match: str
    game: int
    key: str


class PastRating(TypedDict):
    match: str
    before: int
    after: int


class Activity(TypedDict):
    joined: str | None
    host: bool
    last_online: str | None
    holidays: list[PastHoliday]
    challenges: list[OwnChallenge]
    reports: list[OwnReport]
    news: list[Pending]
    notices: list[Pending]
    unsent: list[Unsent]
    shared: list[SharedGame]
    rating_changes: list[PastRating]


def activity_of(transaction: Transaction, player_id: str) -> Activity:
    """It leaves out others' reports and blocks, which would tell who had made them."""
    seen_at = ties.seen_at(transaction, player_id)
    joined_at, host = download.membership(transaction, player_id) or (None, False)
    return {
        "joined": iso(joined_at) if joined_at else None,
        "host": host,
        "last_online": iso(seen_at) if seen_at else None,
        "holidays": [
            {"began": iso(one.began_at), "ends": iso(one.ends_at)}
            for one in preferences.holidays_of(transaction, player_id)
        ],
        "challenges": [
            {"match": match_id, "awaited": awaited, "declined": declined}
            for match_id, awaited, declined in challenges.made_to(transaction, player_id)
        ],
        "reports": [
            {
                "about": one.about,
                "match": one.match_id,
                "reason": one.reason,
                "made": iso(one.made_at),
            }
            for one in reports.made_by(transaction, player_id)
        ],
        "news": [
            {"match": one.match_id, "kind": one.kind, "at": iso(one.at)}
            for one in news.unseen(transaction, player_id, None)
        ],
        "notices": [
            {"match": one.match_id, "kind": one.kind, "at": iso(one.due_at)}
            for one in notices.owed_to(transaction, player_id)
        ],
        "unsent": [
            {"to": one.target, "purpose": one.purpose, "body": one.body}
            for one in outbox.waiting_for(transaction, player_id)
        ],
        "shared": [
            {"match": match_id, "game": game, "key": key}
            for match_id, game, key in download.shared_games(transaction, player_id)
        ],
        "rating_changes": [
            {"match": match_id, "before": before, "after": after}
            for match_id, before, after in download.rating_changes(transaction, player_id)
        ],
    }
