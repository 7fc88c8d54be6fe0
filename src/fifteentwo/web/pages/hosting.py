"""The pages for whoever runs the site."""

from urllib.parse import urlencode

from starlette.responses import Response

from fifteentwo.match.times import iso

from ..api.requests import Page, PlayerName
from ..http.links import link_for_others
from ..http.visit import Visit
from .render import address_of, log_in_first, page, render

ACCOUNTS_LISTED = 50


@page("/host")
async def host_page(visit: Visit, page: Page = 1, find: PlayerName = "") -> Response:
    if not visit.user or visit.user.guest:
        return log_in_first(address_of(visit))
    accounts = await visit.site.hosting.accounts(visit.user, find, ACCOUNTS_LISTED + 1)
    code = visit.config.join_code
    return render(
        visit,
        "host/page.html",
        reports=await visit.site.hosting.reports(visit.user, page),
        page=page,
        accounts=[(one, iso(one.created_at)) for one in accounts[:ACCOUNTS_LISTED]],
        more_accounts=len(accounts) > ACCOUNTS_LISTED,
        find=find,
        code=code,
        invitation=link_for_others(
            visit, f"/register?{urlencode({'code': code})}" if code else "/"
        ),
    )


@page("/host/account")
async def hosted_account_page(visit: Visit, name: PlayerName) -> Response:
    if not visit.user or visit.user.guest:
        return log_in_first(address_of(visit))
    account = await visit.site.hosting.account(visit.user, name)
    return render(visit, "host/account.html", account=account)
