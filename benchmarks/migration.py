"""Upgrading a first-release site that has many games, as its host and its players would see it.

The games are whole logs that the first release wrote, copied many times among a tenth as many
accounts: half are between people, half against the CPU, and a tenth have reviews. One player has
1% of them. A hundredth as many more are in play, with turns that ran out while it was down.
"""

import argparse
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from sqlalchemy import text

from fifteentwo.match.times import MINUTE
from fifteentwo.storage.database.connect import parse_url, sqlite_file
from fifteentwo.storage.database.migrate import transaction
from tests.compatibility.frozen import RELEASES, read_answers, unpack
from tests.compatibility.phases import LEFT_TO_THE_CLOCK, REMATCH_OFFERED, Clock
from tests.support.api import PASSWORD, Client
from tests.support.postgres import Postgres
from tests.support.site import Site, wait_for

ROUTES = ["/lobby", "/live", "/leaderboard", "/me/games", "/me/opponents", "/me/inbox"]

_NUMBERS = """WITH RECURSIVE numbers(n) AS (
    SELECT CAST(:first AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < :last)"""
_ACCOUNTS = [
    """INSERT INTO players SELECT 'p' || n, 'Player ' || n, 'player ' || n, password_hash, FALSE, n,
        seen_at FROM numbers, players WHERE id = :me""",
    "INSERT INTO ratings SELECT 'p' || n, 1400 + n * 7919 % 200, 20, 40, 20, TRUE FROM numbers",
]
# Ids are as long as real ones, and are in no order.
_ID = "CAST(1000000000000 + n * 2654435761 % 999999999989 AS TEXT) || 'abcdefabcde'"
_HOST = "CASE WHEN n % 100 = 0 THEN :me ELSE 'p' || (n % :accounts) END"
_GUEST = "'p' || ((n + 1 + n / :accounts) % :accounts)"
_MATCHES = [
    f"""INSERT INTO matches SELECT {_ID}, settings, {_HOST},
        CASE WHEN player1 IS NOT NULL THEN {_GUEST} END, status, NULL, created_at - n
        FROM numbers, matches WHERE id = :model""",
    f"""INSERT INTO entries SELECT {_ID}, position, body
        FROM numbers CROSS JOIN entries WHERE match_id = :model""",
    f"""INSERT INTO results SELECT {_ID}, game, seat,
        CASE seat WHEN 0 THEN {_HOST} ELSE {_GUEST} END,
        CASE WHEN cpu IS NOT NULL THEN NULL WHEN seat = 1 THEN {_HOST} ELSE {_GUEST} END,
        cpu, finished_at - n, won, score, opponent_score, skunk, ending, rated
        FROM numbers, results WHERE match_id = :model""",
    f"""INSERT INTO reviews SELECT {_ID}, game, version, summary, body
        FROM numbers, reviews WHERE match_id = :model AND n % 10 = 0""",
    f"INSERT INTO turns SELECT {_ID}, due_at, glance FROM numbers, turns WHERE match_id = :model",
]


def fill(database: str, games: int, frozen: dict) -> None:
    half, in_play = games // 2, games // 100
    spans = {
        REMATCH_OFFERED: (0, half),
        "against the CPU": (half, games),
        LEFT_TO_THE_CLOCK: (games, games + in_play),
    }
    with transaction(parse_url(database)) as connection:
        me = connection.scalar(text("SELECT id FROM players WHERE name = 'Ann'"))

        def copy(statements: list[str], first: int, last: int, model: str = "") -> None:
            given = {"first": first, "last": last, "model": model, "me": me}
            for statement in statements:
                connection.execute(
                    text(f"{_NUMBERS} {statement}"), given | {"accounts": games // 10}
                )

        copy(_ACCOUNTS, 0, games // 10)
        for label, span in spans.items():
            copy(_MATCHES, *span, frozen["matches"][label][0].removeprefix("/matches/"))
        entries = connection.scalar(text("SELECT count(*) FROM entries"))
        if connection.dialect.name == "postgresql":
            connection.execute(text("ANALYZE"))  # Autovacuum would have, as the games came in.
            size = connection.scalar(text("SELECT pg_database_size(current_database())"))
    if file := sqlite_file(parse_url(database)):
        size = file.stat().st_size
    print(f"{games:,} games and {in_play:,} in play: {entries:,} entries, {size / 1e6:,.0f} MB")


def timed(do: Callable[[], object]) -> float:
    began = time.perf_counter()
    do()
    return time.perf_counter() - began


def overdue(database: str, since: int) -> int:
    count = text("SELECT count(*) FROM turns WHERE due_at < :since")
    with transaction(parse_url(database), writes=False) as connection:
        return connection.scalar(count, {"since": since})


def measure(site: Site, since: int) -> None:
    began = time.perf_counter()

    def reached(what: str, condition: Callable[[], object]) -> None:
        wait_for(condition, 3600)
        print(f"{time.perf_counter() - began:7.1f} s  {what}")

    site.launch()
    try:
        reached("It says that it is upgrading", lambda: "Upgrading" in site.log)
        reached("The upgrade is done", lambda: " is at " in site.log)
        reached("It answers", site.ready)
        token = Client(site).post("/tokens", {"name": "Ann", "password": PASSWORD})["token"]
        ann = Client(site, token)
        waits = [1000 * timed(lambda route=route: ann.get(route)) for route in ROUTES]
        print(f"           The slowest first list takes {max(waits):.0f} ms")
        reached("Every overdue turn is taken up", lambda: not overdue(site.database, since))
        reached("The busy player's bests are whole", lambda: not ann.get("/me/bests")["pending"])
    finally:
        site.stop()
    print(f"The next start takes {timed(site.start):.1f} s")
    site.stop()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    kinds = ["sqlite", "postgres"]
    parser.add_argument("--database", nargs="+", choices=kinds, default=kinds)
    options = parser.parse_args()
    for kind in options.database:
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            url = (
                stack.enter_context(Postgres(as_installed=True)).new_database()
                if kind == "postgres"
                else None
            )
            frozen, clock = read_answers(RELEASES[0]), Clock(folder, "fifteentwo.site.wall_clock")
            site = Site(folder, url, command=clock.command)
            print(f"{kind}: ", end="", flush=True)
            unpack(RELEASES[0], site.database, folder)
            fill(site.database, options.games, frozen)
            # The site has been down for 20 minutes, however long ago those logs were written.
            back_at = frozen["at"] + 20 * MINUTE
            clock.skip(back_at // 1000 - int(time.time()))
            measure(site, back_at)


if __name__ == "__main__":
    main()
