"""One process's share of the site: its parts, and the chores that keep them true."""

from collections.abc import AsyncIterator, Collection
from functools import partial

from pydantic_core import from_json

from fifteentwo.rules import format_record
from fifteentwo.storage import erase, matches, nudges, players
from fifteentwo.storage.database import Database
from fifteentwo.storage.players import Player

from . import clock
from .accounts import TOKEN_LIFE, Accounts
from .actions import without_chat
from .archive import Archive, FinishedGame
from .background import Background, attempt
from .coaching import Coaching
from .engine_pool import EnginePool
from .events import Json, seen_by
from .lobby import Lobby
from .play import Play
from .rooms import Rooms
from .streams import HEARTBEAT_SECONDS, Streams

TICK_SECONDS = 0.25
NOTICE_OVERLAP = 5 * clock.SECOND
"""Notices are read back this far, to allow for slow commits and other machines' clocks."""


class Site:
    def __init__(self, database: Database, engine_processes: int = 1, limits: bool = True) -> None:
        self.database = database
        self.background = background = Background()
        self.engine = EnginePool(engine_processes)
        self.accounts = Accounts(database, self._players_changed)
        self.lobby = Lobby(database, background)
        self.rooms = Rooms(database, background, self.lobby.changed)
        self.play = Play(database, self.rooms, self.engine, background, limits)
        self.streams = Streams(database, self.rooms, self.accounts, background, limits)
        self.archive = Archive(database, self.rooms)
        self.coaching = Coaching(database, self.rooms, self.archive, self.engine, background)
        self._notices_read_at = clock.now()
        self._notices: set[tuple[str, int]] = set()

    def start(self) -> None:
        self.background.every(TICK_SECONDS, self.play.act_on_whatever_is_due)
        self.background.every(TICK_SECONDS, self._read_notices)
        self.background.every(2, self._tidy)
        self.background.every(600, self.expire)
        if self.database.shared:
            self.background.every(HEARTBEAT_SECONDS, self.streams.heartbeat)
            self.background.run("nudges", partial(nudges.listen, self.database.url, self._hear))

    async def stop(self) -> None:
        await self.background.stop()
        self.engine.close()
        if self.database.shared:
            await attempt(self.streams.report)
        await self.database.close()

    async def check_health(self) -> None:
        """Raises `UnavailableError` unless moves can be stored."""
        if self.database.writes_fail:  # A full disk still reads, so try a harmless write.
            await self.database.write(players.post_notice, "nobody", clock.now())
            self.database.writes_fail = False
        await self.database.read(matches.anything_due, 0)

    async def erase(self, player_id: str) -> None:
        # Resigning comes first, so that leaving never costs less than losing.
        await self.play.resign_all(player_id)
        await self.database.write(erase.erase_player, player_id, without_chat, clock.now())
        self._players_changed([player_id])

    async def matches_of(self, player: Player) -> AsyncIterator[Json]:
        """Each of a player's matches as they may see it, with its finished games' records."""
        for match_id in await self.database.read(matches.match_ids, player.id):
            room = await self.rooms.get(match_id)
            seat = room.require_seat(player)
            finished = range(1, room.match.number + 1 - room.match.in_game)
            records = [await self.archive.record(FinishedGame(room, n, seat)) for n in finished]
            yield {
                "view": room.view(player),
                "events": seen_by(seat, await self.rooms.events(room, 0)),
                "records": [from_json(format_record(record)) for record in records],
            }

    def _hear(self, word: str) -> None:
        match_id, about_match, position = word.partition("@")
        if about_match:
            self.rooms.hear(match_id, int(position) if position else None)
        if word in (nudges.LOBBY, nudges.EVERYTHING):
            self.lobby.changed()
        if word in (nudges.PLAYERS, nudges.EVERYTHING):
            self.background.run("notices", self._read_notices)
        if word == nudges.EVERYTHING:
            self.rooms.doubt()

    async def _read_notices(self) -> None:
        now = clock.now()
        since = self._notices_read_at - NOTICE_OVERLAP
        notices = set(await self.database.read(players.noticed_since, since))
        if notices:
            # Forgotten each time, as a token being looked up just then is remembered afresh.
            self.accounts.forget({player_id for player_id, _ in notices})
            self._players_changed({player_id for player_id, _ in notices - self._notices})
        self._notices, self._notices_read_at = notices, now

    def _players_changed(self, player_ids: Collection[str]) -> None:
        if player_ids:
            self.accounts.forget(player_ids)
            self.rooms.doubt(player_ids)
            self.streams.recheck(player_ids)
            self.lobby.changed()

    async def _tidy(self) -> None:
        self.accounts.forget()
        self.rooms.tidy()
        self.lobby.retry()

    async def expire(self) -> None:
        """Delete expired tokens, and guests who can no longer come back."""
        await self.database.write(erase.erase_expired, clock.now())
        unseen_since = clock.now() - TOKEN_LIFE
        while guests := await self.database.read(erase.guests_unseen_since, unseen_since, 100):
            for guest_id in guests:
                await self.erase(guest_id)
