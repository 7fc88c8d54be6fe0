"""Imported once by the process that sites and their engines are forked from.

Whatever is done here, each of them would otherwise do again as it starts.
"""

import gc
import tempfile
from contextlib import suppress

from fastapi import FastAPI
from starlette.routing import NoMatchFound

from fifteentwo.engine.analysis import warm_up
from fifteentwo.engine.core.cache import cache_folder
from fifteentwo.storage.database.connect import parse_url
from fifteentwo.storage.database.migrate import migrate
from fifteentwo.web.app import create_app
from fifteentwo.web.server.config import read_config

_include_router, _included = FastAPI.include_router, {}


def _include_as_before(app, router, **options):
    """FastAPI builds a router's routes afresh for each application, at its first request."""
    key, before = (id(router), repr(options)), len(app.routes)
    _include_router(app, router, **options)
    if key in _included:
        app.routes[before:] = _included[key]
    else:
        _included[key] = app.routes[before:]
        with suppress(NoMatchFound):
            app.url_path_for("no such route")


FastAPI.include_router = _include_as_before
with tempfile.TemporaryDirectory() as folder:
    database = f"sqlite:///{folder}/site.db"
    migrate(parse_url(database))
    create_app(read_config(database=database))

warm_up()
cache_folder.cache_clear()  # A forked process may be told of another folder.

# A search for garbage would make each forked process copy all of this memory.
gc.freeze()
