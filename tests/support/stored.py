"""What a database holds, and sites that serve one as it was at some moment."""

from collections import Counter
from functools import partial

from sqlalchemy import text

from fifteentwo.site import wall_clock
from fifteentwo.storage.database.connect import parse_url
from fifteentwo.storage.database.migrate import tables_in, transaction

from .forked import shared_number
from .site import Site


def rows_in(database):
    """The rows of every table that it has, whether or not the code knows of that table."""
    with transaction(parse_url(database), writes=False) as connection:
        return {
            table: [*map(dict, connection.execute(text(f"SELECT * FROM {table}")).mappings())]
            for table in tables_in(connection)
        }


def tables_that_differ(one, other):
    def counted(rows):
        return Counter(frozenset(row.items()) for row in rows)

    both = one.keys() & other.keys()
    unequal = {table for table in both if counted(one[table]) != counted(other[table])}
    return unequal | one.keys() ^ other.keys()


def _stop_the_clock(moment):
    wall_clock.now = lambda: moment.value


class StillSite(Site):
    """Its clock stands at `moment` until it is skipped, so no stored token or deadline ages."""

    def __init__(self, folder, database, moment):
        self._moment = shared_number()
        self._moment.value = moment
        super().__init__(folder, database, prepare=partial(_stop_the_clock, self._moment))

    def skip(self, seconds):
        self._moment.value += round(seconds * 1000)
