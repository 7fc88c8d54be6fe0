"""One row for each match that has ended, which any number of readers each take exactly once.

A reader has a name, and a place in the rows that is stored under that name. It handles rows in the
same transaction that moves its place on, so its work is done once or not at all, whichever process
does it and wherever that process dies.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from ..schema import outcome_readers, outcomes, upsert
from . import counters

AT_ONCE = 500


class Outcome(NamedTuple):
    match_id: str
    ended_at: int
    winner: int | None
    """A seat, or None if the match was abandoned."""
    ending: str


Handler = Callable[[Connection, Sequence[Outcome]], None]
"""What a reader does with new outcomes. It may change only the database, by this connection."""


def add_outcomes(connection: Connection, ended: Sequence[Outcome]) -> None:
    # A sequence could give a low number to a transaction that commits late, and readers would have
    # passed it by then. The counter stays locked until the commit, so rows appear in order.
    if ended:
        first = counters.add_to(connection, "outcomes", len(ended)) - len(ended) + 1
        rows = [{"number": number, **one._asdict()} for number, one in enumerate(ended, first)]
        connection.execute(outcomes.insert(), rows)


def any_unread(connection: Connection, reader: str) -> bool:
    taken = select(outcome_readers.c.taken).where(outcome_readers.c.name == reader)
    newer = outcomes.c.number > func.coalesce(taken.scalar_subquery(), 0)
    return connection.scalar(select(outcomes.c.number).where(newer).limit(1)) is not None


def take(connection: Connection, reader: str, handle: Handler) -> None:
    """Give `handle` the oldest outcomes that this reader has not had."""
    place = outcome_readers.c.name == reader
    begin = upsert(connection, outcome_readers).values(name=reader, taken=0)
    connection.execute(begin.on_conflict_do_nothing())
    taken = connection.scalar(select(outcome_readers.c.taken).where(place).with_for_update())
    unread = select(outcomes).where(outcomes.c.number > taken).order_by(outcomes.c.number)
    if rows := connection.execute(unread.limit(AT_ONCE)).all():
        handle(connection, [Outcome(*row[1:]) for row in rows])
        connection.execute(outcome_readers.update().where(place).values(taken=rows[-1].number))


def erase_taken(connection: Connection, ended_before: int) -> None:
    """Delete old outcomes that every reader has had."""
    slowest = select(func.min(outcome_readers.c.taken)).scalar_subquery()
    old = (outcomes.c.number <= slowest) & (outcomes.c.ended_at < ended_before)
    connection.execute(outcomes.delete().where(old))
