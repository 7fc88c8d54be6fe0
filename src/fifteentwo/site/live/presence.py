"""Telling the other processes which players are connected to this one."""

import asyncio

from fifteentwo.match.times import SECOND
from fifteentwo.storage.database.database import Database
from fifteentwo.storage.queries import presence as stored

from .. import wall_clock
from ..background import Background
from .rooms import Rooms

GIVEN_UP_AFTER = 15 * SECOND
"""A process that has not reported for this long is taken to be dead."""


class Presence:
    def __init__(self, database: Database, rooms: Rooms, background: Background) -> None:
        self._database = database
        self._rooms = rooms
        self._background = background
        self._reported: set[stored.Seat] | None = None

    def report_soon(self) -> None:
        if self._database.shared:
            self._background.run("presence", self._report_and_rest)

    async def heartbeat(self) -> None:
        self.report_soon()
        await self._database.write(stored.forget_servers, wall_clock.now() - GIVEN_UP_AFTER)

    async def report(self) -> None:
        watched = (room for room in self._rooms.loaded.values() if room.watchers)
        seats = {(room.id, seat) for room in watched for seat in room.connected_here()}
        reported, self._reported = self._reported, None
        await self._database.write(
            stored.report, self._rooms.server_id, seats, reported, wall_clock.now()
        )
        self._reported = seats

    async def _report_and_rest(self) -> None:
        await self.report()
        await asyncio.sleep(0.25)  # Changes during this pause go out together in the next report.
