"""Learning that another process, or an operator's command, has changed a user."""

from collections.abc import Callable, Collection

from fifteentwo.match.times import SECOND
from fifteentwo.storage.database.database import Database
from fifteentwo.storage.queries import users as stored

from .. import wall_clock
from .accounts import Accounts

OVERLAP = 5 * SECOND
"""Each reading goes back this far, to allow for slow commits and other machines' clocks."""


class UserChanges:
    def __init__(
        self, database: Database, accounts: Accounts, changed: Callable[[Collection[str]], None]
    ) -> None:
        """`changed` is told of each change once."""
        self._database = database
        self._accounts = accounts
        self._changed = changed
        self._read_at = wall_clock.now()
        self._seen: set[tuple[str, int]] = set()

    async def read(self) -> None:
        now = wall_clock.now()
        changes = set(await self._database.read(stored.changed_since, self._read_at - OVERLAP))
        if changes:
            # A look-up that began before a token was revoked may put it back in the cache just
            # afterwards. So a user's tokens are dropped at every reading that shows the change.
            self._accounts.forget({user_id for user_id, _ in changes})
            self._changed({user_id for user_id, _ in changes - self._seen})
        self._seen, self._read_at = changes, now
