"""Doing a request once, however often it is sent with the same key.

What a request creates is committed together with its receipt, so a repeat finds both or neither.
"""

import hashlib
import hmac
import json
import secrets
from base64 import urlsafe_b64encode
from collections.abc import Awaitable, Callable
from typing import Concatenate, ParamSpec, TypeVar

from pydantic_core import to_json

from fifteentwo.match.times import DAY
from fifteentwo.refusals import Refusal
from fifteentwo.storage.database.database import Database, Transaction
from fifteentwo.storage.queries import receipts as stored

from . import wall_clock

P = ParamSpec("P")
T = TypeVar("T")

RECEIPT_LIFE = DAY


class Receipt:
    """One request's receipt. That of a request with no key stores nothing."""

    def __init__(self, key: bytes | None = None, secret: bytes | None = None) -> None:
        """`key` includes whose key it is. `secret` is made from that and the request's body.

        Neither is stored, so the database alone yields no token and nothing of the body.
        """
        self.key_hash = key and hashlib.sha256(key).hexdigest()
        self._secret = secret or secrets.token_bytes(32)
        self.fingerprint = hmac.digest(self._secret, b"fingerprint", "sha256").hex()

    def keep(self, transaction: Transaction, owner_id: str, answer: object) -> None:
        """Store the answer for repeats, until it expires or its owner is erased."""
        if self.key_hash:
            now, text = wall_clock.now(), to_json(answer).decode()
            row = self.key_hash, self.fingerprint, owner_id, text, now + RECEIPT_LIFE
            stored.keep(transaction, stored.StoredReceipt(*row), now)

    def kept_with(
        self, query: Callable[Concatenate[Transaction, P], T], owner_id: str, answer: object
    ) -> Callable[Concatenate[Transaction, P], T]:
        """The same query, which also keeps this receipt unless it returns False."""

        def both(transaction: Transaction, /, *args: P.args, **kwargs: P.kwargs) -> T:
            result = query(transaction, *args, **kwargs)
            if result is not False:
                self.keep(transaction, owner_id, answer)
            return result

        return both

    def token(self, seed: str) -> str:
        """The token that only this request can make from `seed`, which is kept in its place."""
        token = hmac.digest(self._secret, f"token {seed}".encode(), "sha256")
        return urlsafe_b64encode(token).decode().rstrip("=")


async def do_once(database: Database, receipt: Receipt, do: Callable[[Receipt], Awaitable[T]]) -> T:
    """What `do` answers, or else what it kept when this request first succeeded."""
    if not receipt.key_hash:
        return await do(receipt)
    earlier = await database.read(stored.find, receipt.key_hash, wall_clock.now())
    if not earlier:
        try:
            return await do(receipt)
        except (stored.KeyUsedError, Refusal) as error:
            # A refusal such as "name taken" may be the work of this request's own twin.
            earlier = await database.read(stored.find, receipt.key_hash, wall_clock.now())
            if not earlier and isinstance(error, Refusal):
                raise
    if not earlier or not hmac.compare_digest(earlier.fingerprint, receipt.fingerprint):
        raise Refusal("key_reused")
    answer: T = json.loads(earlier.answer)
    return answer
