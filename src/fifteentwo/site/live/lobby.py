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


class LobbyPage(TypedDict):
    matches: list[OpenMatch]
    next: int | None


class Lobby:
    def __init__(self, database: Database, background: Background) -> None:
        self.watchers: set[Watcher] = set()
        self._database = database
        self._background = background
        self._last_message: str | None = None

    async def page(self, number: int = 1) -> LobbyPage:
        rows = await self._database.read(stored.open_matches, (number - 1) * PAGE, PAGE + 1)
        matches: list[OpenMatch] = [
            {
                "id": row.id,
                "host": row.host,
                "rating": round(row.mu) if row.mu else None,
                "provisional": not row.established,
                "settings": stored_settings(row.settings),
                "created": iso(row.listed_at),
            }
            for row in rows[:PAGE]
        ]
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

    def retry(self) -> None:
        """Publish a change that could not be read at the time."""
        if not self._last_message:
            self.changed()

    async def _publish(self) -> None:
        page = to_json(await self.page()).decode()
        self._last_message = page
        for watcher in self.watchers:
            watcher.send(page)
        await asyncio.sleep(QUIET_SECONDS)
