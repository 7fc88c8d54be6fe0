"""Values that come in pairs, one for each seat."""

from typing import TypeVar

T = TypeVar("T")


def with_seat(pair: tuple[T, T], seat: int, value: T) -> tuple[T, T]:
    """`pair` with that seat's value replaced."""
    return (pair[0], value) if seat else (value, pair[1])
