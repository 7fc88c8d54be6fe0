"""Ids for matches, users and processes."""

from random import Random


def new_id(chance: Random) -> str:
    """An id too long to guess, since whoever knows a private match's id may join it."""
    return chance.randbytes(12).hex()
