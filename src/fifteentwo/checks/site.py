"""Whether the site is running on this computer, and what it says of itself."""

from fifteentwo.storage.database.inspection import Contents
from fifteentwo.web.server.addresses import EVERYWHERE, origin
from fifteentwo.web.server.config import Config
from fifteentwo.web.server.monitors import InsideView

from .findings import Finding
from .visit import FAILURES, ask, in_plain_words

_SEE_LOG = "The site's window, or its log, says more."


def own_address(config: Config) -> str:
    loopback = "::1" if config.host == "::" else "127.0.0.1"
    return origin(loopback if config.host in EVERYWHERE else config.host, config.port)


async def check_site(
    config: Config, contents: Contents | None
) -> tuple[Finding, InsideView | None]:
    """Also gives what the site tells only to someone who has read its database."""
    if not config.port:
        return Finding("note", "not_checked", "Not checked, as port 0 could be any."), None
    here = own_address(config)
    try:
        answer = await ask(here, contents.site if contents else None)
    except TimeoutError as error:
        detail = f"{here} does not answer: {in_plain_words(error)}."
        return Finding("wrong", "frozen", detail, "Stop the site, and start it again."), None
    except FAILURES as error:
        detail = f"It is not running at {here}: {in_plain_words(error)}."
        return Finding("note", "not_running", detail, "`fifteentwo serve` starts it."), None
    health = answer.health
    if answer.ailing:
        return Finding("wrong", "failing", f"{here} says: {health.detail}", _SEE_LOG), None
    if health.same_site is None:
        detail = f"{here} is taken by another program, or by an older Fifteen-Two."
        return Finding("warning", "port_taken", detail, "Stop that, or set another --port."), None
    if not contents:
        return Finding("note", "not_checked", f"Some Fifteen-Two is running at {here}."), None
    if not health.same_site:
        detail = f"The Fifteen-Two at {here} has another database than the one checked here."
        advice = "Give this command the flags and variables that `serve` has."
        return Finding("warning", "another_site", detail, advice), None
    if health.engine:
        detail = f"It is running at {here}, but says: {health.engine}"
        return Finding("warning", "degraded", detail, _SEE_LOG), health.inside
    return Finding("ok", "ok", f"It is running at {here}."), health.inside
