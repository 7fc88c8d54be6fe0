"""Guests, accounts and their tokens."""

import hashlib
import re
import secrets
from collections.abc import Callable, Collection
from contextlib import suppress
from itertools import takewhile

from fifteentwo.lookalikes import skeleton
from fifteentwo.match.ids import new_id
from fifteentwo.match.times import DAY, MINUTE
from fifteentwo.refusals import Refusal
from fifteentwo.rules.errors import quote
from fifteentwo.storage.database.database import Database, Transaction
from fifteentwo.storage.errors import UnavailableError
from fifteentwo.storage.queries import links
from fifteentwo.storage.queries import users as stored
from fifteentwo.storage.queries.outbox import LinkPurpose
from fifteentwo.storage.queries.users import Account, NameKeys, Token, User

from .. import wall_clock
from ..chance import CHANCE
from ..receipts import Receipt
from .names import clean_name, is_reserved, name_key
from .passwords import Passwords

TOKEN_LIFE = 90 * DAY
"""How long a token lasts after the day on which it was last used."""
REMEMBER_FOR = 10 * MINUTE
"""How long a good token is cached. `UserChanges` has a revoked one dropped at once."""


def hash_token(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def _new_token(receipt: Receipt) -> tuple[str, Token]:
    seed = secrets.token_urlsafe(32)
    return seed, Token(hash_token(receipt.token(seed)), wall_clock.now() + TOKEN_LIFE)


class Accounts:
    """A method that takes a receipt returns a seed, of which `receipt.token` makes the token."""

    def __init__(self, database: Database, changed: Callable[[Collection[str]], None]) -> None:
        """`changed` hears of users whose tokens or seats are no longer what they were."""
        self._database = database
        self._changed = changed
        self._known: dict[str, tuple[User, int]] = {}
        self._changes = 0
        self._passwords = Passwords()
        self.slow_secret = self._passwords.slow_secret

    async def identify(self, token: str) -> User | None:
        """Whose token this is, if it is still good."""
        now, token_hash = wall_clock.now(), hash_token(token)
        if (known := self._known.get(token_hash)) and known[1] > now:
            return known[0]
        self._known.pop(token_hash, None)
        changes_before = self._changes
        found = await self._database.read(stored.token_holder, token_hash, now)
        if not found:
            return None
        user, expires_at = found
        # If anyone changed during the look-up, this token may be one that was just revoked.
        if self._changes == changes_before:
            self._known[token_hash] = user, now + REMEMBER_FOR
        if expires_at < now + TOKEN_LIFE - DAY:
            renewed = Token(token_hash, now + TOKEN_LIFE)
            with suppress(UnavailableError):  # The next look-up will try again.
                await self._database.write(stored.renew_token, user.id, renewed, now)
        return user

    def forget(self, user_ids: Collection[str] | None) -> None:
        """Drop these users' tokens from the cache, or with None everyone's."""
        self._changes += 1
        self._known = {
            token_hash: known
            for token_hash, known in self._known.items()
            if user_ids is not None and known[0].id not in user_ids
        }

    def tidy(self) -> None:
        """Drop the tokens that have been cached for too long. They are in order of their age."""
        now = wall_clock.now()
        for token_hash in [*takewhile(lambda each: self._known[each][1] <= now, self._known)]:
            del self._known[token_hash]

    async def add_guest(self, name: str | None, receipt: Receipt) -> str:
        guest = User(new_id(CHANCE), "Guest" if name is None else _guest_name(name), guest=True)
        seed, token = _new_token(receipt)
        add = receipt.kept_with(stored.add_guest, guest.id, seed)
        await self._database.write(add, guest, token, wall_clock.now())
        return seed

    async def rename_guest(self, guest: User, name: str) -> None:
        if not guest.guest:
            raise Refusal("account_keeps_name")
        await self._database.write(stored.rename, guest.id, _guest_name(name), wall_clock.now())
        self._changed([guest.id])

    async def register(
        self, name: str, password: str, caller: User | None, receipt: Receipt
    ) -> str:
        name = clean_name(name)
        if is_reserved(name):
            raise Refusal("name_taken")
        account = Account(
            new_id(CHANCE), name, await self._passwords.hash(password), False, wall_clock.now()
        )
        seed, token = _new_token(receipt)
        guest_id = _guest_id(caller)
        keys = NameKeys(name_key(name), skeleton(name))
        add = receipt.kept_with(stored.add_account, account.id, seed)
        if not await self._database.write(add, account, keys, token, guest_id):
            same = await self._database.read(stored.find_account, keys.name_key)
            raise Refusal("name_taken") if same else Refusal("name_lookalike")
        self._changed([guest_id] if guest_id else [])
        return seed

    async def named(self, name: str) -> User:
        """The account of that name, in any letter case or spacing."""
        if user := await self._database.read(stored.user_named, name_key(name)):
            return user
        raise Refusal("no_such_player", name=quote(name))

    async def rename_account(self, user: User, name: str) -> None:
        name = clean_name(name)
        keys, now = NameKeys(name_key(name), skeleton(name)), wall_clock.now()
        if is_reserved(name):
            raise Refusal("name_reserved")
        if not await self._database.write(stored.rename_account, user.id, name, keys, now):
            same = await self._database.read(stored.find_account, keys.name_key)
            raise Refusal("name_taken") if same else Refusal("name_lookalike")
        self._changed([user.id])

    async def log_in(self, name: str, password: str, caller: User | None, receipt: Receipt) -> str:
        account = await self._account(name, password)
        if not account:
            raise Refusal("login_failed")
        if account.banned:
            raise Refusal("banned")
        seed, token = _new_token(receipt)
        guest_id = _guest_id(caller)
        log_in = receipt.kept_with(stored.log_in, account.id, seed)
        if not await self._database.write(log_in, account, token, guest_id, wall_clock.now()):
            raise Refusal("login_failed")
        self._changed([guest_id] if guest_id else [])
        return seed

    async def log_out(self, user: User, token: str) -> None:
        await self._database.write(
            stored.revoke_tokens, user.id, wall_clock.now(), hash_token(token)
        )
        self._changed([user.id])

    async def require_password(self, user: User, password: str) -> Account:
        if user.guest or not (account := await self._account(user.name, password)):
            raise Refusal("wrong_password")
        return account

    async def change_password(
        self, user: User, password: str, new_password: str, receipt: Receipt
    ) -> str:
        account = await self.require_password(user, password)
        new_hash = await self._passwords.hash(new_password)
        seed, token = _new_token(receipt)
        change = receipt.kept_with(stored.change_password, user.id, seed)
        if not await self._database.write(change, account, new_hash, token, wall_clock.now()):
            raise Refusal("wrong_password")
        self._changed([user.id])
        return seed

    async def link_holder(self, key: str, purpose: LinkPurpose) -> User | None:
        holder = await self._database.read(links.key_holder, key, purpose, wall_clock.now())
        return await self._database.read(stored.user_with_id, holder) if holder else None

    async def reset_password(self, key: str, new_password: str, receipt: Receipt) -> str:
        """A password that is refused does not use up the key."""
        user = await self.link_holder(key, "reset")
        if not user or user.gone:
            raise Refusal("banned") if user else Refusal("link_spent")
        new_hash = await self._passwords.hash(new_password)
        seed, token = _new_token(receipt)

        def reset(transaction: Transaction) -> None:
            stored.lock_players(transaction, [user.id])
            if not links.spend_key(transaction, key):
                raise Refusal("link_spent")
            stored.set_password(transaction, user.id, new_hash, token, wall_clock.now())
            receipt.keep(transaction, user.id, seed)

        await self._database.write(reset)
        self._changed([user.id])
        return seed

    async def _account(self, name: str, password: str) -> Account | None:
        account = await self._database.read(stored.find_account, name_key(name))
        stored_hash = account.password_hash if account else None
        return account if await self._passwords.fits(stored_hash, password) else None


def require_account(user: User, verb: str) -> User:
    if user.guest:
        raise Refusal("account_needed_to", verb=verb)
    return user


def require_join_code(right: str, given: str) -> None:
    """It is told by word of mouth, so capitals, spaces and hyphens make no difference."""
    wanted, typed = (re.sub("[ -]", "", name_key(code)).encode() for code in (right, given))
    if right and not (typed and secrets.compare_digest(wanted, typed)):
        raise Refusal("wrong_join_code") if typed else Refusal("join_code_needed")


def _guest_name(name: str) -> str:
    if name_key(name) != "guest" and is_reserved(name):
        raise Refusal("name_reserved")
    return clean_name(name)


def _guest_id(caller: User | None) -> str | None:
    return caller.id if caller and caller.guest else None
