"""A damaged database is named as that, to players, monitors and the operator."""

import sqlite3
from contextlib import closing

import httpx2 as httpx
import psycopg

from tests.support.api import Client
from tests.support.site import Site, complaint, wait_for


def test_a_sqlite_page_is_found_before_anyone_needs_it(tmp_path):
    with Site(tmp_path) as site:
        player = Client.guest(site)
        match = player.create(opponent="cpu")
    with closing(sqlite3.connect(tmp_path / "site.db")) as file:
        (page,) = file.execute("SELECT rootpage FROM sqlite_master WHERE name='entries'").fetchone()
        (size,) = file.execute("PRAGMA page_size").fetchone()
    with (tmp_path / "site.db").open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    try:
        site.launch()
        wait_for(lambda: "is damaged" in site.log)
        assert player.send("GET", match).json()["code"] == "database_damaged"
        health = httpx.get(f"{site.url}/healthz")
        assert (health.status_code, health.json()["code"]) == (503, "database_damaged")
        assert site.log.count("fifteentwo restore") == 1
        assert "Traceback" not in site.log
    finally:
        site.stop()
    assert "is damaged" in complaint("backup", tmp_path / "copy", "--database", site.database)
    assert not (tmp_path / "copy").exists()


def test_postgres_says_that_a_page_is_damaged(tmp_path, postgres):
    damage = """
        CREATE FUNCTION damaged() RETURNS trigger LANGUAGE plpgsql AS
            $$ BEGIN RAISE data_corrupted; END $$;
        CREATE TRIGGER damaged BEFORE INSERT ON entries EXECUTE FUNCTION damaged();
    """
    url = postgres.new_database()
    with Site(tmp_path, url) as site, psycopg.connect(url, autocommit=True) as admin:
        admin.execute(damage)
        assert "is damaged" in Client.guest(site).refused(503, "/matches", {"opponent": "cpu"})
        assert httpx.get(f"{site.url}/healthz").json()["code"] == "database_damaged"
