"""One match held in memory, with the people watching it."""

import asyncio
import time
from typing import Protocol

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from fifteentwo.match.deadlines import awaits_engine
from fifteentwo.match.events import MatchEvent, heard_by
from fifteentwo.match.match import Match, Told
from fifteentwo.match.settings import Settings
from fifteentwo.match.views import MatchView, PublicView, own_view, public_view
from fifteentwo.refusals import Refusal
from fifteentwo.storage.queries.users import User

from .. import wall_clock

RECENT_EVENTS = 16
"""Kept for a reader who is only just behind. Older ones are replayed from the database."""


class StreamMessage(TypedDict):
    """What a match's stream sends: any new events, and the view after them."""

    events: list[MatchEvent]
    view: MatchView


class Watcher(Protocol):
    """An open stream."""

    user: User | None
    token: str | None

    def send(self, message: str) -> None:
        """Queue a message. Never waits."""

    def drop(self) -> None:
        """Close the stream, asking its reader to connect again."""


_MESSAGE = TypeAdapter(StreamMessage)
_NOT_YET_READ = Settings()


class Room:
    """A cache: `match` only ever holds what has been committed."""

    __slots__ = (
        *("connected_elsewhere", "id", "length_heard_of", "lock", "match", "preparing"),
        *("recent", "stale", "used_at", "watchers"),
    )

    def __init__(self, match_id: str) -> None:
        self.id = match_id
        self.match = Match(match_id, _NOT_YET_READ)
        self.recent: Told = []
        self.watchers: list[Watcher] = []
        self.connected_elsewhere: tuple[int, ...] = ()
        """The seats that have a stream open in another process."""
        self.preparing = False
        """Whether the CPU's turn is waiting for the engine to load."""
        self.lock = asyncio.Lock()
        self.stale = True
        """Whether its people or its log may differ from the database's."""
        self.length_heard_of = 0
        """How many entries another process has said that the log has."""
        self.used_at = time.monotonic()

    @property
    def behind(self) -> bool:
        return self.stale or self.length_heard_of > self.match.length

    @property
    def closed_to_outsiders(self) -> bool:
        return self.match.settings.private and self.match.number > 0

    def admit(self, user: User | None) -> int | None:
        """The caller's seat, or None for a spectator."""
        seat = self.match.seat_of(user)
        if seat is None and self.closed_to_outsiders:
            raise Refusal("no_such_match")
        return seat

    def require_seat(self, user: User | None) -> int:
        seat = self.admit(user)
        if seat is None:
            raise Refusal("not_a_player")
        return seat

    def connected_here(self) -> set[int]:
        return {seat for w in self.watchers if (seat := self.match.seat_of(w.user)) is not None}

    def view(self, user: User | None) -> MatchView:
        return {**self._public_view(), **own_view(self.match, self.admit(user))}

    def advance(self, match: Match, told: Told) -> None:
        """Take on a committed state, and tell everyone."""
        self.match = match
        self.recent = [*self.recent, *told][-RECENT_EVENTS:]
        self.publish(told)

    def publish(self, told: Told, watchers: list[Watcher] | None = None) -> None:
        """Send these events and the view to some watchers, or to all of them."""
        watchers = watchers or self.watchers
        if not watchers:
            return
        public = self._public_view()
        messages: dict[int | None, str] = {}
        for watcher in watchers:
            seat = self.match.seat_of(watcher.user)
            if seat is None and self.closed_to_outsiders:
                watcher.drop()
                continue
            if seat not in messages:
                view: MatchView = {**public, **own_view(self.match, seat)}
                message = _MESSAGE.dump_json({"events": heard_by(seat, told), "view": view})
                messages[seat] = message.decode()
            watcher.send(messages[seat])

    def _public_view(self) -> PublicView:
        connected = self.connected_here().union(self.connected_elsewhere)
        preparing = self.preparing and awaits_engine(self.match)
        return public_view(self.match, wall_clock.now(), connected, preparing)
