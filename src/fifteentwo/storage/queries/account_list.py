"""The list of accounts that a site's hosts are shown."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from ..schema import players


class ListedAccount(NamedTuple):
    name: str
    created_at: int
    banned: bool
    bot: bool
    site_host: bool


def matching(connection: Connection, part: str, most: int) -> list[ListedAccount]:
    """Those whose name's key holds `part`, in order of name. One that is just that comes first."""
    key, columns = players.c.name_key, (players.c[name] for name in ListedAccount._fields)
    found = select(*columns).where(key.contains(part, autoescape=True))
    rows = connection.execute(found.order_by(key != part, key).limit(most))
    return [ListedAccount(*row) for row in rows]
