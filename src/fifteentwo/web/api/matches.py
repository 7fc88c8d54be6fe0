"""The lobby, and everything that can be done to a match."""

from io import BytesIO

import segno
from fastapi import APIRouter
from starlette.responses import Response

from fifteentwo.matches.events import seen_by
from fifteentwo.matches.names import clean_chat
from fifteentwo.matches.room import Room
from fifteentwo.matches.settings import Settings
from fifteentwo.matches.views import MatchView

from .. import throttle
from ..addresses import link_for_others
from ..visit import Visit
from .shapes import After, Answer, Chat, Events, LobbyPage, Move, Page, Rematch

router = APIRouter(tags=["matches"])


# Declared here for the OpenAPI description. Requests reach it through shortcut.py.
@router.post("/matches/{match_id}/moves", response_model=MatchView)
async def make_move(visit: Visit, match_id: str, move: Move) -> Response:
    """Answer a prompt. Repeating an accepted move changes nothing."""
    room = await visit.site.play.move(visit.caller, match_id, move.prompt, move.answer())
    return _view(visit, room)


@router.get("/lobby", response_model=LobbyPage)
async def lobby(visit: Visit, page: Page = 1) -> Response:
    return Answer(await visit.site.lobby.page(page))


@router.post("/matches", response_model=MatchView)
async def create_match(visit: Visit, settings: Settings | None = None) -> Response:
    return _view(visit, await visit.site.play.create(visit.caller, settings or Settings()))


@router.get("/matches/{match_id}", response_model=MatchView)
async def view_match(visit: Visit, match_id: str) -> Response:
    return _view(visit, await visit.site.rooms.get(match_id))


@router.get("/matches/{match_id}/events", response_model=Events)
async def match_events(visit: Visit, match_id: str, after: After = 0) -> Response:
    room = await visit.site.rooms.get(match_id)
    room.admit(visit.player)
    events = await visit.site.rooms.events(room, after)
    # Asked again, as the match may have closed to outsiders while its log was read.
    return Answer({"events": seen_by(room.admit(visit.player), events)})


@router.post("/matches/{match_id}/join", response_model=MatchView)
async def join_match(visit: Visit, match_id: str) -> Response:
    return _view(visit, await visit.site.play.join(visit.caller, match_id))


@router.post("/matches/{match_id}/cancel", response_model=MatchView)
async def cancel_match(visit: Visit, match_id: str) -> Response:
    return _view(visit, await visit.site.play.cancel(visit.caller, match_id))


@router.post("/matches/{match_id}/cpu", response_model=MatchView)
async def seat_cpu(visit: Visit, match_id: str) -> Response:
    return _view(visit, await visit.site.play.seat_cpu(visit.caller, match_id))


@router.post("/matches/{match_id}/resign", response_model=MatchView)
async def resign(visit: Visit, match_id: str) -> Response:
    return _view(visit, await visit.site.play.resign(visit.caller, match_id))


@router.post("/matches/{match_id}/chat", response_model=MatchView)
async def chat(visit: Visit, match_id: str, body: Chat) -> Response:
    visit.throttle.spend(throttle.CHATS, "messages", visit.caller.id)
    room = await visit.site.play.chat(visit.caller, match_id, clean_chat(body.text), body.key)
    return _view(visit, room)


@router.post("/matches/{match_id}/rematch", response_model=MatchView)
async def rematch(visit: Visit, match_id: str, body: Rematch | None = None) -> Response:
    """Offer or accept a rematch, or decline or withdraw one."""
    accept = not body or body.accept
    return _view(visit, await visit.site.play.rematch(visit.caller, match_id, accept))


@router.get("/matches/{match_id}/invite")
async def invitation(visit: Visit, match_id: str) -> Response:
    url, local = await _invitation_link(visit, match_id)
    qr = f"{visit.connection.scope['path']}.svg"
    return Answer({"url": url, "qr": qr, "this_computer_only": local})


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
    (await visit.site.rooms.get(match_id)).admit(visit.player)
    return link_for_others(visit, f"/matches/{match_id}")


def _view(visit: Visit, room: Room) -> Response:
    return Answer(room.view(visit.player))
