"""The built wheel, installed with only what it declares, and run from another folder."""

import subprocess
import sys
import venv
from importlib import metadata
from pathlib import Path

import httpx2 as httpx
import pytest
from packaging.requirements import Requirement

from fifteentwo.web.pages.assets import FOLDER
from tests.support.api import Client, play_until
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
