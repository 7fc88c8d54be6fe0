"""The coach on a site: who may have a hint or their figures, and reviews that are kept."""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple
from weakref import WeakValueDictionary

from fifteentwo.engine import coach
from fifteentwo.engine.coach.grades import has_choice
from fifteentwo.engine.levels import LEVELS
from fifteentwo.rules import Card, Cards, View
from fifteentwo.storage import matches, reviews
from fifteentwo.storage.database import Database
from fifteentwo.storage.players import Player

from . import coach_jobs, progress
from .actions import read_entry
from .archive import Archive, FinishedGame
from .background import Background, attempt
from .engine_pool import EnginePool
from .events import Json, MatchEvent
from .match import Match
from .refusals import Conflict, Forbidden, NotFound
from .rooms import Rooms
from .settings import Settings

VERSION = 1000 * coach.VERSION + LEVELS["master"].version
"""A review is written again when the coach changes, or the engine that it rests on."""
PROGRESS_GAMES = 1000


class _Decision(NamedTuple):
    seq: int
    deal: int
    view: View
    cards: Cards


class Coaching:
    def __init__(
        self,
        database: Database,
        rooms: Rooms,
        archive: Archive,
        engine: EnginePool,
        background: Background,
    ) -> None:
        self._database = database
        self._rooms = rooms
        self._archive = archive
        self._engine = engine
        self._background = background
        self._reviewing: WeakValueDictionary[tuple[str, int], asyncio.Lock] = WeakValueDictionary()
        # Old games are reviewed one at a time, so that they never crowd out a hint.
        self._catching_up = asyncio.Lock()

    async def hint(self, player: Player, match_id: str) -> Json:
        room = await self._rooms.get(match_id)
        seat, match = room.require_seat(player), room.match
        if not match.cpu or match.settings.rated:
            raise Forbidden("There are no hints in a game between people.")
        if not (match.game and match.prompts[seat] and match.phase in ("discard", "play")):
            raise Conflict("A hint is for your turn to discard or to play a card.")
        hint = await self._engine.analyse(coach_jobs.hint, match.game.view(seat))
        return {"prompt": match.prompts[seat], **hint}

    async def figures(self, player: Player, match_id: str, number: int, after: int) -> list[Json]:
        """The caller's own discards and plays, each judged on what their seat knew then."""
        room = await self._rooms.get(match_id)
        seat, match = room.require_seat(player), room.match
        if not 1 <= number <= match.number:
            raise NotFound(f"This match has no game {number}.")
        if not match.cpu and number == match.number and match.in_game:
            raise Conflict("Between people, the figures wait until the game is over.")
        bodies = await self._database.read(matches.log_from, room.id, 0)
        made = await asyncio.to_thread(_decisions, match.settings, bodies, number, seat)
        new = [decision for decision in made if decision.seq > after]
        moves = [(decision.view, decision.cards) for decision in new]
        verdicts = await self._engine.analyse(coach_jobs.judge, moves) if moves else []
        return [
            {"seq": decision.seq, "deal": decision.deal, **verdict}
            for decision, verdict in zip(new, verdicts, strict=True)
        ]

    async def review(self, game: FinishedGame) -> str:
        """As JSON. Both players may ask at once; the second waits for the first's."""
        key = (game.room.id, game.number)
        async with self._reviewing.setdefault(key, asyncio.Lock()):
            if kept := await self._database.read(reviews.kept_review, *key, VERSION):
                return kept
            record = await self._archive.record(game)
            summary, body = await self._engine.analyse(coach_jobs.review, record)
            await self._database.write(reviews.keep_review, *key, VERSION, summary, body)
            return body

    async def progress(self, player: Player) -> Json:
        """What is known so far. Games that have no review yet get one in the background."""
        rows = await self._database.read(reviews.summaries, player.id, VERSION, PROGRESS_GAMES)
        pending = [(row["match_id"], row["game"]) for row in rows if row["summary"] is None]

        async def catch_up() -> None:
            for match_id, number in pending:
                async with self._catching_up:
                    await attempt(partial(self._review_old, match_id, number))

        if pending:
            self._background.run(("progress", player.id), catch_up)
        return await asyncio.to_thread(progress.report, rows)

    async def _review_old(self, match_id: str, number: int) -> None:
        await self.review(FinishedGame(await self._rooms.get(match_id), number, None))


def _decisions(
    settings: Settings, bodies: Sequence[str], number: int, seat: int
) -> list[_Decision]:
    match, made = Match(settings), []
    for entry in map(read_entry, bodies):
        for action in entry["actions"]:
            game, events = match.game, list[MatchEvent]()
            own = match.number == number and action.get("seat") == seat
            match.apply(action, events)
            if game and own and action["type"] in ("discard", "play"):
                view, codes = game.view(seat), action.get("cards") or [action["card"]]
                if has_choice(view) and not action.get("timed_out"):
                    seq = events[0].public["seq"]
                    made.append(_Decision(seq, game.deal, view, tuple(map(Card, codes))))
    return made
