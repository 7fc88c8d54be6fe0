"""Backup, restore, and the move from SQLite to PostgreSQL."""

import pytest

from tests.support.api import PASSWORD, Client, play_until, seat_two
from tests.support.at_once import sites_sharing
from tests.support.crowd import Crowd
from tests.support.site import Site, run, wait_for


@pytest.fixture(params=["sqlite", "postgres"])
def source(request):
    """Not a shared site, whose database grows large and so is slow to copy."""
    with sites_sharing(request) as sites:
        yield sites[0]


def test_a_backup_made_while_serving_is_restored(tmp_path, source, database):
    backup = tmp_path / "backup.db"
    with Crowd([source], matches=2) as crowd:
        wait_for(lambda: len(crowd.acknowledged) > 20)
        before = list(crowd.acknowledged)
        assert run("backup", backup, "--database", source.database).returncode == 0
    assert backup.stat().st_mode & 0o077 == 0
    assert run("restore", backup, "--database", database).returncode == 0
    assert "already holds a site" in run("restore", backup, "--database", database).stderr
    with Site(tmp_path, database) as restored:
        for player, match, _, seq in before[-5:]:
            assert player.at(restored).events(match)[:seq] == player.events(match)[:seq]


def test_a_sqlite_site_moves_to_postgres_whole(tmp_path, postgres):
    target = postgres.new_database()
    with Site(tmp_path) as old:
        finished, first, second = seat_two(old, accounts=True, rated=True)
        second.post(f"{finished}/resign")
        unfinished = first.create(opponent="cpu", target=61)
        first.move(unfinished)
        lists = ["/me", "/me/games", "/me/matches", "/leaderboard", f"{finished}/games/1/record"]
        before = [first.get(path) for path in lists]
        assert "stop it first" in run("move", target, "--database", old.database).stderr
    assert run("move", target, "--database", old.database).returncode == 0
    with Site(tmp_path, target) as new:
        assert [first.at(new).get(path) for path in lists] == before
        assert Client(new).post("/tokens", {"name": first.name, "password": PASSWORD})["token"]
        assert play_until(unfinished, first.at(new))["status"] == "finished"
