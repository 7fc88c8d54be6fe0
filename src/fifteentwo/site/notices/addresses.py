"""An account's mail address: confirming it, removing it, and asking for a link to get back in."""

import secrets
from collections.abc import Callable, Collection
from contextlib import suppress

from email_validator import EmailNotValidError, validate_email

from fifteentwo.match.ids import new_id
from fifteentwo.match.times import DAY, HOUR
from fifteentwo.refusals import Refusal
from fifteentwo.storage.database.database import Database, Transaction
from fifteentwo.storage.queries import contacts, links, users
from fifteentwo.storage.queries.outbox import LinkPurpose, Message
from fifteentwo.storage.queries.users import User

from .. import wall_clock
from ..accounts import name_key
from ..chance import CHANCE
from .running_turns import owe_running_turns
from .setup import NoticeSetup

LINKS_TO_AN_ADDRESS = ((5, HOUR), (10, DAY))
"""Links to confirm and to reset are counted apart, so a stranger cannot use up both at once."""
ACCOUNTS_AT_AN_ADDRESS = 5


class Addresses:
    def __init__(
        self, database: Database, setup: NoticeSetup, changed: Callable[[Collection[str]], None]
    ) -> None:
        self._database = database
        self._setup = setup
        self._changed = changed

    async def ask_to_confirm(self, user: User, text: str) -> None:
        """The old address, if there is one, stays in use until the new one is confirmed."""
        if not self._setup.mail:
            raise Refusal("no_mail")
        await self._database.write(_ask_to_confirm, user.id, read_address(text))

    async def confirm(self, key: str) -> None:
        self._changed([await self._database.write(_confirm, key, self._setup.delay)])

    async def remove(self, user: User) -> None:
        await self._database.write(contacts.set_address, user.id, None, "", wall_clock.now())
        self._changed([user.id])

    async def ask_for_reset(self, name_or_address: str) -> None:
        """The caller learns nothing from this: not whether a mail went, nor whether it could."""
        if self._setup.mail:
            await self._database.write(_ask_for_reset, name_or_address)

    async def unsubscribe(self, key: str) -> bool:
        return await self._database.write(contacts.unsubscribe, key)


def read_address(text: str) -> str:
    """It may be pasted with a name before it, as in `Ann <ann@example.org>`."""
    try:
        found = validate_email(
            text.strip().removeprefix("mailto:"),
            check_deliverability=False,
            allow_smtputf8=False,
            allow_display_name=True,
            test_environment=True,  # This only admits the domain .test.
        )
    except EmailNotValidError as error:
        raise Refusal("bad_address", why=str(error)) from None
    # Mail programs would decode this into another address.
    if not found.ascii_email or "=?" in found.ascii_email:
        raise Refusal("bad_address", why="It cannot hold “=?”.")
    return found.ascii_email


def _mail_link(transaction: Transaction, player_id: str, to: str, purpose: LinkPurpose) -> None:
    message = Message(new_id(CHANCE), player_id, "mail", to, purpose)
    links.mail_link(transaction, message, LINKS_TO_AN_ADDRESS, wall_clock.now())


def _ask_to_confirm(transaction: Transaction, player_id: str, address: str) -> None:
    links.take_turn(transaction)
    users.lock_players(transaction, [player_id])
    # Someone who asks twice may open either mail. A link to another address must stop working.
    if contacts.contact_of(transaction, player_id).unconfirmed != address:
        users.revoke_links(transaction, player_id, ["confirm"])
    contacts.change(transaction, player_id, {"unconfirmed": address})
    # Past the limit nothing is said, as that would tell of other people's requests.
    _mail_link(transaction, player_id, address, "confirm")


def _confirm(transaction: Transaction, key: str, delay: int) -> str:
    now = wall_clock.now()
    player_id = links.key_holder(transaction, key, "confirm", now) or ""
    users.lock_players(transaction, [player_id])
    address = contacts.contact_of(transaction, player_id).unconfirmed
    if not (address and links.spend_key(transaction, key)):
        raise Refusal("link_spent")
    contacts.set_address(transaction, player_id, address, secrets.token_hex(20), now)
    owe_running_turns(transaction, player_id, now + delay)
    return player_id


def _ask_for_reset(transaction: Transaction, text: str) -> None:
    links.take_turn(transaction)
    named = users.user_named(transaction, name_key(text))
    ids = [named.id] if named else []
    with suppress(Refusal):
        ids += contacts.accounts_at(transaction, read_address(text), ACCOUNTS_AT_AN_ADDRESS)
    for player_id in dict.fromkeys(ids):
        if address := contacts.contact_of(transaction, player_id).address:
            _mail_link(transaction, player_id, address, "reset")
