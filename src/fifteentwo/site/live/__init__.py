"""Matches being played: rooms, streams, the lobby, deadlines and CPU turns."""

from .cpu_turns import CpuTurns
from .lobby import Lobby, LobbyPage
from .matches import Matches
from .room import Room, StreamMessage, Watcher
from .rooms import Rooms
from .streams import Streams
from .timekeeper import Timekeeper

__all__ = [
    "CpuTurns",
    "Lobby",
    "LobbyPage",
    "Matches",
    "Room",
    "Rooms",
    "StreamMessage",
    "Streams",
    "Timekeeper",
    "Watcher",
]
