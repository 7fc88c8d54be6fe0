"""`fifteentwo check` and `fifteentwo settings`, which both take their list from `serve`."""

import inspect
import json
import re
import shutil
import sys
import textwrap
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import BadParameter, Exit, Option

from fifteentwo.web.server.errors import SetupError

from .options import AsJson
from .output import say, wrapped
from .serve import SettingsOption, serve

if TYPE_CHECKING:
    from fifteentwo.checks.findings import Finding

_MARKS = {"ok": "ok", "note": "note", "warning": "WARNING", "wrong": "WRONG"}
_INTRODUCTION = (
    "Fifteen-Two's settings, which every command reads. To use one, delete the # before its name "
    "and write its value after the =. Then save this file, run `fifteentwo check`, and start the "
    "site again. A flag or a variable wins over this file."
)


def check(
    as_json: AsJson = False,
    send_mail_to: Annotated[
        str | None, Option(metavar="ADDRESS", help="Also send a trial message there.")
    ] = None,
    **flags: object,
) -> None:
    """Say what is wrong or missing, and what to do. It takes the options of `serve`."""
    from fifteentwo.checks.survey import survey

    if send_mail_to and not re.fullmatch(r"[\w.+'=-]+@[\w.-]+", send_mail_to, re.ASCII):
        raise BadParameter("give an address, such as you@example.org", param_hint="--send-mail-to")
    found = {}
    for subject, finding in survey(flags, send_mail_to):
        found[subject] = finding
        if not as_json:
            _show(subject, finding)
            if subject == "hosts" and sys.stdout.isatty():
                print("Trying the engine. The first time can take a few minutes.", flush=True)
    wrong = [subject for subject, finding in found.items() if finding.state == "wrong"]
    if as_json:
        subjects = {subject: finding._asdict() for subject, finding in found.items()}
        print(json.dumps({"ok": not wrong, "checks": subjects}))
    elif wrong:
        say("", f"Something is wrong with: {', '.join(wrong)}.")
    else:
        warned = [subject for subject, finding in found.items() if finding.state == "warning"]
        say("", f"Nothing was found wrong{', but see: ' if warned else ''}{', '.join(warned)}.")
    raise Exit(1 if wrong else 0)


# Typer reads a command's options from its signature, so this gives `check` all those of `serve`.
_OWN = list(inspect.signature(check).parameters.values())[:-1]
check.__signature__ = inspect.Signature(  # type: ignore[attr-defined]
    [*_OWN, *inspect.signature(serve).parameters.values()]
)


def settings(settings: SettingsOption = None) -> None:
    """Open the settings file, which every command reads. It is made if there is none."""
    from fifteentwo.web.server import settings_file

    file = settings_file.find(settings or "")
    try:
        if not file.exists():
            file.parent.mkdir(parents=True, exist_ok=True)
            file.touch(mode=0o600)  # It may come to hold passwords.
            file.write_text(_blank_settings(), "utf-8")
    except OSError as error:
        raise SetupError(f"cannot write {file}: {error.strerror}") from None
    say(f"The settings are in {file}")
    if sys.stdout.isatty():
        typer.launch(str(file))


def _blank_settings() -> str:
    lines = wrapped(_INTRODUCTION, "# ")
    for name, parameter in inspect.signature(serve).parameters.items():
        option: Any = parameter.annotation.__metadata__[0]
        if name != "settings":
            about = [option.help or "", option.metavar and f"({option.metavar})"]
            if isinstance(option.show_default, str):
                about.append(f"Unless set: {option.show_default}.")
            lines += ["", *wrapped(" ".join(filter(None, about)), "## ")]
            lines.append(f"# {name.replace('_', '-')} =")
    return "\n".join(lines) + "\n"


def _show(subject: str, finding: "Finding") -> None:
    """A subject has one line, which is folded only for a terminal."""
    head = f"{_MARKS[finding.state]:<8}{subject.capitalize():<10}"
    line = f"{head}{finding.detail} {finding.advice}".rstrip()
    if sys.stdout.isatty():
        line = textwrap.fill(
            line,
            max(shutil.get_terminal_size().columns - 1, 40),
            subsequent_indent=" " * len(head),
            break_long_words=False,
            break_on_hyphens=False,
        )
    say(line)
    sys.stdout.flush()
