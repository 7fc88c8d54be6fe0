"""Lists about players: their matches, history, opponents and ratings."""

from typing_extensions import TypedDict

from fifteentwo.match.settings import Settings, stored_settings
from fifteentwo.match.summary import read_summary
from fifteentwo.match.times import iso
from fifteentwo.match.views import Opponent, as_opponent, cpu_as_opponent
from fifteentwo.storage.database.database import Database
from fifteentwo.storage.queries import matches, ratings, results
from fifteentwo.storage.queries.users import User

from .ratings import RatingChange, RatingView, rating_view

PAGE = 50
GAMES_TALLIED = 2000
"""Head-to-head records go back this many games, so that they stay quick for a busy bot."""
CURSOR = r"^[0-9]{1,15}\.[0-9a-f]{1,32}\.[0-9]{1,4}$"


class Profile(TypedDict):
    name: str
    guest: bool
    rating: RatingView | None


class UnfinishedMatch(TypedDict):
    id: str
    status: str
    settings: Settings
    seat: int
    opponent: Opponent | None
    game: int
    scores: tuple[int, ...]
    my_turn: bool


class HistoryGame(TypedDict):
    match: str
    game: int
    finished: str
    seat: int
    opponent: str
    opponent_guest: bool
    cpu: str | None
    won: bool | None
    score: int
    opponent_score: int
    skunk: int
    ending: str
    rated: bool
    rating_change: RatingChange | None


class HistoryPage(TypedDict):
    games: list[HistoryGame]
    next: str | None


class HeadToHead(Opponent):
    won: int
    lost: int
    skunks_won: int
    skunks_lost: int


class Leader(RatingView):
    """A provisional rating has no `rank`."""

    rank: int | None
    name: str


class LeaderboardPage(TypedDict):
    players: list[Leader]
    next: int | None


class Lists:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def profile(self, user: User) -> Profile:
        rating = await self._database.read(ratings.rating_of, user.id)
        shown = rating_view(rating) if rating else None
        return {"name": user.name, "guest": user.guest, "rating": shown}

    async def unfinished(self, user: User) -> list[UnfinishedMatch]:
        """Those that await this user first, then the newest."""
        rows = await self._database.read(matches.unfinished_matches, user.id)
        return sorted((_unfinished(row, user) for row in rows), key=lambda one: not one["my_turn"])

    async def history(self, user: User, before: str | None) -> HistoryPage:
        """`before` is the `next` of the previous page."""
        cursor = None
        if before:
            finished_at, match_id, game = before.split(".")
            cursor = (int(finished_at), match_id, int(game))
        rows = await self._database.read(results.history, user.id, cursor, PAGE + 1)
        last = rows[PAGE - 1][0] if len(rows) > PAGE else None
        return {
            "games": [_history_game(*row) for row in rows[:PAGE]],
            "next": f"{last.finished_at}.{last.match_id}.{last.game}" if last else None,
        }

    async def opponents(self, user: User) -> list[HeadToHead]:
        return [
            {
                "name": _opponent_name(row.name, row.cpu),
                "guest": bool(row.name) and row.name_key is None,
                "cpu": row.cpu,
                "won": row.won,
                "lost": row.lost,
                "skunks_won": row.skunks_won,
                "skunks_lost": row.skunks_lost,
            }
            for row in await self._database.read(results.head_to_head, user.id, GAMES_TALLIED, PAGE)
        ]

    async def rating_changes(self, match_id: str) -> list[RatingChange | None]:
        """By seat."""
        changes = await self._database.read(ratings.changes_in, match_id)
        return [
            {"before": changes[seat][0], "after": changes[seat][1]} if seat in changes else None
            for seat in (0, 1)
        ]

    async def leaderboard(self, page: int) -> LeaderboardPage:
        skip = (page - 1) * PAGE
        rows = await self._database.read(ratings.leaderboard, skip, PAGE + 1)
        players: list[Leader] = [
            {"rank": rank if rating.established else None, "name": name, **rating_view(rating)}
            for rank, (name, rating) in enumerate(rows[:PAGE], skip + 1)
        ]
        return {"players": players, "next": page + 1 if len(rows) > PAGE else None}


def _unfinished(match: matches.Unfinished, user: User) -> UnfinishedMatch:
    settings, summary = stored_settings(match.settings), read_summary(match.summary)
    seat = int(not (match.seats[0] and match.seats[0].id == user.id))
    other = match.seats[1 - seat]
    cpu = cpu_as_opponent(settings.cpu) if match.status == "playing" else None
    return {
        "id": match.id,
        "status": match.status,
        "settings": settings,
        "seat": seat,
        "opponent": as_opponent(other) if other else cpu,
        "game": summary["game"],
        "scores": summary["scores"],
        "my_turn": seat in summary["waiting"],
    }


def _history_game(game: results.PastGame, opponent: str | None, guest: bool) -> HistoryGame:
    before, after = game.rating_before, game.rating_after
    return {
        "match": game.match_id,
        "game": game.game,
        "finished": iso(game.finished_at),
        "seat": game.seat,
        "opponent": _opponent_name(opponent, game.cpu),
        "opponent_guest": guest,
        "cpu": game.cpu,
        "won": game.won,
        "score": game.score,
        "opponent_score": game.opponent_score,
        "skunk": game.skunk,
        "ending": game.ending,
        "rated": game.rated,
        "rating_change": {"before": before, "after": after} if before and after else None,
    }


def _opponent_name(name: str | None, cpu: str | None) -> str:
    return "CPU" if cpu else name or matches.GONE
