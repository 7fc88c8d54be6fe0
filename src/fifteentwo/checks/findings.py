"""What a check concludes, and how long it may take over it."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Literal, NamedTuple, TypeVar

T = TypeVar("T")

State = Literal["ok", "note", "warning", "wrong"]
"""A note is of something unset or unchecked. A warning is of something that works, at a cost."""


class Finding(NamedTuple):
    state: State
    code: str
    """A stable word for the cause."""
    detail: str
    advice: str = ""


NEEDS_DATABASE = Finding("note", "not_checked", "Not checked, as the database was not read.")


def withheld(flag: str) -> Finding:
    return Finding(
        "warning",
        "not_checked",
        f"Not checked. The site was started with {flag}, whose password is not remembered.",
        f"Give this command the same {flag}, or put it in the settings file.",
    )


def within(seconds: float, look: Callable[[], T]) -> T:
    """Raises `TimeoutError`. A look at a frozen disk or server cannot be stopped, only left."""
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(look())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return outcome.result(seconds)
