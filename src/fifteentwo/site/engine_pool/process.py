"""One of the engine's processes, as the site sees it: given orders, and watched as it obeys."""

import asyncio
import multiprocessing
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.connection import wait
from typing import TypeVar, cast

import psutil

from .inside import Order, Reply, serve

T = TypeVar("T")

LOOK_SECONDS = 1.0
FROZEN_LOOKS = 8
"""A process is frozen if it owes a reply, and this many looks in a row find it has used no CPU.

One that is only slow, as when it compiles on a busy host, still uses some. Looks are counted
instead of seconds, so that a pause of the whole machine is not held against it.
"""


class ProcessLost(Exception):
    """The process is of no more use. The message completes "The engine's process …"."""


class EngineProcess:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=serve, args=[theirs], daemon=True)
        with theirs:
            self._process.start()
        # Sending as well as receiving can block when the other end is frozen.
        self._thread = ThreadPoolExecutor(1, "engine")

    def send(self, order: Order) -> asyncio.Future[Reply]:
        return asyncio.get_running_loop().run_in_executor(self._thread, self._exchange, order)

    async def ask(self, order: Order, most_cpu_seconds: float) -> Reply:
        reply = self.send(order)
        readings: list[float] = []
        try:
            while not (await asyncio.wait([reply], timeout=LOOK_SECONDS))[0]:
                readings.append(self._cpu_seconds())
                if readings[-FROZEN_LOOKS:].count(readings[-1]) == FROZEN_LOOKS:
                    raise ProcessLost("froze")
                if readings[-1] - readings[0] > most_cpu_seconds:
                    raise ProcessLost("was stuck in a loop")
            return reply.result()
        finally:
            reply.cancel()

    async def end(self) -> None:
        # It has nothing to save, and if it is frozen it would heed no gentler signal.
        self._process.kill()
        # The thread first comes out of any exchange, which the process's death breaks off.
        closed = self._thread.submit(self._close)
        self._thread.shutdown(wait=False)
        await asyncio.shield(asyncio.wrap_future(closed))

    def _close(self) -> None:
        self._pipe.close()
        self._process.join()

    def _exchange(self, order: Order) -> Reply:
        try:
            self._pipe.send(order)
            # On Windows the pipe never breaks if the process dies before taking up its end.
            if self._pipe not in wait([self._pipe, self._process.sentinel]):
                raise EOFError
            reply: Reply = self._pipe.recv()
        except (EOFError, OSError):
            raise ProcessLost("died") from None
        except Exception as error:
            # The job or its error could not be pickled, which is no fault of the process.
            return Reply(True, error=error)
        return reply

    def _cpu_seconds(self) -> float:
        try:
            used = psutil.Process(self._process.pid).cpu_times()
        except psutil.NoSuchProcess:
            raise ProcessLost("died") from None
        return used.user + used.system


async def run_apart(job: Callable[[], T]) -> T:
    """Do one job in a new process, which may wait as long as it likes. Cancelling kills it."""
    process = EngineProcess()
    try:
        reply = await process.send(Order(0, job))
    finally:
        await process.end()
    if reply.error:
        raise reply.error
    return cast(T, reply.result)
