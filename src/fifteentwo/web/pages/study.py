"""The pages for learning: the study tools, a player's progress, and what Rival knows of them."""

from starlette.responses import Response

from fifteentwo.refusals import Refusal

from ..http.visit import Visit
from .render import log_in_first, page, render


@page("/study")
async def study_page(visit: Visit) -> Response:
    return render(visit, "study/index.html")


@page("/study/{tool}")
async def study_tool_page(visit: Visit, tool: str) -> Response:
    if tool not in ("discard", "pegging", "count", "practice", "daily", "wins"):
        raise Refusal("not_found")
    return render(visit, f"study/{tool}.html")


@page("/drills")
async def drills_page(visit: Visit) -> Response:
    return render(visit, "study/drills.html")


@page("/progress")
async def progress_page(visit: Visit) -> Response:
    return render(visit, "progress.html") if visit.user else log_in_first("/progress")


@page("/bests")
async def bests_page(visit: Visit) -> Response:
    """It needs no player, as someone who has played no game may still have a daily run."""
    return render(visit, "bests.html")


@page("/rival")
async def rival_page(visit: Visit) -> Response:
    return render(visit, "rival.html")
