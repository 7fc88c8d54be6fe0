"""Start-up and the paged lists, with many finished games stored.

One real game is copied that many times among a tenth as many accounts, one of whom has 5% of all
the games. Only the first few entries of each log are copied, as no list reads them.
"""

import argparse
import statistics
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from sqlalchemy import text

from fifteentwo.storage.database.connect import parse_url
from fifteentwo.storage.database.migrate import transaction
from tests.support.api import Client, play_until, seat_two
from tests.support.postgres import Postgres
from tests.support.site import COMMAND, Site

ROUTES = ["/lobby", "/me/games", "/me/opponents", "/me/matches", "/leaderboard"]
ENTRIES_COPIED = 3

_NUMBERS = """WITH RECURSIVE numbers(n) AS (
    SELECT CAST(:first AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < :last)"""
_ACCOUNTS = [
    """INSERT INTO players (id, name, name_key, password_hash, banned, created_at, seen_at)
        SELECT 'p' || n, 'P' || n, 'p' || n, '', FALSE, 0, 0 FROM numbers""",
    "INSERT INTO ratings SELECT 'p' || n, 1400 + n * 7919 % 200, 20, 40, 20, TRUE FROM numbers",
]
_HOST = "CASE WHEN n % 20 = 0 THEN :me ELSE 'p' || (n % :accounts) END"
_GUEST = "'p' || (n * 7919 / 20 % CASE WHEN n % 20 = 0 THEN 500 ELSE :accounts END)"
_GAMES = [
    """INSERT INTO matches (id, settings, status, created_at, variant)
        SELECT 'a' || n, settings, status, n, variant FROM numbers, matches WHERE id = :model""",
    *(
        f"""INSERT INTO seats (match_id, seat, player_id, active)
            SELECT 'a' || n, {seat}, {player}, FALSE FROM numbers"""
        for seat, player in enumerate((_HOST, _GUEST))
    ),
    f"""INSERT INTO entries SELECT 'a' || n, position, body
        FROM numbers, entries WHERE match_id = :model AND position < {ENTRIES_COPIED}""",
    f"""INSERT INTO results (match_id, game, seat, player_id, opponent_id, cpu, finished_at, won,
        score, opponent_score, skunk, ending, rated, variant)
        SELECT 'a' || n, game, seat,
        CASE seat WHEN 0 THEN {_HOST} ELSE {_GUEST} END,
        CASE seat WHEN 1 THEN {_HOST} ELSE {_GUEST} END,
        cpu, n, won, score, opponent_score, skunk, ending, rated, variant
        FROM numbers, results WHERE match_id = :model""",
]


def store(site: Site, model: str, first: int, last: int) -> None:
    with transaction(parse_url(site.database)) as connection:
        me = connection.scalar(
            text("SELECT player_id FROM seats WHERE match_id = :id AND seat = 0"), {"id": model}
        )
        given = {"me": me, "model": model, "accounts": last // 10}
        for statements, scale in ((_ACCOUNTS, 10), (_GAMES, 1)):
            span = {"first": first // scale, "last": last // scale}
            for statement in statements:
                connection.execute(text(f"{_NUMBERS} {statement}"), given | span)
        if connection.dialect.name == "postgresql":
            connection.execute(text("ANALYZE"))  # Autovacuum would have, as the games came in.


def measure(site: Site, player: Client, games: int) -> None:
    started = time.perf_counter()
    with site:
        print(f"{games:,} games: start-up {time.perf_counter() - started:.2f} s")
        for route in ROUTES:
            times = []
            for _ in range(20):
                started = time.perf_counter()
                player.get(route)
                times.append(1000 * (time.perf_counter() - started))
            print(f"  {route}: median {statistics.median(times):.1f}, slowest {max(times):.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=["sqlite", "postgres"], default="sqlite")
    on_postgres = parser.parse_args().database == "postgres"
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        url = (
            stack.enter_context(Postgres(as_installed=True)).new_database() if on_postgres else None
        )
        site = Site(folder, url, command=COMMAND)
        with site:
            match, player, other = seat_two(site, accounts=True)
            play_until(match, player, other)
            for _ in range(60):
                other.create()
        measure(site, player, 1)
        for first, last in ((0, 100_000), (100_000, 1_000_000)):
            store(site, match.removeprefix("/matches/"), first, last)
            measure(site, player, last)


if __name__ == "__main__":
    main()
