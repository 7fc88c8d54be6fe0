"""Acting on matches that have come due: time-outs, stale offers, and CPU turns left unmade."""

import asyncio
from functools import partial

from fifteentwo.match.deadlines import ENGINE_RETRY
from fifteentwo.match.times import SECOND
from fifteentwo.storage.database.database import Database
from fifteentwo.storage.queries import matches as stored

from .. import wall_clock
from ..background import attempt
from .cpu_turns import CpuTurns
from .rooms import Rooms

DUE_AT_ONCE = 100


class Timekeeper:
    def __init__(self, database: Database, rooms: Rooms, cpu_turns: CpuTurns) -> None:
        self._database = database
        self._rooms = rooms
        self._cpu_turns = cpu_turns
        self._started_at = wall_clock.now()

    async def act_on_whatever_is_due(self) -> None:
        while await self._database.read(stored.anything_due, wall_clock.now()):
            now = wall_clock.now()
            due = await self._database.write(stored.claim_due, now, now + ENGINE_RETRY, DUE_AT_ONCE)
            await asyncio.gather(*(attempt(partial(self._keep_time, each)) for each in due))
            if len(due) < DUE_AT_ONCE:
                break

    async def _keep_time(self, match_id: str) -> None:
        down_until = max(self._started_at, int(self._database.failed_at * SECOND))
        room = await self._rooms.change(match_id, lambda _, draft: draft.keep_time(down_until))
        self._cpu_turns.take_if_owed(room)
