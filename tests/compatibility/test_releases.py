"""Whatever a release stored or offered must work for good. Never edit its folder."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from fifteentwo import load_record, verify
from tests.compatibility import surface
from tests.compatibility.surface import answers, missing
from tests.support.api import PASSWORD, Client, play_until
from tests.support.site import Site, run

RELEASES = sorted(Path(__file__).parent.glob("[0-9]*"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


def read(release, name):
    return json.loads((release / name).read_text())


def test_its_records_verify(release):
    records = [load_record(file) for file in release.glob("*.record.json")]
    for record in records:
        verify(record)
    assert {record.ending for record in records} == {"played", "resigned"}


def test_its_database_opens_whole_and_its_games_go_on(release, database, tmp_path):
    copy = shutil.copy(release / "site.db", tmp_path)
    if not database.startswith("sqlite"):
        run("restore", copy, "--database", database).check_returncode()
    with Site(tmp_path, database) as site:
        players = []
        for name, was in read(release, "answers.json").items():
            token = Client(site).post("/tokens", {"name": name, "password": PASSWORD})["token"]
            players.append(Client(site, token))
            matches = [path for path in was if f"{path}/events" in was]
            assert missing(was, answers(players[-1], matches)) == []
        ann = players[0]
        for name in ("rated", "muggins", "resigned"):
            was = read(release, f"{name}.record.json")
            assert (
                missing(was, ann.get(f"/matches/{was['match']}/games/{was['game']}/record")) == []
            )
        (unfinished,) = ann.get("/me/matches")["matches"]
        assert play_until(f"/matches/{unfinished['id']}", ann)["ending"] == "played"


def test_a_review_that_it_stored_opens_with_todays_reasons(release, tmp_path):
    copy = shutil.copy(release / "site.db", tmp_path)
    with closing(sqlite3.connect(copy)) as stored:
        match, body = stored.execute("SELECT match_id, body FROM reviews").fetchone()
    name = read(release, "rated.record.json")["players"][0]["name"]
    with Site(tmp_path) as site:
        token = Client(site).post("/tokens", {"name": name, "password": PASSWORD})["token"]
        now = Client(site, token).get(f"/matches/{match}/games/1/review")["decisions"]
    was = json.loads(body)["decisions"]
    assert [each["chosen"] for each in now] == [each["chosen"] for each in was]
    assert all(each["findings"] for each in now)


def test_its_python_names_are_used_as_before(release):
    assert surface.python_faults(read(release, "signatures.json"), surface.python_names()) == []


def test_its_commands_take_what_they_did(release):
    assert surface.command_faults(read(release, "commands.json"), surface.commands()) == []


def test_its_routes_take_and_give_what_they_did(release, site):
    now = Client(site).get("/openapi.json")
    assert surface.route_faults(read(release, "openapi.json"), now) == []


def test_the_first_release_is_described_in_full():
    """Its folder began with a bare list of names, to which the fuller descriptions were added."""
    described = [*read(RELEASES[0], "signatures.json")]
    described += [f"fifteentwo {name}" for name in read(RELEASES[0], "commands.json")]
    assert read(RELEASES[0], "python.json").keys() <= set(described)
