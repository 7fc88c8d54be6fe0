import asyncio

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import func, select, text

from fifteentwo.matches import accounts, clock, rooms
from fifteentwo.matches.refusals import NotFound
from fifteentwo.matches.settings import Settings
from fifteentwo.matches.site import Site
from fifteentwo.storage import schema
from fifteentwo.storage.connect import parse_url, sqlite_file
from fifteentwo.storage.database import Database
from fifteentwo.storage.entries import Entry
from fifteentwo.storage.errors import StorageError
from fifteentwo.storage.matches import log_from
from fifteentwo.storage.migrate import migrate, transaction
from tests.support.loop import run_async


@pytest.fixture
def url(database):
    migrate(parse_url(database))
    return parse_url(database)


def test_the_migrations_build_the_schema(url):
    with transaction(url) as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_a_newer_versions_database_is_refused_untouched(url):
    with transaction(url) as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = 'future'"))
    file = sqlite_file(url)
    before = file and file.read_bytes()
    with pytest.raises(StorageError, match="newer Fifteen-Two"):
        migrate(url)
    assert before == (file and file.read_bytes())
    with transaction(url) as connection:
        assert connection.scalar(text("SELECT version_num FROM alembic_version")) == "future"


def opening(match_id, **row):
    row = {"settings": "{}", "player0": "p", "status": "open", "created_at": 1} | row
    return Entry(match_id, 0, f"first of {match_id}", None, "{}", row)


@run_async
async def test_a_failed_entry_does_not_fail_those_committed_with_it(url):
    database = Database(url)
    await database.append(opening("taken"))
    group = [opening("good"), opening("broken", status=None), opening("taken"), opening("fine")]
    results = await asyncio.gather(*map(database.append, group), return_exceptions=True)
    assert [result if isinstance(result, bool) else "error" for result in results] == [
        *(True, "error", False, True)
    ]
    assert await database.read(log_from, "broken", 0) == []
    assert await database.read(log_from, "fine", 0) == ["first of fine"]
    await database.close()


@run_async
async def test_an_idle_match_leaves_memory_and_comes_back(url, monkeypatch):
    site = Site(Database(url))
    guest = await site.accounts.identify(await site.accounts.add_guest(None))
    room = await site.play.create(guest, Settings(opponent="cpu"))
    await site.play.move(guest, room.id, room.match.prompts[0], {"entropy": "cut"})
    site.rooms.tidy()
    assert site.rooms.loaded
    monkeypatch.setattr(rooms, "IDLE_SECONDS", 0)
    site.rooms.tidy()
    assert not site.rooms.loaded
    assert (await site.rooms.get(room.id)).match == room.match
    await site.stop()


@run_async
async def test_a_guest_who_never_returns_is_erased_but_an_account_is_kept(url, monkeypatch):
    site = Site(Database(url))
    guest = await site.accounts.identify(await site.accounts.add_guest(None))
    await site.accounts.register("Keeper", "a long password", None)
    room = await site.play.create(guest, Settings(opponent="cpu"))
    later = clock.now() + accounts.TOKEN_LIFE + clock.DAY
    monkeypatch.setattr(clock, "now", lambda: later)
    await site.expire()
    with pytest.raises(NotFound):
        await site.rooms.get(room.id)
    with transaction(url) as connection:
        assert connection.scalars(select(schema.players.c.name)).all() == ["Keeper"]
        for table in (schema.tokens, schema.entries, schema.matches, schema.results, schema.turns):
            assert connection.scalar(select(func.count()).select_from(table)) == 0
    await site.stop()
