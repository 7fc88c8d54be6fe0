"""The list of open matches."""

import asyncio

from pydantic_core import to_json

from fifteentwo.storage import matches as stored
from fifteentwo.storage.database import Database

from . import clock
from .background import Background
from .events import Json
from .room import Watcher
from .settings import stored_settings

PAGE = 50
QUIET_SECONDS = 0.2
"""Changes within this time go out together."""


class Lobby:
    def __init__(self, database: Database, background: Background) -> None:
        self.watchers: set[Watcher] = set()
        self._database = database
        self._background = background
        self._last_message: str | None = None

    async def page(self, number: int = 1) -> Json:
        rows = await self._database.read(stored.open_matches, (number - 1) * PAGE, PAGE + 1)
        matches = [
            {
                "id": row["id"],
                "host": row["name"],
                "rating": row["mu"] and round(row["mu"]),
                "provisional": not row["established"],
                "settings": stored_settings(row["settings"]).as_json,
                "created": clock.iso(row["listed_at"]),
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
