"""Every check in turn, each with a limit on its time."""

import asyncio
from collections.abc import Iterator
from functools import partial

from fifteentwo.storage.errors import StorageError
from fifteentwo.web.server import last_start
from fifteentwo.web.server.errors import SetupError

from .address import check_address
from .backups import check_backups
from .database import check_database, check_hosts
from .engine import check_engine
from .findings import Finding, withheld, within
from .mail import check_mail
from .settings import check_settings
from .site import check_site

STORAGE_SECONDS = 60


def survey(flags: dict[str, object], trial_to: str | None) -> Iterator[tuple[str, Finding]]:
    """Each subject, and what was found. The engine is last, as it may have to compile."""
    try:
        recalled = last_start.recall(flags)
    except (SetupError, StorageError) as error:
        yield "settings", Finding("wrong", "unusable", str(error), "Nothing else was checked.")
        return
    config, database, contents = recalled.config, withheld("--database"), None
    if "database" not in recalled.withheld:
        try:
            database, contents = within(STORAGE_SECONDS, partial(check_database, config))
        except OSError as error:
            database = _out_of_reach(error)
    site, inside = asyncio.run(check_site(config, contents))
    yield "settings", check_settings(recalled, running=bool(inside))
    yield "database", database
    yield "site", site
    yield "address", asyncio.run(check_address(config, contents, site.code != "not_running"))
    if "smtp_url" in recalled.withheld:
        unknown = withheld("--smtp-url")
        yield "mail", unknown._replace(state="wrong") if trial_to else unknown
    else:
        yield "mail", asyncio.run(check_mail(config, trial_to))
    fault = inside["backup_fault"] if inside else None
    try:
        look = partial(check_backups, config.backups_folder, contents, fault)
        backups = within(STORAGE_SECONDS, look)
    except OSError as error:
        backups = _out_of_reach(error)
    yield "backups", backups
    yield "hosts", check_hosts(contents)
    yield "engine", asyncio.run(check_engine())


def _out_of_reach(error: OSError) -> Finding:
    why = error.strerror or "nothing came back in time"
    advice = "See that its disk or server is connected and working."
    return Finding("wrong", "unreachable", f"It could not be read: {why}.", advice)
