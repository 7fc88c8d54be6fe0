"""A release's database with matches in play, and what that release answered about it."""

import json
import lzma
import time
from pathlib import Path

import httpx2 as httpx

from fifteentwo.storage.database.connect import parse_url, sqlite_file
from fifteentwo.storage.database.copy import copy_rows
from fifteentwo.storage.database.migrate import migrate, require_site
from tests.compatibility.phases import (
    LEFT_TO_EXPIRE,
    LEFT_TO_THE_CLOCK,
    REMATCH_OFFERED,
    REVIEWED,
    advance,
)
from tests.compatibility.surface import missing
from tests.support.api import PASSWORD, Client
from tests.support.drilling import due, send
from tests.support.hall import result_route, to_play
from tests.support.site import wait_for

RELEASES = sorted(Path(__file__).parent.glob("[0-9]*"))
DATABASE, ANSWERS = "in-play.db.xz", "in-play.json.xz"

# These tell of the moment or of how the site was started, and not of what is stored.
_PASSING = {"now", "preparing", "online", "site_has_mail", "push_key"}


def _promised(fields):
    # The first release wrongly called every deleted account a guest.
    passing = _PASSING | {"guest"} if fields.get("name") == "Former player" else _PASSING
    return {name: value for name, value in fields.items() if name not in passing}


def answer_to(player, path):
    """The JSON, or else the status with which it was refused."""
    # On a busy machine, a new site's coach may at first say that it is still getting ready.
    while (response := player.send("GET", path)).status_code == 503 and path.endswith("/review"):
        time.sleep(0.5)
    if not response.is_success:
        return response.status_code
    answer = response.json(object_hook=_promised)
    if path == "/me/opponents":  # Each database has its own order for those played equally often.
        answer["opponents"].sort(key=lambda one: f"{one['name']} {one['cpu']}")
    if path.endswith("/review"):  # The engine's figures may change.
        return [decision["chosen"] for decision in answer["decisions"]]
    return answer


def unpack(release, database, scratch):
    """Fill an empty database with the release's tables and rows, as yet unmigrated."""
    url = parse_url(database)
    file = sqlite_file(url) or scratch / "unpacked.db"
    file.write_bytes(lzma.decompress((release / DATABASE).read_bytes()))
    if not sqlite_file(url):
        unpacked = parse_url(f"sqlite:///{file}")
        migrate(url, to=require_site(unpacked))
        copy_rows(unpacked, url)


def read_answers(release):
    return json.loads(lzma.decompress((release / ANSWERS).read_bytes()))


class Returning:
    """The players of a frozen site, who come back to it with the tokens that they had."""

    def __init__(self, site, frozen):
        self.site, self.frozen = site, frozen
        self.players = {name: Client(site, token, name) for name, token in frozen["tokens"].items()}

    def answers_changed(self):
        return [
            f"{name}: {fault}"
            for name, answers in self.frozen["answers"].items()
            for path, was in answers.items()
            for fault in missing(was, answer_to(self.players[name], path), path)
        ]

    def carry_on(self):
        """Log in, and take everything that was unfinished to its end."""
        for name in self.frozen["accounts"]:
            token = Client(self.site).post("/tokens", {"name": name, "password": PASSWORD})["token"]
            assert Client(self.site, token).get("/me")["name"] == name
        for page in self.frozen["shared"]:
            assert httpx.get(self.site.url + page, verify=False).status_code == 200
        # The site ran on for some seconds past its frozen moment, putting off the CPU's owed turns.
        self.site.skip(30)
        for label in sorted(self.frozen["matches"].keys() - {LEFT_TO_THE_CLOCK, LEFT_TO_EXPIRE}):
            self._play_out(label)
        self._accept_the_rematch()
        self._finish_competitions()
        self._go_back_to_the_coach()
        self._let_time_pass()

    def _match(self, label):
        match, names = self.frozen["matches"][label]
        return match, [self.players.get(name) for name in names]

    def _play_out(self, label):
        match, seated = self._match(label)
        view = seated[0].get(match)
        if view["status"] == "open":
            for player, seat in zip(seated, view["players"], strict=True):
                if not seat:
                    view = player.post(f"{match}/join")
        if view["status"] == "playing":
            view = advance(match, seated)
            assert view["ending"] == "played", label
            assert seated[0].get(f"{match}/games/{view['game']}/verification")["verified"], label

    def _accept_the_rematch(self):
        match, (ann, bo) = self._match(REMATCH_OFFERED)
        rematch = f"/matches/{ann.post(f'{match}/rematch')['rematch']['match']}"
        for player in (ann, bo):
            player.move(rematch)
        before = ann.get("/me")["rating"]["won"]
        bo.post(f"{rematch}/resign")
        assert ann.get("/me")["rating"]["won"] == before + 1

    def _finish_competitions(self):
        for name, path in self.frozen["competitions"]:
            director = self.players[name]
            while waiting := to_play(director.get(path)):
                director.post(result_route(path, waiting[0]), {"scores": [121, 99]})
            assert director.get(path)["status"] == "finished"

    def _go_back_to_the_coach(self):
        match, (ann, _) = self._match(REVIEWED)
        assert all(each["findings"] for each in ann.get(f"{match}/games/1/review")["decisions"])
        for name, answers in self.frozen["answers"].items():
            if "/me/drills" in answers:
                assert send(self.players[name], due(self.players[name])[0], right=True)["right"]

    def _let_time_pass(self):
        match, (ann, _) = self._match(LEFT_TO_THE_CLOCK)
        assert not ann.events(match, "timed_out")
        self.site.skip(600)
        # On a busy machine the site may take a slow query for trouble, and allow another minute.
        wait_for(lambda: self.site.skip(10) or ann.events(match, "timed_out"))
        self._play_out(LEFT_TO_THE_CLOCK)
        self.site.skip(1800)
        wait_for(lambda: ann.get(self._match(LEFT_TO_EXPIRE)[0])["ending"] == "expired")
