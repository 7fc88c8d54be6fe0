"""A club's competitions and seasons."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select

from ..schema import club_matches, competitions, seasons


class Stored(NamedTuple):
    id: str
    club_id: str
    season_id: str | None
    status: str
    held_at: int
    size: int = 0
    version: int = 0
    due_at: int | None = None
    body: str = ""


class Season(NamedTuple):
    id: str
    club_id: str
    rules: str
    created_at: int


def add(connection: Connection, competition: Stored) -> None:
    connection.execute(competitions.insert(), competition._asdict())


def load(connection: Connection, competition_id: str) -> Stored | None:
    row = connection.execute(select(competitions).filter_by(id=competition_id)).first()
    return Stored(*row) if row else None


def version_of(connection: Connection, competition_id: str) -> int | None:
    version: int | None = connection.scalar(
        select(competitions.c.version).where(competitions.c.id == competition_id)
    )
    return version


def replace(connection: Connection, competition: Stored) -> bool:
    """False if it has been changed or deleted since this version of it was read."""
    read = (competitions.c.id == competition.id) & (competitions.c.version == competition.version)
    columns = competition._replace(version=competition.version + 1)._asdict()
    return bool(connection.execute(competitions.update().where(read).values(columns)).rowcount)


def erase(connection: Connection, competition_id: str) -> None:
    connection.execute(competitions.delete().where(competitions.c.id == competition_id))
    connection.execute(club_matches.delete().where(club_matches.c.competition_id == competition_id))


def roster_changed(connection: Connection, club_id: str, now: int) -> None:
    """Have pages of the competitions in play drawn again, and their online games looked at."""
    playing = competitions.update().where(
        competitions.c.club_id == club_id, competitions.c.status == "playing"
    )
    connection.execute(playing.values(due_at=now, version=competitions.c.version + 1))


def room_used(connection: Connection, club_id: str) -> tuple[int, int]:
    """How many competitions a club has, and their size."""
    used = select(func.count(), func.coalesce(func.sum(competitions.c.size), 0))
    number, size = connection.execute(used.where(competitions.c.club_id == club_id)).one()
    return number, size


def count_unfinished(connection: Connection, club_id: str) -> int:
    own = select(func.count()).where(
        competitions.c.club_id == club_id, competitions.c.status != "finished"
    )
    return connection.scalar(own) or 0


def unfinished(connection: Connection, club_id: str) -> list[Stored]:
    return _of_club(connection, club_id, competitions.c.status != "finished")


def finished(connection: Connection, club_id: str, skip: int, limit: int) -> list[Stored]:
    return _of_club(connection, club_id, competitions.c.status == "finished", skip, limit)


def in_season(connection: Connection, club_id: str, season_id: str) -> list[Stored]:
    return _of_club(connection, club_id, competitions.c.season_id == season_id)


def naming(connection: Connection, club_id: str, member_id: str) -> list[Stored]:
    """The competitions in which that member has ever been entered."""
    return _of_club(connection, club_id, competitions.c.body.contains(member_id))


def _of_club(
    connection: Connection,
    club_id: str,
    wanted: ColumnElement[bool],
    skip: int = 0,
    limit: int | None = None,
) -> list[Stored]:
    """The latest first."""
    found = select(competitions).where(competitions.c.club_id == club_id, wanted)
    found = found.order_by(competitions.c.held_at.desc(), competitions.c.id)
    return [Stored(*row) for row in connection.execute(found.offset(skip).limit(limit))]


def due(connection: Connection, now: int) -> Sequence[str]:
    """Those that may have an online game to begin, or have one whose result is to be read."""
    timed = select(competitions.c.id).where(competitions.c.due_at <= now)
    return connection.scalars(
        timed.union(select(club_matches.c.competition_id).where(club_matches.c.unread))
    ).all()


def seasons_of(connection: Connection, club_id: str) -> list[Season]:
    """The latest first."""
    own = select(seasons).where(seasons.c.club_id == club_id).order_by(seasons.c.created_at.desc())
    return [Season(*row) for row in connection.execute(own)]


def add_season(connection: Connection, season: Season) -> None:
    connection.execute(seasons.insert(), season._asdict())


def change_season(connection: Connection, season_id: str, rules: str) -> None:
    connection.execute(seasons.update().where(seasons.c.id == season_id).values(rules=rules))


def erase_season(connection: Connection, season_id: str) -> None:
    connection.execute(seasons.delete().where(seasons.c.id == season_id))
