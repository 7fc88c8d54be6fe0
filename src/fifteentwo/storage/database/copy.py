"""Backing up, restoring and moving a site. A backup is a SQLite file, whatever it was made from."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, Connection, MetaData, select
from sqlalchemy.exc import DBAPIError

from ..errors import StorageError, cause
from ..schema import (
    competitions,
    matches,
    metadata,
    players,
    presence,
    reviews,
    rival_models,
    servers,
)
from .connect import create_file, describe, exclusive, open_engine, require_new_sqlite, sqlite_file
from .damage import first_fault
from .migrate import migrate, refuse_strange, require_site, site_version, tables_in, transaction

ROWS_AT_ONCE = 5000
LARGE_ROWS_AT_ONCE = 100

_NOT_COPIED = {"alembic_version", servers.name, presence.name}
# The first release had a table of notices, which migrating removes.
_OUR_TABLES = {*metadata.tables, "alembic_version", "notices"}


def back_up(source: URL, file: Path) -> None:
    """Write the site as it stands at one instant, in its own version's form. It may be serving."""
    with _explained(f"back up to {file}"):
        if os.path.lexists(file):
            raise StorageError(f"{file} already exists: choose another name")
        with TemporaryDirectory(dir=file.parent) as folder:
            # Moved into place when whole, so a file of that name is never half a backup.
            draft = Path(folder, "backup.db")
            if path := sqlite_file(source):
                _snapshot(path, draft)
            else:
                migrate(_url(draft), describe(source), to=require_site(source))
                copy_rows(source, _url(draft))
                # A file in WAL mode can be read only where more files can be made beside it.
                with closing(sqlite3.connect(draft)) as backup:
                    backup.execute("PRAGMA journal_mode=DELETE")
            with draft.open("r+b") as written:
                os.fsync(written.fileno())
            draft.rename(file)


def restore(file: Path, target: URL) -> None:
    """Fill an empty database from a backup, or from a stopped site's own file."""
    with _explained(f"restore {file}"), TemporaryDirectory() as folder:
        upgraded = Path(folder, "upgraded.db")
        _snapshot(file, upgraded)
        migrate(_url(upgraded), shown_as=str(file))
        # This comes first, as even locking or migrating the wrong database would change it.
        if not (path := sqlite_file(target)) or path.is_file():
            with transaction(target, writes=False) as connection:
                _require_empty(connection, target)
        with exclusive(target):
            migrate(target)
            copy_rows(_url(upgraded), target)


def move(source: URL, target: URL) -> None:
    """Copy a SQLite site, which must be stopped so that no later move is left behind."""
    path = sqlite_file(source)
    if not path:
        raise StorageError("only a SQLite site is moved this way: use backup and restore")
    require_site(source)
    with exclusive(source):
        restore(path, target)


def _snapshot(path: Path, copy: Path) -> None:
    """Copy a site's file, which is only read."""
    require_new_sqlite()
    if not path.is_file():
        raise StorageError(f"there is no Fifteen-Two site in {path}")
    create_file(copy)
    source = path.resolve()
    with TemporaryDirectory(dir=copy.parent) as folder:
        # SQLite reads a file in WAL mode by way of an index beside it. Where there is none, nobody
        # has the file open, and where none can be made, a plain copy is read instead.
        if not os.access(source.parent, os.W_OK) and not Path(f"{source}-shm").exists():
            for ending in ("", "-wal", "-journal"):
                if (part := Path(f"{source}{ending}")).exists():
                    shutil.copyfile(part, Path(folder, f"site.db{ending}"))
            source = Path(folder, "site.db")
        with closing(sqlite3.connect(source)) as site:
            if fault := first_fault(site):
                raise StorageError(f"{path} is damaged, or is not a backup: {fault}")
            site.execute("VACUUM INTO ?", [str(copy)])
    require_site(_url(copy), shown_as=str(path))


def copy_rows(source: URL, target: URL) -> None:
    """Both have the same version's tables, which may be older than this version's."""
    reader, writer = open_engine(source, writes=True), open_engine(target, writes=True)
    try:
        with reader.connect() as old, writer.begin() as new:
            if not sqlite_file(source):
                old.execution_options(isolation_level="REPEATABLE READ")
            _require_empty(new, target)
            tables = MetaData()
            tables.reflect(new, only=sorted(tables_in(new) - _NOT_COPIED))
            for table in tables.sorted_tables:
                new.execute(table.delete())  # A site with no players may still have counted things.
                large = table.name in (competitions.name, reviews.name, rival_models.name)
                at_once = LARGE_ROWS_AT_ONCE if large else ROWS_AT_ONCE
                rows = old.execute(select(table).execution_options(yield_per=at_once))
                for some in rows.mappings().partitions():
                    new.execute(table.insert(), [dict(row) for row in some])
    finally:
        reader.dispose()
        writer.dispose()


def _require_empty(connection: Connection, url: URL) -> None:
    """It may hold the tables of a site that nobody has used, but nothing else."""
    if site_version(connection, describe(url)):
        if any(connection.scalar(select(table.c.id).limit(1)) for table in (players, matches)):
            raise StorageError(f"{describe(url)} already holds a site: give an empty one")
        refuse_strange(tables_in(connection) - _OUR_TABLES, describe(url))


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
