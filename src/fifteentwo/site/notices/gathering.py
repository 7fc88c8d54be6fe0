"""Turning the notices that have come due into one message for each of a player's channels."""

from functools import partial

import msgspec

from fifteentwo.match.challenges import unanswered
from fifteentwo.match.ids import new_id
from fifteentwo.match.match import Match
from fifteentwo.match.times import SECOND
from fifteentwo.refusals import Refusal
from fifteentwo.storage.database.database import Database
from fifteentwo.storage.queries import contacts, news, notices, users
from fifteentwo.storage.queries.notices import Notice
from fifteentwo.storage.queries.outbox import Channel, Message
from fifteentwo.storage.queries.users import User

from .. import wall_clock
from ..background import attempt
from ..chance import CHANCE
from ..history import Inbox
from ..live import Room, Rooms, hurry_from
from .quiet import quiet_hours_end
from .setup import NoticeSetup
from .wording import Line, letter, line_for

AT_ONCE = 100
_MOST_PRESSING_FIRST = ["hurry", "turn", "challenge", "result"]


class Gatherer:
    def __init__(self, database: Database, rooms: Rooms, inbox: Inbox, setup: NoticeSetup) -> None:
        self._database = database
        self._rooms = rooms
        self._inbox = inbox
        self._setup = setup

    async def gather_due(self) -> None:
        for player_id in await self._database.read(notices.players_due, wall_clock.now(), AT_ONCE):
            await attempt(partial(self._gather, player_id))

    async def _gather(self, player_id: str) -> None:
        read, now = self._database.read, wall_clock.now()
        owed = await read(notices.owed_to, player_id)
        due = [notice for notice in owed if notice.due_at <= now]
        user = await read(users.user_with_id, player_id)
        contact = await read(contacts.contact_of, player_id)
        not_before = max(quiet_hours_end(contact.quiet, now), contact.told_at + self._setup.delay)
        settled, later, messages = due, [], []
        if not_before > now:
            later = [notice._replace(due_at=not_before) for notice in due]
        elif user and not user.gone:
            wanted = {*contact.by_mail.split(), *contact.by_push.split()}
            lines, later = await self._sort_out(
                user, [one for one in due if one.kind in wanted], now
            )
            if lines:
                # What would follow in a moment goes along now, to save the player another message.
                soon = [one for one in owed if one not in due and one.kind in wanted - {"hurry"}]
                more, _ = await self._sort_out(user, soon, now)
                settled = [*due, *more]
                messages = await self._messages(user, contact, lines | more)
        if due:
            await self._database.write(notices.settle, settled, later, messages, now)

    async def _sort_out(
        self, user: User, owed: list[Notice], now: int
    ) -> tuple[dict[Notice, Line], list[Notice]]:
        """Those to send, in words, and those to look at again later. The rest are out of date."""
        unseen = await self._database.read(news.unseen, user.id, None) if owed else []
        results = {one.match_id for one in unseen if one.kind in ("result", "declined")}
        lines, later = {}, []
        for notice in owed:
            room = await self._room(notice.match_id)
            if not room or not _still_so(notice, room.match, user, notice.match_id in results):
                continue
            moving = notice.kind in ("turn", "hurry")
            if room.match.seat_of(user) in room.connected():
                # They may yet leave the table without moving.
                again = notice._replace(due_at=now + max(self._setup.delay, SECOND))
                later += [again] * moving
            elif moving and room.match.slow and user.holiday_until > now:
                later.append(notice._replace(due_at=user.holiday_until))
            else:
                lines[notice] = line_for(notice.kind, room.match, user, now)
        return lines, later

    async def _room(self, match_id: str) -> Room | None:
        try:
            return await self._rooms.get(match_id)
        except Refusal:  # It has been erased.
            return None

    async def _messages(
        self, user: User, contact: contacts.Contact, lines: dict[Notice, Line]
    ) -> list[Message]:
        targets: list[tuple[Channel, str, str]] = []
        if self._setup.mail and contact.address:
            targets.append(("mail", contact.address, contact.by_mail))
        for device in await self._database.read(contacts.devices_of, user.id):
            targets += [("push", device.endpoint, contact.by_push)] * self._setup.push
        waiting, messages = (await self._inbox.of(user))["waiting"], []
        in_order = sorted(lines, key=lambda notice: _MOST_PRESSING_FIRST.index(notice.kind))
        for channel, target, kinds in targets:
            by_match: dict[str, Line] = {}
            for notice in in_order:
                if notice.kind in kinds.split():
                    by_match.setdefault(notice.match_id, lines[notice])
            if by_match:
                body = msgspec.json.encode(letter([*by_match.values()], waiting)).decode()
                messages.append(Message(new_id(CHANCE), user.id, channel, target, "notice", body))
        return messages


def _still_so(notice: Notice, match: Match, user: User, result_unseen: bool) -> bool:
    seat = match.seat_of(user)
    match notice.kind:
        case "turn":
            return seat in match.people_waiting
        case "hurry":
            return (
                seat in match.people_waiting
                and hurry_from(match.deadline, match.settings) <= notice.due_at
            )
        case "challenge":
            if seat is None:
                return user.id in [person.id for person in unanswered(match)]
            return bool(match.want_rematch) and not match.rematch and seat not in match.want_rematch
        case "result":
            return result_unseen
