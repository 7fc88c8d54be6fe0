"""Learning that another process, or an operator's command, has changed a user."""

from collections.abc import Callable, Collection

from fifteentwo.storage.database.database import Database
from fifteentwo.storage.queries import users as stored


class UserChanges:
    def __init__(self, database: Database, changed: Callable[[Collection[str]], None]) -> None:
        self._database = database
        self._changed = changed
        self._newest_seen = 0

    async def read(self) -> None:
        if changes := await self._database.read(stored.changed_since, self._newest_seen):
            self._newest_seen = max(changes.values())
            self._changed(changes.keys())
