"""Who can be entered: a level, `exec:COMMAND`, or `python:FILE:CLASS`."""

import inspect
import runpy
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from importlib import import_module
from random import Random
from typing import NamedTuple

from fifteentwo.rules import CribbageError
from fifteentwo.rules.errors import quote

from ..levels import LEVELS, Player, create_player


class Entrant(NamedTuple):
    name: str
    new_player: Callable[[Random], Player]
    """Called once for each game."""
    clock: Callable[[], float] = time.thread_time


class EntrantError(CribbageError):
    """An entrant could not start, crashed, hung or played illegally."""

    @classmethod
    def caused_by(cls, error: Exception, what: str) -> "EntrantError":
        kind = "" if isinstance(error, CribbageError) else f"{type(error).__name__}: "
        return cls(f"{what}: {kind}{error}")


def check_name(name: str) -> None:
    if name not in LEVELS and not name.startswith(("exec:", "python:")):
        raise CribbageError(
            f"{quote(name)} is not a player: "
            f"choose from {', '.join(LEVELS)}, exec:COMMAND or python:FILE:CLASS"
        )


@contextmanager
def enter(name: str, timeout: float) -> Iterator[Entrant]:
    kind, _, rest = name.partition(":")
    if kind == "exec":
        from .outside import OutsideEngine

        with _naming_failure(name):
            engine = OutsideEngine(rest, timeout)
        # An outside engine is timed by the wall clock, since its CPU time cannot be read from here.
        with closing(engine):
            yield Entrant(name, lambda _: engine, time.perf_counter)
    elif kind == "python":
        with _naming_failure(name):
            new_player = _load_class(rest)
        yield Entrant(name, new_player)
    else:
        if LEVELS[name].compiled:
            from ..analysis import warm_up

            warm_up()
        yield Entrant(name, partial(create_player, name))


@contextmanager
def _naming_failure(name: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise EntrantError.caused_by(error, quote(name, 100)) from error


def _load_class(place: str) -> Callable[[Random], Player]:
    source, _, name = place.rpartition(":")
    if not source:
        raise CribbageError("write python:FILE.py:CLASS or python:MODULE:CLASS")
    names = runpy.run_path(source) if source.endswith(".py") else vars(import_module(source))
    if name not in names:
        raise CribbageError(f"{source} has no class {quote(name)}")
    create: Callable[..., Player] = names[name]
    return create if inspect.signature(create).parameters else lambda _: create()
