"""Moves and streams go straight to their handlers, past FastAPI's layers.

docs/architecture.md has what that saves, as benchmarks/side_doors.py measures it.
"""

from pydantic import ValidationError
from starlette.middleware.errors import ServerErrorMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Match, Route, request_response
from starlette.types import ASGIApp, Receive, Scope, Send

from fifteentwo.site.live import encode

from ..http import problems
from ..http.visit import identify
from . import PREFIX, streams
from .matches import make_move
from .requests import MoveRequest


async def _move(request: Request) -> Response:
    try:
        visit, move = await identify(request), MoveRequest.model_validate_json(await request.body())
        view = await make_move(visit, request.path_params["match_id"], move)
    except (*problems.EXPECTED, ValidationError) as error:
        return problems.respond(error)
    return Response(encode(view), media_type="application/json")


async def _answer_fault(_: Request, error: Exception) -> Response:
    return problems.respond(error)


_ROUTES = [
    Route(
        f"{PREFIX}/matches/{{match_id}}/moves",
        # This answers an unexpected fault, and then raises it again to be logged.
        ServerErrorMiddleware(request_response(_move), _answer_fault),
        methods=["POST"],
        name="make_move",
    ),
    *streams.routes(PREFIX),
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
