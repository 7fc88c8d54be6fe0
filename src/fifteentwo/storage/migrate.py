"""Bringing a database up to this version's schema."""

import sqlite3
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, func, select
from sqlalchemy.exc import DBAPIError

from .connect import create_file, describe, open_engine, sqlite_file
from .errors import StorageError, cause

_MIGRATION_LOCK = 0x15_02


def migrate(url: URL) -> None:
    """Create or upgrade the schema, all or nothing. A newer version's is left untouched."""
    if path := sqlite_file(url):
        create_file(path)
    config = Config()
    folder = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    engine = open_engine(url, writes=True)
    try:
        with engine.begin() as connection:
            if not path:  # Processes that start together take turns.
                connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            if not known.issuperset(MigrationContext.configure(connection).get_current_heads()):
                raise StorageError(
                    f"{describe(url)} was written by a newer Fifteen-Two: upgrade to open it"
                )
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
        if path:
            with closing(sqlite3.connect(path)) as file:
                file.execute("PRAGMA journal_mode=WAL")
    except (DBAPIError, sqlite3.Error) as error:
        raise StorageError(f"cannot use {describe(url)}: {cause(error)}") from None
    finally:
        engine.dispose()
