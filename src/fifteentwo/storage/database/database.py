"""The database as the event loop sees it: queries run in threads, and moves commit in groups."""

import asyncio
import logging
import time
from collections.abc import Callable
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection
from sqlalchemy.exc import DBAPIError, InterfaceError, InternalError, OperationalError

from ..errors import UnavailableError, cause
from ..queries.entries import Append, append_entries
from .connect import sqlite_file
from .damage import Damage
from .group_commit import GroupCommit
from .lane import Lane

P = ParamSpec("P")
T = TypeVar("T")

Transaction = Connection
"""What a write hands to its query. Outside storage it is only passed on to other queries."""

READERS = 3
STALL_SECONDS = 1.5
"""A query that takes this long has cost some player time, even if it succeeds."""
COMPLAIN_EVERY_SECONDS = 10

log = logging.getLogger(__name__)


class Database:
    def __init__(self, url: URL) -> None:
        self.url = url
        self.shared = sqlite_file(url) is None
        """Whether other processes may be serving the same matches."""
        self.writes_fail = False
        """Only storing a row clears this, as a write that changes nothing works on a full disk."""
        self.on_trouble: Callable[[], None] = lambda: None
        """Called whenever a query has failed or stalled."""
        self.damage = Damage(url)
        self._complained_at = 0.0
        self._readers = Lane(url, READERS, transactions=False)
        self._writer = self._move_writer = Lane(url, 1, transactions=True)
        self._other_commits = self._plain_commits = GroupCommit(partial(self._store, self._writer))
        if self.shared:
            # A plain move is one statement that waits for no row's lock. On a connection of its
            # own it needs no BEGIN or COMMIT, and no other write can hold it up.
            self._move_writer = Lane(url, 1, transactions=False)
            self._plain_commits = GroupCommit(partial(self._store, self._move_writer))

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._run(self._readers, lambda connection: query(connection, *args, **kwargs))

    async def write(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run `query` in one transaction, and return once that is committed."""
        return await self._run(self._writer, lambda connection: query(connection, *args, **kwargs))

    def append(self, append: Append) -> asyncio.Future[bool]:
        """Commit an entry with any others waiting. False if it does not follow the stored log."""
        return (self._plain_commits if append.plain else self._other_commits).add(append)

    async def close(self) -> None:
        for lane in {self._readers, self._writer, self._move_writer}:
            lane.close()

    async def _store(self, lane: Lane, group: list[Append]) -> set[str]:
        stored = await self._run(lane, lambda connection: append_entries(connection, group))
        self.writes_fail &= not stored
        return stored

    async def _run(self, lane: Lane, query: Callable[[Connection], T]) -> T:
        began = time.monotonic()
        try:
            return await lane.run(query)
        # InternalError is how PostgreSQL refuses writes while it is read-only.
        except (OperationalError, InterfaceError, InternalError, TimeoutError) as error:
            self.damage.notice(error)
            self.writes_fail |= lane is not self._readers
            self.on_trouble()
            if began - self._complained_at > COMPLAIN_EVERY_SECONDS:
                self._complained_at = began
                log.error("The database is unavailable: %s", cause(error))
            raise UnavailableError(cause(error)) from None
        except DBAPIError as error:
            self.damage.notice(error)
            raise RuntimeError(f"a query failed: {cause(error)}") from None
        finally:
            if time.monotonic() - began > STALL_SECONDS:
                self.on_trouble()
