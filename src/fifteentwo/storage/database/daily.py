"""A folder of daily backups: their names, making today's, and deleting those no longer needed."""

import hashlib
import logging
import os
import re
import shutil
from collections.abc import Callable, Collection, Hashable, Iterator
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import URL, func, select

from ..errors import StorageError
from ..queries import upkeep
from .connect import describe, sqlite_file
from .copy import back_up
from .migrate import transaction

DAYS, WEEKS, MONTHS = 7, 4, 6
"""The last backup is kept of so many of each, counting only those that have a backup."""

_PERIODS: list[tuple[int, Callable[[date], Hashable]]] = [
    (DAYS, lambda day: day),
    (WEEKS, lambda day: day.isocalendar()[:2]),
    (MONTHS, lambda day: (day.year, day.month)),
]
_NAME = re.compile(r"fifteentwo-(\d{4}-\d\d-\d\d)-([0-9a-f]{8})\.db")
_BACKUP_LOCK = 0x15_04

log = logging.getLogger(__name__)


class Backup(NamedTuple):
    day: date
    mark: str
    """The start of its site's id. A site deletes no backup that has another's."""
    file: Path


def back_up_today(url: URL, folder: Path, today: date) -> None:
    """Make the day's backup unless it is there, and only once that is whole, delete old ones."""
    with taking_turns(url), _explained(folder):
        with transaction(url, writes=False) as connection:
            site = upkeep.site_id(connection)
        if not site:
            raise StorageError(f"{describe(url)} has been replaced: start the site again")
        file = folder / f"fifteentwo-{today}-{site[:8]}.db"
        with _draft(folder, site[:8]) as draft:
            if file.is_file():
                return
            back_up(url, draft)
            draft.rename(file)
        backups = backups_of(site, folder)
        kept = worth_keeping([backup.day for backup in backups], today)
        for old in (backup.file for backup in backups if backup.day not in kept):
            try:
                old.unlink()
            except OSError as error:  # Windows deletes no file that another program has open.
                log.warning("The old backup %s could not be deleted: %s", old, error.strerror)


def back_up_before_upgrade(url: URL, folder: Path) -> Path:
    """This one is never deleted."""
    place = hashlib.sha256(describe(url).encode(errors="replace")).hexdigest()
    with _explained(folder), _draft(folder, place[:8]) as draft:
        back_up(url, draft)
        # It is named after its contents, so an upgrade that fails again and again leaves just one.
        with draft.open("rb") as contents:
            digest = hashlib.file_digest(contents, "sha256").hexdigest()
        return draft.replace(folder / f"fifteentwo-before-upgrade-{date.today()}-{digest[:8]}.db")


def worth_keeping(days: Collection[date], today: date) -> set[date]:
    """Backups are counted, never aged, so neither a long gap nor a fast clock costs extra ones.

    Those dated after today show that the clock is or was wrong. They stay, and take no place.
    """
    kept = {day for day in days if day > today}
    for most, period_of in _PERIODS:
        last_of_each = {period_of(day): day for day in sorted(days) if day <= today}
        kept.update(list(last_of_each.values())[-most:])
    return kept


def backups_of(site: str | None, folder: Path) -> list[Backup]:
    """The oldest first."""
    return [backup for backup in _listed(folder) if site and backup.mark == site[:8]]


def of_another(site: str | None, folder: Path) -> Path | None:
    """The newest that was made from some other database, such as one that has been lost."""
    others = [one for one in _listed(folder) if not site or one.mark != site[:8]]
    return others[-1].file if others else None


@contextmanager
def taking_turns(url: URL) -> Iterator[None]:
    """Wait for any other process that is backing up this site. SQLite has only the one."""
    if sqlite_file(url):
        yield
        return
    with transaction(url) as connection:
        connection.execute(select(func.pg_advisory_xact_lock(_BACKUP_LOCK)))
        yield


def _listed(folder: Path) -> list[Backup]:
    backups = []
    with _explained(folder), suppress(FileNotFoundError):
        for file in folder.iterdir():
            if (name := _NAME.fullmatch(file.name)) and file.is_file():
                with suppress(ValueError):
                    backups.append(Backup(date.fromisoformat(name[1]), name[2], file))
    return sorted(backups)


@contextmanager
def _draft(folder: Path, mark: str) -> Iterator[Path]:
    """Where to write. It is always the same place, so that what a killed backup left is cleared."""
    drafts = folder / f"fifteentwo-unfinished-{mark}"
    if os.path.lexists(drafts):
        shutil.rmtree(drafts)
    drafts.mkdir(parents=True)
    try:
        yield drafts / "backup.db"
    finally:
        shutil.rmtree(drafts, ignore_errors=True)


@contextmanager
def _explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError(f"cannot use {folder}: {error.strerror or error}") from None
