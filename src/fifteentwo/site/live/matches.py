"""What users can do to matches. `match/` has the rules of each act; this has who may ask."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVarTuple

from fifteentwo.match import challenges, early_cuts, seating
from fifteentwo.match.answers import Answer, was_given
from fifteentwo.match.draft import Draft
from fifteentwo.match.early_cuts import Seal
from fifteentwo.match.log import read_entry
from fifteentwo.match.rematch import answer_rematch
from fifteentwo.match.settings import Settings
from fifteentwo.match.views import MatchView, own_view, public_view
from fifteentwo.refusals import Refusal
from fifteentwo.storage.database.database import Database, Transaction
from fifteentwo.storage.queries import club_matches
from fifteentwo.storage.queries import matches as stored
from fifteentwo.storage.queries.users import User

from .. import wall_clock
from ..accounts import clean_player_names
from ..chance import CHANCE
from ..receipts import Receipt
from .blocks import require_a_hearing, require_no_block
from .cpu_turns import CpuTurns
from .limits import after_rematch, after_seating
from .room import Room
from .rooms import Also, Decide, Rooms

_Given = TypeVarTuple("_Given")


class Matches:
    def __init__(self, database: Database, rooms: Rooms, cpu_turns: CpuTurns, limits: bool) -> None:
        self._database = database
        self._rooms = rooms
        self._cpu_turns = cpu_turns
        self._limits = limits

    async def create(
        self,
        user: User,
        settings: Settings,
        receipt: Receipt,
        reserve: Callable[[Draft], None] | None = None,
        check: Also | None = None,
    ) -> MatchView:
        """`reserve` adds to the first entry, and `check` may refuse the match as it is stored."""

        def also(transaction: Transaction, draft: Draft) -> None:
            if check:
                check(transaction, draft)
            self._after_seating(user, receipt, transaction, draft)

        _require_account_for(settings, user, "create")
        if settings.names:
            named = settings.model_dump() | {"names": clean_player_names(settings.names)}
            settings = Settings.model_validate(named)
        draft = Draft.new_match(settings, (user,), wall_clock.now(), CHANCE)
        if reserve:
            reserve(draft)
        await self._rooms.create(draft, also if self._limits or receipt.key_hash or check else None)
        return _view_of(draft, user)

    async def join(
        self, user: User, match_id: str, seat: int | None = None, receipt: Receipt | None = None
    ) -> Room:
        def decide(room: Room, draft: Draft) -> None:
            if room.match.seat_of(user) is None and room.match.settings.opponent == "human":
                _require_account_for(room.match.settings, user, "join")
            seating.join(draft, user, seat)

        def also(transaction: Transaction, draft: Draft) -> None:
            require_no_block(user, transaction, draft)
            if draft.match.kept_for == "members" and not club_matches.is_for(
                transaction, match_id, user.id
            ):
                raise Refusal("members_only")
            self._after_seating(user, receipt or Receipt(), transaction, draft)

        return await self._change(
            match_id, decide, also if self._limits or not user.guest else None
        )

    async def decline(self, user: User, match_id: str) -> Room:
        def decide(room: Room, draft: Draft) -> None:
            room.admit(user)
            challenges.decline(draft, user)

        return await self._change(match_id, decide)

    async def seal(self, user: User, match_id: str) -> Seal:
        seals: list[Seal] = []

        # The answer is taken from the draft, as the game may begin just after it is committed.
        def decide(room: Room, draft: Draft) -> None:
            seals.append(early_cuts.seal(draft, room.require_seat(user)))

        await self._change(match_id, decide)
        return seals[-1]

    async def cut_ahead(self, user: User, match_id: str, shown: str, text: str) -> Room:
        return await self._change(match_id, _from_seat(user, early_cuts.cut_ahead, shown, text))

    async def follow_holiday(self, user_id: str) -> None:
        """Stop or start the clocks of a player's slow matches."""
        for match in await self._database.read(stored.unfinished_matches, user_id):
            await self._change(match.id, lambda _, draft: draft.follow_holidays())

    async def cancel(self, user: User, match_id: str) -> Room:
        return await self._change(match_id, _from_seat(user, seating.cancel))

    async def call_off(self, user: User, match_id: str) -> Room:
        return await self._change(match_id, _from_seat(user, seating.call_off))

    async def seat_cpu(self, user: User, match_id: str, seat: int | None = None) -> Room:
        return await self._change(match_id, _from_seat(user, seating.seat_cpu, seat))

    async def move(self, user: User, match_id: str, answer: Answer) -> Room:
        """Answer a prompt. Giving the same answer again succeeds, and changes nothing."""
        try:
            room = await self._rooms.change(
                match_id, lambda room, draft: draft.answer(room.require_seat(user), answer)
            )
        except Refusal as refusal:
            if refusal.code != "prompt_closed":
                raise
            room = await self._rooms.get(match_id)
            if 0 < answer.prompt <= room.match.prompts_opened:
                newest_first = map(read_entry, reversed(await self._rooms.whole_log(room)))
                actions = (action for entry in newest_first for action in entry.actions)
                if was_given(
                    room.match.seats_played_from(room.require_seat(user)), answer, actions
                ):
                    return room
            raise
        self._cpu_turns.take_if_owed(room)
        return room

    async def resign(self, user: User, match_id: str, seat: int | None = None) -> Room:
        return await self._change(match_id, _from_seat(user, seating.resign, seat))

    async def chat(
        self, user: User, match_id: str, text: str, key: str | None, receipt: Receipt
    ) -> None:
        def also(transaction: Transaction, draft: Draft) -> None:
            require_a_hearing(user, transaction, draft)
            receipt.keep(transaction, user.id, None)

        await self._change(match_id, _from_seat(user, Draft.chat, text, key), also)

    async def rematch(self, user: User, match_id: str, accept: bool) -> Room:
        def also(transaction: Transaction, draft: Draft) -> None:
            require_no_block(user, transaction, draft)
            if self._limits:
                after_rematch(user, transaction, draft)

        decide = _from_seat(user, answer_rematch, accept)
        return await self._change(match_id, decide, also if accept else None)

    async def resign_all(self, user_id: str) -> None:
        leaver = User(user_id, "", guest=False)
        for match in await self._database.read(stored.challenges_to, user_id, None):
            with suppress(Refusal):  # It may have just begun without them.
                await self.decline(leaver, match.id)
        for match in await self._database.read(stored.unfinished_matches, user_id):
            try:
                await self.resign(leaver, match.id)
            except Refusal as refusal:
                if refusal.code != "match_over":  # It may have just ended by itself.
                    raise

    async def _change(self, match_id: str, decide: Decide, also: Also | None = None) -> Room:
        room = await self._rooms.change(match_id, decide, also)
        self._cpu_turns.take_if_owed(room)
        return room

    def _after_seating(
        self, user: User, receipt: Receipt, transaction: Transaction, draft: Draft
    ) -> None:
        if self._limits:
            after_seating(user, transaction, draft)
        if receipt.key_hash:
            receipt.keep(transaction, user.id, _view_of(draft, user))


def _view_of(draft: Draft, user: User) -> MatchView:
    match = draft.match
    return {**public_view(match, draft.now), **own_view(match, match.seat_of(user))}


def _from_seat(user: User, act: Callable[[Draft, int, *_Given], None], *given: *_Given) -> Decide:
    return lambda room, draft: act(draft, room.require_seat(user), *given)


def _require_account_for(settings: Settings, user: User, verb: str) -> None:
    if user.guest and (settings.listed or settings.rated):
        raise Refusal("account_needed", verb=verb, kind="rated" if settings.rated else "public")
