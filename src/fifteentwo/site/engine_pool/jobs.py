"""The jobs that wait for the engine: which goes next, and which is refused."""

import asyncio
import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, NamedTuple

from fifteentwo.refusals import Refusal

from .fair_queue import FairQueue

MOST_FOR_AN_ASKER = 8
MOST_FOR_AN_ADDRESS = 64
MOST_IN_ALL = 256
"""The most jobs that may wait. Each of these limits is counted apart for each kind of question."""


class Rank(IntEnum):
    TURN = 0
    QUESTION = 1
    BACKGROUND = 2


MOST_SECONDS_PASSED_OVER = {Rank.QUESTION: 0.05, Rank.BACKGROUND: 1.0}
"""After this much work of higher ranks a rank gets one slice, so that none can be shut out."""


class Asker(NamedTuple):
    """Whose share of the engine a question comes out of."""

    address: str
    player: str | None
    """Everyone at an address who has no token shares the one player's share of None."""
    port: int = 0
    """It tells apart the connections of those who have no token. Behind a proxy it is 0."""


@dataclass(eq=False)
class Job:
    rank: Rank
    outcome: asyncio.Future[Any] = field(default_factory=asyncio.Future)
    number: int = field(default_factory=itertools.count(1).__next__)
    work: Callable[[], object] | None = None
    """None while the site is still gathering what the job needs."""
    process: object = None
    """The process that has begun it, which alone can go on with it."""
    processes_lost: int = 0


class Jobs:
    def __init__(self) -> None:
        self.queues: dict[Rank, FairQueue[Job]] = {rank: FairQueue() for rank in Rank}
        self._passed_over = dict.fromkeys(MOST_SECONDS_PASSED_OVER, 0.0)

    def __iter__(self) -> Iterator[Job]:
        """A copy, so that jobs can be ended along the way."""
        return iter([job for queue in self.queues.values() for job in queue])

    def add_turn(self, player: str) -> Job:
        """A turn is never refused: a match has only one, and a player only so many matches."""
        job = Job(Rank.TURN)
        self.queues[job.rank].add(job, (player,))
        return job

    def add(self, rank: Rank, kind: str, asker: Asker) -> Job:
        """Where there are then too many, whoever has the most loses one, which may be this one."""
        job, queue = Job(rank), self.queues[rank]
        # Without a token or a port there is no telling who is who, so each job stands alone.
        path = (kind, asker.address, asker.player, asker.player or asker.port or job)
        queue.add(job, path)
        if extra := queue.one_too_many(path, MOST_FOR_AN_ASKER):
            self.end(extra, error=Refusal("too_many_questions", retry_seconds=1))
        elif extra := queue.one_too_many(path[:2], MOST_FOR_AN_ADDRESS):
            self.end(extra, error=Refusal("too_many_questions_here", retry_seconds=1))
        elif extra := queue.one_too_many(path[:1], MOST_IN_ALL):
            self.end(extra, error=Refusal("engine_busy"))
        return job

    def next_for(self, process: object) -> Job | None:
        overdue = [
            rank
            for rank, most in MOST_SECONDS_PASSED_OVER.items()
            if self._passed_over[rank] >= most
        ]
        for rank in (*overdue, *Rank):
            for job in self.queues[rank]:
                if job.work and job.process in (None, process):
                    self.queues[rank].served(job)
                    return job
        return None

    def note_slice(self, job: Job, seconds: float) -> None:
        for rank in self._passed_over:
            if rank == job.rank or not self.queues[rank]:
                self._passed_over[rank] = 0
            elif rank > job.rank:
                self._passed_over[rank] += seconds

    def end(self, job: Job, result: object = None, error: Exception | None = None) -> None:
        """Take a job out of its queue, if it is still there, and tell whoever waits for it."""
        if job in self.queues[job.rank]:
            self.queues[job.rank].remove(job)
            job.outcome.set_result((result, error))
