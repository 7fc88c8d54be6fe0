"""Leaving a site with matches in every status and phase, by the first release's routes alone."""

import sys
import time
from contextlib import contextmanager

import psutil

from tests.support.api import PASSWORD, Client, random_answer
from tests.support.drilling import review_of
from tests.support.site import wait_for

LEFT_TO_THE_CLOCK, LEFT_TO_EXPIRE = "a clock that will run out", "an offer that will expire"
REMATCH_OFFERED, REVIEWED = "a rematch offered", "resigned"


_SERVE = """
import pathlib, {module} as clock
from fifteentwo import cli
now = clock.now
clock.now = lambda: now() + int(pathlib.Path({file!r}).read_text())
cli.main()
"""


class Clock:
    """`command` is `fifteentwo` as a user has it, except that its time can be moved on."""

    def __init__(self, folder, module):
        """`module` is the one in which that version reads the time."""
        self._file = folder / "skipped"
        self._file.write_text("0")
        self.command = [sys.executable, "-c", _SERVE.format(module=module, file=str(self._file))]

    def skip(self, seconds):
        later = self._file.with_suffix(".new")
        later.write_text(str(int(self._file.read_text()) + 1000 * seconds))
        later.replace(self._file)  # The site must never read half a number.


def advance(match, seated, until=lambda view: False):
    """Move at random until that is so, or the match ends. `seated` has None for the CPU."""
    view = seated[0].get(match)
    while view["status"] == "playing" and not until(view):
        if view["prompt"]:
            view = seated[view["seat"]].post(f"{match}/moves", random_answer(view))
        elif waiting := [seated[seat] for seat in view["waiting"] if seated[seat]]:
            view = waiting[0].get(match)
        else:
            view = wait_for(lambda was=view: _moved_on(seated[0].get(match), was), 200)
    return view


def _moved_on(view, was):
    return view["seq"] > was["seq"] and view


def _playing(view):
    return view["phase"] == "play"


def _after_a_go(view):
    """The seat that played last must play again, though the other still holds cards."""
    again = _playing(view) and view["pile"] and view["waiting"] == [view["plays"][-1]["seat"]]
    return again and all(view["held"])


def _showing(phase, whose):
    def is_so(view):
        if view["phase"] != phase:
            return False
        hand = "dealer" if view["shown"]["seat"] == view["dealer"] else "pone"
        return whose == ("crib" if view["shown"]["crib"] else hand)

    return is_so


IN_A_DEAL = {
    "nobody has discarded": lambda view: view["phase"] == "discard",
    "one has discarded": lambda view: view["phase"] == "discard" and len(view["waiting"]) == 1,
    "the starter just cut": lambda view: _playing(view) and not view["plays"],
    "the play, with no go": lambda view: _playing(view) and len(view["plays"]) == 2,
    "the play, after a go": _after_a_go,
    "the count back at 0": lambda view: _playing(view) and view["plays"] and not view["pile"],
}


class Stage:
    """`players` are by name. `matches` are by what each shows, with those who sit or will sit."""

    def __init__(self, site, clock):
        self.site, self.clock, self.players, self.matches = site, clock, {}, {}
        self.accounts, self.shared, self.competitions = [], [], []
        self.pair = [self.account("Ann"), self.account("Бо")]

    def add(self, player):
        self.players[player.name] = player
        return player

    def account(self, name):
        self.accounts.append(name)
        return self.add(Client.account(self.site, name))

    def guest(self, name):
        return self.add(Client.guest(self.site, name=name))

    def offer(self, label, seated, **settings):
        match = seated[0].create(**{"target": 61} | settings)
        self.matches[label] = match, seated
        return match

    def begin(self, label, seated=None, **settings):
        seated = seated or self.pair
        match = self.offer(label, seated, **settings)
        if settings.get("opponent", "human") == "human":
            for player in filter(None, seated[1:]):
                player.post(f"{match}/join")
            if None in seated:
                seated[0].post(f"{match}/cpu")
        return match

    def leave(self, label, when, seated=None, past=42, **settings):
        """Leave a match late in its game, so that the tests need few moves to finish it."""
        while True:
            match = self.begin(label, seated, **settings)
            view = advance(
                match, seated or self.pair, lambda view: max(view["scores"]) >= past and when(view)
            )
            if view["status"] == "playing":
                return match

    def finish(self, label, seated=None, **settings):
        match = self.begin(label, seated, **settings)
        advance(match, seated or self.pair)
        return match

    def wait_out(self, match, seconds):
        """Move the site's clock on until it has acted on the match."""
        ann = self.pair[0]
        seq = ann.get(match)["seq"]
        while ann.get(match)["seq"] == seq:
            self.clock.skip(seconds)
            time.sleep(0.6)


def stage_the_clock(stage):
    """This comes first, as it moves the site's clock past the deadline of any other match."""
    ann, bo = stage.pair
    forfeited = stage.leave("forfeited", _playing, past=0, turn_seconds=60)
    deserted = stage.leave("deserted", _playing, past=0, turn_seconds=60)
    while ann.get(forfeited)["status"] == "playing":
        if ann.get(forfeited)["prompt"]:
            ann.move(forfeited)
        else:
            stage.wait_out(forfeited, 90)
    while ann.get(deserted)["status"] == "playing":
        stage.wait_out(deserted, 90)
    stage.offer("expired", stage.pair)
    ann.move(stage.begin("a first cut that ran out", turn_seconds=1800))
    stage.wait_out(stage.leave("a turn that ran out", _playing, turn_seconds=1800), 1850)
    wait_for(lambda: bo.get(stage.matches["expired"][0])["ending"] == "expired")


def stage_endings(stage):
    ann, bo = stage.pair
    rated = stage.finish(REMATCH_OFFERED, rated=True, target=121)
    bo.post(f"{rated}/chat", {"text": "Well pegged! 🂡", "key": "once"})
    bo.post(f"{rated}/rematch")
    stage.shared.append(f"{rated}/games/1?key={ann.post(f'{rated}/games/1/share')['key']}")
    solo = stage.finish("against the CPU", [ann, None], opponent="cpu", target=121)
    ann.post(f"{stage.offer('cancelled', stage.pair)}/cancel")
    for label, accept in (("a rematch declined", False), (REVIEWED, True)):
        match = stage.leave(label, _playing, past=0)
        bo.post(f"{match}/resign")
        ann.post(f"{match}/rematch")
        rematch = bo.post(f"{match}/rematch", {"accept": accept})["rematch"]
    for reviewed in (rated, solo, match):
        review_of(ann, reviewed)
    match = f"/matches/{rematch['match']}"
    stage.matches["nobody has cut"] = match, sorted(stage.pair, key=lambda p: p.get(match)["seat"])


def stage_people(stage):
    ann = stage.pair[0]
    nan, returner = stage.guest("Nan"), stage.guest("Returner")
    stage.leave("two guests", _playing, [nan, stage.guest("Grandad")], private=True)
    label = "a guest who has since registered"
    match = stage.leave(label, _playing, [returner, None], opponent="cpu", cpu="easy")
    name = "Straße"
    token = returner.post("/accounts", {"name": name, "password": PASSWORD})["token"]
    stage.accounts.append(name)
    stage.matches[label] = match, [stage.add(Client(stage.site, token, name)), None]

    leaver = stage.add(Client.account(stage.site, "Leaver"))
    match = stage.leave("a deleted opponent", _playing, [ann, leaver], past=0)
    leaver.post(f"{match}/chat", {"text": "Goodbye"})
    leaver.post("/me/delete", {"password": PASSWORD})
    stage.matches["a deleted opponent"] = match, [ann, None]
    stage.guest("Logged out").send("DELETE", "/tokens/current").raise_for_status()


def stage_phases(stage):
    ann, bo = stage.pair
    for label, when in IN_A_DEAL.items():
        stage.leave(label, when, turn_seconds=86400)
    for whose in ("pone", "dealer", "crib"):
        stage.leave(f"counting: {whose}", _showing("count", whose), counting="manual")
        stage.leave(f"muggins: {whose}", _showing("muggins", whose), counting="muggins")
    house = {"crib_flush": 4, "next_dealer": "alternate", "log": "detailed", "turn_seconds": None}
    stage.leave("between games", lambda view: view["game"] == 2, past=0, best_of=3, **house)
    stage.leave("rated", _playing, past=100, rated=True, target=121, private=True)
    stage.leave("the CPU in an empty seat", _playing, [bo, None], skunks_count_double=True)
    stage.leave(LEFT_TO_THE_CLOCK, _playing, turn_seconds=600)
    bo.move(stage.begin("one has cut"))
    stage.offer("open", stage.pair)
    stage.offer("open and private", [stage.players["Nan"], ann], private=True)
    stage.offer(LEFT_TO_EXPIRE, stage.pair)


def before_the_cpus_turn(stage, level, phase, player):
    """A match in which the player's next move will leave the CPU to think."""

    def to_lead(view):
        return _playing(view) and view["waiting"] == [0] and not view["plays"]

    label, seated, cpu = f"{level} to {phase}", [player, None], {"opponent": "cpu", "cpu": level}
    if phase == "play":
        return stage.leave(label, to_lead, seated, **cpu), player
    return stage.begin(label, seated, **cpu), player


@contextmanager
def cpu_to_move(stage, turns):
    """Make these moves while the engine is held still, and afterwards kill the site.

    The CPU's replies then stay owed. Easy and Medium never owe one, as theirs are stored along
    with the player's move.
    """
    engine = psutil.Process(stage.site.process.pid).children(recursive=True)
    for process in engine:
        process.suspend()
    try:
        for match, player in turns:
            player.move(match)
        yield
        assert all(1 in player.get(match)["waiting"] for match, player in turns)
    finally:
        stage.site.kill()
        for process in engine:
            process.kill()
