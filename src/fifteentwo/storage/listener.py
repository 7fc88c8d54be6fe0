"""Hearing the nudges of other processes, and knowing whether they are being heard."""

import asyncio
import logging
from collections.abc import Callable

from . import nudges
from .database.connect import open_engine
from .database.database import Database
from .errors import cause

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
        async with await AsyncConnection.connect(**{**options, "autocommit": True}) as connection:
            async with asyncio.timeout(DEAF_AFTER_SECONDS):
                await connection.execute(f"LISTEN {nudges.CHANNEL}")
            await self.pulse()
            heard = True
            while heard:
                heard = False
                async for nudge in connection.notifies(timeout=DEAF_AFTER_SECONDS):
                    heard = True
                    if not self.hearing:
                        self._begin_hearing()
                    for word in nudge.payload.split():
                        self._hear(word)

    def _begin_hearing(self) -> None:
        if self._fault:
            log.warning("LISTEN works again.")
        self.hearing, self._fault = True, None
        self._hear(nudges.EVERYTHING)
