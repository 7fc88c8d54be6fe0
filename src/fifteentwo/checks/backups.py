"""How old the last backup is, and whether the next can be made."""

from datetime import date
from pathlib import Path

from sqlalchemy import URL

from fifteentwo.site import wall_clock
from fifteentwo.site.backups import day_of
from fifteentwo.storage.database import daily
from fifteentwo.storage.database.inspection import Contents, examine
from fifteentwo.storage.errors import StorageError
from fifteentwo.storage.folders import nearest, why_unwritable

from .findings import NEEDS_DATABASE, Finding
from .room import lack_of_room

OLD_DAILY_DAYS = 2
OLD_BY_HAND_DAYS = 8
_SET_THEM_UP = "For one every day, set --backups to a folder, on another disk if you can."


def check_backups(folder: Path | None, contents: Contents | None, fault: str | None) -> Finding:
    """`fault` is why the running site's last one failed."""
    if folder and (why := why_unwritable(nearest(folder))):
        advice = "Connect its disk, or choose another folder with --backups."
        return Finding("wrong", "unwritable", f"{folder} cannot be written: {why}.", advice)
    if fault:
        advice = "Once that is mended, the site makes one within ten minutes."
        return Finding("wrong", "failing", f"The last daily backup failed: {fault}.", advice)
    today = day_of(wall_clock.now())
    by_hand = day_of(contents.backed_up_at) if contents and contents.backed_up_at else None
    if not folder:
        return _by_hand(by_hand, today) if contents else NEEDS_DATABASE
    try:
        return _daily(folder, contents, by_hand, today)
    except StorageError as error:
        return Finding("wrong", "unreadable", f"They cannot be listed: {error}.")


def _by_hand(day: date | None, today: date) -> Finding:
    if not day:
        detail = "None is known, so losing the disk would lose every account and game."
        return Finding("note", "none", detail, _SET_THEM_UP)
    detail = f"`fifteentwo backup` was last run {_when(day, today)}."
    if 0 <= (today - day).days < OLD_BY_HAND_DAYS:
        return Finding("ok", "ok", detail, _SET_THEM_UP)
    return Finding("warning", "old", detail, _SET_THEM_UP)


def _daily(folder: Path, contents: Contents | None, by_hand: date | None, today: date) -> Finding:
    site = contents.site if contents else None
    backups, other = daily.backups_of(site, folder), daily.of_another(site, folder)
    if not contents:
        detail = f"The newest in the folder is {other}." if other else f"{folder} has none."
        return Finding("note", "not_checked", detail)
    # One that a fast clock dated in the future says nothing about the newest games.
    newest = max(backups, key=lambda one: (one.day <= today, one.day), default=None)
    if newest and (why := _why_unusable(newest.file)):
        advice = "Delete it, start the site again, and have that disk checked."
        return Finding("wrong", "damaged", f"{newest.file} cannot be restored: {why}.", advice)
    if lack := lack_of_room(folder, newest.file.stat().st_size if newest else 0):
        return lack
    if other and len(backups) <= 1:
        return Finding(
            "warning",
            "of_another",
            f"This database has {'one' if backups else 'none'} so far, and {other} is of another.",
            "If games are missing, stop the site, move this database aside, and run "
            "`fifteentwo restore` with that file.",
        )
    also = f" `fifteentwo backup` was last run {_when(by_hand, today)}." if by_hand else ""
    soon = "The site makes one as soon as it is started with this setting."
    if not newest:
        return Finding("note", "none_yet", f"{folder} has none yet.{also}", soon)
    which = f"The newest of {len(backups)}" if backups[1:] else "The only one"
    detail = f"{which} was made {_when(newest.day, today)}: {newest.file}."
    if newest.day > today:
        return Finding("warning", "clock", detail + also, "Check this computer's date.")
    if (today - newest.day).days >= OLD_DAILY_DAYS:
        return Finding("warning", "old", detail + also, soon)
    return Finding("ok", "ok", detail + also)


def _why_unusable(file: Path) -> str | None:
    try:
        contents = examine(URL.create("sqlite", database=str(file)))
    except StorageError as error:
        return str(error)
    return "it is empty" if contents.version == "empty" else None


def _when(day: date, today: date) -> str:
    if day > today:
        return f"on {day}, which is in the future"
    days = (today - day).days
    return ("today", "yesterday")[days] if days < 2 else f"{days} days ago"
