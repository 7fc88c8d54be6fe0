"""A club's members: adding them, claiming a place, and who directs."""

import asyncio
import hmac
import secrets
from collections.abc import Mapping, Sequence

from typing_extensions import TypedDict

from fifteentwo.clubs.roster import read_roster
from fifteentwo.match.ids import new_id
from fifteentwo.refusals import Refusal
from fifteentwo.storage.database.database import Database, Transaction
from fifteentwo.storage.queries import clubs, competitions, users
from fifteentwo.storage.queries import members as stored
from fifteentwo.storage.queries.clubs import Part
from fifteentwo.storage.queries.members import Member
from fifteentwo.storage.queries.users import User

from .. import wall_clock
from ..accounts import clean_name, name_key, require_account, visible
from ..chance import CHANCE
from ..receipts import Receipt
from .access import as_director, as_reader, labels_of, role_of

MOST_MEMBERS = 2000
LONGEST_MEMBER_NAME = 60


class MemberView(TypedDict):
    """`label` tells apart two of one name. Only the club itself is told of `account`."""

    id: str
    name: str
    label: str
    active: bool
    account: str | None
    director: bool


class PreviewLine(TypedDict):
    """`known` is whether the roster has someone of that name already."""

    line: int
    text: str
    is_name: bool
    known: bool


class Preview(TypedDict):
    lines: list[PreviewLine]


class Claim(TypedDict):
    club: str
    member: str


class Roster:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def preview(self, user: User, club_id: str, text: str) -> Preview:
        """How a pasted list or a file is read. Nobody is added."""
        await self._database.read(as_director, club_id, user, lock=False)
        roster = await self._database.read(stored.roster_of, club_id)
        return await asyncio.to_thread(_preview, text, roster)

    async def add(
        self, user: User, club_id: str, names: Sequence[str], receipt: Receipt
    ) -> list[str]:
        """Returns the new members' ids."""
        # Checking a long list of names is slow, so it is done only for one that could be added.
        await self._database.read(as_director, club_id, user, lock=False)
        _require_room_for(len(names))
        cleaned = await asyncio.to_thread(lambda: [_clean(name) for name in names])
        ids = [new_id(CHANCE) for _ in names]

        def add(transaction: Transaction) -> None:
            as_director(transaction, club_id, user)
            roster = stored.roster_of(transaction, club_id)
            _require_room_for(len(roster) + len(ids))
            first = max((member.number for member in roster.values()), default=0) + 1
            named = enumerate(zip(ids, cleaned, strict=True), first)
            stored.add_members(
                transaction,
                [
                    Member(id_, club_id, number, name, True, None, _new_key())
                    for number, (id_, name) in named
                ],
            )
            receipt.keep(transaction, user.id, ids)

        await self._database.write(add)
        return ids

    async def views(self, user: User, club_id: str, ids: Sequence[str]) -> list[MemberView]:
        def read(transaction: Transaction) -> list[MemberView]:
            part = as_reader(transaction, club_id, user)
            roster = stored.roster_of(transaction, club_id)
            by_id = {view["id"]: view for view in member_views(transaction, part, roster)}
            return [by_id[member_in(roster, id_).id] for id_ in ids]

        return await self._database.read(read)

    async def change(
        self,
        user: User,
        club_id: str,
        member_id: str,
        name: str | None,
        switches: Mapping[str, bool],
    ) -> None:
        """`mine` claims the place for the caller, or with False frees it from whoever has it."""

        def change(transaction: Transaction) -> None:
            as_director(transaction, club_id, user)
            roster = stored.roster_of(transaction, club_id)
            member = member_in(roster, member_id)
            columns: dict[str, str | bool] = {} if name is None else {"name": _clean(name)}
            columns |= {"active": switches["active"]} if "active" in switches else {}
            stored.change_member(transaction, member_id, columns)
            if "director" in switches:
                if not member.player_id:
                    raise Refusal("director_needs_account")
                _set_director(transaction, club_id, member.player_id, switches["director"])
            if "mine" in switches:
                _give_place(transaction, roster, member, user.id if switches["mine"] else None)
                if member.player_id not in (None, user.id):
                    _set_director(transaction, club_id, member.player_id or "", False)
            competitions.roster_changed(transaction, club_id, wall_clock.now())

        await self._database.write(change)

    async def delete(self, user: User, club_id: str, member_id: str) -> None:
        def delete(transaction: Transaction) -> None:
            as_director(transaction, club_id, user)
            member = member_in(stored.roster_of(transaction, club_id), member_id)
            if competitions.naming(transaction, club_id, member_id):
                raise Refusal("member_has_played")
            if member.player_id and member.player_id != user.id:
                _set_director(transaction, club_id, member.player_id, False)
            stored.erase_member(transaction, member_id)

        await self._database.write(delete)

    async def claim_key(self, user: User, club_id: str, member_id: str) -> str:
        await self._database.read(as_director, club_id, user, lock=False)
        member = member_in(await self._database.read(stored.roster_of, club_id), member_id)
        if member.player_id:
            raise Refusal("place_taken")
        return member.claim_key

    async def offered(self, club_id: str, key: str) -> Claim | None:
        """The names of the club and of the place that a link is for."""
        part = await self._database.read(clubs.part_in, club_id, "")
        member = _keyed(await self._database.read(stored.roster_of, club_id), key)
        return {"club": part.club.name, "member": member.name} if part and member else None

    async def claim(self, user: User, club_id: str, key: str) -> None:
        require_account(user, "claim your place in a club")

        def claim(transaction: Transaction) -> None:
            part = clubs.part_in(transaction, club_id, user.id, lock=True)
            roster = stored.roster_of(transaction, club_id)
            if member := _keyed(roster, key):
                _give_place(transaction, roster, member, user.id)
                competitions.roster_changed(transaction, club_id, wall_clock.now())
            elif not (part and part.member_id):  # For someone who has a place, it is a repeat.
                raise Refusal("link_spent")

        await self._database.write(claim)

    async def leave(self, user: User, club_id: str) -> None:
        """The account leaves. Its place and its results stay with the club."""

        def leave(transaction: Transaction) -> None:
            part = as_reader(transaction, club_id, user, lock=True)
            _set_director(transaction, club_id, user.id, False)
            if part.member_id:
                stored.change_member(transaction, part.member_id, {"player_id": None})
                competitions.roster_changed(transaction, club_id, wall_clock.now())

        await self._database.write(leave)


def member_in(roster: Mapping[str, Member], member_id: str) -> Member:
    if member_id not in roster:
        raise Refusal("no_such_member")
    return roster[member_id]


def member_views(
    transaction: Transaction, part: Part, roster: Mapping[str, Member]
) -> list[MemberView]:
    """In alphabetical order."""
    claimed = [member.player_id for member in roster.values() if member.player_id]
    accounts = users.users_with_ids(transaction, claimed if role_of(part) != "reader" else [])
    directors, labels = clubs.directors_of(transaction, part.club.id), labels_of(roster)
    return [
        {
            "id": member.id,
            "name": member.name,
            "label": labels[member.id],
            "active": member.active,
            "account": accounts[member.player_id].name if member.player_id in accounts else None,
            "director": member.player_id in directors,
        }
        for member in sorted(roster.values(), key=lambda member: name_key(member.name))
    ]


def _preview(text: str, roster: Mapping[str, Member]) -> Preview:
    found = read_roster(text)
    _require_room_for(len(found))
    known = {name_key(member.name) for member in roster.values()}
    lines: list[PreviewLine] = []
    for line, written, is_name in found:
        if is_name and len(visible(written)) > LONGEST_MEMBER_NAME:
            raise Refusal("roster_name_too_long", line=line, most=LONGEST_MEMBER_NAME)
        shown = visible(written)[: 4 * LONGEST_MEMBER_NAME]
        lines.append(
            {"line": line, "text": shown, "is_name": is_name, "known": name_key(shown) in known}
        )
    return {"lines": lines}


def _require_room_for(members: int) -> None:
    if members > MOST_MEMBERS:
        raise Refusal("too_many_members", most=f"{MOST_MEMBERS:,}")


def _clean(name: str) -> str:
    return clean_name(name, LONGEST_MEMBER_NAME)


def _new_key() -> str:
    return secrets.token_hex(16)


def _keyed(roster: Mapping[str, Member], key: str) -> Member | None:
    given = key.strip().encode(errors="replace")
    free = (member for member in roster.values() if not member.player_id)
    return next(
        (member for member in free if hmac.compare_digest(member.claim_key.encode(), given)), None
    )


def _give_place(
    transaction: Transaction, roster: Mapping[str, Member], member: Member, player_id: str | None
) -> None:
    if player_id and member.player_id not in (None, player_id):
        raise Refusal("place_taken")
    for other in roster.values():
        if player_id and other.player_id == player_id and other is not member:
            raise Refusal("already_a_member", name=other.name)
    # The link that has been used must not work again if the place is ever freed.
    columns: dict[str, str | bool | None] = {"player_id": player_id, "claim_key": _new_key()}
    stored.change_member(transaction, member.id, columns | ({"active": True} if player_id else {}))


def _set_director(transaction: Transaction, club_id: str, player_id: str, so: bool) -> None:
    clubs.set_director(transaction, club_id, player_id, so)
    if not clubs.directors_of(transaction, club_id):
        raise Refusal("last_director")
