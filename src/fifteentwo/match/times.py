"""Lengths of time in milliseconds. A moment is the number of them since 1970."""

from datetime import UTC, datetime

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR


def iso(moment: int) -> str:
    return (
        datetime.fromtimestamp(moment / SECOND, UTC).isoformat(timespec="milliseconds")[:-6] + "Z"
    )
