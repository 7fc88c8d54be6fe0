"""Who may read a club, and who may change it. A private one is unknown to everyone else."""

import hmac
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from fifteentwo.clubs.competition import Competition, read_competition
from fifteentwo.refusals import Refusal
from fifteentwo.storage.database.database import Transaction
from fifteentwo.storage.queries import clubs, competitions, members, users
from fifteentwo.storage.queries.clubs import Part
from fifteentwo.storage.queries.members import Member
from fifteentwo.storage.queries.users import GONE, User

from ..accounts import name_key

Role = Literal["director", "member", "reader"]
DEVICE = "device "
"""Begins the id of someone who entered a result without logging in."""


def role_of(part: Part) -> Role:
    return "director" if part.director else "member" if part.member_id else "reader"


def _same(key: str | None, right: str) -> bool:
    return hmac.compare_digest((key or "").encode(errors="replace"), right.encode())


def _may_read(part: Part, key: str | None) -> bool:
    return role_of(part) != "reader" or part.club.public or _same(key, part.club.read_key)


def as_reader(
    transaction: Transaction,
    club_id: str,
    user: User | None,
    key: str | None = None,
    lock: bool = False,
) -> Part:
    part = clubs.part_in(transaction, club_id, user.id if user else "", lock)
    if not (part and _may_read(part, key)):
        raise Refusal("no_such_club")
    return part


def as_director(transaction: Transaction, club_id: str, user: User, lock: bool = True) -> Part:
    """The lock makes changes to one club take turns, so that together they cannot pass a limit."""
    if not (part := as_reader(transaction, club_id, user, lock=lock)).director:
        raise Refusal("directors_only")
    return part


def labels_of(roster: Mapping[str, Member]) -> dict[str, str]:
    """By id. Of two who share a name, the one who joined later is "Ann Lee (2)"."""
    seen: Counter[str] = Counter()
    labels = {}
    for member in roster.values():
        seen[key := name_key(member.name)] += 1
        labels[member.id] = member.name + (f" ({seen[key]})" if seen[key] > 1 else "")
    return labels


@dataclass
class Opened:
    """A competition, as one caller has it."""

    row: competitions.Stored
    competition: Competition
    part: Part
    roster: dict[str, Member]
    accounts: dict[str, User]
    """Of its entrants and of whoever has entered a result, by the account's id."""
    table: int | None = None
    """The table whose link the caller holds."""

    @cached_property
    def labels(self) -> dict[str, str]:
        return labels_of(self.roster)

    def require_director(self) -> None:
        if not self.part.director:
            raise Refusal("directors_only")

    def name_of(self, entrant: str) -> str:
        """A correction may name someone who has since been taken out of a knockout."""
        known = self.competition.entrants.get(entrant)
        return " & ".join(
            self.labels.get(one, GONE) for one in (known.members if known else [entrant])
        )

    def sender_name(self, id_: str) -> str | None:
        """Only the club itself is told of accounts. Others get the name on the roster, if any."""
        if not id_ or id_.startswith(DEVICE):
            return None
        if role_of(self.part) == "reader":
            places = (one.id for one in self.roster.values() if one.player_id == id_)
            return self.labels.get(next(places, ""))
        return self.accounts[id_].name if id_ in self.accounts else GONE

    @cached_property
    def players(self) -> dict[str, User]:
        """The members who can play online, by their id on the roster."""
        claimed = {
            id_: self.accounts.get(member.player_id or "") for id_, member in self.roster.items()
        }
        return {id_: user for id_, user in claimed.items() if user and not user.gone}

    @property
    def own_entrant(self) -> str | None:
        entrants = self.competition.entrants.items()
        return next((id_ for id_, one in entrants if self.part.member_id in one.members), None)

    def table_key(self, table: int) -> str:
        """It stops working when the club's link for reading is replaced."""
        signed = f"{self.part.club.read_key} {table}".encode()
        return (
            f"{table}-{hmac.digest(self.competition.secret.encode(), signed, 'sha256').hex()[:20]}"
        )


def load_competition(transaction: Transaction, competition_id: str, user: User | None) -> Opened:
    """Unlike `open_competition`, this does not ask whether the user may read it."""
    row = competitions.load(transaction, competition_id)
    part = row and clubs.part_in(transaction, row.club_id, user.id if user else "")
    if not (row and part):
        raise Refusal("no_such_competition")
    competition, roster = read_competition(row.body), members.roster_of(transaction, row.club_id)
    ids = {game.by for _, pairing in competition.all_pairings() for game in pairing.games}
    ids |= {by for one in competition.corrections for by in (one.by, one.was.by)}
    ids |= {member.player_id or "" for member in roster.values()}
    accounts = users.users_with_ids(transaction, [id_ for id_ in ids if not id_.startswith(DEVICE)])
    return Opened(row, competition, part, roster, accounts)


def open_competition(
    transaction: Transaction, competition_id: str, user: User | None, key: str | None
) -> Opened:
    """A table's link lets its holder read the competition, but no more of the club."""
    opened = load_competition(transaction, competition_id, user)
    table = (key or "").partition("-")[0]
    if table.isascii() and table.isdecimal() and _same(key, opened.table_key(int(table))):
        opened.table = int(table)
    elif not _may_read(opened.part, key):
        raise Refusal("no_such_competition")
    return opened
