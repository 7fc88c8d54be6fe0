"""The pages for whoever runs the site."""

from urllib.parse import urlencode

from starlette.responses import Response

from ..api.requests import Page, PlayerName
from ..http.links import link_for_others
from ..http.visit import Visit
from .render import address_of, log_in_first, page, render


@page("/host")
async def host_page(visit: Visit, page: Page = 1) -> Response:
    if not visit.user or visit.user.guest:
        return log_in_first("/host")
    reports = await visit.site.hosting.reports(visit.user, page)
    code = visit.config.join_code
    link, _ = link_for_others(visit, f"/register?{urlencode({'code': code})}" if code else "/")
    return render(
        visit, "host/reports.html", reports=reports, page=page, code=code, invitation=link
    )


@page("/host/account")
async def hosted_account_page(visit: Visit, name: PlayerName) -> Response:
    if not visit.user or visit.user.guest:
        return log_in_first(address_of(visit))
    account = await visit.site.hosting.account(visit.user, name)
    return render(visit, "host/account.html", account=account)
