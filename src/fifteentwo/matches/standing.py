"""Lists about players: their matches, history, opponents and rating."""

from pydantic_core import from_json

from fifteentwo.storage import matches, ratings, results
from fifteentwo.storage.database import Database
from fifteentwo.storage.players import Player

from . import clock
from .events import Json
from .ratings import rating_view
from .room import cpu_view, seat_view
from .settings import stored_settings

PAGE = 50
GAMES_TALLIED = 2000
"""Head-to-head records go back this far, so that a tireless bot's are still quick."""
CURSOR = r"^[0-9]{1,15}\.[0-9a-f]{1,32}\.[0-9]{1,4}$"


async def profile(database: Database, player: Player) -> Json:
    rating = await database.read(ratings.rating_of, player.id)
    return {"name": player.name, "guest": player.guest, "rating": rating and rating_view(rating)}


async def unfinished(database: Database, player: Player) -> list[Json]:
    """Those that await this player first, then the newest."""
    listed = []
    for match in await database.read(matches.unfinished_matches, player.id):
        settings, glance = stored_settings(match.settings), from_json(match.glance)
        seat = int(not (match.seats[0] and match.seats[0].id == player.id))
        other = match.seats[1 - seat]
        cpu = cpu_view(settings.cpu) if match.status == "playing" else None
        listed.append(
            {
                "id": match.id,
                "status": match.status,
                "settings": settings.as_json,
                "seat": seat,
                "opponent": seat_view(other) if other else cpu,
                "game": glance["game"],
                "scores": glance["scores"],
                "my_turn": seat in glance["waiting"],
            }
        )
    return sorted(listed, key=lambda match: not match["my_turn"])


async def history(database: Database, player: Player, before: str | None) -> Json:
    """`before` is the `next` of the page before."""
    cursor = None
    if before:
        finished_at, match_id, game = before.split(".")
        cursor = (int(finished_at), match_id, int(game))
    rows = await database.read(results.history, player.id, cursor, PAGE + 1)
    same = ("game", "seat", "cpu", "won", "score", "opponent_score", "skunk", "ending", "rated")
    games = [
        {
            "match": row["match_id"],
            "finished": clock.iso(row["finished_at"]),
            "opponent": _opponent_name(row["opponent"], row["cpu"]),
            **{name: row[name] for name in same},
        }
        for row in rows[:PAGE]
    ]
    more = len(rows) > PAGE
    return {
        "games": games,
        "next": "{finished_at}.{match_id}.{game}".format(**rows[PAGE - 1]) if more else None,
    }


async def opponents(database: Database, player: Player) -> list[Json]:
    return [
        {
            "name": _opponent_name(row["name"], row["cpu"]),
            "guest": bool(row["name"]) and row["name_key"] is None,
            **{name: row[name] for name in ("cpu", "won", "lost", "skunks_won", "skunks_lost")},
        }
        for row in await database.read(results.head_to_head, player.id, GAMES_TALLIED, PAGE)
    ]


async def leaderboard(database: Database, page: int) -> Json:
    skip = (page - 1) * PAGE
    rows = await database.read(ratings.leaderboard, skip, PAGE + 1)
    players = [
        {"rank": rank if rating.established else None, "name": name, **rating_view(rating)}
        for rank, (name, rating) in enumerate(rows[:PAGE], skip + 1)
    ]
    return {"players": players, "next": page + 1 if len(rows) > PAGE else None}


def _opponent_name(name: str | None, cpu: str | None) -> str:
    return "CPU" if cpu else name or matches.GONE
