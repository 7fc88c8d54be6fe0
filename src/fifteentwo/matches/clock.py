"""Time, in milliseconds since 1970."""

import time
from datetime import UTC, datetime

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR


def now() -> int:
    return time.time_ns() // 1_000_000


def iso(moment: int) -> str:
    return (
        datetime.fromtimestamp(moment / SECOND, UTC).isoformat(timespec="milliseconds")[:-6] + "Z"
    )
