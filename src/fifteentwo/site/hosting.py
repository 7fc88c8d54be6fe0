"""Reports of abuse, and what a site's hosts can do to an account."""

import secrets
from collections.abc import Callable, Collection

from typing_extensions import TypedDict

from fifteentwo.match.events import ChatEvent, heard_by
from fifteentwo.match.ids import new_id
from fifteentwo.match.players import player_in
from fifteentwo.match.times import DAY, iso
from fifteentwo.refusals import Refusal
from fifteentwo.storage.database.database import Database
from fifteentwo.storage.queries import account_list, links, reports, users
from fifteentwo.storage.queries.users import User

from . import wall_clock
from .accounts import Accounts, clean_chat, name_key, require_account
from .chance import CHANCE
from .live import Rooms
from .receipts import Receipt

LONGEST_REASON = 1000
MOST_REPORTS = 20
"""From one account, until a host has closed some."""
HOST_LINK_LIFE = DAY
"""Longer than a mailed link's, as it has to be passed on by hand."""
PAGE = 20


class ChatLine(TypedDict):
    name: str
    text: str


class ReportView(TypedDict):
    """`chat` is all that was said in the match that the report names, if it names one."""

    id: str
    by: str
    about: str
    reason: str
    made: str
    chat: list[ChatLine]


class ReportPage(TypedDict):
    reports: list[ReportView]
    next: int | None


class Hosting:
    def __init__(
        self,
        database: Database,
        accounts: Accounts,
        rooms: Rooms,
        changed: Callable[[Collection[str]], None],
    ) -> None:
        self._database = database
        self._accounts = accounts
        self._rooms = rooms
        self._changed = changed

    async def report(
        self, user: User, name: str, reason: str, match_id: str | None, receipt: Receipt
    ) -> None:
        require_account(user, "report someone")
        if (other := await self._accounts.named(name)).id == user.id:
            raise Refusal("that_is_you")
        if match_id is not None:
            room = await self._rooms.get(match_id)
            room.require_seat(user)
            if room.match.seat_of(other) is None:
                raise Refusal("not_in_that_match")
        about = other.id, match_id, clean_chat(reason), wall_clock.now()
        add = receipt.kept_with(reports.add_report, user.id, None)
        report = reports.NewReport(new_id(CHANCE), user.id, *about)
        if not await self._database.write(add, report, MOST_REPORTS):
            raise Refusal("too_many_reports", most=MOST_REPORTS)

    async def reports(self, host: User, page: int) -> ReportPage:
        require_host(host)
        rows = await self._database.read(reports.oldest, (page - 1) * PAGE, PAGE + 1)
        views: list[ReportView] = [
            {
                "id": row.id,
                "by": row.by,
                "about": row.about,
                "reason": row.reason,
                "made": iso(row.made_at),
                "chat": await self._chat(row.match_id) if row.match_id else [],
            }
            for row in rows[:PAGE]
        ]
        return {"reports": views, "next": page + 1 if len(rows) > PAGE else None}

    async def close_report(self, host: User, report_id: str) -> None:
        require_host(host)
        await self._database.write(reports.close, report_id)

    async def ban(self, host: User, name: str, banned: bool) -> None:
        user = await self.account(host, name)
        await self._database.write(users.set_banned, user.id, banned, wall_clock.now())
        self._changed([user.id])

    async def rename(self, host: User, name: str, new_name: str) -> None:
        await self._accounts.rename_account(await self.account(host, name), new_name)

    async def reset_key(self, host: User, name: str) -> str:
        user, key = await self.account(host, name), secrets.token_hex(20)
        expires_at = wall_clock.now() + HOST_LINK_LIFE
        await self._database.write(links.add_key, key, user.id, "reset", expires_at)
        return key

    async def accounts(self, host: User, part: str, most: int) -> list[account_list.ListedAccount]:
        """Those with `part` in their name."""
        require_host(host)
        return await self._database.read(account_list.matching, name_key(part), most)

    async def account(self, host: User, name: str) -> User:
        require_host(host)
        # Otherwise one host, or whoever had their phone, could lock all the others out.
        if (user := await self._accounts.named(name)).site_host:
            raise Refusal("hosts_are_exempt")
        return user

    async def _chat(self, match_id: str) -> list[ChatLine]:
        try:
            room = await self._rooms.get(match_id)
        except Refusal:  # It has been erased since.
            return []
        told, match = await self._rooms.told_since(room, 0), room.match
        return [
            {"name": player_in(match.settings, match.people, said.seat)["name"], "text": said.text}
            for said in heard_by(0, told)
            if isinstance(said, ChatEvent) and said.text
        ]


def require_host(user: User) -> None:
    if not user.site_host:
        raise Refusal("site_hosts_only")
