"""Keep what this version stores and offers: python -m tests.compatibility.freeze FOLDER"""

import json
import sys
import tempfile
from pathlib import Path
from random import Random

from tests.compatibility.surface import answers, commands, python_names
from tests.support.api import Client, play_until
from tests.support.site import Site, run


def play_some_of_everything(site):
    """Each player's name and the matches that they sat in."""
    rng = Random(1)
    ann, bo = Client.account(site, "Ann"), Client.account(site, "Бо")

    def together(**settings):
        match = ann.create(**settings)
        bo.post(f"{match}/join")
        return match

    rated = together(rated=True)
    bo.post(f"{rated}/chat", {"text": "Good luck!"})
    play_until(rated, ann, bo, rng=rng)
    ann.post(f"{rated}/rematch")
    ann.post(f"{rated}/games/1/share")
    ann.get(f"{rated}/games/1/review")
    house = together(best_of=3, target=61, counting="muggins", crib_flush=4, private=True)
    play_until(house, ann, bo, done=lambda view: view["game"] == 2 and view["pile"], rng=rng)
    bo.post(f"{house}/resign")
    solo = ann.create(opponent="cpu", cpu="master", counting="manual", log="detailed")
    play_until(solo, ann, done=lambda view: view["deal"] == 2 and view["prompt"], rng=rng)
    return {ann: [rated, house, solo], bo: [rated, house]}


def freeze(folder):
    def write(name, value):
        (folder / name).write_text(json.dumps(value, ensure_ascii=False) + "\n")

    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch, Site(Path(scratch)) as site:
        seats = play_some_of_everything(site)
        ann = next(iter(seats))
        rated, house, _ = seats[ann]
        for name, match, game in (
            ("rated", rated, 1),
            ("muggins", house, 1),
            ("resigned", house, 2),
        ):
            record = ann.send("GET", f"{match}/games/{game}/record")
            (folder / f"{name}.record.json").write_bytes(record.content)
        write("answers.json", {who.name: answers(who, matches) for who, matches in seats.items()})
        write("openapi.json", ann.get("/openapi.json"))
        write("signatures.json", python_names())
        write("commands.json", commands())
        run("backup", folder / "site.db", "--database", site.database).check_returncode()


if __name__ == "__main__":
    freeze(Path(sys.argv[1]))
