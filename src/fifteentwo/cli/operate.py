"""Commands for whoever runs a site. All but `restore` and `move` are safe while it is serving."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from fifteentwo.rules.errors import quote
from fifteentwo.storage.errors import StorageError

from .serve import DatabaseOption, SettingsOption

if TYPE_CHECKING:
    from sqlalchemy import URL, Connection

Name = Annotated[str, Argument(help="The account's name.")]


def reset_password(
    name: Name, database: DatabaseOption = None, settings: SettingsOption = None
) -> None:
    """Give an account a new password, printed here, and log it out everywhere."""
    from fifteentwo.site import wall_clock
    from fifteentwo.site.accounts import hash_password
    from fifteentwo.storage.queries.users import set_password

    # No letters that look alike, as it may be read out or copied by hand.
    groups = ("".join(secrets.choice("abcdefghjkmnpqrstuvwxyz") for _ in range(4)) for _ in "123")
    password = "-".join(groups)
    with _account(name, _site(database, settings)) as (connection, player_id):
        set_password(connection, player_id, hash_password(password), None, wall_clock.now())
    print(f"The new password is: {password}")


def ban(
    name: Name,
    undo: Annotated[bool, Option("--undo", help="Lift the ban.")] = False,
    database: DatabaseOption = None,
    settings: SettingsOption = None,
) -> None:
    """Log an account out everywhere, and stop it from logging in."""
    from fifteentwo.site import wall_clock
    from fifteentwo.storage.queries.users import set_banned

    with _account(name, _site(database, settings)) as (connection, player_id):
        set_banned(connection, player_id, not undo, wall_clock.now())
    print(f"{quote(name)} {'may log in again' if undo else 'is banned'}.")


def make_host(
    name: Name,
    undo: Annotated[bool, Option("--undo", help="Make them an ordinary player again.")] = False,
    database: DatabaseOption = None,
    settings: SettingsOption = None,
) -> None:
    """Let an account read reports, ban, rename and make reset links, at /host."""
    from fifteentwo.site import wall_clock
    from fifteentwo.storage.queries.preferences import switch

    with _account(name, _site(database, settings)) as (connection, player_id):
        switch(connection, player_id, {"site_host": not undo}, wall_clock.now())
    print(f"{quote(name)} {'is no longer a host' if undo else 'is a host, and can open /host'}.")


def backup(
    file: Annotated[Path, Argument(help="The file to create.")],
    database: DatabaseOption = None,
    settings: SettingsOption = None,
) -> None:
    """Copy the whole site to one file."""
    from fifteentwo.site import wall_clock
    from fifteentwo.storage.database import connect, copy
    from fifteentwo.storage.database.migrate import require_site, transaction
    from fifteentwo.storage.folders import why_unwritable
    from fifteentwo.storage.queries.upkeep import note_backup

    site = _site(database, settings)
    if why := why_unwritable(file.parent):
        raise StorageError(f"cannot back up to {file}: {why}")
    copy.back_up(site, file)
    print(f"Backed up to {file}, from {connect.describe(site)}")
    # `check` reads this. The backup is good even if the database is too old or too full to say so.
    with suppress(StorageError):
        require_site(site, current=True)
        with transaction(site) as connection:
            note_backup(connection, wall_clock.now())


def restore(
    file: Annotated[Path, Argument(help="Made by `fifteentwo backup`.")],
    database: DatabaseOption = None,
    settings: SettingsOption = None,
) -> None:
    """Fill an empty database from a backup."""
    from fifteentwo.storage.database import connect, copy

    site = _site(database, settings)
    copy.restore(file, site)
    print(f"Restored into {connect.describe(site)}")


def move(
    target: Annotated[str, Argument(metavar="URL", help="An empty postgresql://… database.")],
    database: DatabaseOption = None,
    settings: SettingsOption = None,
) -> None:
    """Copy a stopped SQLite site to PostgreSQL. The file is left as it is."""
    from fifteentwo.storage.database import connect, copy

    source, new = _site(database, settings), connect.parse_url(target)
    copy.move(source, new)
    print(f"Copied to {connect.describe(new)}: serve with that database from now on.")


def _site(database: str | None, settings: str | None) -> "URL":
    from fifteentwo.storage.database.connect import parse_url
    from fifteentwo.web.server.config import read_config

    return parse_url(read_config(database=database, settings=settings).database)


@contextmanager
def _account(name: str, site: "URL") -> Iterator[tuple["Connection", str]]:
    from fifteentwo.site.accounts import name_key
    from fifteentwo.storage.database.migrate import require_site, transaction
    from fifteentwo.storage.queries.users import find_account

    require_site(site, current=True)
    with transaction(site) as connection:
        account = find_account(connection, name_key(name))
        if not account:
            raise StorageError(f"there is no account named {quote(name)}")
        yield connection, account.id
