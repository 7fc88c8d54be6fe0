"""Turning a database URL into connections."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from ..errors import StorageError

_POSTGRES_DEFAULTS = {
    "connect_timeout": "3",
    # Notice a vanished server in seconds rather than after the system's two hours.
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}


def parse_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = URL.create("unreadable")
    if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
        return url.set(database=str(Path(url.database or "").expanduser().absolute()))
    if url.drivername in ("postgresql", "postgres", "postgresql+psycopg"):
        if not find_spec("psycopg"):
            raise StorageError("PostgreSQL needs the `postgres` extra: pip install '.[postgres]'")
        return url.set(drivername="postgresql", query=_POSTGRES_DEFAULTS | dict(url.query))
    # The text is not repeated, as it may hold a password.
    raise StorageError("the database must be sqlite:///FILE or postgresql://USER@HOST/NAME")


def sqlite_file(url: URL) -> Path | None:
    return Path(url.database or "") if url.drivername == "sqlite" else None


def describe(url: URL) -> str:
    """The database's name, without any password."""
    return str(sqlite_file(url) or URL.create(url.drivername, url.username, None, *url[3:6]))


def open_engine(url: URL, *, writes: bool, connections: int = 1) -> Engine:
    """An engine whose writes are durable at commit, or whose reads need no transaction."""
    options: dict[str, Any] = {"pool_size": connections, "hide_parameters": True}
    if not writes:
        options["isolation_level"] = "AUTOCOMMIT"
    if not sqlite_file(url):
        return create_engine(url.set(drivername="postgresql+psycopg"), **options)
    engine = create_engine(url, **options)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.isolation_level = None  # The driver's own BEGIN would leave out DDL and reads.
        connection.execute("PRAGMA synchronous=FULL")
        # On macOS a plain sync stops at the disk's cache.
        connection.execute("PRAGMA fullfsync=ON")

    if writes:

        @event.listens_for(engine, "begin")
        def begin(connection: Connection) -> None:
            # A deferred transaction that reads first fails at once if another writer got in.
            connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine


def create_file(path: Path) -> None:
    """Make sure that a SQLite file exists and can be written. Only its owner may read it."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600, exist_ok=False)
    except OSError as error:
        if not path.is_file():
            raise StorageError(f"cannot write to {path.parent}: {error.strerror}") from None


@contextmanager
def exclusive(url: URL) -> Iterator[None]:
    """Keep other servers off a SQLite file. The system frees the lock if this process dies."""
    with ExitStack() as stack:
        if path := sqlite_file(url):
            create_file(path)
            try:
                lock = sqlite3.connect(f"{path.resolve()}.lock", timeout=1, isolation_level=None)
                stack.callback(lock.close)
                lock.execute("PRAGMA journal_mode=OFF")
                lock.execute("BEGIN EXCLUSIVE")
            except sqlite3.Error as error:
                if error.sqlite_errorname == "SQLITE_BUSY":
                    raise StorageError(
                        f"{path} is in use by a running site: stop it first"
                    ) from None
                raise StorageError(f"cannot write to {path.parent}: {error}") from None
        yield
