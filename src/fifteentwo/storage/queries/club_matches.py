"""Which matches are a club's: those of its competitions, and those offered in its lobby."""

from collections.abc import Collection, Sequence

from sqlalchemy import Connection, Select, select

from ..schema import club_matches, turns
from .clubs import part_in
from .outcomes import Outcome


def add(
    connection: Connection, match_ids: Collection[str], club_id: str, competition_id: str | None
) -> None:
    row = {"club_id": club_id, "competition_id": competition_id, "unread": False}
    if match_ids:
        connection.execute(club_matches.insert(), [{"match_id": id_, **row} for id_ in match_ids])


def owner_of(connection: Connection, match_id: str) -> tuple[str, str | None] | None:
    """Its club, and any competition."""
    own = select(club_matches.c.club_id, club_matches.c.competition_id)
    row = connection.execute(own.where(club_matches.c.match_id == match_id)).first()
    return (row[0], row[1]) if row else None


def is_for(connection: Connection, match_id: str, player_id: str) -> bool:
    """Whether this account belongs to the club whose match it is."""
    owner = owner_of(connection, match_id)
    part = owner and part_in(connection, owner[0], player_id)
    return bool(part and (part.director or part.member_id))


def in_lobby(club_id: str) -> Select[tuple[str]]:
    own = select(club_matches.c.match_id).where(club_matches.c.club_id == club_id)
    return own.where(club_matches.c.competition_id.is_(None))


def in_play(connection: Connection, club_id: str) -> Sequence[str]:
    """The unfinished matches of a club's competitions."""
    unfinished = select(turns.c.match_id).join(
        club_matches, club_matches.c.match_id == turns.c.match_id
    )
    own = club_matches.c.club_id == club_id, club_matches.c.competition_id.is_not(None)
    return connection.scalars(unfinished.where(*own)).all()


def note_endings(connection: Connection, outcomes: Sequence[Outcome]) -> None:
    """The clubs' reader of outcomes. Working out what follows is too slow for its transaction."""
    ended = club_matches.c.match_id.in_([outcome.match_id for outcome in outcomes])
    in_competition = club_matches.c.competition_id.is_not(None)
    connection.execute(club_matches.update().where(ended, in_competition).values(unread=True))


def unread(connection: Connection, competition_id: str) -> Sequence[str]:
    own = select(club_matches.c.match_id).where(club_matches.c.competition_id == competition_id)
    return connection.scalars(
        own.where(club_matches.c.unread).order_by(club_matches.c.match_id)
    ).all()


def mark_read(connection: Connection, match_ids: Collection[str]) -> None:
    connection.execute(
        club_matches.update().where(club_matches.c.match_id.in_(match_ids)).values(unread=False)
    )
