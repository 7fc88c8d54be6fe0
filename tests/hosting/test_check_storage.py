"""What `fifteentwo check` says of the database, its backups and its hosts."""

import os
import shutil
import sqlite3
import tempfile
import threading
from contextlib import closing
from datetime import date, datetime, timedelta
from pathlib import Path

import psycopg
import pytest

from fifteentwo.checks import room, survey
from fifteentwo.match.times import DAY
from fifteentwo.site import wall_clock
from fifteentwo.storage.database import daily
from fifteentwo.storage.database.connect import parse_url
from fifteentwo.web.server.config import read_config
from fifteentwo.web.server.preparing import prepare
from tests.support.checking import RELEASED, SECRET, check, check_printing
from tests.support.commands import printed
from tests.support.postgres import free_port


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    file = shutil.copy(RELEASED, tmp_path_factory.mktemp("upgraded"))
    prepare(read_config(), parse_url(f"sqlite:///{file}"))
    return file


@pytest.fixture
def file(upgraded, tmp_path):
    return Path(shutil.copy(upgraded, tmp_path))


@pytest.fixture
def url(file):
    return f"sqlite:///{file}"


def change(file, statement):
    with closing(sqlite3.connect(file)) as opened, opened:
        return opened.execute(statement).fetchall()


def contents(folder):
    return {one.name: one.read_bytes() for one in folder.iterdir() if one.name[-4:] != "-shm"}


def test_nothing_is_wrong_before_the_first_start_and_nothing_is_made(tmp_path):
    flags = ["--database", f"sqlite:///{tmp_path}/new/site.db", "--backups", tmp_path / "backups"]
    status, out, _ = check_printing(*flags, "--port", 0)
    *lines, _, verdict = out.splitlines()
    subjects = ["Settings", "Database", "Site", "Address", "Mail", "Backups", "Hosts", "Engine"]
    assert [line.split()[1] for line in lines] == subjects
    assert lines[1].startswith("note") and "`fifteentwo serve` makes one" in lines[1]
    assert (status, verdict, list(tmp_path.iterdir())) == (0, "Nothing was found wrong.", [])


def test_a_stopped_an_old_and_a_killed_sites_files_are_left_as_they_were(tmp_path, file, url):
    shutil.copyfile(RELEASED, tmp_path / "old.db")
    with closing(sqlite3.connect(file)) as serving:
        with serving:
            serving.execute("UPDATE players SET site_host = true")
        for ending in ("", "-wal"):
            shutil.copy(f"{file}{ending}", tmp_path / f"killed.db{ending}")
    before = contents(tmp_path)
    assert check(url)["database"][:2] == ("ok", "ok")
    assert check(f"sqlite:///{tmp_path}/old.db")["database"][:2] == ("warning", "needs_migrating")
    assert check(f"sqlite:///{tmp_path}/killed.db")["hosts"].state == "ok"
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("statement", "code"),
    [
        ("UPDATE alembic_version SET version_num = '9999'", "newer"),
        ("DROP TABLE players", "unusable"),
    ],
)
def test_a_newer_or_a_strange_database_is_wrong(file, url, statement, code):
    change(file, statement)
    found = check(url)
    assert found["database"][:2] == ("wrong", code) and found["hosts"].code == "not_checked"


@pytest.mark.parametrize("header", [True, False])
def test_damage_is_found_wherever_it_is(file, url, header):
    ((page,),) = change(file, "SELECT rootpage FROM sqlite_master WHERE name = 'entries'")
    with file.open("r+b") as opened:
        opened.seek(0 if header else (page - 1) * 4096)
        opened.write(b"\xff" * 4096)
    found = check(url)["database"]
    assert found[:2] == ("wrong", "damaged") and "fifteentwo restore" in found.advice


@pytest.mark.parametrize(("file_mode", "folder_mode"), [(0o444, 0o777), (0o666, 0o555)])
def test_a_file_or_folder_that_cannot_be_written_is_wrong(file, url, file_mode, folder_mode):
    check(url)  # Whatever it imports may be where only root can read.
    root = os.geteuid() == 0
    with tempfile.TemporaryDirectory() as folder:
        Path(shutil.copy(file, folder)).chmod(file_mode)
        Path(folder).chmod(folder_mode)
        os.seteuid(65534 if root else os.geteuid())
        try:
            found = check(f"sqlite:///{folder}/site.db", "--backups", folder)
        finally:
            os.seteuid(0 if root else os.geteuid())
    assert found["database"][:2] == ("wrong", "unwritable")
    assert (found["backups"].code == "unwritable") == (folder_mode == 0o555)


def test_little_room_is_a_warning_and_none_is_wrong(tmp_path, url, monkeypatch):
    monkeypatch.setattr(room, "LOW_BELOW", shutil.disk_usage(tmp_path).total + 1)
    found = check(url, "--backups", tmp_path)
    assert found["database"][:2] == found["backups"][:2] == ("warning", "little_room")
    monkeypatch.setattr(room, "FULL_BELOW", room.LOW_BELOW)
    assert check(url)["database"][:2] == ("wrong", "disk_full")


def test_what_serve_would_refuse_is_wrong(url):
    assert check(url, "--workers", 2)["database"][:2] == ("wrong", "too_many_workers")
    assert check("site.db")["database"][:2] == ("wrong", "unusable")
    assert "--public-url" in check(url, "--public-url", "example.org")["settings"].detail


def test_a_disk_that_never_answers_is_given_up_on(url, monkeypatch):
    over = threading.Event()
    monkeypatch.setattr(survey, "STORAGE_SECONDS", 0.05)
    for name in ("check_database", "check_backups"):
        monkeypatch.setattr(survey, name, lambda *_: over.wait())
    found = check(url)
    over.set()
    assert found["database"][:2] == found["backups"][:2] == ("wrong", "unreachable")


def test_postgres_is_found_empty_sound_closed_to_a_user_and_read_only(postgres):
    url = postgres.new_database()
    stranger = url.replace("postgres@", f"onlooker:{SECRET}@")
    with psycopg.connect(url, autocommit=True) as admin:
        admin.execute("CREATE ROLE onlooker LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC")
        assert check(url)["database"][:2] == ("note", "none_yet")
        assert "may not create tables" in check(stranger)["database"].detail
        prepare(read_config(), parse_url(url))
        assert check(url)["database"][:2] == ("ok", "ok")
        assert "permission denied" in check(stranger)["database"].detail
        admin.execute("GRANT SELECT ON ALL TABLES IN SCHEMA public TO onlooker")
        assert "may not add rows" in check(stranger)["database"].detail
        admin.execute(f"ALTER DATABASE {admin.info.dbname} SET default_transaction_read_only = on")
        assert check(url)["database"][:2] == ("wrong", "unwritable")


def test_postgres_out_of_reach_is_named_without_its_password():
    there = f"127.0.0.1:{free_port()}/club"
    found = check(f"postgresql://ann:{SECRET}@{there}")["database"]
    assert found[:2] == ("wrong", "unreachable") and there in found.detail
    assert "%40" in check(f"postgresql://ann:a@{SECRET}@{there}")["database"].detail


def test_a_host_counts_unless_banned(file, url):
    ((name,), *_) = change(file, "SELECT name FROM players WHERE name_key IS NOT NULL")
    assert check(url)["hosts"][:2] == ("note", "none")
    printed("make-host", name, "--database", url)
    assert check(url)["hosts"][:3] == ("ok", "ok", f"“{name}” can open /host.")
    printed("ban", name, "--database", url)
    assert check(url)["hosts"].code == "none"


def test_a_backup_made_by_hand_grows_old(tmp_path, url, monkeypatch):
    assert check(url)["backups"][:2] == ("note", "none")
    noon = int(datetime(2026, 6, 1, 12).timestamp()) * 1000
    monkeypatch.setattr(wall_clock, "now", lambda: noon)
    printed("backup", tmp_path / "copy.db", "--database", url)
    assert check(url)["backups"][:3] == ("ok", "ok", "`fifteentwo backup` was last run today.")
    monkeypatch.setattr(wall_clock, "now", lambda: noon + 30 * DAY)
    found = check(url)["backups"]
    assert found[:2] == ("warning", "old") and "30 days ago" in found.detail


def test_the_newest_daily_backup_is_dated_and_read_through(tmp_path, url):
    folder = tmp_path / "backups"

    def after_one_made(days_ago):
        daily.back_up_today(parse_url(url), folder, date.today() - timedelta(days_ago))
        return check(url, "--backups", folder)["backups"]

    assert check(url, "--backups", folder)["backups"][:2] == ("note", "none_yet")
    assert after_one_made(-400)[:2] == ("warning", "clock")
    assert after_one_made(5)[:2] == ("warning", "old")
    assert after_one_made(0)[:2] == ("ok", "ok")
    for size in (10_000, 0):
        os.truncate(sorted(folder.iterdir())[1], size)
        assert check(url, "--backups", folder)["backups"][:2] == ("wrong", "damaged")
