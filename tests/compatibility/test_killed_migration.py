"""A migration is all or nothing, even if its process is killed."""

import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import inspect

from fifteentwo.storage.database.connect import parse_url
from fifteentwo.storage.database.migrate import migrate, transaction
from tests.compatibility.frozen import RELEASES, unpack
from tests.support.killing import kill_while_migrating
from tests.support.stored import rows_in, tables_that_differ

HALFWAY = "DROP COLUMN player0"
"""By then a table and a column have gone, and half of what replaces the column is yet to come."""
NEARLY_DONE = "UPDATE alembic_version SET version_num='0011'"


def indexes_in(database):
    with transaction(parse_url(database), writes=False) as connection:
        found = inspect(connection).get_multi_indexes().values()
    return {index["name"] for indexes in found for index in indexes}


@pytest.mark.parametrize("words", [HALFWAY, NEARLY_DONE])
def test_it_leaves_the_old_database_and_the_next_start_finishes_it(database, tmp_path, words):
    unpack(RELEASES[0], database, tmp_path)
    if database.startswith("sqlite") and words == HALFWAY:
        # A file that has been served is in this mode, and a backup is in the other.
        with closing(sqlite3.connect(tmp_path / "site.db")) as file:
            file.execute("PRAGMA journal_mode=WAL")
    rows, indexes = rows_in(database), indexes_in(database)

    killed = kill_while_migrating(tmp_path, database, words)
    assert killed.log.startswith("Upgrading ")
    if database.startswith("sqlite"):
        assert any(file.stat().st_size for file in tmp_path.glob("site.db-[wj]*"))
    assert tables_that_differ(rows, rows_in(database)) == set()
    assert indexes_in(database) == indexes

    undisturbed = f"sqlite:///{tmp_path / 'undisturbed.db'}"
    unpack(RELEASES[0], undisturbed, tmp_path)
    for each in (database, undisturbed):
        migrate(parse_url(each))
    assert tables_that_differ(rows_in(undisturbed), rows_in(database)) == set()
