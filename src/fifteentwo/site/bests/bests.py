"""A player's bests. Their games' cards are read only once they ask, so a move costs no more."""

import asyncio

from fifteentwo.storage.database.database import Database
from fifteentwo.storage.queries import bests as stored

from ..background import Background
from ..engine_pool import Asker, EnginePool
from .cards import go_through
from .report import PersonalBests, report

MOST_GAMES = 5000
"""Bests go back this many games, so that they stay quick for a busy bot."""
GAMES_AT_ONCE = 20


class Bests:
    def __init__(self, database: Database, engine: EnginePool, background: Background) -> None:
        self._database = database
        self._engine = engine
        self._background = background

    async def of(self, asker: Asker, player_id: str) -> PersonalBests:
        """What is known so far. The cards of any other games are gone through in the background."""
        # The engine is not needed, but holding a place limits how many one player has under way.
        with self._engine.place("bests", asker):
            bests = await self.so_far(player_id)
        if bests["pending"]:
            self._background.run(("bests", player_id), lambda: self._catch_up(asker, player_id))
        return bests

    async def so_far(self, player_id: str) -> PersonalBests:
        games = await self._database.read(stored.games_of, player_id, MOST_GAMES)
        return await asyncio.to_thread(report, games, MOST_GAMES)

    async def _catch_up(self, asker: Asker, player_id: str) -> None:
        waiting = await self._database.read(stored.without_cards, player_id, MOST_GAMES)
        for first in range(0, len(waiting), GAMES_AT_ONCE):
            games = waiting[first : first + GAMES_AT_ONCE]
            with self._engine.place("bests", asker, background=True) as place:
                logged = await self._database.read(stored.with_logs, games)
                cards = await place.run_steps(go_through, logged)
            await self._database.write(stored.keep_cards, games, cards)
