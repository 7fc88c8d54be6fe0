"""Whatever a release stored or offered must work for good. Never edit its folder."""

import json
import shutil
from pathlib import Path

import pytest

from fifteentwo import load_record, verify
from tests.compatibility.surface import answers, missing, offered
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


def test_its_names_commands_and_flags_remain(release):
    assert missing(read(release, "python.json"), offered()) == []


def test_its_routes_take_and_give_what_they_did(release, site):
    def promises(part):
        """Without the prose, and with parameters by name, so that either may be added to."""
        if isinstance(part, list):
            named = all(isinstance(each, dict) and "in" in each for each in part)
            return promises({each["name"]: each for each in part}) if named else part
        if not isinstance(part, dict):
            return part
        prose = ("description", "summary", "title", "tags", "examples", "info")
        return {key: promises(value) for key, value in part.items() if key not in prose}

    was, now = read(release, "openapi.json"), Client(site).get("/openapi.json")
    assert missing(promises(was), promises(now)) == []


def test_the_comparison_notices_a_loss_and_allows_a_gain():
    was = {"a": [1, {"b": None}]}
    assert missing(was, {"a": [1, {"b": None, "c": 3}], "d": 4}) == []
    assert missing(was, {"a": [2, {}]}) == ["/a/0", "/a/1/b"]
