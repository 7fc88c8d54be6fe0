"""Who may have a hint or their figures, and reviews that are worked out once and kept."""

import asyncio
from functools import partial
from weakref import WeakValueDictionary

from fifteentwo.engine import coach
from fifteentwo.engine.coach.answers import DiscardAnalysis, Hint, PeggingAnalysis, Verdict
from fifteentwo.engine.levels import LEVELS
from fifteentwo.match.recording import choices_made
from fifteentwo.refusals import Refusal
from fifteentwo.rules.positions import TypedPosition
from fifteentwo.storage.database.database import Database
from fifteentwo.storage.queries import reviews
from fifteentwo.storage.queries.users import User

from ..background import Background, attempt
from ..engine_pool import EnginePool
from ..history import Archive, FinishedGame
from ..live import Rooms
from . import jobs
from .progress import Progress, report

VERSION = 1000 * coach.VERSION + LEVELS["master"].version
"""A review is written again when the coach changes, or the engine that it rests on."""
PROGRESS_GAMES = 1000


class MatchHint(Hint):
    """A hint, and the id of the prompt that it answers."""

    prompt: int


class MoveFigures(Verdict):
    """The grade of one of the caller's moves. `seq` is the number of that move's event."""

    seq: int
    deal: int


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

    async def hint(self, user: User, match_id: str) -> MatchHint:
        room = await self._rooms.get(match_id)
        seat, match = room.require_seat(user), room.match
        if not match.cpu or match.settings.rated:
            raise Refusal("no_hints")
        prompt = match.prompts[seat]
        if not (match.game and prompt and match.phase in ("discard", "play")):
            raise Refusal("no_hint_now")
        hint = await self._engine.analyse(jobs.hint, match.game.view(seat))
        return {"prompt": prompt, **hint}

    async def figures(
        self, user: User, match_id: str, number: int, after: int
    ) -> list[MoveFigures]:
        """The caller's own discards and plays, each judged on what their seat knew then."""
        room = await self._rooms.get(match_id)
        seat, match = room.require_seat(user), room.match
        if not 1 <= number <= match.number:
            raise Refusal("no_such_game", number=number)
        if not match.cpu and number == match.number and match.in_game:
            raise Refusal("figures_later")
        made = choices_made(match, await self._rooms.whole_log(room), number, seat)
        new = await asyncio.to_thread(lambda: [choice for choice in made if choice.seq > after])
        moves = [(choice.view, choice.cards) for choice in new]
        verdicts = await self._engine.analyse(jobs.judge, moves) if moves else []
        return [
            {"seq": choice.seq, "deal": choice.deal, **verdict}
            for choice, verdict in zip(new, verdicts, strict=True)
        ]

    async def weigh_discards(self, position: TypedPosition) -> DiscardAnalysis:
        return await self._engine.analyse(jobs.weigh_discards, position)

    async def weigh_plays(self, position: TypedPosition) -> PeggingAnalysis:
        return await self._engine.analyse(jobs.weigh_plays, position)

    async def review(self, game: FinishedGame) -> str:
        """A `Review`, as JSON. If both players ask at once, the second waits for the first's."""
        key = (game.room.id, game.number)
        async with self._reviewing.setdefault(key, asyncio.Lock()):
            if kept := await self._database.read(reviews.kept_review, *key, VERSION):
                return kept
            record = await self._archive.record(game)
            summary, body = await self._engine.analyse(jobs.review, record)
            await self._database.write(reviews.keep_review, *key, VERSION, summary, body)
            return body

    async def progress(self, user: User) -> Progress:
        """What is known so far. Games that have no review yet get one in the background."""
        rows = await self._database.read(reviews.summaries, user.id, VERSION, PROGRESS_GAMES)
        pending = [(game.match_id, game.game) for game, summary in rows if summary is None]

        async def catch_up() -> None:
            for match_id, number in pending:
                async with self._catching_up:
                    await attempt(partial(self._review_old, match_id, number))

        if pending:
            self._background.run(("progress", user.id), catch_up)
        return await asyncio.to_thread(report, rows)

    async def _review_old(self, match_id: str, number: int) -> None:
        await self.review(FinishedGame(await self._rooms.get(match_id), number, None))
