"""What was answered to each request that came with a key."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from ..schema import receipts, upsert


class StoredReceipt(NamedTuple):
    key_hash: str
    fingerprint: str
    player_id: str
    answer: str
    expires_at: int


class KeyUsedError(Exception):
    """Another request with this key has committed, so this one's transaction must be undone."""


def find(connection: Connection, key_hash: str, now: int) -> StoredReceipt | None:
    unexpired = select(receipts).where(receipts.c.key_hash == key_hash, receipts.c.expires_at > now)
    row = connection.execute(unexpired).first()
    return StoredReceipt(*row) if row else None


def keep(connection: Connection, receipt: StoredReceipt, now: int) -> None:
    """The key is the lock: of two transactions that keep it, the second waits and then fails."""
    row = receipt._asdict()
    insert = upsert(connection, receipts).values(row)
    insert = insert.on_conflict_do_update(
        index_elements=["key_hash"], set_=row, where=receipts.c.expires_at <= now
    )
    if not connection.scalar(insert.returning(receipts.c.key_hash)):
        raise KeyUsedError
