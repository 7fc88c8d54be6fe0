"""Speed under load: whole games through the public API, with both players' streams open.

It starts a site of its own on loopback, and for PostgreSQL a database server too.
"""

import argparse
import asyncio
import gc
import resource
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psutil
import uvloop

from tests.support.postgres import Postgres
from tests.support.site import COMMAND, Site

from .crowd import Crowd


@contextmanager
def running_site(database: str) -> Iterator[tuple[Site, list[psutil.Process]]]:
    """The site, and the top processes of it and its database."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        postgres = stack.enter_context(Postgres()) if database == "postgres" else None
        url = postgres.new_database() if postgres else None
        site = stack.enter_context(Site(folder, url, command=COMMAND))
        pids = [site.process.pid, *([postgres.pid] if postgres else [])]
        yield site, [psutil.Process(pid) for pid in pids]


def cpu_seconds(top: psutil.Process) -> float:
    return sum(sum(process.cpu_times()[:4]) for process in [top, *top.children(recursive=True)])


async def measure(crowd: Crowd, tops: list[psutil.Process], options: argparse.Namespace) -> None:
    await crowd.warm_up(options.engine)
    idle = tops[0].memory_info().rss
    await crowd.gather(options.games, options.engine)
    await asyncio.sleep(3 + options.pause)
    gc.disable()  # A pause here would be blamed on the site.
    crowd.reset()
    cpu_before, began = [cpu_seconds(top) for top in tops], time.monotonic()
    await asyncio.sleep(options.seconds)
    cpu = [cpu_seconds(top) - before for top, before in zip(tops, cpu_before, strict=True)]
    waits, seconds = list(crowd.waits), time.monotonic() - began
    memory = (tops[0].memory_info().rss - idle) / options.games
    cuts = statistics.quantiles(waits, n=100)
    print(f"{len(waits)} moves in {seconds:.0f} s, {len(crowd.errors)} errors {crowd.errors[:3]}")
    print(f"Until both players have a move: p50 {cuts[49] * 1e3:.1f}, p99 {cuts[98] * 1e3:.1f} ms")
    if options.engine:
        print(f"Meanwhile: {crowd.master_moves} moves against Master, {crowd.reviews} reviews")
    else:
        print(f"Moves per CPU-second: {len(waits) / sum(cpu):.0f} (site {cpu[0]:.1f} s", end="")
        print(f", database {cpu[1]:.1f} s)" if cpu[1:] else ")")
    print(f"Memory: {idle / 1e6:.0f} MB idle, and {memory / 1e3:.0f} KB per connected game")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=["sqlite", "postgres"], default="sqlite")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--pause", type=float, default=0, help="seconds between a game's moves")
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--via", choices=["http", "stream"], default="http")
    parser.add_argument("--engine", type=int, default=0, help="Master games to run flat out too")
    options = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)

    async def run(url: str, tops: list[psutil.Process]) -> None:
        async with Crowd(url, options.pause, options.via == "stream") as crowd:
            await measure(crowd, tops, options)

    with running_site(options.database) as (site, tops):
        uvloop.run(run(site.url, tops))


if __name__ == "__main__":
    main()
