"""Guests, accounts, passwords and tokens."""

import asyncio
import hashlib
import secrets
import unicodedata
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from fifteentwo.storage import players as stored
from fifteentwo.storage.database import Database
from fifteentwo.storage.errors import UnavailableError
from fifteentwo.storage.players import Account, Player, Token

from . import clock
from .change import new_id
from .names import clean_name, is_reserved, name_key
from .refusals import Conflict, Forbidden, Invalid, NotLoggedIn, TooMany

T = TypeVar("T")

TOKEN_LIFE = 90 * clock.DAY
"""From the day on which it was last used."""
REMEMBER_FOR = 10 * clock.MINUTE
"""A revoked token is forgotten at once, through a notice."""
SHORTEST_PASSWORD = 8
LONGEST_PASSWORD = 256
MOST_HASHES_WAITING = 200

# OWASP's minimum for Argon2id. The library's default takes 64 MB and four threads for each hash.
_hasher = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)


def hash_password(password: str) -> str:
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise Invalid(f"A password is {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters long.")
    return _hasher.hash(_typed(password))


def _password_fits(account: Account | None, password: str) -> bool:
    if not account:
        _hasher.hash(password)  # An unknown name takes as long as a wrong password.
        return False
    try:
        return _hasher.verify(account.password_hash, _typed(password))
    except VerificationError:
        return False


def _typed(password: str) -> str:
    """The same whichever way a keyboard composes an accent."""
    return unicodedata.normalize("NFKC", password)


def _hash_token(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def _new_token() -> tuple[str, Token]:
    token = secrets.token_urlsafe(32)
    return token, Token(_hash_token(token), clock.now() + TOKEN_LIFE)


class Accounts:
    def __init__(self, database: Database, changed: Callable[[Collection[str]], None]) -> None:
        """`changed` hears of players whose tokens or seats are no longer what they were."""
        self._database = database
        self._changed = changed
        self._known: dict[str, tuple[Player, int]] = {}
        self._hashing = ThreadPoolExecutor(2, "argon2")
        self._hashes_waiting = 0

    async def identify(self, token: str) -> Player | None:
        """Whose token this is, if it is still good."""
        now, token_hash = clock.now(), _hash_token(token)
        if (known := self._known.get(token_hash)) and known[1] > now:
            return known[0]
        found = await self._database.read(stored.token_holder, token_hash, now)
        if not found:
            return None
        player, expires_at = found
        self._known[token_hash] = player, now + REMEMBER_FOR
        if expires_at < now + TOKEN_LIFE - clock.DAY:
            renewed = Token(token_hash, now + TOKEN_LIFE)
            with suppress(UnavailableError):  # Tomorrow will do.
                await self._database.write(stored.renew_token, player.id, renewed, now)
        return player

    def forget(self, player_ids: Collection[str] = ()) -> None:
        """Stop vouching for these players' tokens, and for any remembered too long."""
        now = clock.now()
        self._known = {
            token_hash: (player, until)
            for token_hash, (player, until) in self._known.items()
            if until > now and player.id not in player_ids
        }

    async def add_guest(self, name: str | None) -> str:
        guest = Player(new_id(), "Guest" if name is None else _guest_name(name), guest=True)
        token, kept = _new_token()
        await self._database.write(stored.add_guest, guest, kept, clock.now())
        return token

    async def rename_guest(self, guest: Player, name: str) -> None:
        if not guest.guest:
            raise Forbidden("An account keeps its name.")
        await self._database.write(stored.rename, guest.id, _guest_name(name), clock.now())
        self._changed([guest.id])

    async def register(self, name: str, password: str, caller: Player | None) -> str:
        name = clean_name(name)
        account = Account(
            new_id(), name, await self._hash(hash_password, password), False, clock.now()
        )
        token, kept = _new_token()
        guest_id = _guest_id(caller)
        if is_reserved(name) or not await self._database.write(
            stored.add_account, account, name_key(name), kept, guest_id
        ):
            raise Conflict("That name is taken.")
        self._changed([guest_id] if guest_id else [])
        return token

    async def log_in(self, name: str, password: str, caller: Player | None) -> str:
        wrong = NotLoggedIn("That name and password do not match.")
        account = await self._account(name, password)
        if not account:
            raise wrong
        if account.banned:
            raise Forbidden("This account has been banned.")
        token, kept = _new_token()
        guest_id = _guest_id(caller)
        if not await self._database.write(stored.log_in, account, kept, guest_id, clock.now()):
            raise wrong
        self._changed([guest_id] if guest_id else [])
        return token

    async def log_out(self, player: Player, token: str) -> None:
        await self._database.write(stored.revoke_tokens, player.id, clock.now(), _hash_token(token))
        self._changed([player.id])

    async def require_password(self, player: Player, password: str) -> None:
        if player.guest or not await self._account(player.name, password):
            raise Forbidden("That is not your password.")

    async def change_password(self, player: Player, password: str, new_password: str) -> str:
        await self.require_password(player, password)
        new_hash = await self._hash(hash_password, new_password)
        token, kept = _new_token()
        await self._database.write(stored.set_password, player.id, new_hash, kept, clock.now())
        self._changed([player.id])
        return token

    async def _account(self, name: str, password: str) -> Account | None:
        account = await self._database.read(stored.find_account, name_key(name))
        return account if await self._hash(_password_fits, account, password) else None

    async def _hash(self, work: Callable[..., T], *args: object) -> T:
        if self._hashes_waiting >= MOST_HASHES_WAITING:
            raise TooMany("Many people are logging in. Try again in a moment.", 5)
        self._hashes_waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._hashing, work, *args)
        finally:
            self._hashes_waiting -= 1


def _guest_name(name: str) -> str:
    if name_key(name) != "guest" and is_reserved(name):
        raise Invalid("Please choose another name.")
    return clean_name(name)


def _guest_id(caller: Player | None) -> str | None:
    return caller.id if caller and caller.guest else None
