"""Moves and streams go straight to their handlers.

FastAPI's layers would add a third to the cost of a move, and a quarter to a stream's memory.
"""

from pydantic import ValidationError
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Match, Route, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send

from .. import problems
from ..visit import identify
from . import PREFIX, streams
from .matches import make_move
from .shapes import Move


async def _move(request: Request) -> Response:
    try:
        visit, move = await identify(request), Move.model_validate_json(await request.body())
        return await make_move(visit, request.path_params["match_id"], move)
    except (*problems.EXPECTED, ValidationError) as error:
        return problems.respond(error)


_ROUTES = [
    Route(f"{PREFIX}/matches/{{match_id}}/moves", _move, methods=["POST"], name="make_move"),
    WebSocketRoute(f"{PREFIX}/matches/{{match_id}}/stream", streams.match_stream),
    WebSocketRoute(f"{PREFIX}/lobby/stream", streams.lobby_stream),
]


class Shortcut:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        for route in _ROUTES:
            match, found = route.matches(scope)
            if match is Match.FULL:
                scope.update(found, route=route, app=self._app)
                return await route.handle(scope, receive, send)
        return await self._app(scope, receive, send)
