"""The Idempotency-Key header: whose a key is, and what counts as the same request."""

import hmac
import json
from collections.abc import Awaitable, Callable
from typing import Annotated, TypeVar

from fastapi import Header
from pydantic import BaseModel

from fifteentwo.refusals import Refusal
from fifteentwo.site.receipts import Receipt, do_once

from . import throttle
from .visit import Visit

T = TypeVar("T")

SHORTEST_GUEST_KEY = 16

Key = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        min_length=1,
        max_length=255,
        description="Any random text, such as a UUID. For 24 hours the same key and body give the "
        "first answer again and create nothing. The same key with another body is 422.",
    ),
]


async def once(
    visit: Visit, key: str | None, body: BaseModel, do: Callable[[Receipt], Awaitable[T]]
) -> T:
    """Do a player's request once. `do` must keep the receipt in the transaction that it commits."""
    return await do_once(visit.site.database, _receipt(visit, visit.caller.id, key, body), do)


async def guest_token_once(
    visit: Visit, key: str | None, body: BaseModel, do: Callable[[Receipt], Awaitable[str]]
) -> str:
    """For a request in which nothing but the key says who is asking."""
    if key and len(key) < SHORTEST_GUEST_KEY:
        raise Refusal("key_too_short", least=SHORTEST_GUEST_KEY)
    # Strangers may copy one key from the same example, so it holds only for its own address.
    receipt = _receipt(visit, visit.address, key, body)
    return receipt.token(await do_once(visit.site.database, receipt, do))


async def account_token_once(
    visit: Visit,
    key: str | None,
    body: BaseModel,
    do: Callable[[Receipt], Awaitable[str]],
    whose: str = "",
) -> str:
    """For a request that holds a password. A name and password say who is asking.

    A body with no name needs `whose`, to tell apart two people who have the same password.
    """
    receipt = Receipt()
    if key:
        # A repeat tells a right password from a wrong one, so it is as limited and slow as a login.
        owned = _owned(visit, whose, key)
        visit.throttle.spend(throttle.LOGINS_BY_ADDRESS, "attempts", "with a key", visit.address)
        visit.throttle.spend(throttle.LOGINS_BY_NAME, "attempts", "with the key", owned.hex())
        receipt = Receipt(owned, await visit.site.accounts.slow_secret(owned, _text(body)))
    return receipt.token(await do_once(visit.site.database, receipt, do))


def _receipt(visit: Visit, whose: str, key: str | None, body: BaseModel) -> Receipt:
    if not key:
        return Receipt()
    owned = _owned(visit, whose, key)
    return Receipt(owned, hmac.digest(owned, _text(body), "sha256"))


def _owned(visit: Visit, whose: str, key: str) -> bytes:
    """The key as it is at this route and for this owner alone."""
    owner = json.dumps([visit.connection.scope["path"], whose])
    return hmac.digest(key.encode(), owner.encode(), "sha256")


def _text(body: BaseModel) -> bytes:
    """Spacing, the order of fields and defaults that are spelled out make no difference."""
    return json.dumps(body.model_dump(mode="json", exclude_defaults=True), sort_keys=True).encode()
