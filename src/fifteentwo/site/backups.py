"""Backing the site up once on each day that it runs."""

import asyncio
import logging
from datetime import date
from functools import partial
from pathlib import Path

from fifteentwo.match.times import MINUTE, SECOND
from fifteentwo.storage.database.daily import back_up_today
from fifteentwo.storage.database.database import Database
from fifteentwo.storage.errors import StorageError

from . import wall_clock
from .engine_pool import ProcessLost, run_apart

RETRY_AFTER = 10 * MINUTE
MOST_HOURS = 3

log = logging.getLogger(__name__)


def day_of(moment: int) -> date:
    """By this computer's own calendar, which is the one that its host reads."""
    return date.fromtimestamp(moment // SECOND)


class DailyBackups:
    def __init__(self, database: Database, folder: Path | None) -> None:
        self.folder = folder
        self.fault: str | None = None
        """Why the last attempt failed, until one succeeds."""
        self._url = database.url
        self._done: date | None = None
        self._tried_at = 0

    async def make_if_due(self) -> None:
        """It goes by the calendar and not by a timer, as a computer at home sleeps."""
        now = wall_clock.now()
        today, resting = day_of(now), self.fault and 0 <= now - self._tried_at < RETRY_AFTER
        if not self.folder or today == self._done or resting:
            return
        fault = await _failure_of(partial(back_up_today, self._url, self.folder, today))
        if fault and fault != self.fault:
            log.error("The daily backup failed, and is tried every ten minutes: %s", fault)
        elif self.fault and not fault:
            log.warning("The daily backup is working again.")
        self.fault, self._tried_at, self._done = fault, wall_clock.now(), None if fault else today


async def _failure_of(backup: partial[None]) -> str | None:
    try:
        # A thread would share the processor's time with moves, and could not be stopped.
        async with asyncio.timeout(MOST_HOURS * 3600):
            await run_apart(backup)
    except StorageError as error:
        return str(error)
    except TimeoutError:
        return f"it had not finished after {MOST_HOURS} hours"
    except ProcessLost as lost:
        return f"its process {lost}"
    except Exception as error:
        # Whatever the cause, the host must learn that there is no backup.
        return f"{type(error).__name__}: {error}"
    return None
