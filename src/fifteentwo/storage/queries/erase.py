"""Deleting what is no longer wanted."""

from collections.abc import Callable, Sequence

from sqlalchemy import Connection, exists, select

from ..schema import (
    challenges,
    club_matches,
    contacts,
    devices,
    drilled_games,
    drills,
    entries,
    holidays,
    last_seen,
    link_keys,
    links_mailed,
    matches,
    news,
    outbox,
    owed_notices,
    player_changes,
    players,
    ratings,
    receipts,
    reports,
    results,
    reviews,
    rival_models,
    seats,
    shares,
    ties,
    tokens,
    turns,
)
from .clubs import leave_all
from .outcomes import erase_taken
from .seats import matches_of
from .users import revoke_tokens

CHANGES_KEPT = 3_600_000
DAY = 24 * 3_600_000
OUTCOMES_KEPT = NEWS_KEPT = 30 * DAY

_OWN_ROWS = (
    *(ratings, receipts, results, rival_models, challenges, ties, last_seen, holidays, news),
    *(drills, drilled_games),
    *(contacts, devices, owed_notices, outbox, link_keys, reports),
)
"""The tables whose rows go with the player in their `player_id`."""


def erase_player(
    connection: Connection, player_id: str, without_chat: Callable[[str, int], str], now: int
) -> None:
    """Delete a player and what is theirs alone. Opponents keep the games, less this one's chat."""
    connection.execute(players.delete().where(players.c.id == player_id))
    for table in _OWN_ROWS:
        connection.execute(table.delete().where(table.c.player_id == player_id))
    for table in (ties, reports):
        connection.execute(table.delete().where(table.c.other_id == player_id))
    erase_own_matches(connection, player_id)
    leave_all(connection, player_id)
    chats = connection.execute(
        select(entries, seats.c.seat)
        .join(seats, seats.c.match_id == entries.c.match_id)
        .where(seats.c.player_id == player_id, entries.c.body.contains('"chat"'))
    )
    for chat in chats.all():
        entry = (entries.c.match_id == chat.match_id) & (entries.c.position == chat.position)
        body = without_chat(chat.body, chat.seat)
        connection.execute(entries.update().where(entry).values(body=body))
    revoke_tokens(connection, player_id, now)


def erase_own_matches(connection: Connection, player_id: str, limit: int | None = None) -> bool:
    """Delete matches that nobody but this player is left to read. False if there were none."""
    other = seats.alias()
    someone_else = exists().where(
        other.c.match_id == seats.c.match_id,
        other.c.player_id == players.c.id,
        players.c.id != player_id,
    )
    ids = connection.scalars(matches_of(player_id).where(~someone_else).limit(limit)).all()
    for table in (entries, turns, results, shares, reviews, seats, challenges, news):
        connection.execute(table.delete().where(table.c.match_id.in_(ids)))
    # A competition's row stays, as it has yet to learn how its match ended.
    offers = club_matches.c.match_id.in_(ids) & club_matches.c.competition_id.is_(None)
    connection.execute(club_matches.delete().where(offers))
    connection.execute(matches.delete().where(matches.c.id.in_(ids)))
    return bool(ids)


def guests_unseen_since(connection: Connection, since: int, limit: int) -> Sequence[str]:
    gone = select(players.c.id).where(players.c.name_key.is_(None), players.c.seen_at < since)
    return connection.scalars(gone.limit(limit)).all()


def erase_expired(connection: Connection, now: int) -> None:
    connection.execute(tokens.delete().where(tokens.c.expires_at <= now))
    connection.execute(receipts.delete().where(receipts.c.expires_at <= now))
    connection.execute(player_changes.delete().where(player_changes.c.at < now - CHANGES_KEPT))
    connection.execute(
        devices.delete().where(~exists().where(tokens.c.hash == devices.c.token_hash))
    )
    connection.execute(link_keys.delete().where(link_keys.c.expires_at <= now))
    connection.execute(links_mailed.delete().where(links_mailed.c.at < now - DAY))
    connection.execute(news.delete().where(news.c.at < now - NEWS_KEPT))
    erase_taken(connection, now - OUTCOMES_KEPT)
