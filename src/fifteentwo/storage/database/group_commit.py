"""Committing appends in groups, so that many moves share one wait for the disk."""

import asyncio
from collections.abc import Awaitable, Callable

from ..errors import UnavailableError
from ..queries.entries import Append
from ..queries.log_rows import MOST_AT_ONCE

GATHER_SECONDS = 0.01
"""When moves are arriving together, a pause lets more of them share the cost of a commit."""

Waiting = tuple[Append, asyncio.Future[bool]]


class GroupCommit:
    def __init__(self, store: Callable[[list[Append]], Awaitable[set[str]]]) -> None:
        """`store` commits a group, and returns the matches whose entries were taken."""
        self._store = store
        self._waiting: list[Waiting] = []
        self._committing: asyncio.Task[None] | None = None

    def add(self, append: Append) -> asyncio.Future[bool]:
        committed = asyncio.get_running_loop().create_future()
        self._waiting.append((append, committed))
        if not self._committing:
            self._committing = asyncio.create_task(self._commit_waiting())
        return committed

    async def _commit_waiting(self) -> None:
        try:
            while group := self._waiting[:MOST_AT_ONCE]:
                del self._waiting[:MOST_AT_ONCE]
                await self._commit(group)
                if len(group) > 1 and len(self._waiting) < MOST_AT_ONCE:
                    await asyncio.sleep(GATHER_SECONDS)
        finally:
            self._committing = None

    async def _commit(self, group: list[Waiting]) -> None:
        try:
            stored = await self._store([append for append, _ in group])
        except Exception as error:
            if isinstance(error, UnavailableError):
                # Those behind would only wait as long again for the same answer.
                group, self._waiting = group + self._waiting, []
            elif len(group) > 1:
                for one in group:  # One bad entry must not fail its neighbours.
                    await self._commit([one])
                return
            for _, committed in group:
                if not committed.done():
                    committed.set_exception(error)
        else:
            for append, committed in group:
                if not committed.done():
                    committed.set_result(append.row.match_id in stored)
