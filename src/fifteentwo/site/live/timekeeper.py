"""Acting on matches that have come due: time-outs, stale offers, and CPU turns left unmade."""

import asyncio
import time
from functools import partial

from fifteentwo.match.deadlines import ENGINE_RETRY
from fifteentwo.match.time_outs import keep_time
from fifteentwo.storage.database.database import STALL_SECONDS, Database
from fifteentwo.storage.queries import counters
from fifteentwo.storage.queries import matches as stored

from .. import wall_clock
from ..background import attempt
from .cpu_turns import CpuTurns
from .rooms import Rooms

DUE_AT_ONCE = 100
TICK_SECONDS = 0.25
_TROUBLE = "trouble until"


class Timekeeper:
    def __init__(self, database: Database, rooms: Rooms, cpu_turns: CpuTurns) -> None:
        self._database = database
        self._rooms = rooms
        self._cpu_turns = cpu_turns
        self._started_at = wall_clock.now()
        self._trouble_until = 0
        """The last moment at which any process is known to have been unable to take moves."""
        self._trouble_stored = 0
        self._ticked_at = time.time()
        database.on_trouble = self._note_trouble

    async def tick(self) -> None:
        # A long gap means that this process was itself stopped, as on a laptop that was shut.
        if time.time() - self._ticked_at > TICK_SECONDS + STALL_SECONDS:
            self._note_trouble()
        try:
            await self._act_on_whatever_is_due()
        finally:
            self._ticked_at = time.time()

    def _note_trouble(self) -> None:
        self._trouble_until = wall_clock.now()

    async def _act_on_whatever_is_due(self) -> None:
        # Another process may be the one to find a clock run out, so it must know of trouble here.
        if self._database.shared and (until := self._trouble_until) > self._trouble_stored:
            await self._database.write(counters.raise_to, _TROUBLE, until)
            self._trouble_stored = until
        while await self._database.read(stored.anything_due, wall_clock.now()):
            now = wall_clock.now()
            due = await self._database.write(stored.claim_due, now, now + ENGINE_RETRY, DUE_AT_ONCE)
            if self._database.shared:
                self._trouble_stored = await self._database.read(counters.value_of, _TROUBLE)
                self._trouble_until = max(self._trouble_until, self._trouble_stored)
            await asyncio.gather(*(attempt(partial(self._keep_time, each)) for each in due))
            if len(due) < DUE_AT_ONCE:
                break

    async def _keep_time(self, match_id: str) -> None:
        room = await self._rooms.change(
            match_id, lambda _, draft: keep_time(draft, self._started_at, self._trouble_until)
        )
        self._cpu_turns.take_if_owed(room)
