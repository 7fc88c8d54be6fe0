"""Makes 0.1's in-play files, browser.json and settings.json, with that release's own server.

python -m tests.compatibility.freeze_first FOLDER
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.compatibility import freeze, phases, surface
from tests.compatibility.saved import use_a_browser
from tests.support.api import Client
from tests.support.first_release import export, first_site, using
from tests.support.site import run

# Later versions refuse each of these as a new name, or as too like another.
OLD_NAMES = ["Аnn", "CPU (Master)", "Вo", "Bo"]

_SETTINGS = """
import json
from fifteentwo.web.config import Config
print(json.dumps(Config.model_json_schema()))
"""


def use(source, folder, database=None):
    """Leave matches in every phase on that release's site, and kill it. Gives its answers."""
    clock = phases.Clock(folder, "fifteentwo.matches.clock")
    with first_site(source, folder, database, clock.command) as site:
        stage = phases.Stage(site, clock)
        phases.stage_the_clock(stage)
        for name in OLD_NAMES:
            stage.account(name)
        stage.add(Client.account(site, "Banned"))
        run("ban", "Banned", "--database", site.database, env=using(source)).check_returncode()
        return site, freeze.take_answers(stage, freeze.stage_first_features(stage), {})


def freeze_first(folder, scratch):
    source = export(scratch / "source")
    with first_site(source, scratch) as site:
        saved = use_a_browser(site)
    site, answers = use(source, scratch)
    freeze.write_site(folder, site, answers)
    freeze.write(folder / "browser.json", saved)
    config = subprocess.check_output([sys.executable, "-c", _SETTINGS], env=using(source))
    freeze.write(folder / "settings.json", surface.settings(json.loads(config)))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        freeze_first(Path(sys.argv[1]), Path(scratch))
