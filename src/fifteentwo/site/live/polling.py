"""Keeping watched matches moving while the nudges of other processes are not being heard."""

from fifteentwo.storage.database.database import Database
from fifteentwo.storage.queries import matches as stored

from .rooms import Rooms


async def poll_watched(database: Database, rooms: Rooms) -> None:
    """One query for all of them. Only those that have changed are then read."""
    if watched := {room.id: room for room in rooms.loaded.values() if room.watchers}:
        progress = await database.read(stored.progress_of, list(watched), rooms.server_id)
        for match_id, length, seats_elsewhere in progress:
            same_people = set(seats_elsewhere or ()) == set(watched[match_id].connected_elsewhere)
            rooms.hear(match_id, length if same_people else None)
