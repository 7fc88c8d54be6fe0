"""Telling other processes, through PostgreSQL, that there is something new to read.

A nudge is one word. It carries no state, so losing one delays a screen and corrupts nothing.
"""

import textwrap
from collections.abc import Iterable

from sqlalchemy import Connection, bindparam, func, select

CHANNEL = "fifteentwo"
LOBBY = "lobby"
PLAYERS = "players"
EVERYTHING = "everything"
"""Heard whenever listening starts, as nudges sent before then are gone."""

_LONGEST_PAYLOAD = 7999
_NOTIFY = select(func.pg_notify(CHANNEL, bindparam("words")))


def about_match(match_id: str, position: int | None = None) -> str:
    """That its log has reached `position`, or, without one, that its people have changed."""
    return f"{match_id}@{'' if position is None else position}"


def send(connection: Connection, words: Iterable[str]) -> None:
    """Nudge every process if and when this transaction commits."""
    if connection.dialect.name != "postgresql":
        return
    text = " ".join(words)
    short = len(text) <= _LONGEST_PAYLOAD
    for payload in (
        [text] if short else textwrap.wrap(text, _LONGEST_PAYLOAD, break_on_hyphens=False)
    ):
        if payload:
            connection.execute(_NOTIFY, {"words": payload})
