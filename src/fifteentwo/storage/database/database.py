"""The database as the event loop sees it: queries run in threads, and moves commit in groups."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection, Engine
from sqlalchemy.exc import DBAPIError, InterfaceError, InternalError, OperationalError

from ..errors import UnavailableError, cause
from ..queries.entries import Append, append_entries
from .connect import open_engine, sqlite_file

P = ParamSpec("P")
T = TypeVar("T")

Transaction = Connection
"""What a write hands to its query. Outside storage it is only passed on to other queries."""

READERS = 3
PATIENCE_SECONDS = 10
LARGEST_GROUP = 500
GATHER_SECONDS = 0.01
"""When moves are arriving together, a pause lets more of them share the cost of a commit."""

log = logging.getLogger(__name__)


class Database:
    def __init__(self, url: URL) -> None:
        self.url = url
        self.shared = sqlite_file(url) is None
        """Whether other processes may be serving the same matches."""
        self.failed_at = 0.0
        """When it was last found unavailable, in seconds since 1970."""
        self.writes_fail = False
        """Cleared only once a row is stored, as a write that changes none works on a full disk."""
        self._reader = open_engine(url, writes=False, connections=READERS)
        self._writer = open_engine(url, writes=True)
        self._read_threads = ThreadPoolExecutor(READERS, "database-read")
        self._write_thread = ThreadPoolExecutor(1, "database-write")
        self._waiting: list[tuple[Append, asyncio.Future[bool]]] = []
        self._committing: asyncio.Task[None] | None = None

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._run(
            self._read_threads, self._reader, lambda connection: query(connection, *args, **kwargs)
        )

    async def write(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run `query` in one transaction, and return once that is committed."""
        try:
            return await self._run(
                self._write_thread,
                self._writer,
                lambda connection: query(connection, *args, **kwargs),
            )
        except UnavailableError:
            self.writes_fail = True
            raise

    def append(self, entry: Append) -> asyncio.Future[bool]:
        """Commit an entry with any others waiting. False if its position was already taken."""
        committed = asyncio.get_running_loop().create_future()
        self._waiting.append((entry, committed))
        if not self._committing:
            self._committing = asyncio.create_task(self._commit_waiting())
        return committed

    async def close(self) -> None:
        if self._committing:
            await self._committing
        for threads in (self._read_threads, self._write_thread):
            threads.shutdown(wait=False, cancel_futures=True)
        self._reader.dispose()
        self._writer.dispose()

    async def _commit_waiting(self) -> None:
        try:
            while group := self._waiting[:LARGEST_GROUP]:
                del self._waiting[:LARGEST_GROUP]
                await self._commit(group)
                if len(group) > 1:
                    await asyncio.sleep(GATHER_SECONDS)
        finally:
            self._committing = None

    async def _commit(self, group: list[tuple[Append, asyncio.Future[bool]]]) -> None:
        try:
            stored = await self.write(append_entries, [entry for entry, _ in group])
        except Exception as error:
            if len(group) > 1 and not isinstance(error, UnavailableError):
                for one in group:  # One bad entry must not fail its neighbours.
                    await self._commit([one])
                return
            for _, committed in group:
                if not committed.done():
                    committed.set_exception(error)
        else:
            self.writes_fail &= not stored
            for entry, committed in group:
                if not committed.done():
                    committed.set_result(entry.match_id in stored)

    async def _run(
        self, threads: ThreadPoolExecutor, engine: Engine, query: Callable[[Connection], T]
    ) -> T:
        def run() -> T:
            with engine.begin() as connection:
                return query(connection)

        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                return await asyncio.get_running_loop().run_in_executor(threads, run)
        except (DBAPIError, TimeoutError) as error:
            # InternalError is how PostgreSQL refuses writes while it is read-only.
            if not isinstance(
                error, OperationalError | InterfaceError | InternalError | TimeoutError
            ):
                raise RuntimeError(f"a query failed: {cause(error)}") from None
            if time.time() - self.failed_at > PATIENCE_SECONDS:
                log.error("The database is unavailable: %s", cause(error))
            self.failed_at = time.time()
            raise UnavailableError(cause(error)) from None
