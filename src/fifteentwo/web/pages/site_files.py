"""Files that browsers and crawlers look for at fixed addresses."""

import json

from fastapi import Request
from starlette.responses import FileResponse, JSONResponse, PlainTextResponse, Response

from ..http.visit import Visit, anonymous
from . import assets
from .assets import FOLDER, static
from .render import page, render

_ICONS = [("icon-192", 192, "any"), ("icon-512", 512, "any"), ("maskable-512", 512, "maskable")]
_MANIFEST = {
    "id": "/",
    "description": "Cribbage for two, three or four, against the CPU or friends.",
    "lang": "en",
    "categories": ["games"],
    "start_url": "/",
    "scope": "/",
    "display": "standalone",
    "background_color": "#124a39",
    "theme_color": "#0a2e24",
    "icons": [
        {
            "src": static(f"icons/{name}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for name, size, purpose in _ICONS
    ],
    "shortcuts": [{"name": "Board for real cards", "url": "/board"}],
}
# Not every supported browser can run a service worker that imports modules.
_WORKER = "".join(
    (FOLDER / "js/pages" / part).read_text("utf-8") for part in ("worker.js", "keeper.js")
)
_NOT_FOR_CRAWLERS = (
    *("/api/", "/matches/", "/account", "/history", "/login", "/register", "/friends", "/player"),
    *("/challenge", "/watch", "/host", "/forgot", "/reset", "/confirm", "/unsubscribe"),
    *("/clubs/", "/competitions/", "/offline"),
)


@page("/manifest.webmanifest")
async def manifest(request: Request) -> Response:
    names = dict.fromkeys(("name", "short_name"), anonymous(request).config.name)
    return JSONResponse(_MANIFEST | names, media_type="application/manifest+json")


@page("/favicon.ico")
async def favicon() -> Response:
    return FileResponse(FOLDER / "icons/favicon.ico", media_type="image/x-icon")


@page("/apple-touch-icon.png")
async def apple_touch_icon() -> Response:
    return FileResponse(FOLDER / "icons/apple-touch-icon.png", media_type="image/png")


@page("/robots.txt")
async def robots() -> Response:
    rules = "".join(f"Disallow: {path}\n" for path in _NOT_FOR_CRAWLERS)
    return PlainTextResponse(f"User-agent: *\n{rules}")


@page("/worker.js")
async def worker(request: Request) -> Response:
    """It holds the site's version and name, so that a browser keeps new pages if either changes."""
    head = f'self.VERSION = "{assets.VERSION}";\n// {json.dumps(anonymous(request).config.name)}\n'
    return Response(head + _WORKER, media_type="text/javascript")


@page("/version.txt")
async def version() -> Response:
    """A page that has been open for a while asks for this, to learn whether it is out of date."""
    return PlainTextResponse(assets.VERSION)


@page("/offline")
async def offline_page(visit: Visit) -> Response:
    return render(visit, "offline.html")


@page("/board-worker.js")
async def board_worker() -> Response:
    """Browsers that installed the Board's own worker ask for this, which retires it."""
    return FileResponse(FOLDER / "js/pages/real-board/worker.js", media_type="text/javascript")
