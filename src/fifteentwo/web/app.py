"""The ASGI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from fastapi import FastAPI, Request
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import Response
from starlette.types import ASGIApp

from fifteentwo.site.site import Site
from fifteentwo.storage.database.connect import parse_url
from fifteentwo.storage.database.database import Database

from . import api, pages
from .api.shortcut import Shortcut
from .http import problems
from .http.guard import Guard
from .http.metrics import Metrics
from .http.throttle import Throttle
from .http.visit import anonymous, identify
from .pages.assets import Assets
from .server import monitors
from .server.config import Config
from .server.garbage import collect_regularly


def create_app(config: Config) -> ASGIApp:
    """The site, on a database that has already been migrated."""
    site = Site(
        Database(parse_url(config.database)),
        config.engine_processes,
        config.rate_limits,
        config.notices,
        config.backups_folder,
    )
    throttle, metrics = Throttle(config.rate_limits), Metrics(site)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        site.start()
        collect_regularly(site.background)
        yield
        await site.stop()

    app = FastAPI(
        **api.DESCRIPTION,
        lifespan=lifespan,
        docs_url=None,  # Both viewers load scripts from other hosts.
        redoc_url=None,
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False},
        exception_handlers=dict.fromkeys((*problems.EXPECTED, Exception), _answer_error),
    )
    app.state.site, app.state.config = site, config
    app.state.throttle, app.state.metrics = throttle, metrics
    api.add_to(app)
    app.include_router(pages.router)
    app.include_router(monitors.router)
    app.mount("/static", Assets(), "static")
    app.add_middleware(GZipMiddleware, minimum_size=1400, compresslevel=6)
    return Guard(Shortcut(app), throttle, metrics, config.public_url)


async def _answer_error(request: Request, error: Exception) -> Response:
    """A page for a person who followed a link, and a problem document for anything else."""
    wants_page = "text/html" in request.headers.get("accept", "")
    if not wants_page or request.scope["path"].startswith((api.PREFIX, "/static/")):
        return problems.respond(error)
    visit, problem = anonymous(request), problems.describe(error)
    with suppress(*problems.EXPECTED):
        visit = await identify(request)
    return pages.render(visit, "problem.html", problem["status"], problem=problem)
