"""Inserting a group of log entries, which is all that most moves write.

The SQL is written out for each database, and takes the whole group as one JSON text. A statement
for each move would cost more than the move itself, and each would wait for Python's lock.
"""

from collections.abc import Sequence
from typing import NamedTuple

from pydantic_core import to_json
from sqlalchemy import Connection

from .. import nudges

MOST_AT_ONCE = 200
"""The nudge about this many matches still fits in one of PostgreSQL's notifications."""


class LogRow(NamedTuple):
    match_id: str
    position: int
    """How many entries come before it."""
    body: str
    previous: str | None
    """The entry that it follows. Unless that is the one stored, this one is refused."""
    due_at: int | None
    summary: str | None
    """What a list of unfinished matches shows of this one. None once it is over."""


# A match's row in `turns` is locked first. One that another transaction holds is left out, so that
# a process which has stalled in a commit holds up only its own matches. `ANY` and the subqueries
# keep the planner to the indexes, however small the tables were when it made its plan.
_POSTGRES = f"""
WITH new AS (
    SELECT e->>0 AS id, (e->>1)::int AS position, e->>2 AS body, e->>3 AS previous,
        (e->>4)::bigint AS due_at, e->>5 AS summary
    FROM jsonb_array_elements(%s::jsonb) AS e
), held AS (
    SELECT match_id FROM turns WHERE match_id = ANY(ARRAY(SELECT id FROM new))
    FOR UPDATE SKIP LOCKED
), stored AS (
    INSERT INTO entries (match_id, position, body)
    SELECT id, position, body FROM new
    WHERE (id IN (SELECT match_id FROM held) OR (SELECT 1 FROM turns WHERE match_id = id) IS NULL)
        AND previous IS NOT DISTINCT FROM
            (SELECT body FROM entries WHERE match_id = id AND position = new.position - 1)
    ORDER BY id
    ON CONFLICT DO NOTHING
    RETURNING match_id, position
), moved AS (
    UPDATE turns SET due_at = new.due_at, summary = new.summary FROM new
    WHERE match_id = id AND match_id = ANY(ARRAY(SELECT match_id FROM stored))
        AND new.summary IS NOT NULL
)
SELECT string_agg(match_id, ' '),
    pg_notify('{nudges.CHANNEL}', string_agg(match_id || '@' || position + 1, ' '))
FROM stored
"""

_SQLITE_INSERT = """
INSERT INTO entries (match_id, position, body)
SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]'), json_extract(value, '$[2]')
FROM json_each(?)
WHERE json_extract(value, '$[3]') IS (
    SELECT body FROM entries
    WHERE match_id = json_extract(value, '$[0]') AND position = json_extract(value, '$[1]') - 1
)
ON CONFLICT DO NOTHING
"""
_SQLITE_NEWEST = "SELECT match_id FROM entries ORDER BY rowid DESC LIMIT ?"
_SQLITE_MOVE = """
UPDATE turns SET due_at = json_extract(value, '$[4]'), summary = json_extract(value, '$[5]')
FROM json_each(?)
WHERE match_id = json_extract(value, '$[0]') AND json_extract(value, '$[5]') IS NOT NULL
"""


def insert_rows(connection: Connection, rows: Sequence[LogRow]) -> set[str]:
    """Store entries, at most one for each match. Returns the matches whose entries were taken."""
    group = to_json(rows).decode()
    if connection.dialect.name == "postgresql":
        stored, _ = connection.exec_driver_sql(_POSTGRES, (group,)).one()
        return set((stored or "").split())
    inserted = connection.exec_driver_sql(_SQLITE_INSERT, (group,)).rowcount
    if inserted < len(rows):
        # Nobody else can write during this transaction, so the newest rows are those just inserted.
        newest = set(connection.exec_driver_sql(_SQLITE_NEWEST, (inserted,)).scalars())
        rows = [row for row in rows if row.match_id in newest]
        group = to_json(rows).decode()
    connection.exec_driver_sql(_SQLITE_MOVE, (group,))
    return {row.match_id for row in rows}
