"""Putting a site under load, and comparing several by turns."""

import asyncio
import gc
import os
import resource
import statistics
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import psutil
import uvloop

from tests.support.postgres import Postgres
from tests.support.site import COMMAND, Site

from .crowd import SEATING_PACE, Crowd


class Workload(NamedTuple):
    database: str
    games: int
    pause: float
    seconds: float
    engine: int = 0


class Contender(NamedTuple):
    """One build of the site, and how its players send their moves."""

    name: str
    via: str
    command: Sequence[str] = COMMAND
    env: Mapping[str, str] = os.environ


class Trial(NamedTuple):
    moves_per_cpu_second: float
    median_ms: float
    p99_ms: float
    kilobytes_a_game: float
    errors: float

    def __str__(self) -> str:
        return (
            f"{self.moves_per_cpu_second:5.0f} moves per CPU-second; wait p50 {self.median_ms:.0f},"
            f" p99 {self.p99_ms:.0f} ms; {self.kilobytes_a_game:.0f} KB a game;"
            f" {self.errors:.0f} errors"
        )


def compare(contenders: Sequence[Contender], workload: Workload, rounds: int) -> None:
    """Print each trial, and then each contender's medians, with its speed against the first's."""
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    trials: dict[str, list[Trial]] = {contender.name: [] for contender in contenders}
    for _ in range(rounds):
        for contender in contenders:
            with _running(contender, workload.database) as (site, tops):
                trial = uvloop.run(_measure(site.url, tops, contender.via, workload))
                print(f"{contender.name:>28}: {trial}; {_sync_times(site.log_file.parent)}")
            trials[contender.name].append(trial)
    print("Medians:")
    first, *_ = trials.values()
    for name, own in trials.items():
        medians = Trial(*map(statistics.median, zip(*own, strict=True)))
        ratio = statistics.median(
            mine[0] / theirs[0] for mine, theirs in zip(own, first, strict=True)
        )
        print(f"{name:>28}: {medians}; {ratio:.2f} times the first")


@contextmanager
def _running(contender: Contender, database: str) -> Iterator[tuple[Site, list[psutil.Process]]]:
    """The site, and the top processes of it and its database."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        postgres = (
            stack.enter_context(Postgres(as_installed=True)) if database == "postgres" else None
        )
        url = postgres.new_database() if postgres else None
        env = {**contender.env, "FIFTEENTWO_RATE_LIMITS": "off"}
        site = stack.enter_context(Site(folder, url, command=contender.command, env=env))
        pids = [site.process.pid, *([postgres.pid] if postgres else [])]
        yield site, [psutil.Process(pid) for pid in pids]


async def _measure(url: str, tops: list[psutil.Process], via: str, workload: Workload) -> Trial:
    async with Crowd(url, workload.pause, via) as crowd:
        await crowd.warm_up(workload.engine)
        idle = tops[0].memory_info().rss
        gc.disable()  # A pause in this process would be blamed on the site.
        await crowd.gather(workload.games, workload.engine)
        await asyncio.sleep(2 + SEATING_PACE * workload.pause)
        crowd.reset()
        before = _cpu_seconds(tops)
        await asyncio.sleep(workload.seconds)
        cpu, waits = _cpu_seconds(tops) - before, list(crowd.waits)
        memory = (tops[0].memory_info().rss - idle) / workload.games
        gc.enable()
        if workload.engine:
            print(f"Meanwhile: {crowd.master_moves} moves against Master, {crowd.reviews} reviews")
        if crowd.errors:
            print(f"Errors, the first of them: {crowd.errors[0]}")
        cuts = statistics.quantiles(waits, n=100)
        return Trial(
            len(waits) / cpu, 1e3 * cuts[49], 1e3 * cuts[98], memory / 1e3, len(crowd.errors)
        )


def _cpu_seconds(tops: list[psutil.Process]) -> float:
    """A process that has just ended has handed its time to its parent, so all are read again."""
    while True:
        family = [process for top in tops for process in (top, *top.children(recursive=True))]
        with suppress(psutil.NoSuchProcess):
            return sum(sum(process.cpu_times()[:4]) for process in family)


def _sync_times(folder: Path) -> str:
    """How long the disk takes to sync a page, which no move can be quicker than."""
    times = []
    with (folder / "probe").open("wb", buffering=0) as file:
        for _ in range(200):
            began = time.perf_counter()
            file.write(bytes(4096))
            os.fsync(file.fileno())
            times.append(1e3 * (time.perf_counter() - began))
    return f"disk sync p50 {statistics.median(times):.1f}, worst {max(times):.1f} ms"
