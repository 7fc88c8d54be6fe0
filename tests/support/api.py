"""A player who uses the API as a program would."""

import itertools
import json
import os
import random
import time
from http.cookiejar import CookieJar, DefaultCookiePolicy

import httpx2 as httpx
from websockets.sync.client import connect

from fifteentwo.rules.variants import VARIANTS

PASSWORD = "fifteen two and a pair"

_numbers = itertools.count()
_http = httpx.Client(
    cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])), timeout=60, verify=False
)


def fetch(url, method="GET", **options):
    """Like `httpx.get`, without the 30 ms that it takes to make a client."""
    return _http.request(method, url, **options)


def new_name():
    return f"Player {os.getpid()}-{next(_numbers)}"


def random_answer(view, rng=random):
    prompt = view["prompt"]
    answer = {
        "cut": lambda: {"entropy": f"{rng.getrandbits(64):x}"},
        "discard": lambda: {"cards": rng.sample(view["hand"], prompt.get("number", 2))},
        "play": lambda: {"card": rng.choice(prompt["legal"])},
        "count": lambda: {"points": rng.randrange(12)},
        "muggins": lambda: {"points": rng.choice([0, 0, 2])},
    }[prompt["type"]]()
    return {"prompt": prompt["id"], **answer}


class Client:
    def __init__(self, site, token=None, name=None):
        self.site, self.token, self.name = site, token, name

    @classmethod
    def guest(cls, site, **body):
        return cls(site, cls(site).post("/guests", body)["token"], body.get("name"))

    @classmethod
    def account(cls, site, name=None):
        name = name or new_name()
        token = cls(site).post("/accounts", {"name": name, "password": PASSWORD})["token"]
        return cls(site, token, name)

    def at(self, site):
        """The same player, talking to another process."""
        return Client(site, self.token, self.name)

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    def send(self, method, path, body=None, headers=None, **options):
        url = f"{self.site.url}/api/v1{path}"
        return _http.request(
            method, url, json=body, headers=self.headers | (headers or {}), **options
        )

    def get(self, path):
        return self._succeed("GET", path)

    def post(self, path, body=None):
        return self._succeed("POST", path, {} if body is None else body)

    def _succeed(self, method, path, body=None):
        response = self.send(method, path, body)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def refused(self, status, path, body=None, method=None, **options):
        """The detail of the problem document that a request must be answered with."""
        method = method or ("GET" if body is None else "POST")
        response = self.send(method, path, body, **options)
        assert response.status_code == status, response.text
        assert response.headers["content-type"] == "application/problem+json"
        assert response.json()["status"] == status
        return response.json()["detail"]

    def create(self, **settings):
        """The path of a new match."""
        return f"/matches/{self.post('/matches', settings)['id']}"

    def move(self, match, rng=random):
        """Answer the open prompt, if there is one. Returns the view."""
        view = self.get(match)
        return self.post(f"{match}/moves", random_answer(view, rng)) if view["prompt"] else view

    def events(self, match, kind=None):
        return [e for e in self.get(f"{match}/events")["events"] if kind in (None, e["type"])]

    def stream(self, path, after=0, brief=False, **options):
        url = f"ws://127.0.0.1:{self.site.port}/api/v1{path}/stream?after={after}"
        url += "&brief=true" * brief
        return connect(url, additional_headers=self.headers, max_queue=None, **options)


def receive(stream, wanted=lambda message: True):
    """The next message that is wanted."""
    while not wanted(message := json.loads(stream.recv(30))):
        pass
    return message


def seat_two(site, accounts=False, **settings):
    """The path of a match between two new people, and the people by seat."""
    pair = [(Client.account if accounts else Client.guest)(site) for _ in range(2)]
    match = pair[0].create(**{"private": not accounts} | settings)
    pair[1].post(f"{match}/join")
    return match, *pair


def seat_all(site, variant, people=None, accounts=False, **settings):
    """The path of a match and its people, by seat. The CPU takes the seats after theirs."""
    seats = VARIANTS[variant].seats
    players = [(Client.account if accounts else Client.guest)(site) for _ in range(people or seats)]
    match = players[0].create(**{"variant": variant, "private": not accounts} | settings)
    for player in players[1:]:
        player.post(f"{match}/join")
    if len(players) < seats:
        players[0].post(f"{match}/cpu")
    return match, players


def play_until(match, *players, done=lambda view: view["status"] != "playing", rng=random):
    """Move at random for these players, by seat. Returns the last view."""
    view = players[0].get(match)
    while not done(view):
        if view["prompt"]:
            mover = players[0] if view["settings"]["opponent"] == "local" else players[view["seat"]]
            view = mover.post(f"{match}/moves", random_answer(view, rng))
        else:
            if all(seat >= len(players) for seat in view["waiting"]):
                time.sleep(0.005)  # Asking without a pause would slow the CPU that is awaited.
            view = players[(view["seat"] + 1) % len(players)].get(match)
    return view


def play_deals(match, *players, deals=3):
    """The first player resigns after so many deals. A game's end is the slow part to review."""
    play_until(match, *players, done=lambda view: view["deal"] > deals)
    return players[0].post(f"{match}/resign")


def challenge(host, *others, **settings):
    """The path of a private challenge with a day for each turn."""
    usual = {"private": True, "turn_seconds": 86400}
    return host.create(challenge=[other.name for other in others], **usual | settings)


def slow_match(host, other, **settings):
    """The path of a challenge that has been accepted."""
    match = challenge(host, other, **settings)
    other.post(f"{match}/join")
    return match


def befriend(one, other):
    one.post("/me/friends", {"name": other.name})
    other.post("/me/friends", {"name": one.name})
