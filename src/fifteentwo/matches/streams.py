"""Who is watching which match, here and in other processes."""

import asyncio
import time
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import partial

from fifteentwo.storage import presence
from fifteentwo.storage.database import Database

from . import clock
from .accounts import Accounts
from .background import Background
from .refusals import TooMany
from .room import Room, Watcher
from .rooms import Rooms

MOST_PER_PLAYER = 30
MOST_PER_ADDRESS = 300
"""For visitors who have no token."""
MOST_SPECTATORS = 500
HEARTBEAT_SECONDS = 5
GIVEN_UP_AFTER = 15 * clock.SECOND


class Streams:
    def __init__(
        self,
        database: Database,
        rooms: Rooms,
        accounts: Accounts,
        background: Background,
        limits: bool,
    ) -> None:
        self.open: Counter[str] = Counter()
        self._database = database
        self._rooms = rooms
        self._accounts = accounts
        self._background = background
        self._limits = limits
        self._reported: set[presence.Seat] | None = None

    @contextmanager
    def counted(self, watcher: Watcher, address: str) -> Iterator[None]:
        owner = watcher.player.id if watcher.player else address
        if self._limits and self.open[owner] >= (
            MOST_PER_PLAYER if watcher.player else MOST_PER_ADDRESS
        ):
            raise TooMany("You have too many tables open. Close some tabs.")
        self.open[owner] += 1
        try:
            yield
        finally:
            self.open[owner] -= 1
            if not self.open[owner]:
                del self.open[owner]

    async def watch(self, watcher: Watcher, match_id: str, after: int) -> Room:
        """Send what `watcher` has missed, then everything new, with no gap and no repeat."""
        room = await self._rooms.get(match_id)
        seat = room.admit(watcher.player)
        if seat is None and len(room.watchers) >= MOST_SPECTATORS:
            raise TooMany("This table has all the spectators it can hold.")
        missed = await self._rooms.events(room, after)
        others, connected = list(room.watchers), room.connected_here()
        room.watchers.append(watcher)
        room.publish(missed, [watcher])
        if seat is not None and seat not in connected:
            if others:
                room.publish([], others)
            self.report_soon()
        self._rooms.hear(room.id, room.heard)
        return room

    def leave(self, watcher: Watcher, room: Room) -> None:
        connected = room.connected_here()
        room.watchers.remove(watcher)
        room.used_at = time.monotonic()
        if connected != room.connected_here():
            room.publish([])
            self.report_soon()

    def recheck(self, player_ids: Collection[str]) -> None:
        """Drop these players' streams if their tokens have been revoked."""

        async def check(watcher: Watcher) -> None:
            if await self._accounts.identify(watcher.token or "") != watcher.player:
                watcher.drop()

        for room in self._rooms.loaded.values():
            for watcher in room.watchers:
                if watcher.player and watcher.player.id in player_ids:
                    self._background.run(("recheck", id(watcher)), partial(check, watcher))

    def report_soon(self) -> None:
        if self._database.shared:
            self._background.run("presence", self._report_and_rest)

    async def heartbeat(self) -> None:
        self.report_soon()
        await self._database.write(presence.forget_servers, clock.now() - GIVEN_UP_AFTER)

    async def _report_and_rest(self) -> None:
        await self.report()
        await asyncio.sleep(0.25)

    async def report(self) -> None:
        """Tell the other processes which players are connected here."""
        watched = (room for room in self._rooms.loaded.values() if room.watchers)
        seats = {(room.id, seat) for room in watched for seat in room.connected_here()}
        reported, self._reported = self._reported, None
        await self._database.write(
            presence.report, self._rooms.server_id, seats, reported, clock.now()
        )
        self._reported = seats
