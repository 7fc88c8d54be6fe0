"""How many matches have ended in each way: the simplest reader of outcomes."""

from collections import Counter
from collections.abc import Sequence

from sqlalchemy import Connection

from . import counters
from .outcomes import Outcome

_PREFIX = "matches ended: "


def count_endings(connection: Connection, outcomes: Sequence[Outcome]) -> None:
    for ending, matches in Counter(outcome.ending for outcome in outcomes).items():
        counters.add_to(connection, _PREFIX + ending, matches)


def by_ending(connection: Connection) -> dict[str, int]:
    return counters.starting_with(connection, _PREFIX)
