"""The engine's own processes, so that neither compiling nor thinking holds up a move."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import ParamSpec, TypeVar

from .refusals import Busy

P = ParamSpec("P")
T = TypeVar("T")

MOST_TURNS_WAITING = 200
MOST_ANALYSES_WAITING = 16
LOADING_PATIENCE_SECONDS = 20


class EnginePool:
    """Jobs are module-level functions that import the engine inside, and return plain data."""

    def __init__(self, processes: int) -> None:
        self.turns_waiting = 0
        self.analyses_waiting = 0
        self._processes = processes
        self._executor: ProcessPoolExecutor | None = None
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
            self._executor = ProcessPoolExecutor(self._processes, context, _settle_in)
            self._loading = asyncio.wrap_future(self._executor.submit(_warm_up))
        return self._loading

    async def take_turn(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        if self.turns_waiting >= MOST_TURNS_WAITING:
            raise Busy("The CPU is busy.")
        self.turns_waiting += 1
        try:
            return await self._run(partial(job, *args, **kwargs))
        finally:
            self.turns_waiting -= 1

    async def analyse(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a hint, review or study question, or raise `Busy` if too many are waiting."""
        if self.analyses_waiting >= MOST_ANALYSES_WAITING:
            raise Busy("The coach is busy. Try again in a moment.")
        self.analyses_waiting += 1
        try:
            if not (await asyncio.wait([self.start()], timeout=LOADING_PATIENCE_SECONDS))[0]:
                raise Busy("The coach is still getting ready. Try again in a moment.")
            async with self._analysing:
                return await self._run(partial(job, *args, **kwargs))
        finally:
            self.analyses_waiting -= 1

    async def _run(self, job: Callable[[], T]) -> T:
        loading, executor = self.start(), self._executor
        try:
            await asyncio.shield(loading)
            return await asyncio.get_running_loop().run_in_executor(executor, job)
        except BrokenProcessPool:
            if executor is self._executor:
                self.close()
            raise Busy("The engine is restarting. Try again in a moment.") from None

    def close(self) -> None:
        if self._executor and self._loading:
            self._loading.cancel()
            self._executor.shutdown(wait=False, cancel_futures=True)
            # Not waited for: it may be a minute into compiling, and it holds nothing.
            for process in multiprocessing.active_children():
                process.kill()
        self._executor = self._loading = None


def _settle_in() -> None:
    """Yield the processor to the server, and die with it, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=follow_parent, daemon=True).start()


def _warm_up() -> None:
    from fifteentwo.engine.analysis import warm_up

    warm_up()
