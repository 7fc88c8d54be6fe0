"""The `fifteentwo` command. Each command imports what it needs when it runs, to start quickly."""

import io
import sys
from typing import Annotated

import typer

from fifteentwo.rules import CribbageError
from fifteentwo.storage.errors import StorageError
from fifteentwo.web.server.errors import SetupError

from . import check, coach, engine, operate, review, serve, verify
from .output import say

app = typer.Typer(
    help="Fifteen-Two: cribbage for two, three or four.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(serve.serve)
app.command()(verify.verify)
for _coach_command in (coach.score, coach.discard, review.review):
    app.command(rich_help_panel="The coach")(_coach_command)
for _engine_command in (engine.arena, engine.engine, engine.solve):
    app.command(rich_help_panel="The engine")(_engine_command)
for _command in (
    check.check,
    check.settings,
    operate.reset_password,
    operate.ban,
    operate.make_host,
    operate.backup,
    operate.restore,
    operate.move,
):
    app.command(rich_help_panel="Running a site")(_command)


def _say_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        say(f"Fifteen-Two {version('fifteentwo')}")
        raise typer.Exit


@app.callback()
def _before_any_command(
    _version: Annotated[
        bool,
        typer.Option("--version", callback=_say_version, help="Say which release this is."),
    ] = False,
) -> None:
    """Typer reads the options that belong to no command from this signature."""


def main() -> None:
    """Run a command. Bad input ends it with one line on standard error."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        sys.exit(app(standalone_mode=False))
    except (CribbageError, SetupError, StorageError) as error:
        _fail(str(error), 1)
    except typer.TyperException as error:
        _fail(error.format_message(), 2)
    except typer.Abort:
        sys.exit(130)


def _fail(message: str, status: int) -> None:
    if message:
        say(f"fifteentwo: {' '.join(message.split())}", stream=sys.stderr)
    sys.exit(status)
