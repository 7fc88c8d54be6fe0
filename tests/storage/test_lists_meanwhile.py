"""A list of matches is read in two queries, and the match may change between them."""

import pytest

from fifteentwo.match.settings import Settings
from fifteentwo.site.receipts import Receipt
from fifteentwo.site.site import Site
from fifteentwo.storage.database.database import Database
from fifteentwo.storage.queries import matches
from fifteentwo.storage.schema import seats
from tests.support.in_process import new_guest
from tests.support.loop import run_async


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
@pytest.mark.parametrize("emptied", [[1], [0, 1]], ids=["stood up", "erased"])
@run_async
async def test_a_match_that_has_just_been_left_is_not_listed(migrated, monkeypatch, emptied):
    site, seated_at = Site(Database(migrated)), matches.seated_at
    host, guest = await new_guest(site), await new_guest(site)
    view = await site.matches.create(host, Settings(variant="three_hand", private=True), Receipt())
    await site.matches.join(guest, view["id"])
    assert len(await site.in_play.unfinished(guest)) == 1

    def after_a_change(connection, match_ids):
        connection.execute(seats.delete().where(seats.c.seat.in_(emptied)))
        return seated_at(connection, match_ids)

    monkeypatch.setattr(matches, "seated_at", after_a_change)
    assert await site.in_play.unfinished(guest) == []
    await site.stop()
