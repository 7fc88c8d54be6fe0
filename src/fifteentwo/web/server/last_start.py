"""A note of the flags and variables that `serve` was last given, for a `check` that has none."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from fifteentwo.site import wall_clock
from fifteentwo.site.notices import read_smtp_url
from fifteentwo.storage.database.connect import describe, parse_url, sqlite_file

from . import settings_file
from .config import IN_FILE, Config, given_settings, read_config

_NOTED = {"settings", "host", "port", "database", "workers", "public_url", "backups"}
_NOTED |= {"smtp_url", "mail_from"}


class _Note(msgspec.Struct):
    at: int
    database: str
    given: dict[str, str]
    withheld: list[str]
    """The names of those that hold a password, which is never written here."""


class Recalled(NamedTuple):
    config: Config
    borrowed: tuple[str, ...] = ()
    withheld: tuple[str, ...] = ()
    file_changed: bool = False
    """Whether the settings file has been saved since that start."""


def remember(config: Config) -> None:
    """A site runs as well without the note, so failing to write it is no fault."""
    url, file = parse_url(config.database), _file()
    secret = {
        "database": url.password or any("password" in option for option in url.query),
        "smtp_url": config.smtp_url and read_smtp_url(config.smtp_url).password,
    }
    given = {name: str(getattr(config, name)) for name in config.given & _NOTED}
    if "database" in given and sqlite_file(url):
        given["database"] = f"sqlite:///{sqlite_file(url)}"
    withheld = [name for name in secret if secret[name] and given.pop(name, None)]
    if file:
        with suppress(OSError, UnicodeError):
            file.parent.mkdir(parents=True, exist_ok=True)
            note = _Note(wall_clock.now(), describe(url), given, withheld)
            file.write_bytes(msgspec.json.encode(note))


def recall(flags: dict[str, object]) -> Recalled:
    """The settings, with whatever else the last start was given, unless that was another site."""
    own, note = given_settings(flags), _read()
    if note and (file := _settings_in_common(note, own)):
        known, in_file = set(own), settings_file.read(file, IN_FILE)
        if changed := settings_file.changed_since(file, note.at):
            known.update(in_file)  # The host is likely to be moving the flags into the file.
        borrowed = {name: note.given[name] for name in (note.given.keys() & _NOTED) - known}
        withheld = tuple(name for name in note.withheld if name not in known)
        config = read_config(**flags | borrowed)
        if "database" in withheld or describe(parse_url(config.database)) == note.database:
            return Recalled(config, tuple(sorted(borrowed)), withheld, changed)
    return Recalled(read_config(**flags))


def _settings_in_common(note: _Note, own: dict[str, object]) -> Path | None:
    """The last start's settings file, unless that has gone or this command names another."""
    used = settings_file.find(note.given.get("settings", ""))
    named = settings_file.find(str(own.get("settings", "")))
    return used if used == named or ("settings" not in own and os.access(used, os.R_OK)) else None


def _read() -> _Note | None:
    with suppress(OSError, msgspec.DecodeError):
        if file := _file():
            return msgspec.json.decode(file.read_bytes(), type=_Note)
    return None


def _file() -> Path | None:
    """It is beside the file that a command with no flags reads, unless that is the null device."""
    settings = settings_file.find()
    with suppress(OSError):
        if settings.is_file() or not settings.exists():
            return settings.with_suffix(".last-start")
    return None
