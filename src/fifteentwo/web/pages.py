"""The pages. Each is a frame that its script fills from the API."""

from fastapi import APIRouter
from starlette.responses import Response

from .render import render
from .visit import Visit

router = APIRouter(include_in_schema=False)


@router.get("/rules")
async def rules_page(visit: Visit) -> Response:
    return render(visit, "rules.html")


@router.get("/matches/{match_id}")
async def table_page(visit: Visit, match_id: str) -> Response:
    (await visit.site.rooms.get(match_id)).admit(visit.player)
    return render(visit, "table.html", match_id=match_id)
