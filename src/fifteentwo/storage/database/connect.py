"""Turning a database URL into connections."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from ..errors import StorageError

_OLDEST_SQLITE = (3, 35)  # The first that has RETURNING.
# What was given is never repeated, as it may hold a password.
_URL_FORMS = "the database must be sqlite:///FILE or postgresql://USER@HOST/NAME"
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
    if any("\0" in str(part) for part in (url.database, *url.query.values())):
        url = URL.create("unreadable")
    if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
        url = url.set(database=str(_whole_path(url.database or "")))
    elif url.drivername in ("postgresql", "postgres", "postgresql+psycopg"):
        if not find_spec("psycopg"):
            raise StorageError("PostgreSQL needs the `postgres` extra: pip install '.[postgres]'")
        if url.password is not None and "@" in f"{url.host}{url.database}":
            # The rest of the password would be taken for the host, and shown as that.
            raise StorageError("write any @ in the database's password as %40")
        url = url.set(drivername="postgresql", query=_POSTGRES_DEFAULTS | dict(url.query))
    else:
        raise StorageError(_URL_FORMS)
    try:
        open_engine(url, writes=False)  # It connects to nothing yet, but reads each of the parts.
    except (ArgumentError, TypeError, ValueError):
        raise StorageError(f"{_URL_FORMS}, and any options after ? must be the driver's") from None
    return url


def _whole_path(text: str) -> Path:
    try:
        path = Path(text).expanduser().absolute()
        with suppress(FileNotFoundError, NotADirectoryError):
            path.stat()  # This finds a name that is too long, or a link that leads to itself.
        return path
    except RuntimeError:
        raise StorageError(f"cannot use {text}: that user has no home folder") from None
    except OSError as error:
        raise StorageError(f"cannot use {text}: {error.strerror}") from None


def require_new_sqlite() -> None:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise StorageError(
            f"this Python has SQLite {sqlite3.sqlite_version}, and Fifteen-Two needs "
            f"{'.'.join(map(str, _OLDEST_SQLITE))} or later: use a newer Python or system"
        )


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
    require_new_sqlite()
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
        if not os.path.isfile(path):  # noqa: PTH113, as Path's own raises on a long name.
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
