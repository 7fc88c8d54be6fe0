"""Work that nobody waits for."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable

from fifteentwo.refusals import Refusal
from fifteentwo.storage.errors import UnavailableError

log = logging.getLogger(__name__)

Job = Callable[[], Awaitable[object]]


class Background:
    """Runs jobs by name. A job asked for while it is running runs once more afterwards."""

    def __init__(self) -> None:
        self._running: dict[Hashable, asyncio.Task[None]] = {}
        self._again: set[Hashable] = set()
        self._stopped = False

    def run(self, name: Hashable, job: Job) -> None:
        if name in self._running:
            self._again.add(name)
        elif not self._stopped:
            self._running[name] = asyncio.create_task(self._run(name, job))

    def every(self, seconds: float, job: Job) -> None:
        async def repeat() -> None:
            while True:
                await attempt(job)
                await asyncio.sleep(seconds)

        self.run(job, repeat)

    async def stop(self) -> None:
        self._stopped = True
        tasks = list(self._running.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _run(self, name: Hashable, job: Job) -> None:
        try:
            await attempt(job)
            while name in self._again:
                self._again.remove(name)
                await attempt(job)
        finally:
            del self._running[name]


async def attempt(job: Job) -> None:
    """Run a job whose failure is not fatal: whatever it left undone stays due in the database."""
    try:
        await job()
    except (UnavailableError, Refusal):
        pass
    except Exception:
        log.exception("A background job failed")
