"""Appending to the logs of matches, along with everything that follows from each entry."""

from dataclasses import dataclass, field
from operator import attrgetter

from sqlalchemy import Connection, bindparam

from . import nudges
from .ratings import RatedResult, apply_ratings
from .results import GameResult, add_results
from .schema import entries, matches, turns, upsert


@dataclass(slots=True)
class Entry:
    """One step of a match, stored whole or not at all."""

    match_id: str
    position: int
    body: str
    due_at: int | None
    glance: str | None
    """None once the match is over."""
    row: dict[str, object] = field(default_factory=dict)
    """Columns of the match's own row to set; all of them at position 0."""
    results: list[GameResult] = field(default_factory=list)
    rated: RatedResult | None = None
    rematch: "Entry | None" = None
    """The first entry of a match that this one creates."""


_MOVE_TURN = turns.update().where(turns.c.match_id == bindparam("id"))


def append_entries(connection: Connection, group: list[Entry]) -> set[str]:
    """Store entries, at most one for each match. Returns the matches whose position was free."""
    # Every process takes its locks in the same order, so none can deadlock.
    group = sorted(group, key=attrgetter("match_id"))
    insert = upsert(connection, entries).on_conflict_do_nothing().returning(entries.c.match_id)
    rows = [{"match_id": e.match_id, "position": e.position, "body": e.body} for e in group]
    stored = set(connection.scalars(insert, rows))
    group = [entry for entry in group if entry.match_id in stored]
    moved = []
    for entry in group:
        turn = {"due_at": entry.due_at, "glance": entry.glance}
        if entry.position == 0:
            connection.execute(matches.insert(), {"id": entry.match_id, **entry.row})
            connection.execute(turns.insert(), {"match_id": entry.match_id, **turn})
            continue
        if entry.row:
            connection.execute(matches.update().where(matches.c.id == entry.match_id), entry.row)
        if entry.glance:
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
    words = [nudges.about_match(entry.match_id, entry.position + 1) for entry in group]
    if any("listed_at" in entry.row for entry in group):
        words.append(nudges.LOBBY)
    nudges.send(connection, words)
    return stored
