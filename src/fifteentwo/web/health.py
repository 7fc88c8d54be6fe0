"""Routes for the operator's monitors."""

import hmac

from fastapi import APIRouter, Request
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.exceptions import HTTPException
from starlette.responses import Response

from fifteentwo.matches.refusals import NotLoggedIn

from .api.shapes import Answer
from .visit import anonymous

router = APIRouter(include_in_schema=False)


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health(request: Request) -> Response:
    await anonymous(request).site.check_health()
    return Answer({"status": "ok"})


@router.get("/metrics")
async def metrics(request: Request) -> Response:
    token = anonymous(request).config.metrics_token
    if not token:
        raise HTTPException(404)
    given = request.headers.get("authorization", "")
    if not hmac.compare_digest(given.encode(), f"Bearer {token}".encode()):
        raise NotLoggedIn("Metrics need the metrics token.")
    figures = generate_latest(request.app.state.metrics.registry)
    return Response(figures, media_type=CONTENT_TYPE_LATEST)
