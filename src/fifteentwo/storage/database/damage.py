"""Noticing that the database's own pages are damaged, which no retry will mend."""

import asyncio
import logging
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL

from ..errors import DamagedError, cause
from .connect import describe, sqlite_file

LEAST_REST_SECONDS = 10
REST_PER_SECOND = 1000
"""A check reads the whole file, so the larger the file, the more seldom it is checked."""

_SIGNS = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "XX001", "XX002")

log = logging.getLogger(__name__)


def is_damage(error: BaseException) -> bool:
    error = getattr(error, "orig", error)
    code = getattr(error, "sqlite_errorname", None) or getattr(error, "sqlstate", None) or ""
    return code.startswith(_SIGNS)


def first_fault(file: sqlite3.Connection) -> str | None:
    """What SQLite finds wrong on reading every page."""
    try:
        (verdict,) = file.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.Error as error:
        if is_damage(error):
            return cause(error)
        raise
    return None if verdict == "ok" else str(verdict).splitlines()[-1]


class Damage:
    """Once found, it is remembered until a restart, since the next query may miss that page."""

    def __init__(self, url: URL) -> None:
        self._url = url
        self._found: str | None = None

    def notice(self, error: BaseException) -> None:
        """Raises `DamagedError` if that is why a query failed."""
        if is_damage(error):
            self._report(cause(error))
            self.require_none()

    def require_none(self) -> None:
        if self._found:
            raise DamagedError(self._found) from None

    async def search(self) -> None:
        """Check a SQLite file now and then, so that damage is found before a player finds it."""
        while (path := sqlite_file(self._url)) and not self._found:
            began = time.monotonic()
            try:
                if fault := await _check(path):
                    self._report(fault)
            except sqlite3.Error as error:
                log.warning("The database could not be checked for damage: %s", cause(error))
            rest = REST_PER_SECOND * (time.monotonic() - began)
            await asyncio.sleep(max(LEAST_REST_SECONDS, rest))

    def _report(self, fault: str) -> None:
        if not self._found:
            self._found = fault
            log.error(
                "The database %s is damaged (%s). Stop the site, keep a copy of the database, "
                "check its disk, and use `fifteentwo restore` to put your newest backup in a "
                "new one.",
                describe(self._url),
                fault,
            )


async def _check(path: Path) -> str | None:
    file = sqlite3.connect(f"{path.as_uri()}?mode=rw", uri=True, check_same_thread=False)
    with closing(file):
        checking = asyncio.get_running_loop().run_in_executor(None, first_fault, file)
        try:
            return await asyncio.shield(checking)
        except asyncio.CancelledError:
            file.interrupt()  # Or else a large file would hold up the site's stopping.
            await asyncio.gather(checking, return_exceptions=True)
            raise
