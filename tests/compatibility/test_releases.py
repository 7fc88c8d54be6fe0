"""Whatever a release stored or offered must work for good. Never edit a file in its folder."""

import json
import shutil

import pytest

from fifteentwo import load_record, verify
from tests.compatibility import surface
from tests.compatibility.frozen import RELEASES, Returning, read_answers, unpack
from tests.compatibility.surface import missing
from tests.support.api import PASSWORD, Client
from tests.support.site import Site
from tests.support.stored import StillSite

FIRST = RELEASES[0]


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


def read(release, name):
    return json.loads((release / name).read_text())


def test_its_records_verify(release):
    records = [load_record(file) for file in release.glob("*.record.json")]
    for record in records:
        verify(record)
    assert {record.ending for record in records} >= {"played", "resigned"}


def test_its_database_opens_whole_and_every_match_goes_on(release, database, tmp_path):
    unpack(release, database, tmp_path)
    frozen = read_answers(release)
    with StillSite(tmp_path, database, frozen["at"]) as site:
        players = Returning(site, frozen)
        assert players.answers_changed() == []
        players.carry_on()


def test_its_python_names_are_used_as_before(release):
    assert surface.python_faults(read(release, "signatures.json"), surface.python_names()) == []


def test_its_commands_take_what_they_did(release):
    assert surface.command_faults(read(release, "commands.json"), surface.commands()) == []


def test_its_variables_take_what_they_did(release):
    assert surface.setting_faults(read(release, "settings.json"), surface.settings()) == []


def test_its_routes_take_and_give_what_they_did(release, site):
    now = Client(site).get("/openapi.json")
    assert surface.route_faults(read(release, "openapi.json"), now) == []


def test_the_first_releases_small_site_opens_however_long_ago_its_tokens_expired(tmp_path):
    shutil.copy(FIRST / "site.db", tmp_path)
    with Site(tmp_path) as site:
        players = []
        for name, was in read(FIRST, "answers.json").items():
            token = Client(site).post("/tokens", {"name": name, "password": PASSWORD})["token"]
            players.append(Client(site, token))
            assert missing(was, {path: players[-1].get(path) for path in was}) == []
        ann = players[0]
        for name in ("rated", "muggins", "resigned"):
            was = read(FIRST, f"{name}.record.json")
            now = ann.get(f"/matches/{was['match']}/games/{was['game']}/record")
            assert missing(was, now) == []


def test_the_first_release_is_described_in_full():
    """Its folder began with a bare list of names, to which the fuller descriptions were added."""
    described = [*read(FIRST, "signatures.json")]
    described += [f"fifteentwo {name}" for name in read(FIRST, "commands.json")]
    assert read(FIRST, "python.json").keys() <= set(described)
