"""Hearing the nudges of other processes, and knowing whether they are being heard."""

import asyncio
import logging
import sys
import threading
from collections.abc import Awaitable, Callable, Coroutine
from functools import cache
from typing import Any, TypeVar

from . import nudges
from .database.connect import open_engine
from .database.database import Database
from .errors import cause

T = TypeVar("T")

PULSE_SECONDS = 1
DEAF_AFTER_SECONDS = 3
PULSE = "pulse"
"""Each process sends this regularly, so silence proves that a listener is deaf."""

log = logging.getLogger(__name__)


class Listener:
    def __init__(self, database: Database, hear: Callable[[str], None]) -> None:
        self.hearing = False
        self._database = database
        self._hear = hear
        self._fault: str | None = None

    async def pulse(self) -> None:
        # It goes by another connection, since a pooler would pass the listener its own.
        await self._database.read(nudges.send, [PULSE])

    async def listen(self) -> None:
        """Pass on every nudge until cancelled, reconnecting as often as it takes."""
        while True:
            try:
                await self._listen_until_deaf()
                fault = "it is connected but hears nothing, as happens behind a transaction pooler"
            except Exception as error:
                fault = cause(error)
            self.hearing = False
            if fault != self._fault:
                self._fault = fault
                log.warning("LISTEN has failed, so other processes' moves come slowly: %s", fault)
            await asyncio.sleep(0.5)

    async def _listen_until_deaf(self) -> None:
        from psycopg import AsyncConnection

        # libpq reads a URL differently from SQLAlchemy, so SQLAlchemy is asked what this one means.
        engine = open_engine(self._database.url, writes=False)
        _, options = engine.dialect.create_connect_args(engine.url)
        connection = await _for_psycopg(AsyncConnection.connect(**{**options, "autocommit": True}))

        async def next_words() -> list[str]:
            heard = connection.notifies(timeout=DEAF_AFTER_SECONDS, stop_after=1)
            return [word async for nudge in heard for word in nudge.payload.split()]

        try:
            async with asyncio.timeout(DEAF_AFTER_SECONDS):
                await _for_psycopg(connection.execute(f"LISTEN {nudges.CHANNEL}"))
            await self.pulse()
            while words := await _for_psycopg(next_words()):
                if not self.hearing:
                    self._begin_hearing()
                for word in words:
                    self._hear(word)
        finally:
            await _for_psycopg(connection.close())

    def _begin_hearing(self) -> None:
        if self._fault:
            log.warning("LISTEN works again.")
        self.hearing, self._fault = True, None
        self._hear(nudges.EVERYTHING)


def _for_psycopg(step: Coroutine[Any, Any, T]) -> Awaitable[T]:
    """psycopg refuses Windows' usual event loop, so there its steps run on a loop of their own.

    The site cannot use that kind of loop throughout, as on Windows it takes only 512 sockets.
    """
    if sys.platform == "win32":
        return asyncio.wrap_future(asyncio.run_coroutine_threadsafe(step, _selector_loop()))
    return step


@cache
def _selector_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.SelectorEventLoop()
    threading.Thread(target=loop.run_forever, name="listener", daemon=True).start()
    return loop
