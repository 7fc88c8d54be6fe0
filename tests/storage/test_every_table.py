"""No table is left out of a backup, a restore, a move, a player's download or their deletion.

A new table fails here until `FullSite` puts rows in it, and one of the lists below names it.
"""

import json
import shutil
import time
from types import SimpleNamespace

import pytest
from sqlalchemy import text

from fifteentwo.storage.database.connect import parse_url
from fifteentwo.storage.database.migrate import transaction
from tests.support import full_site as full
from tests.support.api import PASSWORD, Client
from tests.support.commands import printed
from tests.support.site import wait_for
from tests.support.stored import StillSite, rows_in, tables_that_differ

NOT_COPIED = {"servers", "presence"}
"""These say which processes are running now, so in a copy they would be untrue."""

DOWNLOADED = {
    "players": ("player", "name"),
    "ratings": ("player/rating", "played"),
    "matches": ("matches", "id"),
    "seats": ("matches", "match_id"),
    "entries": ("matches", "match_id"),
    "results": ("matches", "match_id"),
    "shares": ("activity/shared", "key"),
    "challenges": ("activity/challenges", "match_id"),
    "holidays": ("activity/holidays", None),
    "last_seen": ("activity/last_online", None),
    "news": ("activity/news", "match_id"),
    "owed_notices": ("activity/notices", "match_id"),
    "outbox": ("activity/unsent", "target"),
    "reports": ("activity/reports", "reason"),
    "ties": ("friends", "kind"),
    "contacts": ("notices", "address"),
    "devices": ("notices/devices", "endpoint"),
    "rival_models": ("rival", "games"),
    "drills": ("drills/drills", "id"),
    "drilled_games": ("drills/habits", None),
    "directors": ("clubs", "club_id"),
    "members": ("clubs", "id"),
    "competitions": ("clubs", None),
    "fine_hands": ("clubs", "id"),
}
"""Where each table is in a download, and a column whose values must all be found there."""
NOT_DOWNLOADED = {
    "tokens": "only their hashes are kept, and those are secrets",
    "link_keys": "likewise",
    "links_mailed": "a hash of an address, kept for a day to limit what is sent to it",
    "receipts": "a copy of an answer that the player was given, kept for a day",
    "reviews": "worked out from the records, and the player can ask for each",
    "turns": "a copy of part of a match's view",
    "outcomes": "likewise",
    "presence": "likewise",
    "player_changes": "only tells other processes to read the player again",
}
NOBODYS = {
    *("alembic_version", "counters", "outcome_readers", "servers", "site_keys"),
    *("clubs", "seasons", "club_matches"),
}

LEFT_AFTER_DELETION = {
    ("seats", "id"): "opponents keep their games, under an id that leads to nobody",
    ("results", "id"): "likewise",
    ("competitions", "id"): "a club keeps its results, and likewise who entered them",
    ("player_changes", "id"): "for an hour, so that every process forgets the player",
    ("receipts", "name"): "for a day, in an answer that someone else was given",
    ("outbox", "name"): "in a message to someone else, until it is sent or given up on",
}


@pytest.fixture(scope="module")
def used(tmp_path_factory, postgres):
    """A full site's rows and its backup. Only on PostgreSQL are all the tables used."""
    folder = tmp_path_factory.mktemp("full")
    with full.full_site(folder, postgres.new_database()) as filled:
        me, database = filled.me, filled.site.database
        with me.stream(filled.slow):
            wait_for(lambda: rows_in(database)["presence"])
            serving = rows_in(database)
    rows, backup = rows_in(database), folder / "backup.db"
    printed("backup", backup, "--database", database)
    (own_id,) = (row["id"] for row in rows["players"] if row["name_key"] == full.NAME.lower())
    marks = {"id": own_id, "name": full.NAME, "chat": full.CHAT, "report": full.REPORT}
    marks |= {"address": me.address, "new address": full.NEW_ADDRESS, "zone": full.ZONE}
    marks |= {"device": filled.device.path, "report about her": full.REPORT_ABOUT_ME}
    now = time.time_ns() // 1_000_000
    return SimpleNamespace(
        serving=serving, rows=rows, backup=backup, me=me, marks=marks, now=now, offer=filled.offer
    )


def traces(rows, marks):
    """Each table that holds any of those texts, and which."""
    return {(table, what) for table in rows for what in marks if marks[what] in str(rows[table])}


def not_downloaded(rows, marks, download):
    """The tables that no list names, or that do not belong in the list that names them."""
    faults = rows.keys() ^ {*DOWNLOADED, *NOT_DOWNLOADED, *NOBODYS}
    faults |= {table for table, _ in traces(rows, marks)} & NOBODYS
    matches, members = (
        {row[column] for row in rows[table] if row["player_id"] == marks["id"]}
        for table, column in (("seats", "match_id"), ("members", "id"))
    )

    def is_own(row):
        whose = next(filter(row.__contains__, ("player_id", "member_id", "match_id", "id")))
        return row[whose] in {marks["id"], *matches, *members}

    for table, (place, column) in DOWNLOADED.items():
        part = download
        for key in place.split("/"):
            part = part.get(key)
        values = [str(row[column]) for row in rows[table] if is_own(row)] if column else [""]
        found = json.dumps(part, ensure_ascii=False)
        if not (part and values and all(value in found for value in values)):
            faults.add(table)
    return faults


def test_the_site_has_rows_in_every_table(used):
    assert [table for table, rows in used.serving.items() if not rows] == []
    assert {what for _, what in traces(used.rows, used.marks)} == used.marks.keys()


def test_every_row_survives_each_way_of_copying(used, tmp_path, postgres):
    def url(name):
        return f"sqlite:///{tmp_path / name}"

    def undated(rows):
        """Making a backup notes its time in the site."""
        return rows | {
            "counters": [one for one in rows["counters"] if one["name"] != "backed up at"]
        }

    restored, moved = postgres.new_database(), postgres.new_database()
    printed("restore", used.backup, "--database", restored)
    printed("restore", used.backup, "--database", url("site.db"))
    printed("backup", tmp_path / "backup.db", "--database", url("site.db"))
    printed("move", moved, "--database", url("site.db"))
    expected = used.rows | {table: [] for table in NOT_COPIED}
    for copy in (f"sqlite:///{used.backup}", restored, url("site.db"), url("backup.db"), moved):
        assert tables_that_differ(*map(undated, (expected, rows_in(copy)))) == set(), copy


def test_a_player_downloads_all_that_is_theirs_and_then_deletes_it(used, tmp_path, database):
    printed("restore", used.backup, "--database", database)
    with StillSite(tmp_path, database, used.now) as site:
        me = used.me.at(site)
        # A site with no mail server drops the notices that come due, and one may.
        download, rows = wait_for(lambda: _at_one_moment(me))
        assert not_downloaded(rows, used.marks, download) == set()
        assert {what for what, mark in used.marks.items() if mark not in str(download)} == {
            *("id", "report about her")
        }
        (change,) = download["activity"]["rating_changes"]
        assert change["before"] < change["after"] == download["player"]["rating"]["rating"]

        me.post("/me/delete", {"password": PASSWORD})
        rows = rows_in(database)
        assert traces(rows, used.marks) == LEFT_AFTER_DELETION.keys()
        # Nor may a match that went with her leave anything behind, but the news that it ended.
        gone = {row["id"] for row in used.rows["matches"]} - {row["id"] for row in rows["matches"]}
        assert used.offer in gone
        assert {table for table, _ in traces(rows, {id_: id_ for id_ in gone})} <= {
            *("outcomes", "receipts", "outbox", "owed_notices")
        }
        Client(site).refused(401, "/tokens", {"name": full.NAME, "password": PASSWORD})


def _at_one_moment(player):
    """Their download and the site's rows, unless the rows changed while it was made."""
    before = rows_in(player.site.database)
    download = player.get("/me/data")
    unchanged = not tables_that_differ(before, rows_in(player.site.database)) & DOWNLOADED.keys()
    return unchanged and (download, before)


def test_a_table_that_is_added_and_forgotten_is_noticed(used, tmp_path):
    database = f"sqlite:///{shutil.copy(used.backup, tmp_path)}"
    with transaction(parse_url(database)) as connection:
        connection.execute(text("CREATE TABLE diaries (player_id text)"))
        connection.execute(text("INSERT INTO diaries VALUES (:id)"), {"id": used.marks["id"]})
    assert tables_that_differ(rows_in(database), used.rows) - NOT_COPIED == {"diaries"}
    with StillSite(tmp_path, database, used.now) as site:
        me = used.me.at(site)
        download, rows = wait_for(lambda: _at_one_moment(me))
        assert not_downloaded(rows, used.marks, download) == {"diaries"}
        me.post("/me/delete", {"password": PASSWORD})
    assert traces(rows_in(database), used.marks) - LEFT_AFTER_DELETION.keys() == {("diaries", "id")}
