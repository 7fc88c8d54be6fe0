"""The link and QR code that bring a friend to a match."""

from io import BytesIO

import segno
from fastapi import APIRouter
from starlette.responses import Response
from typing_extensions import TypedDict

from ..http.links import link_for_others
from ..http.visit import Visit

router = APIRouter(tags=["matches"])


class Invitation(TypedDict):
    """A link for a friend, and the address of its QR code."""

    url: str
    qr: str
    this_computer_only: bool


@router.get("/matches/{match_id}/invite")
async def invitation(visit: Visit, match_id: str) -> Invitation:
    url, local = await _invitation_link(visit, match_id)
    return {"url": url, "qr": f"{visit.connection.scope['path']}.svg", "this_computer_only": local}


@router.get(
    "/matches/{match_id}/invite.svg",
    response_class=Response,
    responses={200: {"content": {"image/svg+xml": {}}}},
)
async def invitation_code(visit: Visit, match_id: str) -> Response:
    url, _ = await _invitation_link(visit, match_id)
    image = BytesIO()
    segno.make_qr(url[:500], error="m").save(image, "svg", scale=6, light="#fff")
    return Response(image.getvalue(), media_type="image/svg+xml")


async def _invitation_link(visit: Visit, match_id: str) -> tuple[str, bool]:
    (await visit.site.rooms.get(match_id)).admit(visit.user)
    return link_for_others(visit, f"/matches/{match_id}")
