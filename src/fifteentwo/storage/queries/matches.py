"""Reading matches."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ARRAY, ColumnElement, Connection, Text, any_, bindparam, exists, func, select

from ..schema import entries, matches, players, presence, ratings, turns
from .users import User

UNFINISHED = ("open", "playing")
GONE = "Former player"
"""Stands for someone whose account or guest data has been deleted."""


class StoredMatch(NamedTuple):
    settings: str
    seats: tuple[User | None, User | None]
    bodies: Sequence[str]
    """The log's entries from the position asked for."""


_first, _second = players.alias(), players.alias()
_SEATED = matches.outerjoin(_first, _first.c.id == matches.c.player0).outerjoin(
    _second, _second.c.id == matches.c.player1
)
_SEATS = select(
    matches.c.settings,
    *(matches.c.player0, _first.c.name, _first.c.name_key, _first.c.banned),
    *(matches.c.player1, _second.c.name, _second.c.name_key, _second.c.banned),
).select_from(_SEATED)
_ONE_MATCH = _SEATS.where(matches.c.id == bindparam("id"))
_BODIES = (
    select(entries.c.body)
    .where(entries.c.match_id == bindparam("id"), entries.c.position >= bindparam("position"))
    .order_by(entries.c.position)
)
_PRESENT = select(presence.c.seat).where(
    presence.c.match_id == bindparam("id"), presence.c.server_id != bindparam("server")
)


def log_from(connection: Connection, match_id: str, position: int) -> Sequence[str]:
    return connection.scalars(_BODIES, {"id": match_id, "position": position}).all()


def load_match(connection: Connection, match_id: str, position: int = 0) -> StoredMatch | None:
    # The log is read first, so the seats are never older than it.
    bodies = log_from(connection, match_id, position)
    row = connection.execute(_ONE_MATCH, {"id": match_id}).first()
    if not row or not (bodies or position):
        return None
    return StoredMatch(row.settings, _seats(row), bodies)


def seats_present_elsewhere(connection: Connection, match_id: str, server_id: str) -> set[int]:
    return set(connection.scalars(_PRESENT, {"id": match_id, "server": server_id}))


def _seats(row: Sequence[Any]) -> tuple[User | None, User | None]:
    return _seated(*row[1:5]), _seated(*row[5:9])


def _seated(id_: str | None, name: str | None, name_key: str | None, banned: bool) -> User | None:
    if id_ is None:
        return None
    if name is None:
        return User(id_, GONE, guest=False, gone=True)
    return User(id_, name, guest=name_key is None, gone=banned)


def seats_of(player_id: str, statuses: Sequence[str] = ()) -> ColumnElement[bool]:
    """Whether a match has this player, written so that each half can use its index."""
    first, second = (
        (seat == player_id) & matches.c.status.in_(statuses) if statuses else seat == player_id
        for seat in (matches.c.player0, matches.c.player1)
    )
    return first | second


class Unfinished(NamedTuple):
    id: str
    status: str
    settings: str
    seats: tuple[User | None, User | None]
    summary: str


def unfinished_matches(connection: Connection, player_id: str) -> list[Unfinished]:
    rows = connection.execute(
        _SEATS.add_columns(matches.c.id, matches.c.status, turns.c.summary)
        .join(turns, turns.c.match_id == matches.c.id)
        .where(seats_of(player_id, UNFINISHED))
        .order_by(matches.c.created_at.desc())
    )
    return [Unfinished(row.id, row.status, row.settings, _seats(row), row.summary) for row in rows]


def count_unfinished(connection: Connection, player_id: str) -> dict[str, int]:
    counts = select(matches.c.status, func.count()).where(seats_of(player_id, UNFINISHED))
    return dict(connection.execute(counts.group_by(matches.c.status)).all())


def match_ids(connection: Connection, player_id: str) -> Sequence[str]:
    ids = select(matches.c.id).where(seats_of(player_id)).order_by(matches.c.created_at)
    return connection.scalars(ids).all()


class Listed(NamedTuple):
    """A match in the lobby, and its host. A host with no rating has no `mu`."""

    id: str
    settings: str
    listed_at: int
    host: str
    mu: float | None
    established: bool | None
    host_elsewhere: bool
    """Whether the host has the table open in another process."""


def open_matches(connection: Connection, skip: int, limit: int, server_id: str) -> list[Listed]:
    elsewhere = exists().where(
        presence.c.match_id == matches.c.id, presence.c.server_id != server_id
    )
    listed = (
        select(matches.c.id, matches.c.settings, matches.c.listed_at, players.c.name)
        .add_columns(ratings.c.mu, ratings.c.established, elsewhere)
        .join(players, players.c.id == matches.c.player0)
        .outerjoin(ratings, ratings.c.player_id == matches.c.player0)
        .where(matches.c.listed_at.is_not(None))
        .order_by(matches.c.listed_at.desc())
    )
    return [Listed(*row) for row in connection.execute(listed.offset(skip).limit(limit))]


def anything_due(connection: Connection, now: int) -> bool:
    return (
        connection.scalar(select(turns.c.due_at).where(turns.c.due_at <= now).limit(1)) is not None
    )


def claim_due(connection: Connection, now: int, retry_at: int, limit: int) -> Sequence[str]:
    """Matches on which the site must act. Each comes due again at `retry_at` if nothing is done."""
    due = select(turns.c.match_id).where(turns.c.due_at <= now).order_by(turns.c.due_at)
    ids = connection.scalars(due.limit(limit).with_for_update(skip_locked=True)).all()
    connection.execute(turns.update().where(turns.c.match_id.in_(ids)).values(due_at=retry_at))
    return ids


def progress_of(
    connection: Connection, match_ids: list[str], server_id: str
) -> list[tuple[str, int, list[int] | None]]:
    """Each match, its log's length, and its seats present in other processes. PostgreSQL only."""
    length = select(func.max(entries.c.position) + 1).where(entries.c.match_id == matches.c.id)
    elsewhere = select(func.array_agg(presence.c.seat)).where(
        presence.c.match_id == matches.c.id, presence.c.server_id != server_id
    )
    progress = select(matches.c.id, length.scalar_subquery(), elsewhere.scalar_subquery())
    wanted = matches.c.id == any_(bindparam("ids", match_ids, ARRAY(Text)))
    return [
        (id_, length, seats) for id_, length, seats in connection.execute(progress.where(wanted))
    ]
