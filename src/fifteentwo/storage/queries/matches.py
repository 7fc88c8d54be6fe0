"""Reading matches."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import (
    ARRAY,
    ColumnElement,
    Connection,
    Select,
    Text,
    any_,
    bindparam,
    exists,
    func,
    select,
)

from ..schema import challenges, entries, matches, players, presence, ratings, seats, turns
from .challenges import awaiting, challenged_to
from .seats import Seated, matches_of, seated_at
from .users import User


class StoredMatch(NamedTuple):
    settings: str
    seats: Seated
    bodies: Sequence[str]
    """The log's entries from the position asked for."""
    challenged: list[tuple[User, bool]]


_SETTINGS = select(matches.c.settings, exists().where(challenges.c.match_id == matches.c.id)).where(
    matches.c.id == bindparam("id")
)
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
    found = connection.execute(_SETTINGS, {"id": match_id}).first()
    settings, by_challenge = found or (None, False)
    if not settings or not (bodies or position):
        return None
    challenged = challenged_to(connection, match_id) if by_challenge else []
    return StoredMatch(settings, seated_at(connection, [match_id])[match_id], bodies, challenged)


def tables_of(connection: Connection, match_ids: set[str]) -> dict[str, tuple[str, Seated]]:
    """The settings and the people of each of these matches."""
    seated = seated_at(connection, match_ids)
    found = select(matches.c.id, matches.c.settings).where(matches.c.id.in_(match_ids))
    return {id_: (settings, seated[id_]) for id_, settings in connection.execute(found)}


def seats_present_elsewhere(connection: Connection, match_id: str, server_id: str) -> set[int]:
    return set(connection.scalars(_PRESENT, {"id": match_id, "server": server_id}))


class Unfinished(NamedTuple):
    id: str
    status: str
    settings: str
    seats: Seated
    summary: str
    due_at: int | None
    created_at: int


def unfinished_matches(connection: Connection, player_id: str) -> list[Unfinished]:
    found = _unfinished(connection, matches.c.id.in_(matches_of(player_id, active=True)))
    # The seats are read last, and by then the player may have given theirs up.
    return [match for match in found if any(one.id == player_id for one in match.seats.values())]


def challenges_to(connection: Connection, player_id: str, limit: int | None) -> list[Unfinished]:
    return _unfinished(connection, matches.c.id.in_(awaiting(player_id)), limit=limit)


def open_among(connection: Connection, ids: Select[tuple[str]], limit: int) -> list[Unfinished]:
    return _unfinished(
        connection, matches.c.id.in_(ids) & (matches.c.status == "open"), limit=limit
    )


def live_matches(connection: Connection, skip: int, limit: int) -> list[Unfinished]:
    return _unfinished(connection, matches.c.live_at.is_not(None), matches.c.live_at, skip, limit)


def _unfinished(
    connection: Connection,
    wanted: ColumnElement[bool],
    newest: ColumnElement[int] = matches.c.created_at,
    skip: int = 0,
    limit: int | None = None,
) -> list[Unfinished]:
    rows = connection.execute(
        select(matches.c.id, matches.c.status, matches.c.settings)
        .add_columns(turns.c.summary, turns.c.due_at, matches.c.created_at)
        .join(turns, turns.c.match_id == matches.c.id)
        .where(wanted)
        .order_by(newest.desc())
        .offset(skip)
        .limit(limit)
    ).all()
    seated = seated_at(connection, [row.id for row in rows])
    return [
        Unfinished(id_, status, settings, seated[id_], *rest)
        for id_, status, settings, *rest in rows
        if seated[id_]  # One with no seats was erased between the two queries.
    ]


def count_unfinished(connection: Connection, player_id: str) -> dict[str, int]:
    unfinished = matches.c.id.in_(matches_of(player_id, active=True))
    counts = select(matches.c.status, func.count()).where(unfinished)
    return dict(connection.execute(counts.group_by(matches.c.status)).all())


def match_ids(connection: Connection, player_id: str) -> Sequence[str]:
    ids = select(matches.c.id).where(matches.c.id.in_(matches_of(player_id)))
    return connection.scalars(ids.order_by(matches.c.created_at)).all()


class Listed(NamedTuple):
    """A match in the lobby, and its host. A host with no rating has no `mu`."""

    id: str
    settings: str
    listed_at: int
    summary: str
    host: str
    bot: bool
    mu: float | None
    established: bool | None
    host_elsewhere: bool
    """Whether the host has the table open in another process."""


def open_matches(
    connection: Connection, variant: str | None, skip: int, limit: int, server_id: str
) -> list[Listed]:
    """Those of one variant, or "all". None is for those that every released program can play."""
    elsewhere = exists().where(
        presence.c.match_id == matches.c.id, presence.c.seat == 0, presence.c.server_id != server_id
    )
    listed = (
        select(matches.c.id, matches.c.settings, matches.c.listed_at, turns.c.summary)
        .add_columns(players.c.name, players.c.bot, ratings.c.mu, ratings.c.established, elsewhere)
        .join(turns, turns.c.match_id == matches.c.id)
        .join(seats, (seats.c.match_id == matches.c.id) & (seats.c.seat == 0))
        .join(players, players.c.id == seats.c.player_id)
        .outerjoin(ratings, ratings.c.player_id == players.c.id)
        .where(matches.c.listed_at.is_not(None))
        .order_by(matches.c.listed_at.desc())
    )
    if variant != "all":
        listed = listed.where(matches.c.variant == (variant or "standard"))
    if variant is None:
        listed = listed.where(~matches.c.settings.contains('"tournament"'))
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
