"""Lists about players: their matches, history, opponents and ratings."""

from typing_extensions import TypedDict

from fifteentwo.match.players import Opponent, cpu_in
from fifteentwo.match.settings import stored_settings
from fifteentwo.match.summary import read_company
from fifteentwo.match.times import iso
from fifteentwo.storage.database.database import Database
from fifteentwo.storage.queries import matches, ratings, results
from fifteentwo.storage.queries.seats import Seated
from fifteentwo.storage.queries.users import GONE, User

from .in_play import PAGE, players_at
from .ratings import RatingChange, RatingView, rating_view

GAMES_TALLIED = 2000
"""Head-to-head records go back this many games, so that they stay quick for a busy bot."""
CURSOR = r"^[0-9]{1,15}\.[0-9a-f]{1,32}\.[0-9]{1,4}$"


class Profile(TypedDict):
    name: str
    guest: bool
    bot: bool
    rating: RatingView | None


class HistoryTable(TypedDict):
    """Everyone in a game for three or four, or on one device. Lists are by seat."""

    local: bool
    players: list[Opponent]
    sides: tuple[int, ...]
    scores: tuple[int, ...]
    winner: int | None
    left: tuple[int, ...]


class HistoryGame(TypedDict):
    """Of several opponents, `opponent` is the best placed."""

    match: str
    game: int
    finished: str
    seat: int
    opponent: str
    opponent_guest: bool
    opponent_bot: bool
    cpu: str | None
    won: bool | None
    score: int
    opponent_score: int
    skunk: int
    ending: str
    rated: bool
    rating_change: RatingChange | None
    variant: str
    table: HistoryTable | None
    set_start: bool
    assisted: bool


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
        return {"name": user.name, "guest": user.guest, "bot": user.bot, "rating": shown}

    async def history(self, user: User, before: str | None) -> HistoryPage:
        """`before` is the `next` of the previous page."""
        cursor = None
        if before:
            finished_at, match_id, game = before.split(".")
            cursor = (int(finished_at), match_id, int(game))
        rows = await self._database.read(results.history, user.id, cursor, PAGE + 1)
        last = rows[PAGE - 1][0] if len(rows) > PAGE else None
        crowded = {game.match_id for game, _ in rows if game.company}
        tables = await self._database.read(matches.tables_of, crowded) if crowded else {}
        return {
            "games": [_history_game(*row, tables.get(row[0].match_id)) for row in rows[:PAGE]],
            "next": f"{last.finished_at}.{last.match_id}.{last.game}" if last else None,
        }

    async def opponents(self, user: User) -> list[HeadToHead]:
        return [
            {
                **as_opponent(row.opponent, row.cpu),
                "won": row.won,
                "lost": row.lost,
                "skunks_won": row.skunks_won,
                "skunks_lost": row.skunks_lost,
            }
            for row in await self._database.read(results.head_to_head, user.id, GAMES_TALLIED, PAGE)
        ]

    async def rating_changes(self, match_id: str, seats: int) -> list[RatingChange | None]:
        """By seat."""
        changes = await self._database.read(ratings.changes_in, match_id)
        return [
            {"before": changes[seat][0], "after": changes[seat][1]} if seat in changes else None
            for seat in range(seats)
        ]

    async def leaderboard(self, page: int, bots: bool = False) -> LeaderboardPage:
        skip = (page - 1) * PAGE
        rows = await self._database.read(ratings.leaderboard, skip, PAGE + 1, bots)
        players: list[Leader] = [
            {"rank": rank if rating.established else None, "name": name, **rating_view(rating)}
            for rank, (name, rating) in enumerate(rows[:PAGE], skip + 1)
        ]
        return {"players": players, "next": page + 1 if len(rows) > PAGE else None}


def _history_game(
    game: results.PastGame, named: results.Named, match: tuple[str, Seated] | None
) -> HistoryGame:
    before, after, table = game.rating_before, game.rating_after, None
    if game.company and match:
        settings, company = stored_settings(match[0]), read_company(game.company)
        players, sides = players_at(settings, match[1]), settings.form.sides
        for seat in company["cpu_seats"]:  # It may have been a person's in an earlier game.
            players[seat] = cpu_in(settings, seat)
        table = HistoryTable(
            local=settings.local,
            players=players,
            sides=sides,
            scores=company["scores"],
            winner=company["winner"],
            left=company["left"],
        )
        best_placed = players[settings.form.best_opponent(game.seat, company["scores"])]
        named = named._replace(name=best_placed["name"])
    return {
        "match": game.match_id,
        "game": game.game,
        "finished": iso(game.finished_at),
        "seat": game.seat,
        "opponent": as_opponent(named, game.cpu)["name"],
        "opponent_guest": named.guest,
        "opponent_bot": named.bot,
        "cpu": game.cpu,
        "won": game.won,
        "score": game.score,
        "opponent_score": game.opponent_score,
        "skunk": game.skunk,
        "ending": game.ending,
        "rated": game.rated,
        "rating_change": {"before": before, "after": after} if before and after else None,
        "variant": game.variant,
        "table": table,
        "set_start": game.set_start,
        "assisted": game.assisted,
    }


def as_opponent(named: results.Named, cpu: str | None) -> Opponent:
    """Whoever a stored result was against: the CPU at that level, or else a person."""
    name = "CPU" if cpu else named.name or GONE
    return {"name": name, "cpu": cpu, "guest": named.guest, "bot": named.bot}
