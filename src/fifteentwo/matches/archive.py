"""Finished games: their records, and who may read them."""

import asyncio
import hmac
import secrets
from collections.abc import Sequence
from typing import NamedTuple

from fifteentwo.rules import Record, replay
from fifteentwo.rules.cards import codes
from fifteentwo.rules.records import RecordedDeal, RecordedMove, RecordedPlayer
from fifteentwo.storage import matches as stored
from fifteentwo.storage import results
from fifteentwo.storage.database import Database
from fifteentwo.storage.players import Player

from . import clock
from .actions import ANSWER_FIELD, read_entry, to_move
from .events import Json, MatchEvent, describe
from .match import Match
from .refusals import Conflict, Forbidden, NotFound
from .room import Room
from .rooms import Rooms
from .views import table_view


class FinishedGame(NamedTuple):
    room: Room
    number: int
    seat: int | None
    """The reader's, or None if they came by a shared link."""


class Archive:
    def __init__(self, database: Database, rooms: Rooms) -> None:
        self._database = database
        self._rooms = rooms

    async def open(
        self, player: Player | None, match_id: str, number: int, key: str | None = None
    ) -> FinishedGame:
        """Refuses unless the game is over and the caller played in it or holds its shared key."""
        room = await self._rooms.get(match_id)
        seat = room.seat_of(player)
        if seat is None:
            shared = key and await self._database.read(results.share_key, match_id, number)
            if not (key and shared and hmac.compare_digest(key.encode(), shared.encode())):
                room.admit(player)
                raise Forbidden("Only its two players can open this game, unless they share it.")
        if not 1 <= number <= room.match.number:
            raise NotFound(f"This match has no game {number}.")
        if number == room.match.number and room.match.in_game:
            raise Conflict("This game is not over yet.")
        return FinishedGame(room, number, seat)

    async def record(self, game: FinishedGame) -> Record:
        bodies = await self._database.read(stored.log_from, game.room.id, 0)
        return await asyncio.to_thread(_write_record, game.room, game.number, bodies)

    async def share(self, game: FinishedGame) -> str:
        key = secrets.token_urlsafe(16)
        return await self._database.write(results.share, game.room.id, game.number, key)


def _write_record(room: Room, number: int, bodies: Sequence[str]) -> Record:
    match = Match(room.match.settings)
    deals: list[RecordedDeal] = []
    cpu_version = None
    for entry in map(read_entry, bodies):
        for action in entry["actions"]:
            events: list[MatchEvent] = []
            match.apply(action, events)
            if match.number != number:
                continue
            cpu_version = action.get("cpu_version", cpu_version)
            if deals and action["type"] in ANSWER_FIELD:
                deals[-1] = _with_move(deals[-1], action, match, events)
            for event, _ in events:
                if event["type"] == "dealt" and match.game:
                    deals.append(
                        RecordedDeal(event["dealer"], match.game.hands, None, (), match.scores)
                    )
                if event["type"] == "game_ended":
                    cpu = RecordedPlayer("CPU", match.cpu, cpu_version)
                    first, second = (RecordedPlayer(p.name) if p else cpu for p in room.seats)
                    return Record(
                        match=room.id,
                        game=number,
                        finished=clock.iso(entry["at"]),
                        rules=match.settings.rules,
                        players=(first, second),
                        commitment=match.commitment or "",
                        secret=match.secret,
                        cuts=(match.cuts[0] or "", match.cuts[1] or ""),
                        deals=tuple(deals),
                        winner=event["winner"],
                        scores=event["scores"],
                        ending=event["ending"],
                    )
    raise NotFound(f"This match has no game {number}.")


def _with_move(
    deal: RecordedDeal, action: Json, match: Match, events: list[MatchEvent]
) -> RecordedDeal:
    assert match.game
    cut = any(event["type"] == "starter" for event, _ in events)
    return deal._replace(
        moves=(*deal.moves, RecordedMove(to_move(action), action.get("timed_out", False))),
        starter=match.game.starter if cut else deal.starter,
        scores=match.scores,
    )


def replay_steps(record: Record) -> list[Json]:
    """Each deal and move of a finished game, with the whole table after it, face up."""
    return [
        {
            "events": [describe(event) for event in step.events],
            "timed_out": step.timed_out,
            "table": {
                **table_view(step.after),
                # After the show the game has already passed the deal, but the cards are still down.
                "dealer": step.before.dealer,
                "phase": step.after.phase,
                "hands": [codes(hand) for hand in step.after.hands],
                "discards": [codes(cards) for cards in step.after.discards],
            },
        }
        for step in replay(record)
    ]
