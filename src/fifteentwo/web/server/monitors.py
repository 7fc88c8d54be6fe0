"""Routes for the operator's monitors."""

import hmac
from contextlib import suppress

from fastapi import APIRouter, Request
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.responses import JSONResponse, Response

from fifteentwo.refusals import Refusal
from fifteentwo.storage.errors import UnavailableError

from ..http.visit import anonymous

router = APIRouter(include_in_schema=False)


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health(request: Request) -> Response:
    site = anonymous(request).site
    await site.check_health()
    engine, faults = site.engine, {}
    if engine.fault and not engine.ready:
        raise Refusal("engine_unavailable", fault=engine.fault)
    if engine.fault:
        faults["engine"] = f"One of the engine's processes {engine.fault}."
    if engine.cache_fault:
        faults["cache"] = f"The engine's cache cannot be written: {engine.cache_fault}."
    return JSONResponse({"status": "degraded" if faults else "ok", **faults})


@router.get("/metrics")
async def metrics(request: Request) -> Response:
    token = anonymous(request).config.metrics_token
    if not token:
        raise Refusal("not_found")
    given = request.headers.get("authorization", "")
    if not hmac.compare_digest(given.encode(), f"Bearer {token}".encode()):
        raise Refusal("metrics_token_needed")
    figures = request.app.state.metrics
    with suppress(UnavailableError):  # The other figures matter most when the database is down.
        figures.matches_ended = await anonymous(request).site.matches_ended()
    return Response(generate_latest(figures.registry), media_type=CONTENT_TYPE_LATEST)
