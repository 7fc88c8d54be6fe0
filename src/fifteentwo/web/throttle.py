"""How often one caller may do things. Each process counts for itself."""

import math
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network

from limits import RateLimitItem, parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.types import Scope

from fifteentwo.matches.refusals import TooMany

REQUESTS_A_MINUTE = 12_000
NEW_PLAYERS = parse("300 per 10 minutes")
LOGINS_BY_ADDRESS = parse("300 per 10 minutes")
LOGINS_BY_NAME = parse("100 per hour")
LOGINS_BY_NAME_AND_ADDRESS = parse("10 per 5 minutes")
CHATS = parse("30 per minute")
DOWNLOADS = parse("10 per hour")


class Throttle:
    def __init__(self, enabled: bool) -> None:
        self._enabled = enabled
        self._limiter = FixedWindowRateLimiter(MemoryStorage())
        self._minute = 0
        self._requests: Counter[str] = Counter()

    def request(self, address: str) -> None:
        # Not through `limits`, whose store rescans every key 100 times a second while in use.
        if not self._enabled:
            return
        minute, second = divmod(int(time.monotonic()), 60)
        if minute != self._minute:
            self._minute, self._requests = minute, Counter()
        self._requests[address] += 1
        if self._requests[address] > REQUESTS_A_MINUTE:
            raise TooMany("Too many requests. Try again in a minute.", 60 - second)

    def spend(self, limit: RateLimitItem, what: str, *who: str) -> None:
        if self._enabled and not self._limiter.hit(limit, what, *who):
            reset = self._limiter.get_window_stats(limit, what, *who).reset_time
            seconds = max(math.ceil(reset - time.time()), 1)
            wait = "a minute" if seconds <= 60 else f"{math.ceil(seconds / 60)} minutes"
            raise TooMany(f"Too many {what}. Try again in {wait}.", seconds)

    @contextmanager
    def password_attempt(self, name: str, address: str) -> Iterator[None]:
        """Counted before it is tried, so that guesses made all at once count too."""
        self.spend(LOGINS_BY_ADDRESS, "attempts", address)
        self.spend(LOGINS_BY_NAME_AND_ADDRESS, "attempts", name, address)
        self.spend(LOGINS_BY_NAME, "attempts", name)
        yield
        self._limiter.clear(LOGINS_BY_NAME_AND_ADDRESS, "attempts", name, address)
        self._limiter.clear(LOGINS_BY_NAME, "attempts", name)


def address_of(scope: Scope) -> str:
    client = scope.get("client")
    return _household(client[0]) if client else ""


@lru_cache(maxsize=4096)
def _household(address: str) -> str:
    """One IPv6 subscriber has a whole /64."""
    try:
        parsed = IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
