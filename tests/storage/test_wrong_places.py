"""A command that is given the wrong database or path says so, and changes nothing."""

import os
import shutil
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from sqlalchemy import text

from fifteentwo.storage.database.connect import parse_url
from fifteentwo.storage.database.copy import _snapshot
from fifteentwo.storage.database.migrate import migrate, require_site, tables_in, transaction
from tests.support.commands import printed, refusal

RELEASED = Path(__file__).parents[1] / "compatibility/0.1/site.db"
LONG = "x" * 5000


@pytest.fixture
def released(tmp_path):
    return shutil.copyfile(RELEASED, tmp_path / "released.db")


def execute(database, *statements):
    with transaction(parse_url(database)) as connection:
        results = [connection.execute(text(statement)) for statement in statements]
        return results[-1].all() if results[-1].returns_rows else tables_in(connection)


@pytest.mark.parametrize("version", [None, "0001"])
def test_another_programs_database_is_left_alone(database, released, version):
    before = execute(database, "CREATE TABLE invoices (id integer)")
    if version:
        create = "CREATE TABLE alembic_version (version_num text)"
        before = execute(database, create, f"INSERT INTO alembic_version VALUES ('{version}')")
    for command in (
        ["restore", released, "--database", database],
        ["move", database, "--database", f"sqlite:///{released}"],
        ["serve", "--port", 0, "--database", database],
    ):
        assert "another program's tables, such as 'invoices'" in refusal(*command)
    assert execute(database, "DELETE FROM invoices") == before


def test_a_site_with_no_players_can_be_restored_into(database, migrated, released):
    execute(database, "INSERT INTO counters VALUES ('player changes', 7)")
    printed("restore", released, "--database", database)
    assert execute(database, "SELECT id FROM players")


def test_an_older_site_is_backed_up_and_not_upgraded(tmp_path, database):
    migrate(parse_url(database), to="0001")
    execute(database, "INSERT INTO players VALUES ('p', 'Ann', 'ann', 'hash', true, 1, 2)")
    backup, restored = tmp_path / "backup.db", f"sqlite:///{tmp_path / 'restored.db'}"
    printed("backup", backup, "--database", database)
    assert "already holds a site" in refusal("restore", backup, "--database", database)
    assert require_site(parse_url(database)) == "0001"
    with closing(sqlite3.connect(backup)) as file:
        assert file.execute("PRAGMA journal_mode").fetchone() == ("delete",)
    printed("restore", backup, "--database", restored)
    assert execute(restored, "SELECT name, banned, seen_at FROM players") == [("Ann", True, 2)]


@contextmanager
def not_root():
    """Root may write in any folder."""
    root = os.geteuid() == 0
    if root:
        os.setresuid(65534, 65534, 0)
    try:
        yield
    finally:
        if root:
            os.setresuid(0, 0, 0)


def test_a_file_in_wal_mode_is_read_from_a_read_only_folder(released):
    with closing(sqlite3.connect(released)) as file:
        file.execute("PRAGMA journal_mode=WAL")
        expected = file.execute("SELECT count(*) FROM entries").fetchall()
    with tempfile.TemporaryDirectory() as name:
        shelf, work = Path(name, "shelf"), Path(name, "work")
        shelf.mkdir(), work.mkdir()
        shutil.copyfile(released, shelf / "old.db")
        for path, mode in [(Path(name), 0o755), (work, 0o777), (shelf, 0o555)]:
            path.chmod(mode)
        with not_root():
            _snapshot(shelf / "old.db", work / "copy.db")
        assert execute(f"sqlite:///{work}/copy.db", "SELECT count(*) FROM entries") == expected


@pytest.mark.parametrize(
    ("database", "cause"),
    [
        (f"sqlite:///{LONG}", "too long"),
        ("sqlite:///~nosuchuser/site.db", "no home folder"),
        ("sqlite:///a%00b", "must be sqlite"),
        ("sqlite://host/site.db", "must be sqlite"),
        ("sqlite:///site.db?timeout=soon", "options"),
        ("postgresql:///site?port=many", "options"),
    ],
    ids=lambda value: value[:30],
)
def test_an_unusable_url_gets_one_line(database, cause, released):
    for command in (["serve"], ["ban", "Ann"], ["backup", "out.db"], ["restore", released]):
        assert cause in refusal(*command, "--database", database)
    assert cause in refusal("move", database, "--database", f"sqlite:///{released}")


@pytest.mark.parametrize("path", [LONG, "~nosuchuser/file"], ids=["long", "user"])
def test_an_unusable_path_gets_one_line(path, released):
    for command in ("backup", "restore"):
        assert path[:12] in refusal(command, path, "--database", f"sqlite:///{released}")
    for command in ("verify", "review"):
        assert refusal(command, path)


def test_a_backup_that_was_cut_short_is_refused(tmp_path, released):
    os.truncate(released, released.stat().st_size // 2)
    assert "is damaged" in refusal("restore", released, "--database", f"sqlite:///{tmp_path}/new")
    assert not (tmp_path / "new").exists()


def test_an_old_sqlite_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    assert "needs 3.35" in refusal("serve", "--database", f"sqlite:///{tmp_path}/site.db")
