"""The list of open matches."""

import asyncio

from pydantic_core import to_json
from typing_extensions import TypedDict

from fifteentwo.match.settings import Settings, stored_settings
from fifteentwo.match.times import iso
from fifteentwo.storage.database.database import Database
from fifteentwo.storage.queries import matches as stored

from ..background import Background
from .room import Watcher
from .rooms import Rooms

PAGE = 50
QUIET_SECONDS = 0.2
"""Changes within this time go out together."""


class OpenMatch(TypedDict):
    id: str
    host: str
    rating: int | None
    provisional: bool
    settings: Settings
    created: str
    fast: bool
    host_connected: bool


class LobbyPage(TypedDict):
    matches: list[OpenMatch]
    next: int | None


class Lobby:
    def __init__(self, database: Database, rooms: Rooms, background: Background) -> None:
        self.watchers: set[Watcher] = set()
        self._database = database
        self._rooms = rooms
        self._background = background
        self._last_message: bytes | None = None

    async def page(self, number: int = 1) -> LobbyPage:
        skip, server_id = (number - 1) * PAGE, self._rooms.server_id
        rows = await self._database.read(stored.open_matches, skip, PAGE + 1, server_id)
        matches = [self._offer(row) for row in rows[:PAGE]]
        return {"matches": matches, "next": number + 1 if len(rows) > PAGE else None}

    def watch(self, watcher: Watcher) -> None:
        self.watchers.add(watcher)
        self.repeat_to(watcher)

    def repeat_to(self, watcher: Watcher) -> None:
        if self._last_message:
            watcher.send(self._last_message)
        else:
            self.changed()

    def changed(self) -> None:
        self._last_message = None
        if self.watchers:
            self._background.run("lobby", self._publish)

    async def poll(self) -> None:
        """Publish a change that was not heard of, or that could not be read at the time."""
        if not self.watchers or to_json(await self.page()) != self._last_message:
            self.changed()

    def _offer(self, row: stored.Listed) -> OpenMatch:
        settings, room = stored_settings(row.settings), self._rooms.loaded.get(row.id)
        return {
            "id": row.id,
            "host": row.host,
            "rating": round(row.mu) if row.mu else None,
            "provisional": not row.established,
            "settings": settings,
            "created": iso(row.listed_at),
            "fast": settings.fast,
            "host_connected": bool(row.host_elsewhere or (room and room.connected_here())),
        }

    async def _publish(self) -> None:
        page = to_json(await self.page())
        self._last_message = page
        for watcher in self.watchers:
            watcher.send(page)
        await asyncio.sleep(QUIET_SECONDS)
