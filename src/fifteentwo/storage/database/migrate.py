"""Bringing a database up to this version's schema."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, func, select
from sqlalchemy.exc import DBAPIError

from ..errors import StorageError, cause
from .connect import create_file, describe, open_engine, sqlite_file

_MIGRATION_LOCK = 0x15_02


def migrate(url: URL, shown_as: str | None = None) -> None:
    """Create or upgrade the schema, all or nothing. A newer version's is left untouched."""
    if path := sqlite_file(url):
        create_file(path)
    config = _alembic()
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    with transaction(url) as connection:
        if not path:  # Processes that start together take turns.
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        if not known.issuperset(_revisions(connection)):
            name = shown_as or describe(url)
            raise StorageError(f"{name} was written by a newer Fifteen-Two: upgrade to open it")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
    if path:
        with _explained(url), closing(sqlite3.connect(path)) as file:
            file.execute("PRAGMA journal_mode=WAL")


def require_site(url: URL, current: bool = False) -> None:
    """Refuse a database that holds no site, or with `current` one of another version."""
    path, revisions = sqlite_file(url), None
    if not path or path.is_file():
        with transaction(url, writes=False) as connection:
            revisions = _revisions(connection)
    if not revisions:
        raise StorageError(f"there is no Fifteen-Two site in {describe(url)}")
    if current and revisions != (ScriptDirectory.from_config(_alembic()).get_current_head(),):
        raise StorageError(f"{describe(url)} was last served by another version: use that one")


@contextmanager
def transaction(url: URL, writes: bool = True) -> Iterator[Connection]:
    """One transaction, for a command rather than a server."""
    engine = open_engine(url, writes=writes)
    try:
        with _explained(url), engine.begin() as connection:
            yield connection
    finally:
        engine.dispose()


def _alembic() -> Config:
    config = Config()
    folder = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


def _revisions(connection: Connection) -> tuple[str, ...]:
    return MigrationContext.configure(connection).get_current_heads()


@contextmanager
def _explained(url: URL) -> Iterator[None]:
    try:
        yield
    except (DBAPIError, sqlite3.Error) as error:
        raise StorageError(f"cannot use {describe(url)}: {cause(error)}") from None
