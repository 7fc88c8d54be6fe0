"""Routes for the operator's monitors."""

import hmac
from contextlib import suppress
from typing import TypedDict

from fastapi import APIRouter, Request
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.responses import JSONResponse, Response

from fifteentwo.refusals import Refusal
from fifteentwo.storage.errors import UnavailableError

from ..http.visit import anonymous

router = APIRouter(include_in_schema=False)


class InsideView(TypedDict):
    """What `fifteentwo check` cannot see for itself."""

    public_url: str
    forwarded: bool
    untrusted_proxy: str | None
    backup_fault: str | None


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
    if site.backups.fault:
        faults["backups"] = "The last daily backup failed. `fifteentwo check` says why."
    answer: dict[str, object] = {"status": "degraded" if faults else "ok", **faults}
    if claimed := request.query_params.get("site"):
        # The inside view names folders and addresses, so it is only for whoever knows the id.
        answer["same_site"] = hmac.compare_digest(
            claimed.encode(), (await site.id() or "").encode()
        )
        if answer["same_site"]:
            answer["inside"] = _inside_view(request)
    return JSONResponse(answer)


def _inside_view(request: Request) -> InsideView:
    visit, (host, port) = anonymous(request), request.client or ("", 0)
    callers = ",".join(request.headers.getlist("x-forwarded-for"))
    # A trusted proxy's word replaces the caller's address and port, the port with 0 if it has none.
    believed = not port or f"{host}:{port}" in callers or f"[{host}]:{port}" in callers
    return {
        "public_url": visit.config.public_url,
        "forwarded": bool(callers),
        "untrusted_proxy": host if callers and not believed else None,
        "backup_fault": visit.site.backups.fault,
    }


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
