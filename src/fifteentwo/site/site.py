"""One process's share of the site: its parts, and the chores that keep them true."""

from collections.abc import Collection
from functools import partial
from pathlib import Path

from fifteentwo.match.log import without_chat
from fifteentwo.storage import nudges
from fifteentwo.storage.database.database import Database
from fifteentwo.storage.listener import PULSE_SECONDS, Listener
from fifteentwo.storage.queries import club_matches, erase, matches, totals, upkeep, users

from . import outcome_readers, wall_clock
from .accounts import TOKEN_LIFE, Accounts, UserChanges
from .background import Background, attempt
from .backups import DailyBackups
from .bests import Bests
from .clubs import Changes, ClubLobby, Clubs, Competitions, OnlineGames, Records, Roster
from .coaching import Coaching, Drills, RivalStudy, load_engine
from .engine_pool import EnginePool
from .friends import Challenges, Friends, Online, Pairing, Preferences
from .history import RATING_RULE, Archive, Inbox, InPlay, Lists
from .hosting import Hosting
from .live import (
    TICK_SECONDS,
    CpuTurns,
    Lobby,
    Matches,
    Presence,
    Rooms,
    Streams,
    Timekeeper,
    poll_watched,
)
from .notices import Addresses, Courier, Gatherer, NoticeChoices, NoticeSetup, Pusher

HEARTBEAT_SECONDS = 5
POLL_SECONDS = 1
NOTICE_SECONDS = 0.5
NO_NOTICES = NoticeSetup()

OUTCOME_READERS = {"totals": totals.count_endings, "clubs": club_matches.note_endings}
"""Whatever must follow from the end of a match, by a name that never changes."""


class Site:
    def __init__(
        self,
        database: Database,
        engine_processes: int = 1,
        limits: bool = True,
        notices: NoticeSetup = NO_NOTICES,
        backups: Path | None = None,
    ) -> None:
        self.database = database
        self.background = background = Background()
        self.engine = EnginePool(engine_processes, load_engine)
        self.backups = DailyBackups(database, backups)
        self.accounts = Accounts(database, self._users_changed)
        self.rooms = Rooms(
            database, background, RATING_RULE, lambda: self.lobby.changed(), notices.delay
        )
        self.lobby: Lobby = Lobby(database, self.rooms, background)
        self.rival = RivalStudy(database, self.rooms, self.engine, background)
        cpu_turns = CpuTurns(self.rooms, self.engine, background, self.rival.model)
        self.matches = Matches(database, self.rooms, cpu_turns, limits)
        self._presence = Presence(database, self.rooms, background)
        self.streams = Streams(
            self.rooms, self._presence, self.lobby, self.accounts, background, limits
        )
        self.archive = Archive(database, self.rooms)
        self.lists = Lists(database)
        self.bests = Bests(database, self.engine, background)
        self.in_play = InPlay(database)
        self.inbox = Inbox(database, self.rooms)
        self.online = Online(database, self.rooms)
        self.challenges = Challenges(database, self.accounts, self.matches)
        self.friends = Friends(database, self.accounts, self.lists, self.challenges)
        self.pairing = Pairing(database, self.matches)
        self.preferences = Preferences(database, self.matches, self._users_changed)
        self.hosting = Hosting(database, self.accounts, self.rooms, self._users_changed)
        self.notice_setup, pusher = notices, Pusher(database, notices)
        self.addresses = Addresses(database, notices, self._users_changed)
        self.notice_choices = NoticeChoices(database, pusher, notices, self._users_changed)
        self._gatherer = Gatherer(database, self.rooms, self.inbox, notices)
        self._courier = Courier(database, self.inbox, pusher, notices)
        self.clubs, self.roster, self.club_records = (
            Clubs(database),
            Roster(database),
            Records(database),
        )
        self.club_lobby, changes = ClubLobby(database, self.matches), Changes(database, self.rooms)
        self.competitions = Competitions(database, changes)
        self._online_games = OnlineGames(database, self.rooms, changes)
        self.coaching = Coaching(database, self.rooms, self.engine, background)
        self.drills = Drills(database, self.engine)
        self._timekeeper = Timekeeper(database, self.rooms, cpu_turns)
        self._user_changes = UserChanges(database, self._users_changed)
        self._listener = Listener(database, self._hear)

    def start(self) -> None:
        every = self.background.every
        every(TICK_SECONDS, self._timekeeper.tick)
        every(TICK_SECONDS, self._user_changes.read)
        every(2, self._tidy)
        every(2, self.lobby.poll)
        every(1, self.online.write)
        every(3, self.online.look_round)
        every(NOTICE_SECONDS, self._gatherer.gather_due)
        if self.notice_setup.mail:
            every(NOTICE_SECONDS, partial(self._courier.send_due, "mail"))
        if self.notice_setup.push:
            every(NOTICE_SECONDS, partial(self._courier.send_due, "push"))
        every(0.5, self._online_games.tend_due)
        every(600, self.expire)
        if self.backups.folder:
            every(1, self.backups.make_if_due)
        self.background.run("damage", self.database.damage.search)
        for name, handle in OUTCOME_READERS.items():
            every(1, partial(outcome_readers.catch_up, self.database, name, handle))
        if self.database.shared:
            every(HEARTBEAT_SECONDS, self._presence.heartbeat)
            every(PULSE_SECONDS, self._listener.pulse)
            every(POLL_SECONDS, self._poll_if_deaf)
            self.background.run("nudges", self._listener.listen)

    async def stop(self) -> None:
        await self.background.stop()
        await self.engine.close()
        if self.database.shared:
            await attempt(self._presence.report)
        await self.database.close()

    async def check_health(self) -> None:
        """Raises `UnavailableError` unless moves can be stored."""
        self.database.damage.require_none()
        if self.database.writes_fail:
            # A full disk can still be read, so only a write shows that it has room again.
            await self.database.write(users.mark_changed, "nobody", wall_clock.now())
            self.database.writes_fail = False
        await self.database.read(matches.anything_due, 0)

    async def id(self) -> str | None:
        """What tells this site from any other. Only someone who can read its database knows it."""
        return await self.database.read(upkeep.site_id)

    async def matches_ended(self) -> dict[str, int]:
        """How many matches have ended in each way, in all processes."""
        return await self.database.read(totals.by_ending)

    async def erase(self, user_id: str) -> None:
        # Resigning comes first, so that deleting an account is no way to dodge a loss.
        await self.matches.resign_all(user_id)
        # A few at a time, since one transaction for years of games would hold up every move.
        while await self.database.write(erase.erase_own_matches, user_id, 50):
            pass
        await self.database.write(erase.erase_player, user_id, without_chat, wall_clock.now())
        self._users_changed([user_id])

    async def expire(self) -> None:
        """Delete expired tokens, and guests who can no longer come back."""
        await self.database.write(erase.erase_expired, wall_clock.now())
        unseen_since = wall_clock.now() - TOKEN_LIFE
        while guests := await self.database.read(erase.guests_unseen_since, unseen_since, 100):
            for guest_id in guests:
                await self.erase(guest_id)

    async def _poll_if_deaf(self) -> None:
        if not self._listener.hearing:
            await poll_watched(self.database, self.rooms)

    def _hear(self, nudge: str) -> None:
        match_id, about_match, length = nudge.partition("@")
        if about_match:
            self.rooms.hear(match_id, int(length) if length else None)
        if nudge in (nudges.LOBBY, nudges.EVERYTHING):
            self.lobby.changed()
        if nudge in (nudges.PLAYERS, nudges.EVERYTHING):
            self.background.run("user changes", self._user_changes.read)
        if nudge == nudges.EVERYTHING:
            self.accounts.forget(None)
            self.rooms.mark_stale()

    def _users_changed(self, user_ids: Collection[str] | None) -> None:
        """None stands for everyone."""
        if user_ids is None or user_ids:
            self.accounts.forget(user_ids)
            self.rooms.mark_stale(user_ids)
            self.streams.recheck(user_ids)
            self.lobby.changed()

    async def _tidy(self) -> None:
        self.accounts.tidy()
        self.rooms.tidy()
