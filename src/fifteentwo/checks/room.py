"""Whether a disk has room for what is to be written there."""

import shutil
from pathlib import Path

from fifteentwo.storage.folders import nearest

from .findings import Finding

MEGABYTE = 1_000_000
FULL_BELOW = 5 * MEGABYTE
LOW_BELOW = 200 * MEGABYTE


def lack_of_room(folder: Path, size: int) -> Finding | None:
    """A backup or an upgrade of a database of this size may need twice as much again."""
    free = shutil.disk_usage(nearest(folder)).free
    if free >= max(LOW_BELOW, 2 * size):
        return None
    detail = f"The disk that holds {folder} has only {megabytes(free)} free."
    if free < FULL_BELOW:
        return Finding("wrong", "disk_full", detail, "Make room on it now.")
    return Finding("warning", "little_room", detail, "Make room on it before it fills.")


def megabytes(size: int) -> str:
    return f"{size / MEGABYTE:,.1f} MB"
