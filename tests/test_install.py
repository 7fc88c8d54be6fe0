"""The project as a host installs it: from the wheel, from its git URL, and with uv alone."""

import json
import os
import subprocess
import sys
import venv
from importlib import metadata
from pathlib import Path

import httpx2 as httpx
import pytest
from packaging.requirements import Requirement
from uv import find_uv_bin

from fifteentwo.web.pages.assets import FOLDER
from tests.support.api import Client, play_until
from tests.support.hosting import play_master
from tests.support.site import Site

ROOT = Path(__file__).parents[1]


def link_dependencies(distribution, packages, extras=("",)):
    """Link in what `distribution` declares, and nothing else, from the tests' own environment.

    This takes a moment, where installing the same pinned versions again takes twenty seconds.
    """
    for needed in map(Requirement, distribution.requires or ()):
        if needed.marker and not any(needed.marker.evaluate({"extra": it}) for it in extras):
            continue
        found = metadata.distribution(needed.name)
        assert needed.specifier.contains(found.version, prereleases=True), needed
        for name in {file.parts[0] for file in found.files} - {"..", "__pycache__"}:
            if not (packages / name).exists():
                (packages / name).symlink_to(found.locate_file(name))
        link_dependencies(found, packages, ("", *needed.extras))


@pytest.fixture
def command(tmp_path):
    def python(*arguments):
        subprocess.run([sys.executable, "-m", *map(str, arguments)], check=True)

    python("build", "--wheel", "--outdir", tmp_path, ROOT)
    venv.create(tmp_path / "venv", symlinks=True)
    python(
        *("pip", "--python", tmp_path / "venv/bin/python", "install", "--quiet", "--no-compile"),
        *("--no-deps", "--no-index", *tmp_path.glob("*.whl")),
    )
    (packages,) = tmp_path.glob("venv/lib/*/site-packages")
    (installed,) = metadata.distributions(path=[str(packages)])
    link_dependencies(installed, packages)
    return [str(tmp_path / "venv/bin/fifteentwo")]


def test_the_wheel_serves_the_whole_site(command, tmp_path):
    with Site(tmp_path, command=command, cwd=tmp_path) as site:
        player = Client.guest(site)
        match = player.create(opponent="cpu", target=61)
        assert play_until(match, player)["ending"] == "played"
        files = [f"/static/{file.relative_to(FOLDER)}" for file in FOLDER.rglob("*.*")]
        with httpx.Client(base_url=site.url, verify=False) as browser:
            for path in ("/", "/rules", "/study/count", match, *files):
                assert browser.get(path).status_code == 200, path

    code = "from fifteentwo.engine.analysis import win_chance; print(win_chance((0, 0), 0, 0))"
    chance = subprocess.check_output([tmp_path / "venv/bin/python", "-c", code])
    assert 0.55 < float(chance) < 0.57


@pytest.fixture
def clone(tmp_path):
    """A copy of what is committed, in a folder with an awkward name."""
    folder = tmp_path / "Zoë's games"
    subprocess.run(["git", "clone", "--quiet", ROOT, folder], check=True)
    return folder


@pytest.fixture
def hosts_environment(monkeypatch):
    """Nothing leads back to this checkout, and uv uses a Python that is already here."""
    for name in ("PYTHONPATH", "VIRTUAL_ENV"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("UV_PYTHON_DOWNLOADS", "never")
    monkeypatch.setenv("PATH", f"{os.environ['PATH']}{os.pathsep}{sys.base_prefix}/bin")


def assert_pinned_and_playable(launcher, folder):
    code = (
        "import importlib.metadata as m, json; "
        "print(json.dumps([f'{d.name}=={d.version}' for d in m.distributions()]))"
    )
    listed = json.loads(subprocess.check_output([*launcher, "python", "-c", code], cwd=folder))
    installed = {pin.lower().replace("_", "-") for pin in listed}
    pins = {line.split()[0] for line in (ROOT / "constraints.txt").read_text().splitlines()}
    assert installed - pins == {f"fifteentwo=={metadata.version('fifteentwo')}"}
    with Site(folder, command=[*launcher, "fifteentwo"], cwd=folder) as site:
        play_master(site)


@pytest.mark.slow
def test_the_git_url_gives_the_pinned_versions_and_a_game(clone, hosts_environment, tmp_path):
    source = f"fifteentwo[pinned] @ git+{clone.as_uri()}"
    launcher = [find_uv_bin(), "tool", "run", "--python", sys.executable, "--from", source]
    assert_pinned_and_playable(launcher, tmp_path)


@pytest.mark.slow
def test_uv_alone_starts_a_downloaded_folder_and_takes_turns_with_make(clone, hosts_environment):
    uv_run = [find_uv_bin(), "run"]
    assert_pinned_and_playable(uv_run, clone)
    subprocess.run(["make", "run", "ARGS=--help"], cwd=clone, check=True)
    subprocess.run([*uv_run, "fifteentwo", "--help"], cwd=clone, check=True)
    subprocess.run(["make", "--question", ".venv/site"], cwd=clone, check=True)
