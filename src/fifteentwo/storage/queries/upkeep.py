"""What a site knows of itself: which one it is, its hosts, and when it was last backed up."""

import secrets

from sqlalchemy import Connection, select

from ..schema import counters, players, upsert
from .counters import value_of

_SITE = "site"
_BACKED_UP = "backed up at"


def site_id(connection: Connection) -> str | None:
    """It goes with the rows, so a restored database is the same site and a new one is another."""
    return f"{number:015x}" if (number := value_of(connection, _SITE)) else None


def name_site(connection: Connection) -> str:
    """Its id, which is made the first time."""
    while not (site := site_id(connection)):
        row = {"name": _SITE, "value": 1 + secrets.randbelow(2**60 - 1)}
        connection.execute(upsert(connection, counters).values(row).on_conflict_do_nothing())
    return site


def note_backup(connection: Connection, now: int) -> None:
    """It replaces a later time too, which a wrong clock may have left."""
    note = upsert(connection, counters).values(name=_BACKED_UP, value=now)
    connection.execute(note.on_conflict_do_update(index_elements=["name"], set_={"value": now}))


def backed_up_at(connection: Connection) -> int | None:
    """When `fifteentwo backup` was last run. The daily ones are known by their files."""
    return value_of(connection, _BACKED_UP) or None


def host_names(connection: Connection) -> list[str]:
    hosts = select(players.c.name).where(players.c.site_host, ~players.c.banned)
    return list(connection.scalars(hosts.order_by(players.c.name)))
