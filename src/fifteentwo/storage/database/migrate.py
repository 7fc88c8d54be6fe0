"""Bringing a database up to this version's schema."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, func, inspect, select, text
from sqlalchemy.exc import DBAPIError

from ..errors import StorageError, cause
from .connect import create_file, describe, open_engine, sqlite_file
from .damage import is_damage

_MIGRATION_LOCK = 0x15_02
_IN_EVERY_VERSION = {"alembic_version", "players", "matches", "entries"}
# A host may put an extension's tables, such as those of PostGIS, in every new database.
_OF_EXTENSIONS = text(
    "SELECT relname FROM pg_class JOIN pg_depend ON objid = pg_class.oid "
    "WHERE classid = 'pg_class'::regclass AND deptype = 'e'"
)

log = logging.getLogger(__name__)


def migrate(url: URL, shown_as: str | None = None, to: str = "head") -> None:
    """Create or upgrade the schema, all or nothing.

    The database of a newer version, or of another program, is left untouched. `shown_as` is for a
    scratch copy, and names the file that it was made from.
    """
    if path := sqlite_file(url):
        create_file(path)
    config, name = _alembic(), shown_as or describe(url)
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    with transaction(url) as connection:
        if not path:  # Processes that start together take turns.
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        version = site_version(connection, name)
        if not {version, to} <= {*known, None, "head"}:
            raise StorageError(f"{name} was written by a newer Fifteen-Two: upgrade to open it")
        if version in known[1:] and not shown_as:
            log.warning("Upgrading %s. If this is stopped, it is left as it was.", name)
        config.attributes["connection"] = connection
        command.upgrade(config, to)
    if path:
        with _explained(url), closing(sqlite3.connect(path)) as file:
            file.execute("PRAGMA journal_mode=WAL")


def require_site(url: URL, current: bool = False, shown_as: str | None = None) -> str:
    """The version of its schema. Refuses a database with no site, or with `current` an old one."""
    path, name, version = sqlite_file(url), shown_as or describe(url), None
    with _explained(url):
        if not path or path.is_file():
            with transaction(url, writes=False) as connection:
                version = _version(connection)
    if not version:
        raise StorageError(f"there is no Fifteen-Two site in {name}")
    if current and version != ScriptDirectory.from_config(_alembic()).get_current_head():
        raise StorageError(f"{name} was last served by another version: use that one")
    return version


def site_version(connection: Connection, name: str) -> str | None:
    """The version of its schema, or None if it is empty. Refuses another program's database."""
    version = _version(connection)
    if not version:
        refuse_strange(tables_in(connection), name)
    return version


def refuse_strange(tables: set[str], name: str) -> None:
    if tables:
        raise StorageError(
            f"{name} holds another program's tables, such as {max(tables)!r}: "
            "give Fifteen-Two a database of its own"
        )


def tables_in(connection: Connection) -> set[str]:
    names = set(inspect(connection).get_table_names())
    if connection.dialect.name == "postgresql":
        names -= set(connection.scalars(_OF_EXTENSIONS))
    return names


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


def _version(connection: Connection) -> str | None:
    # Other programs use Alembic too, and may even number their versions as this one does.
    if not tables_in(connection) >= _IN_EVERY_VERSION:
        return None
    return max(MigrationContext.configure(connection).get_current_heads(), default=None)


@contextmanager
def _explained(url: URL) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError(f"cannot use {describe(url)}: {error.strerror}") from None
    except (DBAPIError, sqlite3.Error) as error:
        if is_damage(error):
            raise StorageError(
                f"{describe(url)} is damaged, or is not a site's database ({cause(error)}): "
                "name another, or restore your newest backup into a new one"
            ) from None
        raise StorageError(f"cannot use {describe(url)}: {cause(error)}") from None
