"""The WebSockets: a match's events and view, and the lobby."""

from collections.abc import Awaitable, Callable

from pydantic import ValidationError
from pydantic_core import to_json
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket

from fifteentwo.refusals import Refusal
from fifteentwo.site.live import Room

from ..http import problems
from ..http.visit import Visit, identify
from .outbox import COME_BACK, Outbox
from .requests import MoveRequest

_PING = "{}"


def routes(prefix: str) -> list[WebSocketRoute]:
    return [
        WebSocketRoute(f"{prefix}/matches/{{match_id}}/stream", match_stream),
        WebSocketRoute(f"{prefix}/lobby/stream", lobby_stream),
    ]


async def match_stream(socket: WebSocket) -> None:
    await _serve(socket, _follow_match)


async def lobby_stream(socket: WebSocket) -> None:
    await _serve(socket, _follow_lobby)


async def _serve(
    socket: WebSocket, follow: Callable[[WebSocket, Visit, Outbox], Awaitable[None]]
) -> None:
    # Even a stream that will be refused is opened first, since a browser can read the code that
    # closes a stream but not the status of a failed handshake.
    await socket.accept()
    outbox = Outbox(socket)
    try:
        visit = await identify(socket)
        visit.throttle.request(visit.address)
        outbox.user, outbox.token = visit.user, visit.token
        with visit.site.streams.counted(outbox, visit.address):
            await follow(socket, visit, outbox)
    except problems.EXPECTED as error:
        status = problems.describe(error)["status"]
        outbox.drop(COME_BACK if status >= 500 else 4000 + status)
    await outbox.flush()


async def _follow_match(socket: WebSocket, visit: Visit, outbox: Outbox) -> None:
    after = socket.query_params.get("after", "0")
    if not (after.isdecimal() and len(after) < 10):
        raise Refusal("bad_event_number")
    room = await visit.site.streams.watch(outbox, socket.path_params["match_id"], int(after))
    try:
        while (text := await _receive(socket, visit)) is not None and not outbox.dropped:
            await _answer(text, visit, room, outbox)
    finally:
        visit.site.streams.leave(outbox, room)


async def _answer(text: str, visit: Visit, room: Room, outbox: Outbox) -> None:
    seq = room.match.seq
    try:
        if text != _PING:
            move = MoveRequest.model_validate_json(text)
            await visit.site.matches.move(visit.caller, room.id, move.answer())
    except (*problems.EXPECTED, ValidationError) as error:
        outbox.send(to_json({"problem": problems.describe(error)}).decode())
    else:
        if room.match.seq == seq:  # A ping or a repeat, so nothing has been pushed.
            room.publish([], [outbox])


async def _follow_lobby(socket: WebSocket, visit: Visit, outbox: Outbox) -> None:
    lobby = visit.site.lobby
    lobby.watch(outbox)
    try:
        while await _receive(socket, visit) is not None:
            lobby.repeat_to(outbox)
    finally:
        lobby.watchers.discard(outbox)


async def _receive(socket: WebSocket, visit: Visit) -> str | None:
    """The next message, or None once the socket has closed."""
    message = await socket.receive()
    if message["type"] != "websocket.receive":
        return None
    visit.throttle.request(visit.address)
    return message.get("text") or ""
