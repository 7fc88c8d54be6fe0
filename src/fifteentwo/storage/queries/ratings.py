"""Stored ratings and the leaderboard."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, select

from ..schema import players, ratings, upsert


class Rating(NamedTuple):
    mu: float
    sigma: float
    played: int
    won: int
    established: bool


Rate = Callable[[Rating | None, Rating | None], tuple[Rating, Rating]]
"""From the winner's and loser's ratings, if they have any, to their new ones."""


class RatedResult(NamedTuple):
    winner_id: str
    loser_id: str
    rate: Rate


_COLUMNS = [ratings.c[name] for name in Rating._fields]


def rating_of(connection: Connection, player_id: str) -> Rating | None:
    row = connection.execute(select(*_COLUMNS).where(ratings.c.player_id == player_id)).first()
    return Rating(*row) if row else None


def apply_ratings(connection: Connection, rated: list[RatedResult]) -> None:
    if not rated:
        return
    # Someone may be finishing two matches at once in two processes. They must take turns.
    ids = {player_id for result in rated for player_id in result[:2]}
    everyone = select(players.c.id).where(players.c.id.in_(ids)).order_by(players.c.id)
    present = set(connection.scalars(everyone.with_for_update()))
    for winner_id, loser_id, rate in rated:
        new = rate(rating_of(connection, winner_id), rating_of(connection, loser_id))
        for player_id, rating in zip((winner_id, loser_id), new, strict=True):
            if player_id in present:
                row = upsert(connection, ratings).values(player_id=player_id, **rating._asdict())
                connection.execute(
                    row.on_conflict_do_update(index_elements=["player_id"], set_=rating._asdict())
                )


def leaderboard(connection: Connection, skip: int, limit: int) -> Sequence[tuple[str, Rating]]:
    """Names and ratings, best first, with provisional ratings after the others."""
    rows = connection.execute(
        select(players.c.name, *_COLUMNS)
        .join(players, players.c.id == ratings.c.player_id)
        .where(~players.c.banned)
        .order_by(ratings.c.established.desc(), ratings.c.mu.desc(), ratings.c.player_id.desc())
        .offset(skip)
        .limit(limit)
    )
    return [(name, Rating(*rating)) for name, *rating in rows]
