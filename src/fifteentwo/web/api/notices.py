"""Notices by mail and Web Push, an account's address, and getting back in without a password."""

from functools import partial

from fastapi import APIRouter, Request
from starlette.responses import Response

from fifteentwo.site.accounts import require_account
from fifteentwo.site.notices import NoticeChanges, NoticeSettings
from fifteentwo.storage.queries.contacts import Device

from ..http import throttle
from ..http.once import Key, account_token_once
from ..http.visit import Visit, anonymous
from .friends import count_change
from .players import NewToken, give_token
from .requests import Endpoint, LinkKey, Named, NewAddress, Password, Reset, Subscription

router = APIRouter(tags=["notices"])


@router.get("/me/notices")
async def notice_settings(visit: Visit) -> NoticeSettings:
    return await visit.site.notice_choices.of(visit.caller)


@router.post("/me/notices")
async def change_notices(visit: Visit, body: NoticeChanges) -> NoticeSettings:
    count_change(visit)
    await visit.site.notice_choices.change(visit.caller, body)
    return await notice_settings(visit)


@router.post("/me/devices", status_code=204)
async def add_device(visit: Visit, body: Subscription) -> None:
    """Subscribe to Web Push, for as long as this request's token lasts."""
    count_change(visit)
    device = Device(body.endpoint, body.keys.p256dh, body.keys.auth)
    await visit.site.notice_choices.add_device(visit.caller, visit.token or "", device)


@router.post("/me/devices/remove", status_code=204)
async def remove_device(visit: Visit, body: Endpoint) -> None:
    count_change(visit)
    await visit.site.notice_choices.remove_device(visit.caller, body.endpoint)


@router.post("/me/email", status_code=204)
async def set_address(visit: Visit, body: NewAddress) -> None:
    """Mails a link, whose key confirms the address."""
    await _require_password(visit, body.password)
    visit.throttle.spend(throttle.MAILS, "mails", visit.caller.id)
    visit.throttle.spend(throttle.MAILS, "mails", "to confirm", visit.address)
    await visit.site.addresses.ask_to_confirm(visit.caller, body.address)


@router.post("/me/email/confirm", status_code=204)
async def confirm_address(request: Request, body: LinkKey) -> None:
    """It needs no token, as mail is often read on another device. Turn notices are then on."""
    await anonymous(request).site.addresses.confirm(body.key.strip())


@router.post("/me/email/remove", status_code=204)
async def remove_address(visit: Visit, body: Password) -> None:
    await _require_password(visit, body.password)
    await visit.site.addresses.remove(visit.caller)


@router.post("/password-resets", status_code=204)
async def ask_for_reset(request: Request, body: Named) -> None:
    """`name` may be an address too. The answer is the same whether or not it is known."""
    visit = anonymous(request)
    visit.throttle.spend(throttle.MAILS, "requests for a link", visit.address)
    await visit.site.addresses.ask_for_reset(body.name)


@router.post("/password-resets/complete")
async def complete_reset(
    request: Request, response: Response, body: Reset, key: Key = None
) -> NewToken:
    """Revokes every other token."""
    visit = anonymous(request)
    visit.throttle.spend(throttle.LOGINS_BY_ADDRESS, "attempts", visit.address)
    reset = partial(visit.site.accounts.reset_password, body.key.strip(), body.new_password)
    return give_token(visit, response, await account_token_once(visit, key, body, reset))


async def _require_password(visit: Visit, password: str) -> None:
    require_account(visit.caller, "have an email address here")
    await visit.require_password(password)
