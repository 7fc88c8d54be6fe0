"""The queue in front of the engine's processes."""

import asyncio
import multiprocessing
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import ParamSpec, TypeVar

import pebble

from fifteentwo.refusals import Refusal

from .inside import load_engine, settle_in

P = ParamSpec("P")
T = TypeVar("T")

MOST_TURNS_WAITING = 200
MOST_ANALYSES_WAITING = 16
LOADING_PATIENCE_SECONDS = 20

# A process that is compiling does not heed a request to stop, and it has nothing to save.
pebble.CONSTS.term_timeout = 0.1


class EnginePool:
    """Jobs are module-level functions that import the engine inside, and return plain data."""

    def __init__(self, processes: int, load: Callable[[], None] = load_engine) -> None:
        self.turns_waiting = 0
        self.analyses_waiting = 0
        self._processes = processes
        self._load = load
        self._pool: pebble.ProcessPool | None = None
        self._loading: asyncio.Future[None] | None = None
        # Analyses go in one at a time, so a CPU's turn never queues behind several.
        self._analysing = asyncio.Semaphore(processes)

    @property
    def ready(self) -> bool:
        return self._loading is not None and self._loading.done()

    def start(self) -> asyncio.Future[None]:
        """Begin loading the engine, which the first time on a machine means compiling it."""
        if not self._loading:
            context = multiprocessing.get_context("spawn")
            self._pool = pebble.ProcessPool(self._processes, 0, settle_in, context=context)
            self._loading = asyncio.wrap_future(self._pool.schedule(self._load))
        return self._loading

    async def take_turn(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        if self.turns_waiting >= MOST_TURNS_WAITING:
            raise Refusal("engine_busy")
        self.turns_waiting += 1
        try:
            return await self._run(partial(job, *args, **kwargs))
        finally:
            self.turns_waiting -= 1

    async def analyse(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a hint, review or study question, or refuse if too many are waiting."""
        if self.analyses_waiting >= MOST_ANALYSES_WAITING:
            raise Refusal("engine_busy")
        self.analyses_waiting += 1
        try:
            if not (await asyncio.wait([self.start()], timeout=LOADING_PATIENCE_SECONDS))[0]:
                raise Refusal("engine_loading")
            async with self._analysing:
                return await self._run(partial(job, *args, **kwargs))
        finally:
            self.analyses_waiting -= 1

    async def close(self) -> None:
        """End the engine's processes, without waiting for their jobs."""
        pool, loading, self._pool, self._loading = self._pool, self._loading, None, None
        if pool and loading:
            loading.cancel()
            pool.stop()  # type: ignore[no-untyped-call]
            await asyncio.to_thread(pool.join)

    async def _run(self, job: Callable[[], T]) -> T:
        loading, pool = self.start(), self._pool
        assert pool
        try:
            await asyncio.shield(loading)
            # Shielded, because pebble ends a process whose job is cancelled.
            return await asyncio.shield(asyncio.wrap_future(pool.schedule(job)))
        except (pebble.ProcessExpired, BrokenProcessPool):
            if pool is self._pool:
                await self.close()
            raise Refusal("engine_restarting") from None
