"""Looking at a database that may be serving, old or broken, and changing nothing in it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Literal, NamedTuple

from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, NullPool, create_engine, text
from sqlalchemy.exc import DBAPIError

from ..errors import DamagedError, UnavailableError, cause
from ..queries import upkeep
from ..schema import counters
from .connect import describe, open_engine, require_new_sqlite, sqlite_file
from .damage import first_fault, is_damage
from .migrate import site_version, tables_in, transaction

Version = Literal["empty", "older", "current", "newer"]

_POSTGRES_REFUSAL = text("""
    SELECT CASE
        WHEN current_setting('transaction_read_only')::bool THEN 'it is read-only'
        WHEN to_regclass('entries') IS NULL THEN
            CASE WHEN current_schema() IS NULL
                OR NOT has_schema_privilege(current_schema(), 'CREATE')
            THEN 'this user may not create tables' END
        WHEN NOT has_table_privilege(to_regclass('entries'), 'INSERT')
            THEN 'this user may not add rows'
    END
""")


class Contents(NamedTuple):
    version: Version
    site: str | None = None
    backed_up_at: int | None = None
    hosts: tuple[str, ...] = ()
    read_only: str | None = None
    """Why PostgreSQL would refuse to store a move."""


def examine(url: URL) -> Contents:
    """Raises `DamagedError`, `UnavailableError`, or for another program's, `StorageError`."""
    path = sqlite_file(url)
    if path and not path.exists():
        return Contents("empty")
    try:
        with _reading(url) as connection:
            found = Contents(_version(connection, url))
            if not path:
                found = found._replace(read_only=connection.scalar(_POSTGRES_REFUSAL))
            if found.version != "newer" and counters.name in tables_in(connection):
                site, at = upkeep.site_id(connection), upkeep.backed_up_at(connection)
                found = found._replace(site=site, backed_up_at=at)
            if found.version == "current":
                found = found._replace(hosts=tuple(upkeep.host_names(connection)))
            return found
    except (DBAPIError, sqlite3.Error) as error:
        raise (DamagedError if is_damage(error) else UnavailableError)(cause(error)) from None


def is_outdated(url: URL) -> bool:
    """Whether it holds a site that starting would migrate."""
    with transaction(url, writes=False) as connection:
        return _version(connection, url) == "older"


def _version(connection: Connection, url: URL) -> Version:
    if not (version := site_version(connection, describe(url))):
        return "empty"
    scripts = ScriptDirectory(Path(__file__).with_name("migrations"))
    if version == scripts.get_current_head():
        return "current"
    return "older" if version in {one.revision for one in scripts.walk_revisions()} else "newer"


@contextmanager
def _reading(url: URL) -> Iterator[Connection]:
    if not (path := sqlite_file(url)):
        engine = open_engine(url, writes=False)
        try:
            with engine.connect() as connection:
                connection.execute(text("SET statement_timeout = '8s'"))
                yield connection
        finally:
            engine.dispose()
        return
    require_new_sqlite()
    # On closing, a connection that may write folds a killed site's log into the file. But only
    # such a connection tidies away the empty log that reading a stopped site's file makes.
    path = path.resolve()
    mode = "ro" if Path(f"{path}-wal").exists() else "rw"
    # SQLite takes no host in a URI, so a Windows share's name must be part of the path.
    address = path.as_uri().replace("file://", "file:////", path.drive.startswith("\\\\"))
    with closing(sqlite3.connect(f"{address}?mode={mode}", uri=True)) as file:
        file.execute("PRAGMA query_only=ON")
        if fault := first_fault(file):
            raise DamagedError(fault)
        with create_engine("sqlite://", creator=lambda: file, poolclass=NullPool).connect() as read:
            yield read
