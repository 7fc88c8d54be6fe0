"""The matches in memory, kept in step with the database."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable, Collection, Sequence
from functools import partial

from fifteentwo.match.draft import Draft
from fifteentwo.match.ids import new_id
from fifteentwo.match.match import Match, Told
from fifteentwo.match.settings import stored_settings
from fifteentwo.match.terms import Challenged
from fifteentwo.match.walk import at_the_start, walk
from fifteentwo.refusals import Refusal
from fifteentwo.rules import CribbageError
from fifteentwo.storage.database.database import Database, Transaction
from fifteentwo.storage.errors import UnavailableError
from fifteentwo.storage.queries import matches as stored
from fifteentwo.storage.queries.entries import Append, append_and, append_entries
from fifteentwo.storage.queries.ratings import RatingRule

from .. import wall_clock
from ..background import Background
from ..chance import CHANCE
from .appends import to_append
from .room import Room

IDLE_SECONDS = 60
"""How long a match that nobody is watching stays in memory."""

REPLAYS_AT_ONCE = 2
"""How many whole logs may be in memory for readers at one time."""
_RETRY_DELAYS = (0, 0, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.6, 0.6)
"""The seconds before each attempt at a change. Another process's commit is soon over."""

Decide = Callable[[Room, Draft], None]
"""Adds to a draft whatever should happen next, or refuses."""
Also = Callable[[Transaction, Draft], None]
"""Runs in the transaction that stores a draft, and may refuse it."""


class Rooms:
    def __init__(
        self,
        database: Database,
        background: Background,
        rating_rule: RatingRule,
        lobby_changed: Callable[[], None],
        notice_delay: int = 0,
    ) -> None:
        self.server_id = new_id(CHANCE)
        self.loaded: dict[str, Room] = {}
        self.entries_committed = 0
        self._database = database
        self._background = background
        self._to_append = partial(to_append, rating_rule=rating_rule, notice_delay=notice_delay)
        self._lobby_changed = lobby_changed
        self._replaying = asyncio.Semaphore(REPLAYS_AT_ONCE)

    async def get(self, match_id: str) -> Room:
        """The match, with everything that any process has acknowledged so far."""
        room = self._room(match_id)
        if self._database.shared or room.behind or room.lock.locked():
            async with room.lock:
                if self._database.shared or room.behind:
                    await self._catch_up(room)
        return room

    async def whole_log(self, room: Room) -> Sequence[str]:
        return await self._database.read(stored.log_from, room.id, 0)

    async def create(self, draft: Draft, also: Also | None = None) -> None:
        append = self._to_append(draft, draft.finish(), None)
        await self._store(append, draft, also)
        room = self._room(draft.match.id)
        if not room.match.length:
            room.stale = False
            room.advance(draft.match, append.row.body, draft.told)
        if append.changes_lobby:
            self._lobby_changed()

    async def create_if(
        self, drafts: Sequence[Draft], first: Callable[[Transaction], bool]
    ) -> None:
        """Store new matches in one transaction, if what is done `first` in it says so."""
        appends = [self._to_append(draft, draft.finish(), None) for draft in drafts]
        await self._database.write(
            lambda stored: first(stored) and appends and append_entries(stored, appends)
        )

    async def change(self, match_id: str, decide: Decide, also: Also | None = None) -> Room:
        """Commit what `decide` drafts. It is asked again if the match moved on meanwhile."""
        room = self._room(match_id)
        async with room.lock:
            # A draft made from an outdated room fails to commit, so the database need not be read
            # first. A refusal or an empty draft commits nothing, so it counts only once the room
            # is known to be up to date.
            up_to_date = not self._database.shared
            for pause in _RETRY_DELAYS:
                if pause:
                    await asyncio.sleep(pause)
                if room.behind:
                    await self._catch_up(room)
                    up_to_date = True
                draft = Draft(room.match, wall_clock.now(), CHANCE)
                try:
                    decide(room, draft)
                except (Refusal, CribbageError):
                    if up_to_date:
                        raise
                else:
                    if draft.actions and await self._commit(room, draft, also):
                        return room
                    if not draft.actions and up_to_date:
                        return room
                room.stale = True
        self._database.on_trouble()
        raise UnavailableError("another transaction is holding this match")

    async def told_since(self, room: Room, seq: int) -> Told:
        """Every event after number `seq`, up to the room's newest at the moment of returning."""
        told: Told = []
        while seq < room.match.seq - len(room.recent):
            async with self._replaying:
                bodies = (await self.whole_log(room))[: room.match.length]
                everything = await _replay(at_the_start(room.match), bodies)
            if len(everything) <= seq:
                # The match has been erased, or put back to an earlier state.
                room.stale = True
                await self.get(room.id)
                return await self.told_since(room, seq - len(told))
            told += everything[seq:]
            seq = len(everything)
        return told + [each for each in room.recent if each.public.seq > seq]

    def hear(self, match_id: str, length: int | None) -> None:
        """Another process has lengthened a match's log or, with None, changed who is connected."""
        if room := self.loaded.get(match_id):
            if length is None:
                room.stale = True
            else:
                room.length_heard_of = max(room.length_heard_of, length)
            # A locked room is committing, and this is probably news of that very commit. If it is
            # not, `_commit` sees that the room is behind when it finishes.
            if length is None or not room.lock.locked():
                self._refresh_if_watched(room)

    def mark_stale(self, user_ids: Collection[str] | None = None) -> None:
        """Have these users' matches, or all matches, read from the database again."""
        for room in self.loaded.values():
            named = [*room.match.people, *(one.person for one in room.match.challenged)]
            if user_ids is None or any(one and one.id in user_ids for one in named):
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
            if not re.fullmatch("[0-9a-f]{24}", match_id):
                raise Refusal("no_such_match")
            room = self.loaded[match_id] = Room(match_id)
        room.used_at = time.monotonic()
        return room

    def _store(self, append: Append, draft: Draft, also: Also | None) -> Awaitable[bool]:
        if also:  # It has a transaction to itself, so that a refusal undoes nobody else's move.
            return self._database.write(append_and, append, lambda stored: also(stored, draft))
        return self._database.append(append)

    async def _commit(self, room: Room, draft: Draft, also: Also | None) -> bool:
        """False if the stored log is not the room's, or another process is appending to it."""
        append = self._to_append(draft, draft.finish(), room.last_entry)
        try:
            if not await self._store(append, draft, also):
                return False
        except BaseException:
            room.stale = True  # The entry may have been stored all the same.
            raise
        self.entries_committed += 1
        room.advance(draft.match, append.row.body, draft.told)
        if append.changes_lobby:
            self._lobby_changed()
        self._refresh_if_watched(room)
        return True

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
        match, connected = room.match.copy(), room.connected_elsewhere
        # The marks are cleared before reading, so that one set during the read is kept.
        stale, room.stale, room.length_heard_of = room.stale or not match.length, False, 0
        # Reading starts at the room's own last entry, to see that the database still has it.
        known = [room.last_entry] if room.last_entry else []
        first = match.length - len(known)
        try:
            bodies = [] if stale else await self._database.read(stored.log_from, room.id, first)
            if stale or (bodies[1:] and match.status == "open"):
                bodies = await self._load(room, match, first)
            if list(bodies[: len(known)]) != known:
                room.start_again()
                await self._catch_up(room)
                return
            told = await _replay(match, bodies[len(known) :])
        except BaseException:
            room.stale = True
            raise
        same_people = (match.people, room.connected_elsewhere) == (room.match.people, connected)
        same_people &= match.challenged == room.match.challenged
        if match.length != room.match.length or not same_people:
            room.advance(match, bodies[-1], told, same_people)
        self._refresh_if_watched(room)

    async def _load(self, room: Room, match: Match, first: int) -> Sequence[str]:
        """Read a match's settings and people into it, and return its entries from `first` on."""
        found = await self._database.read(stored.load_match, room.id, first)
        if not found:
            self.loaded.pop(room.id, None)
            for watcher in room.watchers:
                watcher.drop()
            raise Refusal("no_such_match")
        if self._database.shared:
            elsewhere = self._database.read(stored.seats_present_elsewhere, room.id, self.server_id)
            room.connected_elsewhere = tuple(sorted(await elsewhere))
        match.settings = stored_settings(found.settings)
        match.people = tuple(map(found.seats.get, range(match.settings.form.seats)))
        match.challenged = tuple(Challenged(*one) for one in found.challenged)
        return found.bodies


async def _replay(match: Match, bodies: Sequence[str]) -> Told:
    told: Told = []
    for number, applied in enumerate(walk(match, bodies), 1):
        told += applied.told
        if number % 50 == 0:
            await asyncio.sleep(0)  # A long match must not hold up the others.
    return told
