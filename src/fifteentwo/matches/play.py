"""What players can do to a match, and what the site does to it on its own."""

import asyncio
from collections.abc import Callable
from functools import partial

from fifteentwo.engine.levels import choose_move
from fifteentwo.storage import matches as stored
from fifteentwo.storage.database import Database
from fifteentwo.storage.players import Player

from . import clock
from .actions import read_entry
from .background import Background, attempt
from .change import Change
from .draft import ENGINE_RETRY, ClosedPrompt, awaits_engine
from .engine_pool import EnginePool
from .events import Json
from .match import CPU_SEAT
from .refusals import Conflict, Forbidden, TooMany
from .room import Room
from .rooms import Rooms
from .settings import Settings

MOST_OPEN = 10
MOST_UNFINISHED = 200
DUE_AT_ONCE = 100


class Play:
    def __init__(
        self,
        database: Database,
        rooms: Rooms,
        engine: EnginePool,
        background: Background,
        limits: bool,
    ) -> None:
        self._database = database
        self._rooms = rooms
        self._engine = engine
        self._background = background
        self._limits = limits
        self._started_at = clock.now()

    async def create(self, player: Player, settings: Settings) -> Room:
        _require_account_for(settings, player, "create")
        await self._require_room_for_more(player, opening=settings.opponent == "human")
        return await self._rooms.create(Change.new_match(settings, (player, None), clock.now()))

    async def join(self, player: Player, match_id: str) -> Room:
        def decide(room: Room, change: Change) -> None:
            if room.seat_of(player) is not None:
                return
            if room.match.settings.opponent == "human":
                _require_account_for(room.match.settings, player, "join")
            _require_open(room)
            change.seat_player(player)

        await self._require_room_for_more(player)
        return await self._change(match_id, decide)

    async def cancel(self, player: Player, match_id: str) -> Room:
        def decide(room: Room, change: Change) -> None:
            seat = room.require_seat(player)
            if room.match.ending != "cancelled":
                _require_open(room)
                change.resign(seat)

        return await self._change(match_id, decide)

    async def seat_cpu(self, player: Player, match_id: str) -> Room:
        def decide(room: Room, change: Change) -> None:
            room.require_seat(player)
            if room.match.settings.rated:
                raise Conflict("A rated match is between two people.")
            if not room.match.cpu:
                _require_open(room)
                change.seat_cpu()

        return await self._change(match_id, decide)

    async def move(self, player: Player, match_id: str, prompt: int, answer: Json) -> Room:
        def decide(room: Room, change: Change) -> None:
            change.answer(room.require_seat(player), prompt, answer)

        try:
            return await self._change(match_id, decide)
        except ClosedPrompt:
            room = await self._rooms.get(match_id)
            repeated = {"seat": room.require_seat(player), "prompt": prompt, **answer}
            for body in reversed(await self._database.read(stored.log_from, match_id, 0)):
                for action in read_entry(body)["actions"]:
                    if repeated | {"type": action["type"]} == action:
                        return room
            raise

    async def resign(self, player: Player, match_id: str) -> Room:
        return await self._change(
            match_id, lambda room, change: change.resign(room.require_seat(player))
        )

    async def chat(self, player: Player, match_id: str, text: str, key: str | None) -> Room:
        return await self._change(
            match_id, lambda room, change: change.chat(room.require_seat(player), text, key)
        )

    async def rematch(self, player: Player, match_id: str, accept: bool) -> Room:
        def decide(room: Room, change: Change) -> None:
            seat, match = room.require_seat(player), room.match
            if not (match.over and match.number):
                raise Conflict("A rematch can be offered once this match has been played.")
            if match.rematch:
                return
            if not accept:
                if match.rematch_offered_by is not None:
                    change.do(type="decline_rematch", seat=seat)
                return
            if match.rematch_offered_by is None:
                change.do(type="offer_rematch", seat=seat)
            if match.cpu or match.rematch_offered_by == 1 - seat:
                opponent = "cpu" if match.cpu else "human"
                again: Json = match.settings.as_json | {"opponent": opponent}
                change.rematch = Change.new_match(Settings(**again), room.seats, change.now)
                change.do(type="agree_rematch", match=change.rematch.match_id)

        if accept:
            await self._require_room_for_more(player)
        return await self._change(match_id, decide)

    async def resign_all(self, player_id: str) -> None:
        leaver = Player(player_id, "", guest=False)
        for match in await self._database.read(stored.unfinished_matches, player_id):
            try:
                await self.resign(leaver, match.id)
            except Conflict:
                continue  # It has just ended by itself.

    async def act_on_whatever_is_due(self) -> None:
        """Time-outs, stale offers, and CPU turns that the process which owed them never made."""
        while await self._database.read(stored.anything_due, clock.now()):
            now = clock.now()
            due = await self._database.write(stored.claim_due, now, now + ENGINE_RETRY, DUE_AT_ONCE)
            down_until = max(self._started_at, int(self._database.failed_at * clock.SECOND))

            def keep_time(_: Room, change: Change, down_until: int = down_until) -> None:
                change.keep_time(down_until)

            await asyncio.gather(*(attempt(partial(self._change, id_, keep_time)) for id_ in due))
            if len(due) < DUE_AT_ONCE:
                break

    async def _change(self, match_id: str, decide: Callable[[Room, Change], None]) -> Room:
        room = await self._rooms.change(match_id, decide)
        if awaits_engine(room.match):
            if not (self._engine.ready or room.preparing):
                room.preparing = True
                room.publish([])
            self._background.run(("engine", room.id), partial(self._engine_turn, room.id))
        return room

    async def _engine_turn(self, match_id: str) -> None:
        room = self._rooms.loaded.get(match_id) or await self._rooms.get(match_id)
        match, prompt = room.match, room.match.prompts[CPU_SEAT]
        if not (awaits_engine(match) and match.cpu and match.game and prompt):
            return
        move = await self._engine.take_turn(choose_move, match.cpu, match.game.view(CPU_SEAT))

        def decide(room: Room, change: Change) -> None:
            room.preparing = False
            change.engine_moves(prompt, move)

        await self._change(match_id, decide)

    async def _require_room_for_more(self, player: Player, opening: bool = False) -> None:
        if not self._limits:
            return
        counts = await self._database.read(stored.count_unfinished, player.id)
        if opening and counts.get("open", 0) >= MOST_OPEN:
            raise TooMany(
                f"You have {MOST_OPEN} matches waiting for an opponent. Cancel one first."
            )
        if sum(counts.values()) >= MOST_UNFINISHED:
            raise TooMany(
                f"You have {MOST_UNFINISHED} unfinished matches. Finish or resign one first."
            )


def _require_account_for(settings: Settings, player: Player, verb: str) -> None:
    if player.guest and (settings.listed or settings.rated):
        raise Forbidden(f"Log in to {verb} a {'rated' if settings.rated else 'public'} match.")


def _require_open(room: Room) -> None:
    if room.match.number:
        raise Conflict("That seat has been taken.")
    if room.match.over:
        raise Conflict("That match is no longer on offer.")
