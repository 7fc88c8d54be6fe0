"""One backup a day, of which enough are kept."""

import errno
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import httpx2 as httpx
import psutil
import pytest

from fifteentwo.storage.database import daily
from fifteentwo.storage.database.connect import parse_url
from fifteentwo.storage.database.migrate import migrate, require_site, transaction
from fifteentwo.storage.errors import StorageError
from fifteentwo.storage.queries import upkeep
from fifteentwo.storage.schema import entries
from fifteentwo.web.server import preparing
from fifteentwo.web.server.config import read_config
from tests.support.api import Client
from tests.support.checking import check
from tests.support.commands import printed, refusal
from tests.support.site import COMMAND, Site, wait_for
from tests.support.stalled_backups import stall_backups

TODAY = date(2026, 12, 29)


def ago(*days):
    return {TODAY - timedelta(each) for each in days}


def names(folder):
    return sorted(file.name for file in folder.iterdir())


def named_site(url):
    migrate(url)
    with transaction(url) as connection:
        return upkeep.name_site(connection)


def plant(folder, site, days):
    folder.mkdir(exist_ok=True)
    for day in days:
        (folder / f"fifteentwo-{day}-{site[:8]}.db").touch()


def fill_the_disk(_, draft):
    draft.write_text("Half of a")
    raise OSError(errno.ENOSPC, "No space left on device")


def test_after_two_years_a_week_a_month_and_half_a_year_are_kept():
    kept = set()
    for day in sorted(ago(*range(730))):
        kept = daily.worth_keeping(kept | {day}, day)
        assert day in kept and len(kept) <= 17
    # Read off a calendar: two more Sundays, and the last days of July to November.
    ends = [(12, 20), (12, 13), (11, 30), (10, 31), (9, 30), (8, 31), (7, 31)]
    assert kept == ago(*range(7)) | {date(2026, *end) for end in ends}


@pytest.mark.parametrize("jump", [400, 20_000, -20_000])
def test_a_long_gap_or_a_wrong_clock_deletes_at_most_one_of_each_kind(jump):
    kept, day = daily.worth_keeping(ago(*range(730)), TODAY), TODAY + timedelta(jump)
    after = daily.worth_keeping(kept | {day}, day)
    assert day in after and len(kept - after) <= 3 and ago(*range(6)) <= after


def test_backups_dated_in_the_future_crowd_out_no_true_ones():
    assert ago(*range(7)) <= daily.worth_keeping(ago(*range(-500, 7)), TODAY)


def test_only_its_own_are_deleted_and_only_after_a_success(tmp_path, monkeypatch):
    url, folder = parse_url(f"sqlite:///{tmp_path}/site.db"), tmp_path / "backups"
    site = named_site(url)
    plant(folder, "0" * 8, ago(*range(1, 60)))
    for name in ("2026-12-01-{}.db.zip", "2026-12-01-{} copy.db", "2026-13-01-{}.db", "notes"):
        (folder / f"fifteentwo-{name.format(site[:8])}").touch()
    others = names(folder)
    plant(folder, site, ago(*range(1, 60)))
    before = names(folder)
    (killed := folder / f"fifteentwo-unfinished-{site[:8]}").mkdir()
    (killed / "backup.db").write_text("Half of a")
    with monkeypatch.context() as patch, pytest.raises(StorageError, match="No space"):
        patch.setattr(daily, "back_up", fill_the_disk)
        daily.back_up_today(url, folder, TODAY)
    assert names(folder) == before
    daily.back_up_today(url, folder, TODAY)
    own = daily.backups_of(site, folder)
    assert {one.day for one in own} == ago(*range(7), 9, 16, 29, 59)
    assert names(folder) == sorted(others + [one.file.name for one in own])


def test_workers_that_all_find_it_due_make_it_once(tmp_path, postgres, monkeypatch):
    url, made, back_up = parse_url(postgres.new_database()), [], daily.back_up
    site, folder = named_site(url), tmp_path / "backups"
    monkeypatch.setattr(daily, "back_up", lambda *both: made.append(back_up(*both)))
    with ThreadPoolExecutor(3) as workers:
        list(workers.map(lambda _: daily.back_up_today(url, folder, TODAY), range(3)))
    assert len(made) == 1 and names(folder) == [f"fifteentwo-{TODAY}-{site[:8]}.db"]


def test_an_upgrade_is_backed_up_first_and_once_however_often_it_fails(
    tmp_path, database, monkeypatch
):
    url, folder = parse_url(database), tmp_path / "backups"
    migrate(url, to="0001")
    config = read_config(database=database, backups=str(folder))
    with monkeypatch.context() as patch, pytest.raises(StorageError, match="No space"):
        patch.setattr(daily, "back_up", fill_the_disk)
        preparing.prepare(config, url)
    assert require_site(url) == "0001"
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(preparing, "migrate", lambda _: 1 / 0)
        preparing.prepare(config, url)
    preparing.prepare(config, url)
    (backup,) = folder.iterdir()
    assert require_site(parse_url(f"sqlite:///{backup}")) == "0001"
    assert require_site(url, current=True)


def test_a_folder_that_cannot_be_written_stops_the_start_with_one_line(tmp_path):
    (folder := tmp_path / "backups").touch()
    line = refusal(
        "serve", "--port", 0, "--database", f"sqlite:///{tmp_path}/site.db", "--backups", folder
    )
    assert f"cannot write backups to {folder}: Not a directory" in line


def logs(database):
    with transaction(parse_url(database), writes=False) as connection:
        return connection.execute(entries.select().order_by(entries.c.position)).all()


def health(site):
    return httpx.get(f"{site.url}/healthz", verify=False).json()


@pytest.mark.parametrize("kind", ["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
def test_a_site_backs_up_each_day_says_when_it_cannot_and_is_restored(tmp_path, kind, request):
    folder, away = tmp_path / "backups", tmp_path / "unplugged"
    database = request.getfixturevalue(kind).new_database() if kind == "postgres" else None
    with Site(tmp_path, database, "--backups", str(folder)) as site:
        wait_for(lambda: [name[-3:] for name in names(folder)] == [".db"])
        assert check(site.database, "--backups", folder)["backups"].state == "ok"
        player = Client.guest(site)
        player.move(player.create(opponent="cpu"))
        folder.rename(away)
        folder.touch()
        site.skip(25 * 3600)
        wait_for(lambda: health(site)["status"] == "degraded")
        assert "backups" in health(site) and str(folder) not in str(health(site))
        assert "The daily backup failed" in site.log
        found = check(site.database, port=site.port)["backups"]
        assert found[:2] == ("wrong", "failing") and "Not a directory" in found.detail
        folder.unlink()
        away.rename(folder)
        site.skip(600)
        wait_for(lambda: health(site) == {"status": "ok"})
    _, newest = sorted(folder.iterdir())
    printed("restore", newest, "--database", restored := f"sqlite:///{tmp_path}/restored.db")
    assert logs(restored) == logs(site.database) != []
    assert check(restored, "--backups", folder)["backups"].detail.startswith("The newest of 2")


@pytest.mark.slow
@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
def test_a_backup_holds_up_neither_moves_nor_stopping_and_its_remains_are_cleared(tmp_path, how):
    folder = tmp_path / "backups"
    with Site(tmp_path, None, "--backups", str(folder), prepare=stall_backups) as site:
        pid = int(wait_for(lambda: "".join(f.read_text() for f in folder.glob("*/backup.db"))))
        backup, player = psutil.Process(pid), Client.guest(site)
        assert pid != site.process.pid
        assert player.move(player.create(opponent="cpu"))["hand"]
        assert site.stop(how) == (0 if how == signal.SIGTERM else -how)
        wait_for(lambda: not backup.is_running() or backup.status() == psutil.STATUS_ZOMBIE)
    assert not list(folder.glob("*.db"))
    daily.back_up_today(parse_url(site.database), folder, TODAY)
    (whole,) = folder.iterdir()
    assert require_site(parse_url(f"sqlite:///{whole}"), current=True)


@pytest.mark.slow
def test_a_real_site_with_several_workers_makes_one_backup(tmp_path, postgres):
    flags = ["--backups", str(folder := tmp_path / "backups"), "--workers", "2"]
    with Site(tmp_path, postgres.new_database(), *flags, command=COMMAND) as site:
        wait_for(lambda: [name[-3:] for name in names(folder)] == [".db"], 90)
        found = check(site.database, *flags, port=site.port)
        assert [found[each].state for each in ("database", "site", "backups")] == ["ok"] * 3
    assert len(list(folder.glob("*.db"))) == 1 and "failed" not in site.log


def test_a_new_database_beside_the_backups_of_a_lost_one_is_pointed_out(tmp_path, caplog):
    folder, database = tmp_path / "backups", f"sqlite:///{tmp_path}/site.db"
    plant(folder, "0" * 8, ago(1, 2))
    preparing.prepare(read_config(database=database, backups=str(folder)), parse_url(database))
    found = check(database, "--backups", folder)["backups"]
    assert found[:2] == ("warning", "of_another")
    for said in (caplog.text, found.detail):
        assert f"{os.sep}fifteentwo-2026-12-28-00000000.db" in said
