"""The settings file: a `name = value` to a line, typed in Notepad or TextEdit.

It is neither TOML nor dotenv, as both would read the \\b of "D:\\backups" as a backspace.
"""

import os
import re
from collections.abc import Collection
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_data_path

from fifteentwo.rules.errors import quote

from .errors import SetupError

VARIABLE = "FIFTEENTWO_SETTINGS"
LARGEST = 64 * 1024

_SQLITE = "sqlite:///"
_SETTING = re.compile(r"(?:fifteentwo_|--)?([\w\s-]+)[=:](.*)", re.IGNORECASE)
_OPENING_QUOTES = "\"'“‘"
_QUOTED = re.compile(r"""(?:["“](.*?)["”]|['‘](.*?)['’])\s*(?:#.*)?""")
_ADDED_BY_EDITORS = ("settings.txt.txt", "settings.txt.rtf", "settings.rtf")


class Line(NamedTuple):
    number: int
    value: str


def data_folder() -> Path:
    return user_data_path("fifteentwo", appauthor=False)


def whole_path(text: str, start: Path = Path()) -> Path:
    """A path as someone typed it, which may begin with ~, or on Windows with %USERPROFILE%."""
    # Path's own expanduser raises for a user who does not exist.
    return (start / os.path.expanduser(os.path.expandvars(text))).absolute()  # noqa: PTH111


def find(named: str = "") -> Path:
    """The file that was named by a flag or by the variable, or else the usual one."""
    named = named or os.environ.get(VARIABLE, "")
    return whole_path(named) if named else data_folder() / "settings.txt"


def read(file: Path, names: Collection[str]) -> dict[str, Line]:
    """The settings that it gives. Nothing in it is ever passed over, except a comment."""
    found: dict[str, Line] = {}
    for number, text in enumerate(_text(file).splitlines(), 1):
        if not (text := text.strip()) or text.startswith("#"):
            continue
        try:
            name, value = _name_and_value(text, names)
            if name in found:
                raise ValueError(f"{spelt(name)} is already set on line {found[name].number}")
        except ValueError as error:
            raise SetupError(f"{file}, line {number}: {error}") from None
        if value:
            found[name] = Line(number, _anchored(name, value, file.parent))
    return found


def changed_since(file: Path, moment: int) -> bool:
    return file.is_file() and file.stat().st_mtime_ns // 1_000_000 > moment


def spelt(name: str) -> str:
    """A setting's name as the file and the flags have it."""
    return name.replace("_", "-")


def _text(file: Path) -> str:
    try:
        with file.open(encoding="utf-8-sig") as opened:
            text = opened.read(LARGEST + 1)
    except UnicodeError:
        raise SetupError(f"{file} is not UTF-8 text: choose UTF-8 under Save As") from None
    except OSError as error:
        if file != data_folder() / "settings.txt" or os.path.lexists(file):
            raise SetupError(f"cannot read the settings in {file}: {error.strerror}") from None
        for misnamed in filter(os.path.lexists, map(file.with_name, _ADDED_BY_EDITORS)):
            raise SetupError(f"{misnamed} must be plain text, and be named {file.name}") from None
        return ""
    if len(text) > LARGEST:
        raise SetupError(f"{file} is too large to be a settings file")
    if text.startswith("{\\rtf") or "\0" in text:
        raise SetupError(f"{file} is not plain text: save it as plain text, in UTF-8")
    return text


def _name_and_value(text: str, names: Collection[str]) -> tuple[str, str]:
    """No error quotes a value or a whole line, as either may hold a password."""
    if not (setting := _SETTING.fullmatch(text)):
        raise ValueError("write a name, = and a value, as in port = 8121, or begin it with #")
    typed, value = setting[1].strip(), setting[2].strip()
    name = re.sub(r"[\s-]+", "_", typed.lower())
    if name not in names:
        near = get_close_matches(name, names, 1)
        advice = f"did you mean {spelt(near[0])}?" if near else "see `fifteentwo serve --help`"
        raise ValueError(f"there is no setting named {quote(typed)}: {advice}")
    if quoted := _QUOTED.fullmatch(value):
        return name, quoted[1] or quoted[2] or ""
    # A sender may be written as "The Club" <crib@example.org>.
    if value.startswith(tuple(_OPENING_QUOTES)) and not value.endswith(">"):
        raise ValueError("the value begins with a quotation mark, so it must end with one")
    value = re.sub(r"(^|\s)#(\s.*|$)", "", value).rstrip()
    if re.search(r"(^|\s)#", value):
        raise ValueError("if the # is part of the value, put the value in quotation marks")
    return name, value


def _anchored(name: str, value: str, folder: Path) -> str:
    """Paths start from the file's folder, so that commands agree wherever they are run."""
    if name == "backups":
        return str(whole_path(value, folder))
    if name == "database" and value.startswith(_SQLITE):
        return f"{_SQLITE}{whole_path(value.removeprefix(_SQLITE), folder)}"
    return value
