"""The database, and whether any account in it is a host."""

from pathlib import Path

from sqlalchemy import URL

from fifteentwo.rules.errors import quote
from fifteentwo.storage.database.connect import describe, parse_url, sqlite_file
from fifteentwo.storage.database.inspection import Contents, examine
from fifteentwo.storage.errors import DamagedError, StorageError, UnavailableError
from fifteentwo.storage.folders import nearest, why_unwritable
from fifteentwo.web.server.config import Config

from .findings import NEEDS_DATABASE, Finding
from .room import lack_of_room, megabytes

MOST_HOSTS_NAMED = 5
RESTORE = (
    "Stop the site, move the file somewhere safe, and run `fifteentwo restore` with your newest "
    "backup."
)


def check_database(config: Config) -> tuple[Finding, Contents | None]:
    """Also gives what it holds, if that can be read."""
    try:
        url = parse_url(config.database)
    except StorageError as error:
        return Finding("wrong", "unusable", _sentence(error), "Correct --database."), None
    name, path = describe(url), sqlite_file(url)
    if path and (why := _why_unwritable(path)):
        advice = "Run the site as the user who owns it, or name another with --database."
        return Finding("wrong", "unwritable", f"{name} cannot be written: {why}.", advice), None
    try:
        contents = examine(url)
    except DamagedError as error:
        detail = f"{name} is damaged, or is not a database: {error}."
        advice = RESTORE if path else "Restore your newest backup into a new database."
        return Finding("wrong", "damaged", detail, advice), None
    except UnavailableError as error:
        advice = "See that PostgreSQL is running, and that --database is right, password and all."
        detail = f"{name} cannot be opened: {' '.join(str(error).split())}."
        return Finding("wrong", "unreachable", detail, "Try again." if path else advice), None
    except StorageError as error:
        return Finding("wrong", "unusable", _sentence(error)), None
    return _judge(config, url, contents), contents


def check_hosts(contents: Contents | None) -> Finding:
    if not contents or contents.version == "newer":
        return NEEDS_DATABASE
    if contents.version == "older":
        return Finding("note", "not_checked", "Not checked, until the database is upgraded.")
    if not contents.hosts:
        return Finding(
            "note",
            "none",
            "No account is a host, so nobody can read reports or help with a lost password.",
            "Register on the site, then run `fifteentwo make-host NAME` with your name.",
        )
    names = ", ".join(map(quote, contents.hosts[:MOST_HOSTS_NAMED]))
    more = " and others" if len(contents.hosts) > MOST_HOSTS_NAMED else ""
    return Finding("ok", "ok", f"{names}{more} can open /host.")


def _judge(config: Config, url: URL, contents: Contents) -> Finding:
    name, path = describe(url), sqlite_file(url)
    size = path.stat().st_size if path and path.exists() else 0
    if contents.version == "newer":
        detail = f"{name} was written by a newer Fifteen-Two."
        return Finding("wrong", "newer", detail, "Install the newest version.")
    if contents.read_only:
        detail = f"{name} cannot be written: {contents.read_only}."
        return Finding("wrong", "unwritable", detail, "Connect as its owner, to the main server.")
    if path and config.workers > 1:
        detail = f"{name} is SQLite, which cannot have {config.workers} workers."
        return Finding("wrong", "too_many_workers", detail, "Leave out --workers.")
    if path and (lack := lack_of_room(path.parent, size)):
        return lack
    if contents.version == "empty":
        return Finding(
            "note",
            "none_yet",
            f"There is no site in {name} yet.",
            "`fifteentwo serve` makes one. If yours is elsewhere, name it with --database.",
        )
    if contents.version == "older":
        first = (
            "It makes a backup first." if config.backups else "Run `fifteentwo backup FILE` first."
        )
        detail = f"{name} is from an older version, and the site's next start upgrades it."
        return Finding("warning", "needs_migrating", detail, first)
    if path:
        return Finding("ok", "ok", f"{name} is sound, and takes {megabytes(size)}.")
    return Finding("ok", "ok", f"{name} answers, and can be written.")


def _why_unwritable(path: Path) -> str | None:
    try:
        path.open("r+b").close()
    except FileNotFoundError:
        pass
    except OSError as error:
        return error.strerror
    # SQLite keeps its log beside the file.
    return why_unwritable(nearest(path.resolve().parent))


def _sentence(error: StorageError) -> str:
    return f"It cannot be used: {error}."
