"""Stored ratings and the leaderboard."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, select

from ..schema import players, ratings, results, upsert
from .users import lock_players


class Rating(NamedTuple):
    mu: float
    sigma: float
    played: int
    won: int
    established: bool


Rate = Callable[[Rating, Rating], tuple[Rating, Rating]]
"""From the winner's and loser's ratings to their new ones."""


class RatingRule(NamedTuple):
    first: Rating
    """What someone is rated before their first match."""
    rate: Rate


class RatedResult(NamedTuple):
    winner_id: str
    loser_id: str
    match_id: str
    last_game: int
    rule: RatingRule


_COLUMNS = [ratings.c[name] for name in Rating._fields]


def rating_of(connection: Connection, player_id: str) -> Rating | None:
    row = connection.execute(select(*_COLUMNS).where(ratings.c.player_id == player_id)).first()
    return Rating(*row) if row else None


def apply_ratings(connection: Connection, rated: list[RatedResult]) -> None:
    if not rated:
        return
    # One player may finish two matches at once in two processes, which must take turns.
    present = lock_players(connection, {player_id for result in rated for player_id in result[:2]})
    for result in rated:
        pair = result.winner_id, result.loser_id
        old = [rating_of(connection, player_id) or result.rule.first for player_id in pair]
        for player_id, before, after in zip(pair, old, result.rule.rate(*old), strict=True):
            if player_id in present:
                _keep(connection, result, player_id, before, after)


def _keep(
    connection: Connection, result: RatedResult, player_id: str, before: Rating, after: Rating
) -> None:
    row = upsert(connection, ratings).values(player_id=player_id, **after._asdict())
    connection.execute(
        row.on_conflict_do_update(index_elements=["player_id"], set_=after._asdict())
    )
    last_game = results.update().where(
        results.c.match_id == result.match_id,
        results.c.game == result.last_game,
        results.c.player_id == player_id,
    )
    connection.execute(
        last_game.values(rating_before=round(before.mu), rating_after=round(after.mu))
    )


def changes_in(connection: Connection, match_id: str) -> dict[int, tuple[int, int]]:
    """Ratings before and after a match, for each seat whose rating it changed."""
    changed = select(results.c.seat, results.c.rating_before, results.c.rating_after).where(
        results.c.match_id == match_id, results.c.rating_after.is_not(None)
    )
    return {seat: (before, after) for seat, before, after in connection.execute(changed)}


def leaderboard(
    connection: Connection, skip: int, limit: int, bots: bool = False
) -> Sequence[tuple[str, Rating]]:
    """The people or the bots, best first, with provisional ratings after the others."""
    rows = connection.execute(
        select(players.c.name, *_COLUMNS)
        .join(players, players.c.id == ratings.c.player_id)
        .where(~players.c.banned, players.c.bot == bots)
        .order_by(ratings.c.established.desc(), ratings.c.mu.desc(), ratings.c.player_id.desc())
        .offset(skip)
        .limit(limit)
    )
    return [(name, Rating(*rating)) for name, *rating in rows]
