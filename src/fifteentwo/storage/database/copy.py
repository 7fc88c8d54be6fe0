"""Backing up, restoring and moving a site. A backup is a SQLite file, whatever it was made from."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, Connection, select
from sqlalchemy.exc import DBAPIError

from ..errors import StorageError, cause
from ..schema import matches, metadata, players, presence, servers
from .connect import create_file, describe, exclusive, open_engine, sqlite_file
from .migrate import migrate, require_site

ROWS_AT_ONCE = 5000


def back_up(source: URL, file: Path) -> None:
    """Write the site as it stands at one instant. It may be serving meanwhile."""
    if file.exists():
        raise StorageError(f"{file} already exists: choose another name")
    require_site(source, current=not sqlite_file(source))
    with _explained(f"back up to {file}"), TemporaryDirectory(dir=file.parent) as folder:
        # Moved into place when whole, so a file of that name is never half a backup.
        draft = Path(folder, "backup.db")
        if path := sqlite_file(source):
            _snapshot(path, draft)
        else:
            _copy_rows(source, _url(draft))
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        draft.rename(file)


def restore(file: Path, target: URL) -> None:
    """Fill an empty database from a backup, or from a stopped site's own file."""
    require_site(_url(file))
    with _explained(f"restore {file}"), TemporaryDirectory() as folder, exclusive(target):
        upgraded = Path(folder, "upgraded.db")
        _snapshot(file, upgraded)
        migrate(_url(upgraded), shown_as=str(file))
        _copy_rows(_url(upgraded), target)


def move(source: URL, target: URL) -> None:
    """Copy a SQLite site, which must be stopped so that no later move is left behind."""
    path = sqlite_file(source)
    if not path:
        raise StorageError("only a SQLite site is moved this way: use backup and restore")
    require_site(source)
    with exclusive(source):
        restore(path, target)


def _snapshot(path: Path, copy: Path) -> None:
    create_file(copy)
    with closing(sqlite3.connect(path)) as site:
        site.execute("VACUUM INTO ?", [str(copy)])


def _copy_rows(source: URL, target: URL) -> None:
    migrate(target)
    reader, writer = open_engine(source, writes=True), open_engine(target, writes=True)
    try:
        with reader.connect() as old, writer.begin() as new:
            if not sqlite_file(source):
                old.execution_options(isolation_level="REPEATABLE READ")
            if _holds_anything(new):
                raise StorageError(f"{describe(target)} already holds a site: give an empty one")
            for table in set(metadata.sorted_tables) - {servers, presence}:
                rows = old.execute(select(table).execution_options(yield_per=ROWS_AT_ONCE))
                for some in rows.mappings().partitions():
                    new.execute(table.insert(), [dict(row) for row in some])
    finally:
        reader.dispose()
        writer.dispose()


def _holds_anything(connection: Connection) -> bool:
    return any(connection.scalar(select(table.c.id).limit(1)) for table in (players, matches))


def _url(file: Path) -> URL:
    return URL.create("sqlite", database=str(file))


@contextmanager
def _explained(action: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError(f"cannot {action}: {error.strerror}") from None
    except (DBAPIError, sqlite3.Error) as error:
        raise StorageError(f"cannot {action}: {cause(error)}") from None
