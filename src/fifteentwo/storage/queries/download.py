"""What is read about a player for their download alone."""

from collections.abc import Sequence

from sqlalchemy import Connection, select

from ..schema import players, results, shares
from .seats import matches_of


def membership(connection: Connection, player_id: str) -> tuple[int, bool] | None:
    """When they first came, and whether they are one of the site's hosts."""
    own = select(players.c.created_at, players.c.site_host).where(players.c.id == player_id)
    row = connection.execute(own).first()
    return (row.created_at, row.site_host) if row else None


def shared_games(connection: Connection, player_id: str) -> Sequence[tuple[str, int, str]]:
    """The match, the number and the key of each of their games that anyone has shared."""
    own = select(shares).where(shares.c.match_id.in_(matches_of(player_id)))
    rows = connection.execute(own.order_by(shares.c.match_id, shares.c.game))
    return [(row.match_id, row.game, row.key) for row in rows]


def rating_changes(connection: Connection, player_id: str) -> Sequence[tuple[str, int, int]]:
    """Each rated match, oldest first, with their rating before and after it."""
    own = select(results.c.match_id, results.c.rating_before, results.c.rating_after).where(
        results.c.player_id == player_id, results.c.rating_after.is_not(None)
    )
    rows = connection.execute(own.order_by(results.c.finished_at))
    return [(row.match_id, row.rating_before, row.rating_after) for row in rows]
