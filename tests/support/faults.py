"""Faults to plant in a forked site, as its `prepare`."""

import os
import signal
from functools import partial

from fifteentwo.match.draft import Draft
from fifteentwo.site import site
from fifteentwo.site.background import Background
from fifteentwo.site.engine_pool import pool
from fifteentwo.storage import listener
from fifteentwo.storage.database import lane
from fifteentwo.storage.database.database import Database
from fifteentwo.storage.errors import UnavailableError
from fifteentwo.storage.queries import receipts
from fifteentwo.web.server import heads
from tests.support.engine_jobs import load_as_told


def break_moves():
    Draft.answer = lambda *_: 1 / 0


def load_engine_as_told():
    site.load_engine = partial(load_as_told, os.environ["ENGINE_ORDERS"])
    pool.FIRST_RETRY_SECONDS = 0.05


def never_load_the_engine():
    site.load_engine = partial(load_as_told, os.devnull)


def be_impatient():
    """Between SIGUSR1 and SIGUSR2, give up on a query after one second, not ten."""
    for number, seconds in [(signal.SIGUSR1, 1), (signal.SIGUSR2, lane.PATIENCE_SECONDS)]:
        signal.signal(number, lambda *_, now=seconds: setattr(lane, "PATIENCE_SECONDS", now))


def lose_news_of_keyed_commits():
    """A write that keeps a receipt commits, and then fails as if its connection had been cut."""
    write, keep = Database.write, receipts.keep
    kept = []
    receipts.keep = lambda *arguments: kept.append(keep(*arguments))

    async def write_and_fail(self, query, *arguments):
        def watched(connection):
            kept.clear()
            return query(connection, *arguments), bool(kept)

        result, keyed = await write(self, watched)
        if keyed:
            raise UnavailableError("the connection was cut")
        return result

    Database.write = write_and_fail


def never_poll():
    site.POLL_SECONDS = listener.DEAF_AFTER_SECONDS = 3600


def notice_deafness_quickly():
    site.PULSE_SECONDS = site.POLL_SECONDS = 0.1
    listener.DEAF_AFTER_SECONDS = 0.5


def hurry_chores():
    every = Background.every
    Background.every = lambda self, seconds, job: every(self, seconds / 5, job)


def hurry_notices(prepare=None):
    site.NOTICE_SECONDS = 0.05
    if prepare:
        prepare()


def hurry_callers():
    heads.ARRIVAL_SECONDS = 0.5
