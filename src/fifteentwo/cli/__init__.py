"""The `fifteentwo` command. Each command imports what it needs when it runs, to start quickly."""

import codecs
import io
import sys

import typer

from fifteentwo.rules import CribbageError
from fifteentwo.rules.cards import SUIT_SYMBOLS
from fifteentwo.storage.errors import StorageError
from fifteentwo.web.server.errors import SetupError

from . import coach, engine, operate, serve, verify

app = typer.Typer(
    help="Fifteen-Two: two-player cribbage.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(serve.serve)
app.command()(verify.verify)
for _coach_command in (coach.score, coach.discard, coach.review):
    app.command(rich_help_panel="The coach")(_coach_command)
for _engine_command in (engine.arena, engine.engine, engine.solve):
    app.command(rich_help_panel="The engine")(_engine_command)
for _command in (
    operate.reset_password,
    operate.ban,
    operate.backup,
    operate.restore,
    operate.move,
):
    app.command(rich_help_panel="Running a site")(_command)


def main() -> None:
    """Run a command. Bad input ends it with one line on standard error."""
    codecs.register_error("plainer", _plainer)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plainer")
    try:
        sys.exit(app(standalone_mode=False))
    except (CribbageError, SetupError, StorageError) as error:
        _fail(str(error), 1)
    except typer.TyperException as error:
        _fail(error.format_message(), 2)
    except typer.Abort:
        sys.exit(130)


def _plainer(error: UnicodeError) -> tuple[str, int]:
    """Stand-ins for what a terminal's encoding lacks: suits become letters."""
    assert isinstance(error, UnicodeEncodeError)
    plain = {symbol: suit for suit, symbol in SUIT_SYMBOLS.items()} | dict.fromkeys("“”", '"')
    return "".join(plain.get(c, "?") for c in error.object[error.start : error.end]), error.end


def _fail(message: str, status: int) -> None:
    if message:
        print(f"fifteentwo: {' '.join(message.split())}", file=sys.stderr)
    sys.exit(status)
