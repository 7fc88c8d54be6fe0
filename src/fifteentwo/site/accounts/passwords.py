"""Hashing and checking passwords, in threads, since each takes tens of milliseconds."""

import asyncio
import unicodedata
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from argon2.low_level import hash_secret_raw

from fifteentwo.refusals import Refusal

T = TypeVar("T")

SHORTEST_PASSWORD = 8
LONGEST_PASSWORD = 256
MOST_WAITING = 200

# OWASP's minimum for Argon2id. The library's default takes 64 MB and four threads for each hash.
_hasher = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)


def hash_password(password: str) -> str:
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise Refusal("password_length", least=SHORTEST_PASSWORD, most=LONGEST_PASSWORD)
    return _hasher.hash(_normal_form(password))


class Passwords:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(2, "argon2")
        self._waiting = 0

    async def hash(self, password: str) -> str:
        return await self._in_thread(partial(hash_password, password))

    async def fits(self, stored_hash: str | None, password: str) -> bool:
        """With no hash, as for an unknown name, the answer is no but takes just as long."""
        return await self._in_thread(partial(_fits, stored_hash, password))

    async def slow_secret(self, salt: bytes, text: bytes) -> bytes:
        """A secret from which a password in `text` is as hard to guess as from its own hash."""
        costs = _hasher.time_cost, _hasher.memory_cost, _hasher.parallelism
        return await self._in_thread(partial(hash_secret_raw, text, salt, *costs, 32, _hasher.type))

    async def _in_thread(self, work: Callable[[], T]) -> T:
        if self._waiting >= MOST_WAITING:
            raise Refusal("logins_busy", retry_seconds=5)
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, work)
        finally:
            self._waiting -= 1


def _fits(stored_hash: str | None, password: str) -> bool:
    if not stored_hash:
        _hasher.hash(password)
        return False
    try:
        return _hasher.verify(stored_hash, _normal_form(password))
    except VerificationError:
        return False


def _normal_form(password: str) -> str:
    """Keyboards compose an accent in different ways, and all of them must log in."""
    return unicodedata.normalize("NFKC", password)
