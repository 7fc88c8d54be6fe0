"""Long work that can be paused, so that a site can fit other work in between its steps."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Steps = Generator[None, None, T]
"""It yields wherever it may be paused, and returns its result."""


def all_at_once(steps: Steps[T]) -> T:
    try:
        while True:
            next(steps)
    except StopIteration as finished:
        result: T = finished.value
        return result
