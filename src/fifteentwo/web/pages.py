"""The pages. Lists are rendered here; whatever moves is a frame that a script fills."""

import re
from functools import partial
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Query
from starlette.responses import JSONResponse, RedirectResponse, Response

from fifteentwo.matches import standing
from fifteentwo.matches.accounts import SHORTEST_PASSWORD
from fifteentwo.matches.ratings import MATCHES_TO_ESTABLISH
from fifteentwo.matches.refusals import NotFound

from . import site_files
from .api.shapes import GameNumber, Page, ShareKey
from .render import render
from .visit import Visit

router = APIRouter(include_in_schema=False)
router.include_router(site_files.router)
page = partial(router.api_route, methods=["GET", "HEAD"])

# Browsers take "//" and "/\" to begin another host's name, and skip any tab or line end between.
_LOCAL_PATH = re.compile(r"/(?![/\\])[!-~]*")

Next = Annotated[str, Query(alias="next")]


@page("/")
async def home_page(visit: Visit) -> Response:
    matches = await standing.unfinished(visit.site.database, visit.player) if visit.player else []
    return render(visit, "home.html", matches=matches)


@page("/has-player")
async def has_player(visit: Visit) -> Response:
    """For scripts. The API would say no with a 401, which browsers report as an error."""
    return JSONResponse(visit.player is not None)


@page("/rules")
async def rules_page(visit: Visit) -> Response:
    return render(visit, "rules.html")


@page("/matches/{match_id}")
async def table_page(visit: Visit, match_id: str) -> Response:
    (await visit.site.rooms.get(match_id)).admit(visit.player)
    return render(visit, "table.html", match_id=match_id)


@page("/matches/{match_id}/games/{number}")
async def replay_page(
    visit: Visit, match_id: str, number: GameNumber, key: ShareKey = None
) -> Response:
    game = await visit.site.archive.open(visit.player, match_id, number, key)
    match = game.room.match
    return render(
        visit,
        "replay.html",
        record=await visit.site.archive.record(game),
        seat=game.seat,
        key=key,
        games=match.number - match.in_game,
    )


@page("/login")
async def login_page(visit: Visit, back_to: Next = "/") -> Response:
    return _entrance(visit, back_to, registering=False)


@page("/register")
async def register_page(visit: Visit, back_to: Next = "/") -> Response:
    return _entrance(visit, back_to, registering=True)


@page("/account")
async def account_page(visit: Visit) -> Response:
    if not visit.player:
        return _log_in_first("/account")
    return render(
        visit,
        "account.html",
        profile=await standing.profile(visit.site.database, visit.player),
        to_establish=MATCHES_TO_ESTABLISH,
        shortest_password=SHORTEST_PASSWORD,
    )


@page("/history")
async def history_page(
    visit: Visit, before: Annotated[str | None, Query(pattern=standing.CURSOR)] = None
) -> Response:
    if not visit.player:
        return _log_in_first("/history")
    opponents = await standing.opponents(visit.site.database, visit.player)
    return render(
        visit,
        "history.html",
        history=await standing.history(visit.site.database, visit.player, before),
        first_page=before is None,
        opponents=opponents,
        all_opponents=len(opponents) < standing.PAGE,
        games_tallied=standing.GAMES_TALLIED,
    )


@page("/leaderboard")
async def leaderboard_page(visit: Visit, page: Page = 1) -> Response:
    leaders = await standing.leaderboard(visit.site.database, page)
    return render(
        visit, "leaderboard.html", leaders=leaders, page=page, to_establish=MATCHES_TO_ESTABLISH
    )


@page("/progress")
async def progress_page(visit: Visit) -> Response:
    return render(visit, "progress.html") if visit.player else _log_in_first("/progress")


@page("/study")
async def study_page(visit: Visit) -> Response:
    return render(visit, "study/index.html")


@page("/study/{tool}")
async def study_tool_page(visit: Visit, tool: str) -> Response:
    if tool not in ("discard", "pegging", "count", "practice", "daily"):
        raise NotFound("There is no such study page.")
    return render(visit, f"study/{tool}.html")


@page("/board")
async def board_page(visit: Visit) -> Response:
    return render(visit, "real_board.html")


def _entrance(visit: Visit, back_to: str, registering: bool) -> Response:
    back_to = back_to if _LOCAL_PATH.fullmatch(back_to) else "/"
    if visit.player and not visit.player.guest:
        return RedirectResponse(back_to, 303)
    return render(
        visit,
        "login.html",
        back_to=back_to,
        registering=registering,
        shortest_password=SHORTEST_PASSWORD,
    )


def _log_in_first(path: str) -> Response:
    return RedirectResponse(f"/login?{urlencode({'next': path})}", 303)
