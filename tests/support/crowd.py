"""Many matches being played at once, by people who try again until they are answered."""

import threading
import time
from random import Random

import httpx2 as httpx

from tests.support.api import random_answer, seat_two


class Crowd:
    def __init__(self, sites, matches):
        self.acknowledged = []
        """For each accepted move: its player, its match, the move, and the event it reached."""
        self.faults = []
        self._sites, self._leaving = sites, threading.Event()
        self._threads = [
            threading.Thread(target=self._play, args=[Random(n), *seat_two(sites[0], best_of=7)])
            for n in range(matches)
        ]

    def _play(self, rng, match, *pair):
        while not self._leaving.is_set():
            player = rng.choice(pair).at(rng.choice(self._sites))
            try:
                response = player.send("GET", match)
                if response.is_success and response.json()["prompt"]:
                    move = random_answer(response.json(), rng)
                    response = player.send("POST", f"{match}/moves", move)
                    if response.is_success:
                        self.acknowledged.append((player, match, move, response.json()["seq"]))
                if response.status_code not in (200, 503):
                    self.faults.append(response.text)
            except httpx.TransportError:
                time.sleep(0.05)

    def __enter__(self):
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *_):
        self._leaving.set()
        for thread in self._threads:
            thread.join()

    def check_nothing_was_lost(self):
        assert self.acknowledged
        assert not self.faults
        for player, match, move, seq in self.acknowledged:
            # A stored move is answered 200 and changes nothing. A lost one would do neither.
            before = player.get(match)["seq"]
            assert player.post(f"{match}/moves", move)["seq"] == before >= seq
