"""The public address, tried from this computer as a player's browser would try it."""

import ssl

from fifteentwo.rules.errors import quote
from fifteentwo.storage.database.inspection import Contents
from fifteentwo.web.server.addresses import is_this_computer
from fifteentwo.web.server.config import Config
from fifteentwo.web.server.monitors import InsideView

from .findings import Finding
from .site import own_address
from .visit import FAILURES, Answer, ask, in_plain_words, root_of, why_no_stream

_START_IT = "Start the site, and check again."
_PLAIN_COSTS = (
    "passwords travel unencrypted, and there is no push, no offline use and no installing"
)


async def check_address(config: Config, contents: Contents | None, running: bool) -> Finding:
    """`running` is false only if the site is known to be stopped."""
    if not (url := config.public_url):
        return _unset(config)
    try:
        answer = await ask(url, contents.site if contents else None)
    except FAILURES as error:
        return _no_answer(url, error, running)
    if not (inside := answer.health.inside):
        return _not_this_site(config, answer, bool(contents), running)
    if inside["public_url"] != url:
        detail = f"{url} reaches the site, but that was not started with this address."
        return Finding("wrong", "not_in_use", detail, f"Start it again with --public-url {url}")
    if why := await why_no_stream(url):
        detail = f"{url} gives pages, but the streams that carry games do not get through: {why}."
        advice = "Have the proxy pass WebSockets on. Caddy does so by itself."
        return Finding("wrong", "no_streams", detail, advice)
    return _working(url, inside)


def _unset(config: Config) -> Finding:
    advice = "For players elsewhere, put it behind a proxy with HTTPS, and set --public-url."
    if is_this_computer(config.host):
        detail = "Not set, and only this computer can reach the site."
        return Finding("note", "not_set", detail, f"--host 0.0.0.0 lets in your network. {advice}")
    detail = f"Not set. Your network reaches the site by plain HTTP, so {_PLAIN_COSTS}."
    return Finding("note", "not_set", detail, advice)


def _no_answer(url: str, error: Exception, running: bool) -> Finding:
    why = in_plain_words(error)
    if isinstance(root_of(error), ssl.SSLError):
        detail = f"{url} has no certificate that this computer trusts: {why}."
        advice = "See the proxy's log. To get one, it needs this name, and ports 80 and 443 open."
        return Finding("wrong", "bad_certificate", detail, advice)
    advice = (
        "See that the proxy is running, that the name leads to your connection, and that your "
        "router passes the port on. Some routers fail only from inside: try a phone without Wi-Fi."
    )
    detail = f"{url} does not answer: {why}."
    return Finding("wrong", "no_answer", detail, advice if running else _START_IT)


def _not_this_site(config: Config, answer: Answer, database_read: bool, running: bool) -> Finding:
    url, health = config.public_url, answer.health
    to_the_site = f"Have the proxy pass everything on to {own_address(config)}"
    if answer.ailing:
        return Finding("wrong", "failing", f"{url} says: {quote(health.detail, 200)}")
    if health.same_site is not None:
        if not database_read:
            return Finding("note", "not_checked", f"Some Fifteen-Two answers at {url}.")
        detail = f"{url} leads to a Fifteen-Two with another database."
        return Finding("wrong", "another_site", detail, f"{to_the_site}, or correct --database.")
    if answer.redirect:
        elsewhere = quote(answer.redirect.partition("/healthz")[0].partition("?")[0], 100)
        detail = f"{url} sends visitors on to {elsewhere}."
        return Finding("wrong", "redirects", detail, "If that is the site, make it --public-url.")
    if answer.status == 401:
        detail = f"{url} asks for a password of its own, so nothing behind that was checked."
        return Finding("note", "not_checked", detail)
    if answer.status in (502, 503, 504):
        detail = f"The proxy at {url} answers, but cannot reach the site."
        return Finding("wrong", "no_site", detail, to_the_site if running else _START_IT)
    detail = f"{url} answers, but is not this site."
    return Finding("wrong", "not_this_site", detail, f"Check the name. {to_the_site}")


def _working(url: str, inside: InsideView) -> Finding:
    shared = "so all players count as one address, and share its limits"
    if proxy := inside["untrusted_proxy"]:
        detail = f"{url} works, but the site does not trust its proxy, {shared}."
        return Finding("wrong", "proxy_untrusted", detail, f"Start it with --trusted-proxy {proxy}")
    if not url.startswith("https:"):
        detail = f"{url} works, but by plain HTTP: {_PLAIN_COSTS}."
        return Finding("warning", "plain_http", detail, "Put Caddy in front, for HTTPS.")
    if not inside["forwarded"]:
        detail = f"{url} works, but its proxy does not say who is calling, {shared}."
        return Finding("warning", "proxy_silent", detail, "Have it send X-Forwarded-For.")
    return Finding("ok", "ok", f"{url} reaches this site, with a good certificate and streams.")
