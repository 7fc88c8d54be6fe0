"""Learning that another process, or an operator's command, has changed a user."""

from collections.abc import Callable, Collection

from fifteentwo.storage.database.database import Database
from fifteentwo.storage.queries import users as stored


class UserChanges:
    def __init__(
        self, database: Database, changed: Callable[[Collection[str] | None], None]
    ) -> None:
        """`changed` is told who has changed, or None if anyone may have."""
        self._database = database
        self._changed = changed
        self._newest_seen = 0

    async def read(self) -> None:
        seen = self._newest_seen
        self._newest_seen, user_ids = await self._database.read(stored.changed_since, seen)
        if self._newest_seen < seen:  # An earlier state of the database has been put back.
            self._changed(None)
        elif user_ids:
            self._changed(user_ids)
