"""The simulated players of the load benchmark."""

import asyncio
import math
import random
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from functools import partial
from typing import Any, Self

import aiohttp
from pydantic_core import from_json

from tests.support.api import random_answer

Json = dict[str, Any]

MOVES_IN_A_GAME = 100
SEATING_PACE = 4
"""Until all are seated, pauses are this many times as long, or the last would wait for minutes."""


class Crowd:
    def __init__(self, url: str, pause: float, via: str) -> None:
        self._api, self._pause, self._via = f"{url}/api/v1", pause, via
        self._tasks: list[asyncio.Task[None]] = []
        self._pace = 1
        self.errors: list[str] = []
        self.reset()

    def reset(self) -> None:
        self.waits: list[float] = []
        """For each move between people, the seconds until it was answered and both had it."""
        self.master_moves = self.reviews = 0

    async def __aenter__(self) -> Self:
        self._http = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0), cookie_jar=aiohttp.DummyCookieJar()
        )
        return self

    async def __aexit__(self, *_: object) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self._http.close()

    async def warm_up(self, engine: int) -> None:
        """One game, so that loading code is not counted against the rest."""
        await self._between_people([await self._guest(), await self._guest()], 0, asyncio.Event())
        if engine:
            await self._against_master(await self._guest())

    async def gather(self, games: int, master_games: int) -> None:
        """Returns once that many games are connected. Each that ends is followed by another."""

        async def seat(count: int) -> None:
            for _ in range(count):
                pair, seated = [await self._guest(), await self._guest()], asyncio.Event()
                self._repeat(partial(self._between_people, pair, self._pause, seated))
                await seated.wait()

        self._pace = SEATING_PACE
        await asyncio.gather(*(seat(len(range(n, games, 50))) for n in range(50)))
        self._pace = 1
        for _ in range(master_games):
            self._repeat(partial(self._against_master, await self._guest()))

    def _repeat(self, game: Callable[[], Awaitable[None]]) -> None:
        async def forever() -> None:
            while True:
                try:
                    await game()
                except Exception as error:
                    self.errors.append(repr(error))
                    await asyncio.sleep(1)

        self._tasks.append(asyncio.create_task(forever()))

    async def _call(self, player: Json, path: str, body: Json | None = None) -> Any:
        method = "GET" if body is None else "POST"
        async with self._http.request(method, self._api + path, json=body, headers=player) as reply:
            reply.raise_for_status()
            return from_json(await reply.read())

    async def _guest(self) -> Json:
        return {"Authorization": "Bearer " + (await self._call({}, "/guests", {}))["token"]}

    async def _between_people(self, pair: list[Json], pause: float, seated: asyncio.Event) -> None:
        match = "/matches/" + (await self._call(pair[0], "/matches", {"private": True}))["id"]
        await self._call(pair[1], f"{match}/join", {})
        async with AsyncExitStack() as stack:
            url = f"{self._api}{match}/stream" + "?brief=true" * (self._via == "browser")
            streams = [
                await stack.enter_async_context(self._http.ws_connect(url, headers=player))
                for player in pair
            ]
            views = [await _view_after(stream, {"seq": 0}) for stream in streams]
            # A pair's first game is resigned part way, so that games end at an even rate.
            moves_left = math.inf if seated.is_set() else random.randrange(MOVES_IN_A_GAME)
            seated.set()
            due = time.perf_counter() + random.random() * pause * self._pace
            while views[0]["status"] == "playing" and (moves_left := moves_left - 1) >= 0:
                if pause:
                    await asyncio.sleep(due - time.perf_counter())
                    due += pause * self._pace
                seat, began = views[0]["waiting"][0], time.perf_counter()
                # The browser posts a cut, as it must know whether its own text was the one taken.
                posted = self._via == "browser" and views[seat]["phase"] == "cut"
                if self._via != "http" and not posted:
                    await streams[seat].send_json(random_answer(views[seat]))
                else:
                    await self._call(pair[seat], f"{match}/moves", random_answer(views[seat]))
                views = [await _view_after(*each) for each in zip(streams, views, strict=True)]
                self.waits.append(time.perf_counter() - began)
            if moves_left < 0:
                await self._call(pair[0], f"{match}/resign", {})

    async def _against_master(self, player: Json) -> None:
        created = await self._call(player, "/matches", {"opponent": "cpu", "cpu": "master"})
        match, view = f"/matches/{created['id']}", created
        async with self._http.ws_connect(f"{self._api}{match}/stream", headers=player) as stream:
            while view["status"] == "playing":
                if view["prompt"]:
                    view = await self._call(player, f"{match}/moves", random_answer(view))
                    self.master_moves += 1
                else:
                    view = await _view_after(stream, view)
        await self._call(player, f"{match}/games/1/review")
        self.reviews += 1


async def _view_after(stream: aiohttp.ClientWebSocketResponse[Any], old: Json) -> Json:
    """The next view that is newer than `old`. From a brief message, it is as the browser has it."""
    while True:
        message = from_json(await stream.receive_str())
        view = message.get("view") or old | message["turn"]
        if "turn" in message:
            for event in message["events"]:
                if event["type"] == "dealt":
                    view["hand"] = event["cards"]
        if view["seq"] > old["seq"]:
            return dict(view)
