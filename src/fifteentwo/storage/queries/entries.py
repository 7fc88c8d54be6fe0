"""Appending to the logs of matches, along with everything that follows from each entry."""

from collections.abc import Callable
from dataclasses import dataclass, field
from operator import attrgetter
from typing import TypedDict

from sqlalchemy import Connection, bindparam

from .. import nudges
from ..schema import entries, matches, turns, upsert
from .outcomes import Outcome, add_outcomes
from .ratings import RatedResult, apply_ratings
from .results import GameResult, add_results


class MatchColumns(TypedDict, total=False):
    settings: str
    player0: str
    player1: str | None
    status: str
    listed_at: int | None
    created_at: int


@dataclass(slots=True)
class Append:
    """One entry for a match's log, and the rows that go with it. All are stored, or none."""

    match_id: str
    position: int
    """How many entries come before it."""
    body: str
    due_at: int | None
    summary: str | None
    """What a list of unfinished matches shows of this one. None once it is over."""
    columns: MatchColumns = field(default_factory=MatchColumns)
    """What changes in the match's own row. At position 0 that is the whole row."""
    results: list[GameResult] = field(default_factory=list)
    rated: RatedResult | None = None
    outcome: Outcome | None = None
    rematch: "Append | None" = None
    """The first entry of a match that this one creates."""

    @property
    def changes_lobby(self) -> bool:
        return "listed_at" in self.columns


_MOVE_TURN = turns.update().where(turns.c.match_id == bindparam("id"))


def append_entries(connection: Connection, group: list[Append]) -> set[str]:
    """Store entries, at most one for each match. Returns the matches whose position was free."""
    # Every process takes its locks in the same order, so none can deadlock.
    group = sorted(group, key=attrgetter("match_id"))
    insert = upsert(connection, entries).on_conflict_do_nothing().returning(entries.c.match_id)
    rows = [{"match_id": e.match_id, "position": e.position, "body": e.body} for e in group]
    stored = set(connection.scalars(insert, rows))
    group = [entry for entry in group if entry.match_id in stored]
    moved = []
    for entry in group:
        turn = {"due_at": entry.due_at, "summary": entry.summary}
        if entry.position == 0:
            connection.execute(matches.insert(), {"id": entry.match_id, **entry.columns})
            connection.execute(turns.insert(), {"match_id": entry.match_id, **turn})
            continue
        if entry.columns:
            this_match = matches.c.id == entry.match_id
            connection.execute(matches.update().where(this_match), entry.columns)
        if entry.summary:
            moved.append({"id": entry.match_id, **turn})
        else:
            connection.execute(turns.delete().where(turns.c.match_id == entry.match_id))
        if entry.results:
            add_results(connection, entry.match_id, entry.results)
        if entry.rematch:
            append_entries(connection, [entry.rematch])
    if moved:
        connection.execute(_MOVE_TURN, moved)
    apply_ratings(connection, [entry.rated for entry in group if entry.rated])
    add_outcomes(connection, [entry.outcome for entry in group if entry.outcome])
    words = [nudges.about_match(entry.match_id, entry.position + 1) for entry in group]
    if any(entry.changes_lobby for entry in group):
        words.append(nudges.LOBBY)
    nudges.send(connection, words)
    return stored


def append_and(connection: Connection, entry: Append, also: Callable[[Connection], None]) -> bool:
    """Store one entry, and then do `also`, which may raise to undo it."""
    stored = bool(append_entries(connection, [entry]))
    if stored:
        also(connection)
    return stored
