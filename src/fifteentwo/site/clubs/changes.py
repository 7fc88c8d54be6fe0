"""Changing a stored competition, so that two who do so at once both take effect."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from weakref import WeakValueDictionary

from fifteentwo.clubs import bracket, running
from fifteentwo.clubs.competition import Competition, write_competition
from fifteentwo.match import log
from fifteentwo.match.draft import Draft
from fifteentwo.match.times import SECOND
from fifteentwo.refusals import Refusal
from fifteentwo.storage.database.database import Database, Transaction
from fifteentwo.storage.errors import UnavailableError
from fifteentwo.storage.queries import competitions as stored
from fifteentwo.storage.queries.competitions import Stored
from fifteentwo.storage.queries.users import User

from .. import wall_clock
from ..live import Room, Rooms
from ..receipts import Receipt
from .access import Opened, open_competition
from .views import places_in_words

ATTEMPTS = 30
MOST_COMPETITIONS = 5000
MOST_MEGABYTES = 50
"""The size of all a club's competitions together. A night for 30 takes about 25 KB."""

Act = Callable[[Opened], None]
"""Changes the competition in place, or refuses. It may be called again, on a newer one."""


class Changes:
    def __init__(self, database: Database, rooms: Rooms) -> None:
        self._database = database
        self._rooms = rooms
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def lock(self, competition_id: str) -> asyncio.Lock:
        """The lock only saves retries. The stored version is what keeps changes apart."""
        return self._locks.setdefault(competition_id, asyncio.Lock())

    async def make(
        self,
        user: User | None,
        competition_id: str,
        act: Act,
        *,
        key: str | None = None,
        undo: bool = False,
        receipt: Receipt | None = None,
    ) -> Opened:
        """Without `undo`, a change that would take back someone's place in a bracket is refused."""
        by = user.id if user else ""

        def work_out(opened: Opened) -> Stored:
            before, now = bracket.layout(opened.competition), wall_clock.now()
            act(opened)
            running.follow_through(opened.competition, by, now)
            if not undo and (lost := bracket.undone(before, bracket.layout(opened.competition))):
                raise Refusal("would_undo", places=places_in_words(opened, lost, len(before)))
            return to_row(opened.row, opened.competition, now)

        def store(transaction: Transaction, was: Stored, row: Stored) -> bool:
            if replaced := stored.replace(transaction, row):
                if row.status != was.status == "open":
                    require_room(transaction, row.club_id)
                (receipt or Receipt()).keep(transaction, by, None)
            return replaced

        async with self.lock(competition_id):
            for attempt in range(ATTEMPTS):
                opened = await self._database.read(open_competition, competition_id, user, key)
                was, in_play = opened.row, opened.competition.matches
                row = await asyncio.to_thread(work_out, opened)
                if row._replace(due_at=was.due_at) == was:
                    return opened
                if await self._database.write(store, was, row):
                    opened.row = row._replace(version=row.version + 1)
                    await self.call_off(in_play - opened.competition.matches)
                    return opened
                await asyncio.sleep(0.01 * attempt)
        raise UnavailableError("other processes keep changing this competition")

    async def call_off(self, match_ids: Iterable[str]) -> None:
        """Nobody is left playing a game that no longer counts. If this fails, its clock ends it."""

        def stop(_: Room, draft: Draft) -> None:
            if not draft.match.over:
                draft.add(log.CallOffAction([]))

        for match_id in match_ids:
            with suppress(Refusal, UnavailableError):
                await self._rooms.change(match_id, stop)


def to_row(was: Stored, competition: Competition, now: int) -> Stored:
    body, plan = write_competition(competition), competition.plan
    starts, begins = plan.time_of(0), competition.status != was.status == "open"
    online = plan.online or any(pairing.online for _, pairing in competition.all_pairings())
    return was._replace(
        status=competition.status,
        held_at=round(starts.timestamp() * SECOND) if starts else now if begins else was.held_at,
        size=len(body),
        due_at=now if online and competition.status == "playing" else None,
        body=body,
    )


def require_room(transaction: Transaction, club_id: str) -> None:
    number, size = stored.room_used(transaction, club_id)
    if number > MOST_COMPETITIONS:
        raise Refusal("club_is_full", most=f"{MOST_COMPETITIONS:,}", things="competitions")
    if size > MOST_MEGABYTES * 10**6:
        raise Refusal("club_is_full", most=MOST_MEGABYTES, things="MB of competitions")
