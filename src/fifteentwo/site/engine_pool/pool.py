"""The engine's processes: loading them, handing them jobs, and replacing any that fails."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, ParamSpec, TypeVar

from fifteentwo.engine.steps import Steps
from fifteentwo.refusals import Refusal

from .inside import Order
from .jobs import Asker, Job, Jobs, Rank
from .process import EngineProcess, ProcessLost

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

LOADING_PATIENCE_SECONDS = 20
IDLE_CHECK_SECONDS = 2.0
MOST_CPU_SECONDS_TO_LOAD = 600
MOST_CPU_SECONDS_A_SLICE = 10.0
FIRST_RETRY_SECONDS = 1.0
LONGEST_RETRY_SECONDS = 30


@dataclass
class _Slot:
    """The state of whichever process fills one of the pool's places."""

    ready: bool = False
    load_failed: bool = False
    fault: str | None = None
    """What went wrong with the last process, until another has loaded."""
    cache_fault: str | None = None


class Place:
    """A place in the queue for the engine, which is good for one job."""

    def __init__(self, run: Callable[[Callable[[], object]], Awaitable[Any]]) -> None:
        self._run = run

    def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Awaitable[T]:
        return self._run(partial(job, *args, **kwargs))

    def run_steps(
        self, job: Callable[P, Steps[T]], *args: P.args, **kwargs: P.kwargs
    ) -> Awaitable[T]:
        return self._run(partial(job, *args, **kwargs))


class EnginePool:
    """A job is a module-level function that returns plain data. A long one comes in `Steps`.

    Each process calls `load` before it takes any job. That returns why the cache of compiled code
    cannot be written, or None if it can.
    """

    def __init__(self, processes: int, load: Callable[[], str | None]) -> None:
        self.processes_lost = 0
        self._load = load
        self._slots = [_Slot() for _ in range(processes)]
        self._jobs = Jobs()
        self._keepers: list[asyncio.Task[None]] = []
        self._work_came = asyncio.Event()
        # Processes load one at a time, so that the first compiles and the rest read its cache.
        self._loading = asyncio.Lock()

    @property
    def ready(self) -> int:
        """How many processes can take jobs."""
        return sum(slot.ready for slot in self._slots)

    @property
    def fault(self) -> str | None:
        """Why a process is out of action. It is None while one loads for the first time."""
        return next((slot.fault for slot in self._slots if slot.fault), None)

    @property
    def cache_fault(self) -> str | None:
        return next((slot.cache_fault for slot in self._slots if slot.cache_fault), None)

    @property
    def turns_waiting(self) -> int:
        return len(self._jobs.queues[Rank.TURN])

    @property
    def analyses_waiting(self) -> int:
        return len(self._jobs.queues[Rank.QUESTION]) + len(self._jobs.queues[Rank.BACKGROUND])

    def start(self) -> None:
        """Begin loading the engine, which the first time on a machine means compiling it."""
        if not self._keepers:
            self._keepers = [asyncio.create_task(self._keep_filled(slot)) for slot in self._slots]

    async def close(self) -> None:
        """End the engine's processes for good, without waiting for their jobs."""
        for keeper in self._keepers:
            keeper.cancel()
        await asyncio.gather(*self._keepers, return_exceptions=True)
        for job in self._jobs:
            self._jobs.end(job, error=Refusal("engine_restarting"))

    async def take_turn(
        self, player: str, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Work out the CPU's move against `player`, however long the engine takes to load."""
        with self._holding(self._jobs.add_turn(player)) as place:
            return await place.run(job, *args, **kwargs)

    @contextmanager
    def place(self, kind: str, asker: Asker, background: bool = False) -> Iterator[Place]:
        """Refuses at once if the asker has too many. Leaving gives up the job, begun or not."""
        rank = Rank.BACKGROUND if background else Rank.QUESTION
        with self._holding(self._jobs.add(rank, kind, asker)) as place:
            yield place

    @contextmanager
    def _holding(self, job: Job) -> Iterator[Place]:
        if job.outcome.done():
            raise job.outcome.result()[1]
        try:
            yield Place(partial(self._run, job))
        finally:
            self._jobs.end(job)

    async def _run(self, job: Job, work: Callable[[], object]) -> object:
        job.work = work
        self.start()
        self._work_came.set()
        self._refuse_if_unavailable()
        while not (await asyncio.wait([job.outcome], timeout=LOADING_PATIENCE_SECONDS))[0]:
            if job.rank == Rank.QUESTION and not self.ready:
                raise Refusal("engine_loading")
        result, error = job.outcome.result()
        if error:
            raise error
        return result

    def _refuse_if_unavailable(self) -> None:
        if not self.ready and any(slot.load_failed for slot in self._slots):
            for job in [*self._jobs.queues[Rank.QUESTION], *self._jobs.queues[Rank.BACKGROUND]]:
                if job.work:
                    self._jobs.end(job, error=Refusal("engine_unavailable", fault=self.fault))

    async def _keep_filled(self, slot: _Slot) -> None:
        delay = FIRST_RETRY_SECONDS
        while True:
            try:
                await self._run_a_process(slot)
            except ProcessLost as lost:
                slot.fault, cause = str(lost), ""
            except Exception as error:
                # The error may name files, so it goes in the log but is not told to visitors.
                slot.fault, cause = "could not load", f" ({type(error).__name__}: {error})"
            self.processes_lost += 1
            slot.load_failed, slot.ready = not slot.ready, False
            if slot.load_failed:
                log.error("The engine's process %s%s. Next try in %g s.", slot.fault, cause, delay)
                self._refuse_if_unavailable()
                await asyncio.sleep(delay)
                delay = min(2 * delay, LONGEST_RETRY_SECONDS)
            else:
                log.error("The engine's process %s%s, and is being replaced.", slot.fault, cause)
                delay = FIRST_RETRY_SECONDS

    async def _run_a_process(self, slot: _Slot) -> None:
        """Start a process, load it, and hand it jobs until it fails."""
        process = None
        try:
            async with self._loading:
                process = EngineProcess()
                loaded = await process.ask(Order(0, self._load), MOST_CPU_SECONDS_TO_LOAD)
            if loaded.error:
                raise loaded.error
            if slot.fault:
                log.warning("The engine's process is working again.")
            slot.ready, slot.load_failed, slot.fault = True, False, None
            slot.cache_fault = loaded.result
            await self._hand_out_jobs(process)
        finally:
            if process:
                await process.end()

    async def _hand_out_jobs(self, process: EngineProcess) -> None:
        begun: set[Job] = set()
        while True:
            job = await self._next_job(process)
            abandoned = {each for each in begun if each.outcome.done()}
            begun -= abandoned
            # With no job, the process is asked for something trifling, to show that it still can.
            number, work = (job.number, None if job.process else job.work) if job else (0, int)
            order = Order(number, work, tuple(each.number for each in abandoned))
            if job:
                job.process = process
                begun.add(job)
            began = time.monotonic()
            try:
                reply = await process.ask(order, MOST_CPU_SECONDS_A_SLICE)
            except ProcessLost:
                self._start_over(begun, job)
                raise
            if job:
                self._jobs.note_slice(job, time.monotonic() - began)
                if reply.finished:
                    self._jobs.end(job, reply.result, reply.error)

    async def _next_job(self, process: EngineProcess) -> Job | None:
        """None if there has been none for a while."""
        with suppress(TimeoutError):
            async with asyncio.timeout(IDLE_CHECK_SECONDS):
                while not (job := self._jobs.next_for(process)):
                    self._work_came.clear()
                    await self._work_came.wait()
                return job
        return None

    def _start_over(self, begun: set[Job], running: Job | None) -> None:
        """Give a lost process's jobs to another, unless one seems to be what brings them down."""
        for job in begun:
            job.process = None
        if running:
            running.processes_lost += 1
            if running.processes_lost > 1:
                self._jobs.end(running, error=Refusal("engine_restarting"))
        self._work_came.set()
