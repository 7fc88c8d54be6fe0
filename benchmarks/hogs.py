"""How long a hint and Master's turn take beside each kind of hog, and after the engine freezes.

Hog and victim share one address. Rate limits are off, so the engine's line alone protects anyone.
"""

import argparse
import asyncio
import itertools
import random
import tempfile
import time
from collections import Counter
from collections.abc import Coroutine
from pathlib import Path
from statistics import median
from typing import Any

import aiohttp
import psutil

from tests.support.api import Client, play_until, random_answer
from tests.support.site import COMMAND, Site

# Near the finish the engine has to search, so this is among the costliest questions.
DISCARD = "/study/discard?cards=456789&score=108*-110"
PEGGING = "/study/pegging?hand=3456&role=pone"
Work = Coroutine[Any, Any, None]


def at_a_discard(player: Client, level: str = "easy") -> str:
    match = player.create(opponent="cpu", cpu=level)
    play_until(match, player, done=lambda view: (view["prompt"] or {}).get("type") == "discard")
    return match


def finished(player: Client) -> str:
    match = player.create(opponent="cpu", cpu="easy")
    play_until(match, player)
    return match


class Trial:
    def __init__(self, site: Site, http: aiohttp.ClientSession) -> None:
        self.site, self.http = site, http
        self.statuses: Counter[int] = Counter()

    async def call(self, player: Client, path: str, body: Any = None) -> tuple[int, Any]:
        method, url = "GET" if body is None else "POST", f"{self.site.url}/api/v1{path}"
        async with self.http.request(method, url, json=body, headers=player.headers) as reply:
            return reply.status, await reply.json()

    async def flood(self, player: Client, path: str, patience: float | None = None) -> None:
        while True:
            try:
                status, _ = await asyncio.wait_for(self.call(player, path), patience)
            except TimeoutError:
                status = 0
            self.statuses[status] += 1
            await asyncio.sleep(0 if status == 200 else 0.1)

    async def play_master(self, player: Client, waits: list[float], pause: float = 0) -> None:
        """Each wait runs from a move that leaves Master to act until the next prompt."""
        while True:
            _, view = await self.call(player, "/matches", {"opponent": "cpu", "cpu": "master"})
            match = f"/matches/{view['id']}"
            url = f"{self.site.url}/api/v1{match}/stream"
            async with self.http.ws_connect(url, headers=player.headers) as stream:
                while view["status"] == "playing":
                    await asyncio.sleep(pause)
                    began = time.perf_counter()
                    _, view = await self.call(player, f"{match}/moves", random_answer(view))
                    seq, masters_turn = view["seq"], not view["prompt"]
                    while view["seq"] < seq or (view["status"] == "playing" and not view["prompt"]):
                        view = (await stream.receive_json())["view"]
                    waits += [time.perf_counter() - began] * masters_turn

    def hogs(self, name: str) -> list[Work]:
        hog, nobody = Client.guest(self.site), Client(self.site)
        guests = (Client.guest(self.site) for _ in range(50))
        match name:
            case "figures":
                path = f"{finished(hog)}/games/1/figures"
                return [self.flood(hog, path) for _ in range(20)]
            case "study":
                return [self.flood(nobody, path) for path in [DISCARD, PEGGING] * 40]
            case "hang-ups":
                return [self.flood(nobody, PEGGING, 0.1) for _ in range(20)]
            case "guests-study":
                return [self.flood(guest, DISCARD) for guest in guests]
            case "guests-hints":
                return [self.flood(guest, f"{at_a_discard(guest)}/hint") for guest in guests]
            case "games":
                return [self.play_master(hog, []) for _ in range(200)]
            case "reviews":
                paths = [f"{finished(hog)}/games/1/review" for _ in range(12)]
                return [self.flood(hog, path) for path in [*paths[:6], "/me/progress"]]
        return []

    async def beside(self, name: str, seconds: float) -> None:
        victim, hints, turns = Client.guest(self.site), [], []
        paths = itertools.cycle([f"{at_a_discard(victim)}/hint" for _ in range(3)])
        self.statuses.clear()
        tasks = [asyncio.create_task(work) for work in self.hogs(name)]
        await asyncio.sleep(1.5)
        tasks.append(asyncio.create_task(self.play_master(Client.guest(self.site), turns, 0.3)))
        until, refused = time.perf_counter() + seconds, 0
        while (began := time.perf_counter()) < until:
            refused += (await self.call(victim, next(paths)))[0] != 200
            hints.append(time.perf_counter() - began)
            await asyncio.sleep(random.uniform(0.3, 0.5))
        for task in tasks:
            assert task.cancel(), task.exception()
        await asyncio.wait(tasks)
        print(
            f"{name}: hints {spread(hints)}, {refused} refused; turns {spread(turns)}; "
            f"the hog got {dict(self.statuses)}",
            flush=True,
        )

    async def after_a_freeze(self) -> None:
        children = psutil.Process(self.site.process.pid).children()
        (engine,) = [child for child in children if "spawn_main" in " ".join(child.cmdline())]
        engine.suspend()
        began = time.perf_counter()
        status, _ = await self.call(Client(self.site), DISCARD)
        print(f"freeze: answered {status} after {time.perf_counter() - began:.1f} s")


def spread(waits: list[float]) -> str:
    if not waits:
        return "none"
    return f"{1000 * median(waits):.0f} ms, slowest of {len(waits)} {1000 * max(waits):.0f} ms"


async def run(site: Site, names: list[str], seconds: float) -> None:
    connector, jar = aiohttp.TCPConnector(limit=0), aiohttp.DummyCookieJar()
    async with aiohttp.ClientSession(connector=connector, cookie_jar=jar) as http:
        trial = Trial(site, http)
        while (await trial.call(Client(site), DISCARD))[0] == 503:
            print("Waiting for the engine to load.")
            await asyncio.sleep(1)
        for name in names:
            await (trial.after_a_freeze() if name == "freeze" else trial.beside(name, seconds))


TRIALS = [
    *("alone", "figures", "study", "hang-ups", "guests-study", "guests-hints", "games"),
    *("reviews", "freeze"),
]

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=TRIALS, default=TRIALS)
    parser.add_argument("--seconds", type=float, default=6, help="for each hog")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder), command=COMMAND) as site:
        asyncio.run(run(site, options.only, options.seconds))
