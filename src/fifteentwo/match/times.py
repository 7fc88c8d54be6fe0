"""Lengths of time in milliseconds. A moment is the number of them since 1970."""

from datetime import UTC, datetime
from functools import lru_cache

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR


def iso(moment: int) -> str:
    return f"{_iso_second(moment // SECOND)}.{moment % SECOND:03}Z"


@lru_cache(maxsize=1024)
def _iso_second(second: int) -> str:
    """Cached, as every view has two times in it, and a busy site's fall in the same seconds."""
    return datetime.fromtimestamp(second, UTC).isoformat()[:19]
