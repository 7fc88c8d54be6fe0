"""Guests, accounts and their tokens."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, exists, func, select

from .. import nudges
from ..schema import (
    contacts,
    devices,
    drilled_games,
    drills,
    holidays,
    link_keys,
    matches,
    news,
    outbox,
    player_changes,
    players,
    receipts,
    results,
    seats,
    tokens,
    upsert,
)
from . import counters, rival

MOST_TOKENS = 1000
GONE = "Former player"
"""Stands for someone whose account or guest data has been deleted."""
_CHANGES = "player changes"


class User(NamedTuple):
    """Someone who plays here, with an account or as a guest."""

    id: str
    name: str
    guest: bool
    gone: bool = False
    """Whether they have been deleted or banned since they sat at the match that names them."""
    bot: bool = False
    auto_play: bool = False
    holiday_until: int = 0
    notified: bool = False
    """Whether they have an address or a device to which notices could go."""
    site_host: bool = False


_OWN = players.c.id
USER_COLUMNS = (
    *(players.c[name] for name in ("name", "name_key", "banned", "bot", "auto_play")),
    select(func.max(holidays.c.ends_at)).where(holidays.c.player_id == _OWN).scalar_subquery(),
    exists().where(contacts.c.player_id == _OWN, contacts.c.address.is_not(None))
    | exists().where(devices.c.player_id == _OWN),
    players.c.site_host,
)


def to_user(player_id: str, columns: Sequence[Any]) -> User:
    """From `USER_COLUMNS`, which an outer join leaves null for someone who has been deleted."""
    name, name_key, banned, bot, auto_play, holiday_until, notified, site_host = columns
    if name is None:
        return User(player_id, GONE, guest=False, gone=True)
    about = bot, auto_play, holiday_until or 0, bool(notified), site_host
    return User(player_id, name, name_key is None, banned, *about)


class Account(NamedTuple):
    id: str
    name: str
    password_hash: str
    banned: bool
    created_at: int


class NameKeys(NamedTuple):
    name_key: str
    look_key: str


class Token(NamedTuple):
    hash: str
    expires_at: int


_TOKEN_HOLDER = (
    select(players.c.id, tokens.c.expires_at, *USER_COLUMNS)
    .join(tokens, tokens.c.player_id == players.c.id)
    .where(tokens.c.hash == bindparam("hash"), tokens.c.expires_at > bindparam("now"))
    .where(~players.c.banned)
)


def token_holder(connection: Connection, token_hash: str, now: int) -> tuple[User, int] | None:
    """Whose token it is, and when it expires."""
    row = connection.execute(_TOKEN_HOLDER, {"hash": token_hash, "now": now}).first()
    return (to_user(row.id, row[2:]), row.expires_at) if row else None


def user_named(connection: Connection, name_key: str) -> User | None:
    named = select(players.c.id, *USER_COLUMNS).where(players.c.name_key == name_key)
    row = connection.execute(named).first()
    return to_user(row.id, row[1:]) if row else None


def user_with_id(connection: Connection, player_id: str) -> User | None:
    return users_with_ids(connection, [player_id]).get(player_id)


def users_with_ids(connection: Connection, ids: Collection[str]) -> dict[str, User]:
    rows = connection.execute(select(players.c.id, *USER_COLUMNS).where(players.c.id.in_(ids)))
    return {row.id: to_user(row.id, row[1:]) for row in rows}


def find_account(connection: Connection, name_key: str) -> Account | None:
    columns = select(*(players.c[name] for name in Account._fields))
    row = connection.execute(columns.where(players.c.name_key == name_key)).first()
    return Account(*row) if row else None


def lock_players(connection: Connection, ids: Collection[str]) -> set[str]:
    """Others who lock any of them wait until this transaction ends. Returns those who exist."""
    in_order = select(players.c.id).where(players.c.id.in_(ids)).order_by(players.c.id)
    return set(connection.scalars(in_order.with_for_update()))


def add_guest(connection: Connection, guest: User, token: Token, now: int) -> None:
    row = {"id": guest.id, "name": guest.name, "banned": False, "created_at": now, "seen_at": now}
    connection.execute(players.insert(), row)
    _add_token(connection, guest.id, token)


def rename(connection: Connection, player_id: str, name: str, now: int) -> None:
    connection.execute(players.update().where(players.c.id == player_id).values(name=name))
    mark_changed(connection, player_id, now)


def rename_account(
    connection: Connection, player_id: str, name: str, keys: NameKeys, now: int
) -> bool:
    """False if another account's name has either of those keys."""
    alike = (players.c.name_key == keys.name_key) | (players.c.look_key == keys.look_key)
    if connection.scalar(select(players.c.id).where(alike, players.c.id != player_id)):
        return False
    connection.execute(players.update().where(players.c.id == player_id).values(keys._asdict()))
    rename(connection, player_id, name, now)
    return True


def add_account(
    connection: Connection, account: Account, keys: NameKeys, token: Token, guest_id: str | None
) -> bool:
    """False if another account's name has either of those keys."""
    insert = upsert(connection, players).on_conflict_do_nothing().returning(players.c.id)
    row = account._asdict() | keys._asdict() | {"seen_at": account.created_at}
    if not connection.scalar(insert, row):
        return False
    return log_in(connection, account, token, guest_id, account.created_at)


def log_in(
    connection: Connection, account: Account, token: Token, guest_id: str | None, now: int
) -> bool:
    """Add a token, and hand the account the guest's games. False if the password has changed."""
    if not _has_the_same_password(connection, account, now):
        return False
    _add_token(connection, account.id, token)
    own = select(tokens.c.hash).where(tokens.c.player_id == account.id)
    unused = own.order_by(tokens.c.expires_at.desc()).offset(MOST_TOKENS)
    connection.execute(tokens.delete().where(tokens.c.hash.in_(unused)))
    if guest_id:
        _inherit(connection, account.id, guest_id)
        revoke_tokens(connection, guest_id, now)
    return True


def _has_the_same_password(connection: Connection, account: Account, now: int) -> bool:
    """Checking a password is slow, so it may have been reset meanwhile. This locks the row."""
    unchanged = (players.c.id == account.id) & (players.c.password_hash == account.password_hash)
    return bool(connection.execute(players.update().where(unchanged).values(seen_at=now)).rowcount)


def _inherit(connection: Connection, heir: str, guest: str) -> None:
    """Hand a guest's games to an account, except any that it played in: nobody holds two seats."""
    rival.release(connection, guest, heir)
    other = seats.alias()
    # The seats come last, as until then they tell which matches the two shared.
    owned = (table.c.player_id for table in (results, drills, drilled_games, news))
    for column in (*owned, results.c.opponent_id, seats.c.player_id):
        table = column.table
        shared = exists().where(other.c.match_id == table.c.match_id, other.c.player_id == heir)
        connection.execute(table.update().where(column == guest, ~shared).values({column: heir}))
    connection.execute(
        receipts.update().where(receipts.c.player_id == guest).values(player_id=heir)
    )
    # Nothing now ties the guest to the account, so their name would outlast its deletion.
    unseated = (players.c.id == guest) & ~exists().where(seats.c.player_id == guest)
    connection.execute(players.update().where(unseated).values(name=GONE))


def _add_token(connection: Connection, player_id: str, token: Token) -> None:
    connection.execute(tokens.insert(), {"player_id": player_id, **token._asdict()})


def renew_token(connection: Connection, player_id: str, token: Token, now: int) -> None:
    connection.execute(players.update().where(players.c.id == player_id).values(seen_at=now))
    renewal = tokens.update().where(tokens.c.hash == token.hash)
    connection.execute(renewal.values(expires_at=token.expires_at))


def revoke_tokens(
    connection: Connection, player_id: str, now: int, only_hash: str | None = None
) -> None:
    revoked = tokens.delete().where(tokens.c.player_id == player_id)
    connection.execute(revoked.where(tokens.c.hash == only_hash) if only_hash else revoked)
    # Whoever uses a device next must not be sent the notices of someone who has logged out of it.
    ended = devices.delete().where(devices.c.player_id == player_id)
    connection.execute(ended.where(devices.c.token_hash == only_hash) if only_hash else ended)
    mark_changed(connection, player_id, now)


def mark_changed(connection: Connection, player_id: str, now: int) -> None:
    """Tell every process to read this player's name, tokens and seats again."""
    # Changes are numbered in the order of their commits, so a reader need trust nobody's clock.
    row = {"number": counters.add_to(connection, _CHANGES, 1), "at": now}
    change = upsert(connection, player_changes).values(player_id=player_id, **row)
    connection.execute(change.on_conflict_do_update(index_elements=["player_id"], set_=row))
    nudges.send(connection, [nudges.PLAYERS])


def change_password(
    connection: Connection, account: Account, password_hash: str, token: Token, now: int
) -> bool:
    """False if the password is no longer the one that was checked."""
    if same := _has_the_same_password(connection, account, now):
        set_password(connection, account.id, password_hash, token, now)
    return same


def set_password(
    connection: Connection, player_id: str, password_hash: str, token: Token | None, now: int
) -> None:
    """Revokes every token and every link that works once, then adds the token given."""
    change = players.update().where(players.c.id == player_id)
    connection.execute(change.values(password_hash=password_hash))
    revoke_links(connection, player_id)
    revoke_tokens(connection, player_id, now)
    if token:
        _add_token(connection, player_id, token)


def revoke_links(
    connection: Connection, player_id: str, purposes: Sequence[str] = ("confirm", "reset")
) -> None:
    """Those that have been sent stop working, and those that wait to be sent never are."""
    for table in (link_keys, outbox):
        own = (table.c.player_id == player_id) & table.c.purpose.in_(purposes)
        connection.execute(table.delete().where(own))
    if "confirm" in purposes:
        contact = contacts.update().where(contacts.c.player_id == player_id)
        connection.execute(contact.values(unconfirmed=None))


def set_banned(connection: Connection, player_id: str, banned: bool, now: int) -> None:
    connection.execute(players.update().where(players.c.id == player_id).values(banned=banned))
    if banned:
        hosted = select(seats.c.match_id).where(seats.c.player_id == player_id, seats.c.seat == 0)
        offers = matches.c.id.in_(hosted) & (matches.c.status == "open")
        connection.execute(matches.update().where(offers).values(listed_at=None))
        nudges.send(connection, [nudges.LOBBY])
        revoke_tokens(connection, player_id, now)
    else:
        mark_changed(connection, player_id, now)


def changed_since(connection: Connection, number: int) -> tuple[int, set[str]]:
    """The number of the newest change, and the players who have changed since that other one."""
    newest = counters.value_of(connection, _CHANGES)
    if newest <= number:
        return newest, set()
    changed = select(player_changes.c.player_id).where(player_changes.c.number > number)
    return newest, set(connection.scalars(changed))
