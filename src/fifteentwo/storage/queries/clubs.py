"""Clubs and their directors."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import Connection, exists, func, select

from ..schema import (
    club_matches,
    clubs,
    competitions,
    directors,
    fine_hands,
    members,
    players,
    seasons,
    upsert,
)


class Club(NamedTuple):
    id: str
    name: str
    public: bool
    lobby: bool
    read_key: str
    created_at: int


class Part(NamedTuple):
    """What one account is to a club."""

    club: Club
    director: bool
    member_id: str | None


def add_club(connection: Connection, club: Club, director_id: str) -> None:
    connection.execute(clubs.insert(), club._asdict())
    set_director(connection, club.id, director_id, True)


def part_in(
    connection: Connection, club_id: str, player_id: str, lock: bool = False
) -> Part | None:
    """None if there is no such club. With `lock`, others who lock it wait for this transaction."""
    if lock:
        connection.execute(select(clubs.c.id).where(clubs.c.id == club_id).with_for_update()).all()
    return next(iter(_parts(connection, player_id, club_id)), None)


def parts_of(connection: Connection, player_id: str, inactive_too: bool = False) -> list[Part]:
    return _parts(connection, player_id, None, inactive_too)


def _parts(
    connection: Connection, player_id: str, club_id: str | None, inactive_too: bool = False
) -> list[Part]:
    directed = select(directors.c.club_id).where(directors.c.player_id == player_id)
    joined = select(members.c.club_id).where(members.c.player_id == player_id)
    joined = joined if inactive_too else joined.where(members.c.active)
    place = joined.with_only_columns(members.c.id).where(members.c.club_id == clubs.c.id)
    wanted = clubs.c.id == club_id if club_id else clubs.c.id.in_(directed.union(joined))
    found = select(clubs, clubs.c.id.in_(directed), place.scalar_subquery()).where(wanted)
    rows = connection.execute(found.order_by(clubs.c.name, clubs.c.id))
    return [Part(Club(*club), bool(director), member_id) for *club, director, member_id in rows]


def change_club(connection: Connection, club_id: str, columns: Mapping[str, str | bool]) -> None:
    if columns:
        connection.execute(clubs.update().where(clubs.c.id == club_id).values(columns))


def directors_of(connection: Connection, club_id: str) -> dict[str, str]:
    """Their accounts' names, by id."""
    named = select(players.c.id, players.c.name).join(
        directors, directors.c.player_id == players.c.id
    )
    return dict(
        connection.execute(
            named.where(directors.c.club_id == club_id).order_by(players.c.name_key)
        ).all()
    )


def set_director(connection: Connection, club_id: str, player_id: str, so: bool) -> None:
    if so:
        row = {"club_id": club_id, "player_id": player_id}
        connection.execute(upsert(connection, directors).on_conflict_do_nothing(), row)
    else:
        own = (directors.c.club_id == club_id) & (directors.c.player_id == player_id)
        connection.execute(directors.delete().where(own))


def clubs_directed(connection: Connection, player_id: str) -> int:
    return connection.scalar(select(func.count()).where(directors.c.player_id == player_id)) or 0


def erase_club(connection: Connection, club_id: str) -> None:
    for table in (directors, members, seasons, competitions, club_matches, fine_hands):
        connection.execute(table.delete().where(table.c.club_id == club_id))
    connection.execute(clubs.delete().where(clubs.c.id == club_id))


def leave_all(connection: Connection, player_id: str) -> None:
    """For an account that is being deleted. Its places stay on the rosters, unclaimed.

    A club that would have no director passes to its earliest member with an account, or else goes.
    """
    parts = parts_of(connection, player_id)
    connection.execute(
        members.update().where(members.c.player_id == player_id).values(player_id=None)
    )
    for club_id in sorted(part.club.id for part in parts if part.director):
        part_in(connection, club_id, player_id, lock=True)
        set_director(connection, club_id, player_id, False)
        if connection.scalar(select(exists().where(directors.c.club_id == club_id))):
            continue
        heirs = select(members.c.player_id).where(members.c.club_id == club_id, members.c.active)
        heirs = heirs.where(members.c.player_id.is_not(None)).order_by(members.c.number)
        if heir := connection.scalar(heirs.limit(1)):
            set_director(connection, club_id, heir, True)
        else:
            erase_club(connection, club_id)
