"""The one place where the site reads the time, so that a test can move it on."""

import time
from datetime import UTC, date, datetime


def now() -> int:
    """Milliseconds since 1970."""
    return time.time_ns() // 1_000_000


def today() -> date:
    """In UTC."""
    return datetime.fromtimestamp(now() // 1000, UTC).date()
