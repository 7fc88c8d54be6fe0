"""Each reader takes each outcome exactly once."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import func, select

from fifteentwo.site import outcome_readers
from fifteentwo.site.site import Site
from fifteentwo.storage import schema
from fifteentwo.storage.database.connect import parse_url
from fifteentwo.storage.database.database import Database
from fifteentwo.storage.database.migrate import migrate, transaction
from fifteentwo.storage.queries import counters, outcomes
from fifteentwo.storage.queries.outcomes import Outcome
from tests.support.in_process import new_guest, new_room
from tests.support.loop import run_async
from tests.support.site import wait_for


def end(connection, *match_ids, at=1):
    outcomes.add_outcomes(connection, [Outcome(each, at, 0, "played") for each in match_ids])


def tally_as(reader):
    """A reader that counts in the database how often it has been given each match."""

    def handle(connection, taken):
        for outcome in taken:
            counters.add_to(connection, f"{reader}/{outcome.match_id}", 1)

    return handle


def tallied(connection, reader):
    return counters.starting_with(connection, f"{reader}/")


@run_async
async def test_a_match_leaves_one_outcome_however_it_ends(migrated):
    site = Site(Database(migrated))
    guest = await new_guest(site)
    solo = await new_room(site, guest, opponent="cpu", best_of=3)
    offer = await new_room(site, guest, private=True)
    await new_room(site, guest, opponent="cpu")
    for room in (solo, offer, solo, offer):
        await site.matches.resign(guest, room.id)
    await site.matches.rematch(guest, solo.id, accept=True)
    taken = []
    await outcome_readers.catch_up(site.database, "test", lambda _, new: taken.extend(new))
    assert [(one.match_id, one.winner, one.ending) for one in taken] == [
        (solo.id, 1, "resigned"),
        (offer.id, None, "cancelled"),
    ]
    await site.stop()


@run_async
async def test_readers_in_several_processes_race_writers_and_miss_nothing(migrated, monkeypatch):
    monkeypatch.setattr(outcomes, "AT_ONCE", 3)
    processes = [Database(migrated) for _ in range(3)]

    async def work(number, database):
        for round_ in range(10):
            await database.write(end, f"{number}-{round_}-a", f"{number}-{round_}-b")
            for reader in ("clubs", "notices"):
                await outcome_readers.catch_up(database, reader, tally_as(reader))

    await asyncio.gather(*(work(*each) for each in enumerate(processes)))
    once_each = {f"{n}-{round_}-{half}": 1 for n in "012" for round_ in range(10) for half in "ab"}
    for reader in ("clubs", "notices"):
        assert await processes[0].read(tallied, reader) == once_each
    for database in processes:
        await database.close()


def test_a_reader_that_fails_part_way_has_done_nothing_and_is_given_the_same_again(migrated):
    def fail(connection, taken):
        tally_as("clubs")(connection, taken[:1])
        raise KeyboardInterrupt

    with transaction(migrated) as connection:
        end(connection, "a", "b")
    with pytest.raises(KeyboardInterrupt), transaction(migrated) as connection:
        outcomes.take(connection, "clubs", fail)
    with transaction(migrated) as connection:
        outcomes.take(connection, "clubs", tally_as("clubs"))
        assert tallied(connection, "clubs") == {"a": 1, "b": 1}


def test_an_outcome_that_commits_late_is_not_passed_over(postgres):
    url = parse_url(postgres.new_database())
    migrate(url)

    def end_another():
        with transaction(url) as connection:
            end(connection, "quick")

    def take():
        with transaction(url) as connection:
            outcomes.take(connection, "clubs", tally_as("clubs"))
            return tallied(connection, "clubs")

    def blocked():
        with transaction(url) as connection:
            return connection.exec_driver_sql("SELECT 1 FROM pg_locks WHERE NOT granted").first()

    with ThreadPoolExecutor(1) as thread:
        with transaction(url) as slow:
            end(slow, "slow")
            other = thread.submit(end_another)
            wait_for(lambda: other.done() or blocked())
            assert take() == {}
        other.result()
    assert take() == {"slow": 1, "quick": 1}


def test_an_old_outcome_is_kept_until_every_reader_has_had_it(migrated):
    with transaction(migrated) as connection:

        def kept():
            outcomes.erase_taken(connection, ended_before=10)
            return connection.scalar(select(func.count()).select_from(schema.outcomes))

        outcomes.take(connection, "slow", tally_as("slow"))
        end(connection, "old", at=5)
        end(connection, "new", at=15)
        outcomes.take(connection, "quick", tally_as("quick"))
        assert kept() == 2
        outcomes.take(connection, "slow", tally_as("slow"))
        assert kept() == 1
