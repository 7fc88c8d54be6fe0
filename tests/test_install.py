"""The built wheel, installed with nothing else and run from another folder."""

import subprocess
import sys
from pathlib import Path

import httpx2 as httpx
import pytest

from fifteentwo.web.pages.assets import FOLDER
from tests.support.api import Client, play_until
from tests.support.site import Site

ROOT = Path(__file__).parents[1]


@pytest.fixture
def command(tmp_path):
    def python(*arguments):
        subprocess.run([sys.executable, "-m", *map(str, arguments)], check=True)

    python("build", "--wheel", "--outdir", tmp_path, ROOT)
    python("venv", "--without-pip", tmp_path / "venv")
    python(
        *("pip", "--python", tmp_path / "venv/bin/python", "install", "--quiet", "--no-compile"),
        *("--constraint", ROOT / "constraints.txt", *tmp_path.glob("*.whl")),
    )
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
