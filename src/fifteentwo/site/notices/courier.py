"""Sending what is in the outbox, and trying again a few times.

It runs apart from every request, so a slow or dead server holds up nothing but its own messages.
A process that dies between sending a message and striking it off leaves it to be sent again.
"""

import asyncio
import logging
import secrets
from functools import partial

import msgspec

from fifteentwo.match.times import DAY, HOUR, MINUTE, SECOND
from fifteentwo.storage.database.database import Database
from fifteentwo.storage.queries import contacts, links, outbox, users
from fifteentwo.storage.queries.outbox import Channel, Message

from .. import wall_clock
from ..background import attempt
from ..history import Inbox
from . import wording
from .mail import compose, read_sender, read_smtp_url, send_mail
from .push import DeviceGoneError, Pusher
from .quiet import quiet_hours_end
from .setup import NoticeSetup, NotSentError

AT_ONCE: dict[Channel, int] = {"mail": 4, "push": 20}
CLAIMED_FOR = 30 * SECOND
"""Longer than an attempt may take, so that no two processes have one message at once."""
WAITS = (2 * SECOND, 10 * SECOND, MINUTE, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 6 * HOUR)
"""After each failed attempt. When they run out, the message is given up."""
_LINKS = {
    "confirm": ("Confirm your address for {}", DAY, wording.confirm_mail),
    "reset": ("Reset your password for {}", HOUR, wording.reset_mail),
}

log = logging.getLogger(__name__)


class Courier:
    def __init__(
        self, database: Database, inbox: Inbox, pusher: Pusher, setup: NoticeSetup
    ) -> None:
        self._inbox = inbox
        self._database = database
        self._pusher = pusher
        self._setup = setup

    async def send_due(self, channel: Channel) -> None:
        while await self._database.read(outbox.any_due, channel, now := wall_clock.now()):
            claim = channel, now, now + CLAIMED_FOR, AT_ONCE[channel]
            if not (messages := await self._database.write(outbox.claim, *claim)):
                return
            await asyncio.gather(*(attempt(partial(self._deliver, one)) for one in messages))

    async def _deliver(self, message: Message) -> None:
        write = self._database.write
        if message.purpose == "notice" and message.attempts > 1:
            contact, now = (
                await self._database.read(contacts.contact_of, message.player_id),
                wall_clock.now(),
            )
            if (quiet_until := quiet_hours_end(contact.quiet, now)) > now:
                return await write(outbox.try_again, message.id, quiet_until)
            if not (body := await self._still_true(message)):
                return await write(outbox.remove, message.id)
            message = message._replace(body=body)
        try:
            # An attempt is counted as it is claimed, so even one that kills its process counts.
            if message.attempts <= len(WAITS) + 1:
                await (self._mail if message.channel == "mail" else self._push)(message)
        except DeviceGoneError:
            await write(contacts.remove_device, message.player_id, message.target, wall_clock.now())
        except NotSentError as error:
            again = not error.final and message.attempts <= len(WAITS) and error.wait <= DAY
            outcome = "will be tried again" if again else "is given up"
            log.warning("A notice by %s was not sent, and %s: %s", message.channel, outcome, error)
            if again:
                wait = max(WAITS[message.attempts - 1], error.wait)
                return await write(outbox.try_again, message.id, wall_clock.now() + wait)
        return await write(outbox.remove, message.id)

    async def _still_true(self, message: Message) -> str | None:
        """What is left to say of a notice that has had to wait, perhaps for hours."""
        if not (user := await self._database.read(users.user_with_id, message.player_id)):
            return None
        inbox, letter = (
            await self._inbox.of(user),
            msgspec.json.decode(message.body, type=wording.Letter),
        )
        turns = {match["id"] for match in inbox["matches"] if match["my_turn"]}
        others = {one["id"] for one in inbox["challenges"]} | {
            one["match"] for one in inbox["news"]
        }
        lines = [
            line
            for line in letter.lines
            if line.match_id in (turns if line.kind in ("turn", "hurry") else others)
        ]
        if lines == letter.lines:
            return message.body
        return (
            msgspec.json.encode(wording.letter(lines, inbox["waiting"])).decode() if lines else None
        )

    async def _push(self, message: Message) -> None:
        for device in await self._database.read(contacts.devices_of, message.player_id):
            if device.endpoint == message.target:
                await self._pusher.send(device, message.body.encode())

    async def _mail(self, message: Message) -> None:
        user = await self._database.read(users.user_with_id, message.player_id)
        if not user or user.gone:
            return
        origin, site, unsubscribe = self._setup.origin, self._setup.site_name, None
        if message.purpose == "notice":
            contact = await self._database.read(contacts.contact_of, user.id)
            if not (contact.by_mail and contact.address == message.target):
                return
            letter = msgspec.json.decode(message.body, type=wording.Letter)
            unsubscribe = f"{origin}/unsubscribe?key={contact.unsubscribe_key}"
            subject, text = (
                letter.title,
                wording.notice_mail(letter, user.name, origin, unsubscribe),
            )
        else:
            subject, life, word = _LINKS[message.purpose]
            key, expires_at = secrets.token_hex(20), wall_clock.now() + life
            if not await self._database.write(links.add_key_for, key, message, expires_at):
                return
            subject = subject.format(site)
            text = word(user.name, site, f"{origin}/{message.purpose}?key={key}")
        sender = read_sender(self._setup.mail_from, site)
        mail = compose(message.id, sender, message.target, subject, text, unsubscribe)
        await send_mail(read_smtp_url(self._setup.smtp_url), sender, message.target, mail)
