"""One match held in memory, with the people watching it."""

import asyncio
import time
from typing import Protocol

from pydantic_core import to_json

from fifteentwo.storage.players import Player

from .draft import awaits_engine
from .events import Json, MatchEvent, seen_by
from .match import CPU_SEAT, Match
from .refusals import Forbidden, NotFound
from .settings import Settings
from .views import own_view, public_view

RECENT_EVENTS = 16
"""Kept for a reader who is only just behind. Older ones are replayed from the database."""

_UNLOADED = Settings()


class Watcher(Protocol):
    """An open stream."""

    player: Player | None
    token: str | None

    def send(self, message: str) -> None:
        """Queue a message. Never waits."""

    def drop(self) -> None:
        """Close the stream, asking its reader to connect again."""


class NoSuchMatch(NotFound):
    def __init__(self) -> None:
        super().__init__("There is no such match, or it is private.")


class Room:
    """A cache: `match` only ever holds what has been committed."""

    __slots__ = (
        *("connected_elsewhere", "heard", "id", "lock", "match", "preparing"),
        *("recent", "seats", "stale", "used_at", "watchers"),
    )

    def __init__(self, match_id: str) -> None:
        self.id = match_id
        self.match = Match(_UNLOADED)
        self.seats: tuple[Player | None, Player | None] = (None, None)
        self.recent: list[MatchEvent] = []
        self.watchers: list[Watcher] = []
        self.connected_elsewhere: tuple[int, ...] = ()
        self.preparing = False
        self.lock = asyncio.Lock()
        self.stale = True
        """Whether its seats or its log may differ from the database's."""
        self.heard = 0
        """How long another process has said that the log is."""
        self.used_at = time.monotonic()

    @property
    def behind(self) -> bool:
        return self.stale or self.heard > self.match.position

    def seat_of(self, player: Player | None) -> int | None:
        if player:
            for seat, seated in enumerate(self.seats):
                if seated and seated.id == player.id:
                    return seat
        return None

    def admits(self, player: Player | None) -> bool:
        closed = self.match.settings.private and self.match.number > 0
        return not closed or self.seat_of(player) is not None

    def admit(self, player: Player | None) -> int | None:
        """The caller's seat, or None for a spectator."""
        if not self.admits(player):
            raise NoSuchMatch
        return self.seat_of(player)

    def require_seat(self, player: Player | None) -> int:
        seat = self.admit(player)
        if seat is None:
            raise Forbidden("Only the players in this match can do that.")
        return seat

    def connected_here(self) -> set[int]:
        return {seat for w in self.watchers if (seat := self.seat_of(w.player)) is not None}

    def view(self, player: Player | None) -> Json:
        return self._public_view() | own_view(self.match, self.admit(player))

    def _public_view(self) -> Json:
        connected = self.connected_here().union(self.connected_elsewhere)
        players: list[Json | None] = [
            player and {**seat_view(player), "connected": seat in connected}
            for seat, player in enumerate(self.seats)
        ]
        if self.match.cpu:
            players[CPU_SEAT] = {**cpu_view(self.match.cpu), "connected": True}
        return {
            "id": self.id,
            "players": players,
            "preparing": self.preparing and awaits_engine(self.match),
        } | public_view(self.match)

    def advance(self, match: Match, events: list[MatchEvent]) -> None:
        """Take on a committed state, and tell everyone."""
        self.match = match
        self.recent = [*self.recent, *events][-RECENT_EVENTS:]
        self.publish(events)

    def publish(self, events: list[MatchEvent], watchers: list[Watcher] | None = None) -> None:
        watchers = watchers or self.watchers
        if not watchers:
            return
        public = self._public_view()
        messages: dict[int | None, str] = {}
        for watcher in watchers:
            seat = self.seat_of(watcher.player)
            if seat is None and not self.admits(None):
                watcher.drop()
                continue
            if seat not in messages:
                view = public | own_view(self.match, seat)
                messages[seat] = to_json({"events": seen_by(seat, events), "view": view}).decode()
            watcher.send(messages[seat])


def seat_view(player: Player) -> Json:
    return {"name": player.name, "cpu": None, "guest": player.guest}


def cpu_view(level: str) -> Json:
    return {"name": "CPU", "cpu": level, "guest": False}
