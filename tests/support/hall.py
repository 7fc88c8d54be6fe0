"""Competitions with no site around them, and clubs on a site."""

import random
import re

from fifteentwo.clubs import results, running
from fifteentwo.clubs.competition import Competition, read_competition, write_competition
from fifteentwo.clubs.plan import Plan
from fifteentwo.clubs.results import Entry, Sender

from .api import Client, fetch

DIRECTOR = Sender("director", director=True)


def random_scores(rng=random):
    loser = rng.randrange(55, 121)
    return rng.choice([(121, loser), (loser, 121)])


class Hall:
    """Its entrants are "p1", "p2" and so on. After each change it is stored and read back."""

    def __init__(self, size, secret="secret", order=sorted, **plan):
        self.competition = Competition(Plan(name="Test", **plan), secret)
        running.set_entrants(self.competition, [(f"p{n}",) for n in order(range(1, size + 1))])
        self.do(running.start)

    def do(self, act, *given):
        act(self.competition, *given)
        running.follow_through(self.competition, "director", 0)
        self.competition = read_competition(write_competition(self.competition))

    def enter(self, pairing, scores, sender=DIRECTOR, **more):
        self.do(results.enter, str(pairing.id), Entry(scores, **more), sender, 0)

    def to_play(self, index=None):
        pairings = self.competition.all_pairings()
        return [
            one
            for at, one in pairings
            if index in (None, at) and not self.competition.settled(at, one)
        ]

    def play(self, index, scores=lambda _: random_scores()):
        """One game at every table of a round, entered together."""

        def enter_all(competition):
            for pairing in self.to_play(index):
                results.enter(competition, str(pairing.id), Entry(scores(pairing)), DIRECTOR, 0)

        self.do(enter_all)

    def play_out(self, **how):
        while self.competition.status == "playing":
            self.play(self.competition.current, **how)
        return self

    def between(self, one, other):
        return next(
            each for _, each in self.competition.all_pairings() if {*each.entrants} == {one, other}
        )


class Club:
    """A club on a site, as its director uses it."""

    def __init__(self, site, names=4, name="The Nobs", director=None):
        self.site, self.director = site, director or Client.account(site)
        self.path = f"/clubs/{self.director.post('/clubs', {'name': name})['id']}"
        self.members = self.add(
            [f"Member {n}" for n in range(names)] if isinstance(names, int) else names
        )

    def add(self, names):
        added = (
            self.director.post(f"{self.path}/roster", {"names": names})["members"] if names else []
        )
        return [member["id"] for member in added]

    def claim(self, member, account=None):
        account = account or Client.account(self.site)
        url = self.director.get(f"{self.path}/members/{member}/link")["url"]
        account.post(f"{self.path}/claim", {"key": url.partition("key=")[2]})
        return account

    def create(self, **plan):
        body = {"name": "Tuesday", "entrants": self.members} | plan
        return f"/competitions/{self.director.post(f'{self.path}/competitions', body)['id']}"

    def start(self, **plan):
        self.director.post(f"{(path := self.create(**plan))}/start")
        return path

    def enter(self, path, pairing, scores=(121, 100), **more):
        return self.director.post(result_route(path, pairing), {"scores": scores, **more})

    def play_out(self, path, scores=random_scores, rounds=None):
        view = self.director.get(path)
        while waiting := to_play(view, rounds):
            view = self.enter(path, waiting[0], scores())
        return view


def result_route(path, pairing):
    return f"{path}/pairings/{pairing['id']}/result"


def to_play(view, rounds=None):
    pairings = (one for each in view["rounds"][:rounds] for one in each["pairings"])
    return [one for one in pairings if one["entrants"][1] and not one["scores"]]


def table_link(club, path, table):
    """The address in a table's QR code, as its printed sheet gives it."""
    sheet = fetch(f"{club.site.url}{path}/print/tables", headers=club.director.headers).text
    return re.search(rf'href="[^"]*({path}/tables/{table}\?key=[^"]+)"', sheet)[1]
