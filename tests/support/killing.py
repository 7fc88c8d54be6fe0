"""A site that is killed at a chosen statement of its migrations."""

import os
import signal
import sqlite3
from functools import partial

from sqlalchemy import Engine, event

from .site import Site


def _die_after(words):
    @event.listens_for(Engine, "connect")
    def keep_nothing_in_memory(connection, _):
        # A large site's changes reach its files before they are committed, and now so do these.
        if isinstance(connection, sqlite3.Connection):
            connection.execute("PRAGMA cache_size=1")

    @event.listens_for(Engine, "after_cursor_execute")
    def die(connection, cursor, statement, *_):
        if words in statement:
            os.kill(os.getpid(), signal.SIGKILL)


def kill_while_migrating(folder, database, words):
    """Start a site, which gets SIGKILL once it has run a statement that has those words."""
    site = Site(folder, database, prepare=partial(_die_after, words)).launch()
    assert site.process.wait(60) == -signal.SIGKILL, site.log
    return site
