"""The routes under /api/v1. docs/api.md is their manual."""

from typing import Any

from fastapi import FastAPI
from pydantic import TypeAdapter

from .. import problems
from . import coach, games, matches, players, study

PREFIX = "/api/v1"

_ROUTERS = (
    matches.router,
    players.router,
    games.router,
    coach.router,
    study.router,
)
_PROBLEM = {
    "description": "An RFC 9457 problem document.",
    "content": {problems.MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}},
}


def add_to(app: FastAPI) -> None:
    for router in _ROUTERS:
        app.include_router(router, prefix=PREFIX, responses={"4XX": _PROBLEM, 503: _PROBLEM})
    generated = app.openapi

    def description() -> dict[str, Any]:
        openapi = generated()
        parts = openapi["components"]
        parts["schemas"]["Problem"] = TypeAdapter(problems.Problem).json_schema()
        parts["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        openapi["security"] = [{"token": []}, {}]
        return openapi

    app.openapi = description  # type: ignore[method-assign]
