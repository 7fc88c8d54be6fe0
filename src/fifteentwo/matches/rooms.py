"""The matches in memory, kept in step with the database."""

import asyncio
import time
from collections.abc import Callable, Collection, Sequence

from fifteentwo.rules import CribbageError
from fifteentwo.storage import matches as stored
from fifteentwo.storage.database import Database

from . import clock
from .background import Background
from .change import Change, is_id, new_id
from .events import MatchEvent
from .match import Match
from .refusals import Refusal
from .room import NoSuchMatch, Room
from .settings import stored_settings

IDLE_SECONDS = 60
"""How long a match that nobody is watching stays in memory."""


class Rooms:
    def __init__(
        self, database: Database, background: Background, lobby_changed: Callable[[], None]
    ) -> None:
        self.server_id = new_id()
        self.loaded: dict[str, Room] = {}
        self.entries_committed = 0
        self._database = database
        self._background = background
        self._lobby_changed = lobby_changed

    async def get(self, match_id: str) -> Room:
        """The match, with everything that any process has acknowledged so far."""
        room = self._room(match_id)
        if self._database.shared or room.behind or room.lock.locked():
            async with room.lock:
                if self._database.shared or room.behind:
                    await self._catch_up(room)
        return room

    async def create(self, change: Change) -> Room:
        entry = change.entry()
        await self._database.append(entry)
        room = self._room(change.match_id)
        if not room.match.position:
            room.stale, room.seats = False, change.seats
            room.advance(change.match, change.events)
        if "listed_at" in entry.row:
            self._lobby_changed()
        return room

    async def change(self, match_id: str, decide: Callable[[Room, Change], None]) -> Room:
        """Commit what `decide` drafts. It is asked again if the match moved on meanwhile."""
        room = self._room(match_id)
        async with room.lock:
            # Trust the cache first: if it is behind, the commit fails. Only a refusal, or
            # finding nothing to do, needs checking against the database.
            certain = not self._database.shared
            while True:
                if room.behind:
                    await self._catch_up(room)
                    certain = True
                change = Change(room.id, room.match, room.seats, clock.now())
                try:
                    decide(room, change)
                except (Refusal, CribbageError):
                    if certain:
                        raise
                else:
                    if await self._commit(room, change) if change.actions else certain:
                        return room
                room.stale = True

    async def _commit(self, room: Room, change: Change) -> bool:
        entry = change.entry()
        try:
            if not await self._database.append(entry):
                return False
        except BaseException:
            room.stale = True  # It may have been stored all the same.
            raise
        self.entries_committed += 1
        room.seats = change.seats
        room.advance(change.match, change.events)
        if "listed_at" in entry.row:
            self._lobby_changed()
        self._refresh_if_watched(room)
        return True

    async def events(self, room: Room, after: int) -> list[MatchEvent]:
        """Every event after `after`, up to the room's newest at the moment of returning."""
        events: list[MatchEvent] = []
        while after < room.match.seq - len(room.recent):
            bodies = await self._database.read(stored.log_from, room.id, 0)
            if not bodies:
                raise NoSuchMatch
            everything = await _replay(Match(room.match.settings), bodies[: room.match.position])
            events += everything[after:]
            after = max(after, len(everything))
        return events + [event for event in room.recent if event.public["seq"] > after]

    def hear(self, match_id: str, position: int | None) -> None:
        """Another process has lengthened a match's log, or changed who is connected to it."""
        if room := self.loaded.get(match_id):
            if position is None:
                room.stale = True
            else:
                room.heard = max(room.heard, position)
            # Our own commit is often heard of before it returns; it then checks for itself.
            if position is None or not room.lock.locked():
                self._refresh_if_watched(room)

    def doubt(self, player_ids: Collection[str] | None = None) -> None:
        """Read again the matches of these players, or all of them."""
        for room in self.loaded.values():
            if player_ids is None or any(seat and seat.id in player_ids for seat in room.seats):
                room.stale, room.recent = True, []
                self._refresh_if_watched(room)

    def tidy(self) -> None:
        """Let idle matches leave memory, and retry any refresh that failed."""
        idle_since = time.monotonic() - IDLE_SECONDS
        for room in list(self.loaded.values()):
            if room.watchers:
                self._refresh_if_watched(room)
            elif room.used_at < idle_since and not room.lock.locked():
                del self.loaded[room.id]

    def _room(self, match_id: str) -> Room:
        room = self.loaded.get(match_id)
        if room is None:
            if not is_id(match_id):
                raise NoSuchMatch
            room = self.loaded[match_id] = Room(match_id)
        room.used_at = time.monotonic()
        return room

    def _refresh_if_watched(self, room: Room) -> None:
        async def refresh() -> None:
            while room.behind:
                async with room.lock:
                    if room.behind:
                        await self._catch_up(room)

        if room.behind and room.watchers:
            self._background.run(("refresh", room.id), refresh)

    async def _catch_up(self, room: Room) -> None:
        """Read what is new. The caller holds the room's lock."""
        match, people = room.match.copy(), (room.seats, room.connected_elsewhere)
        # Cleared before reading, so that a doubt raised meanwhile is not lost.
        stale, room.stale, room.heard = room.stale or not match.position, False, 0
        try:
            bodies = (
                [] if stale else await self._database.read(stored.log_from, room.id, match.position)
            )
            if stale or (bodies and match.status == "open"):
                bodies = await self._load(room, match)
            events = await _replay(match, bodies)
        except BaseException:
            room.stale = True
            raise
        if events or people != (room.seats, room.connected_elsewhere):
            room.advance(match, events)
        if room.behind:
            self._refresh_if_watched(room)

    async def _load(self, room: Room, match: Match) -> Sequence[str]:
        found = await self._database.read(stored.load_match, room.id, match.position)
        if not found:
            self.loaded.pop(room.id, None)
            for watcher in room.watchers:
                watcher.drop()
            raise NoSuchMatch
        if self._database.shared:
            elsewhere = self._database.read(stored.seats_present_elsewhere, room.id, self.server_id)
            room.connected_elsewhere = tuple(sorted(await elsewhere))
        match.settings, room.seats = stored_settings(found.settings), found.seats
        return found.bodies


async def _replay(match: Match, bodies: Sequence[str]) -> list[MatchEvent]:
    events = []
    for number, body in enumerate(bodies, 1):
        events += match.replay(body)
        if number % 50 == 0:
            await asyncio.sleep(0)  # A long match must not hold up the others.
    return events
