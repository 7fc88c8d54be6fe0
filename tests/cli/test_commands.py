import os
import subprocess
import sys
import tomllib
from pathlib import Path

import httpx2 as httpx
import pytest

from tests.support import networks
from tests.support.api import Client
from tests.support.commands import printed, refusal
from tests.support.games import RECORD
from tests.support.postgres import free_port
from tests.support.site import Site, run


@pytest.fixture(autouse=True)
def never_serve_here(monkeypatch):
    """A `serve` that ought to have been refused would otherwise hang the tests."""
    monkeypatch.setattr("uvicorn.Server.run", lambda *_: pytest.fail("it began to serve"))


def test_verify_passes_a_true_record_and_names_a_changed_card(tmp_path):
    assert printed("verify", RECORD).startswith("Verified")
    changed = tmp_path / "changed.json"
    changed.write_bytes(RECORD.read_bytes().replace(b"QD KS", b"QD KH", 1))
    assert "deal 1: seat 0 holds KH" in refusal("verify", changed)
    assert "No such file" in refusal("verify", tmp_path / "missing.json")


def test_a_real_process_without_unicode_gets_plainer_text_and_one_line_for_a_mistake():
    plain = os.environ | {"PYTHONIOENCODING": "ascii"}
    assert '"Zo?" (scored 62)' in run("verify", RECORD, env=plain).stdout
    failed = run("score", "5H 6C 7D 8S 1Z", env=plain)
    assert (failed.returncode, failed.stderr) == (1, 'fifteentwo: card 5: "1Z" is not a card\n')


def test_the_version_is_the_projects():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    assert printed("--version").strip() == f"Fifteen-Two {project['project']['version']}"


def test_a_port_or_file_in_use(site, tmp_path):
    spare = f"sqlite:///{tmp_path}/spare.db"
    assert "already in use" in refusal("serve", "--port", site.port, "--database", spare)
    assert "running site" in refusal("serve", "--port", 0, "--database", site.database)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("serve --port 0 --database sqlite:///notes.txt/site.db", "cannot write to"),
        ("serve --port 0 --database sqlite:///notes.txt", "not a database"),
        ("serve --database sqlite:///site.db --workers 2", "use PostgreSQL"),
        ("serve --database mysql://me:hunter2@127.0.0.1/site", "must be sqlite:///FILE or"),
        ("serve --port 0 --database postgresql://me:hunter2@127.0.0.1:{closed}/x", "cannot use"),
        ("serve --port 99999", "--port"),
        ("serve --public-url example.org", "--public-url"),
        ("ban Nobody --database sqlite:///site.db", "no Fifteen-Two site"),
        ("backup notes.txt --database sqlite:///site.db", "already exists"),
        ("restore notes.txt --database sqlite:///site.db", "not a database"),
        ("shuffle", "No such command"),
    ],
)
def test_a_mistake_gets_one_line_and_harms_nothing(tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    notes = tmp_path / "notes.txt"
    notes.write_text("Fifteen two, fifteen four. " * 20)
    line = refusal(*arguments.format(closed=free_port()).split())
    assert cause in line
    assert "hunter2" not in line
    assert notes.read_text() == "Fifteen two, fifteen four. " * 20
    assert not (tmp_path / "site.db").exists()


def test_a_bad_variable_is_named(monkeypatch):
    monkeypatch.setenv("FIFTEENTWO_PORT", "high")
    assert "FIFTEENTWO_PORT" in refusal("serve")


@pytest.mark.parametrize(
    ("prepare", "host", "only_here"),
    [(networks.at_home, "192.168.1.20", False), (networks.unplugged, "127.0.0.1", True)],
)
def test_an_invitation_from_a_site_on_the_network_uses_its_network_address(
    tmp_path, prepare, host, only_here
):
    with Site(tmp_path, None, "--host", "0.0.0.0", prepare=prepare) as site:
        player = Client.guest(site)
        invitation = player.get(f"{player.create(private=True)}/invite")
        url = httpx.URL(invitation["url"])
        assert (url.host, invitation["this_computer_only"]) == (host, only_here)
        assert httpx.get(url.copy_with(host="127.0.0.1"), verify=False).is_success


def test_the_server_starts_without_the_compiler():
    code = "import sys, fifteentwo.cli, fifteentwo.web.server.process; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numba", "numpy"} & set(loaded)
