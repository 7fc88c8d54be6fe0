"""What runs in one of the engine's processes."""

import multiprocessing
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Generator
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

import psutil

from fifteentwo.engine.steps import Steps

SLICE_SECONDS = 0.01
"""A job that comes in steps is paused at the end of the first step that takes it past this."""


class Order(NamedTuple):
    job: int
    work: Callable[[], object] | None
    """None to go on with a job that was paused."""
    abandoned: tuple[int, ...] = ()
    """Paused jobs that nobody wants any more."""


class Reply(NamedTuple):
    finished: bool
    result: Any = None
    error: Exception | None = None


def serve(pipe: Connection) -> None:
    """Answer each order from the site, until the site goes."""
    _settle_in()
    paused: dict[int, Steps[object]] = {}
    with suppress(EOFError, ConnectionError):
        while True:
            pipe.send(_carry_out(pipe.recv(), paused))


def _carry_out(order: Order, paused: dict[int, Steps[object]]) -> Reply:
    for job in order.abandoned:
        paused.pop(job, None)
    pause_at = time.monotonic() + SLICE_SECONDS
    try:
        steps = order.work() if order.work else paused.pop(order.job)
        if not isinstance(steps, Generator):
            return Reply(True, steps)
        next(steps)
        while time.monotonic() < pause_at:
            next(steps)
    except StopIteration as finished:
        return Reply(True, finished.value)
    except Exception as error:
        # A traceback cannot be sent to another process, but a note can.
        error.add_note(traceback.format_exc())
        return Reply(True, error=error)
    paused[order.job] = steps
    return Reply(False)


def _settle_in() -> None:
    """Give way to the site's own process, and end when that ends, even if it is killed."""
    # Ctrl-C reaches this process too, but the site may still have requests to finish.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Any lower a priority, and other work on a busy host would starve the engine.
    if sys.platform == "win32":
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(5)

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=follow_parent, daemon=True).start()
