"""The pages for logging in, registering and looking after an account."""

import re
from typing import Annotated
from urllib.parse import parse_qsl

from fastapi import Query
from starlette.responses import JSONResponse, RedirectResponse, Response

from fifteentwo.site.accounts import SHORTEST_PASSWORD
from fifteentwo.site.friends import HOLIDAY_DAYS
from fifteentwo.site.history import MATCHES_TO_ESTABLISH

from ..http.visit import Visit
from .render import log_in_first, page, render

# Browsers take "//" and "/\" to begin another host's name, and skip any tab or line end between.
_LOCAL_PATH = re.compile(r"/(?![/\\])[!-~]*")

Next = Annotated[str, Query(alias="next")]


@page("/login")
async def login_page(visit: Visit, back_to: Next = "/") -> Response:
    return _entrance(visit, back_to, registering=False)


@page("/register")
async def register_page(visit: Visit, back_to: Next = "/", code: str = "") -> Response:
    # A link to a place in a club carries the join code, and may come here by way of Log in.
    code = code or dict(parse_qsl(back_to.partition("?")[2])).get("code", "")
    return _entrance(visit, back_to, registering=True, code=code)


@page("/account")
async def account_page(visit: Visit) -> Response:
    if not visit.user:
        return log_in_first("/account")
    return render(
        visit,
        "account/page.html",
        profile=await visit.site.lists.profile(visit.user),
        preferences=await visit.site.preferences.of(visit.user),
        notices=await visit.site.notice_choices.of(visit.user),
        holiday_days=HOLIDAY_DAYS,
        to_establish=MATCHES_TO_ESTABLISH,
        shortest_password=SHORTEST_PASSWORD,
    )


@page("/has-player")
async def has_player(visit: Visit) -> Response:
    """Pages from version 0.1 ask this. Newer ones ask the API's `/session`."""
    return JSONResponse(visit.user is not None)


def _entrance(visit: Visit, back_to: str, registering: bool, code: str = "") -> Response:
    back_to = back_to if _LOCAL_PATH.fullmatch(back_to) else "/"
    if visit.user and not visit.user.guest:
        return RedirectResponse(back_to, 303)
    return render(
        visit,
        "login.html",
        back_to=back_to,
        registering=registering,
        needs_code=registering and bool(visit.config.join_code),
        code=code,
        has_mail=visit.site.notice_setup.mail,
        shortest_password=SHORTEST_PASSWORD,
    )
