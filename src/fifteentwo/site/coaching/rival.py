"""Rival's study of each player: their own finished games against the CPU, and no others."""

import base64
import logging

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from fifteentwo.engine.rival import Noticed
from fifteentwo.match.walk import at_the_start
from fifteentwo.refusals import Refusal
from fifteentwo.storage.database.database import Database
from fifteentwo.storage.errors import UnavailableError
from fifteentwo.storage.queries import rival as stored
from fifteentwo.storage.queries.rival import Learned, Seated

from ..background import Background
from ..engine_pool import Asker, EnginePool
from ..live import Rooms
from . import jobs

log = logging.getLogger(__name__)

GAMES_AT_ONCE = 20
_NOTICED = TypeAdapter(list[Noticed])


class RivalReport(TypedDict):
    games: int
    """How many of the player's games it has studied."""
    pending: int
    """How many more it is studying now."""
    noticed: list[Noticed]


class RivalData(TypedDict):
    games: int
    noticed: list[Noticed]
    model: str
    """In base64. `create_player("rival", model=…)` takes the bytes."""


class RivalStudy:
    """Nobody is studied until they play Rival, or ask what it knows."""

    def __init__(
        self, database: Database, rooms: Rooms, engine: EnginePool, background: Background
    ) -> None:
        self._database = database
        self._rooms = rooms
        self._engine = engine
        self._background = background

    async def model(self, player_id: str, catch_up: bool) -> bytes | None:
        """The model as it stands. A move never waits for more games to be studied."""
        if catch_up:
            self._begin(Asker(player_id, player_id), player_id)
        learned = await self._database.read(stored.learned, player_id)
        return learned.model if learned else None

    async def report(self, asker: Asker, player_id: str) -> RivalReport:
        # In this order, a report with nothing pending has counted every game.
        pending = await self._database.read(stored.count_unstudied, player_id)
        learned = await self._database.read(stored.learned, player_id)
        if pending:
            self._begin(asker, player_id)
        if not learned:
            return {"games": 0, "pending": pending, "noticed": []}
        noticed = _NOTICED.validate_json(learned.noticed)
        return {"games": learned.games, "pending": pending, "noticed": noticed}

    async def data(self, player_id: str) -> RivalData | None:
        if not (learned := await self._database.read(stored.learned, player_id)):
            return None
        return {
            "games": learned.games,
            "noticed": _NOTICED.validate_json(learned.noticed),
            "model": base64.b64encode(learned.model).decode(),
        }

    async def forget(self, player_id: str) -> None:
        await self._database.write(stored.forget, player_id)

    def _begin(self, asker: Asker, player_id: str) -> None:
        self._background.run(("rival", player_id), lambda: self._catch_up(asker, player_id))

    async def _catch_up(self, asker: Asker, player_id: str) -> None:
        at_once = GAMES_AT_ONCE
        while games := await self._database.read(stored.unstudied, player_id, at_once):
            try:
                learned = await self._study(asker, player_id, games)
            except (Refusal, UnavailableError):
                return  # Their next game against Rival, or their next question, starts it again.
            except Exception:
                # One game that cannot be read must not keep Rival from all the later ones.
                if len(games) == 1:
                    log.exception("Rival could not study a game")
                    await self._database.write(stored.pass_over, player_id, games[0])
                at_once = 1
            else:
                await self._database.write(stored.keep, player_id, games, learned)

    async def _study(self, asker: Asker, player_id: str, games: list[Seated]) -> Learned:
        with self._engine.place("rival", asker, background=True) as place:
            before = await self._database.read(stored.learned, player_id)
            logs = []
            for match_id, number, seat in games:
                room = await self._rooms.get(match_id)
                bodies = await self._rooms.whole_log(room)
                logs.append((at_the_start(room.match), bodies, number, seat))
            return Learned(*await place.run_steps(jobs.study, before and before.model, logs))
