"""Errors as RFC 9457 problem documents."""

from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import Any

from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from pydantic_core import to_json
from starlette.exceptions import HTTPException
from starlette.responses import Response
from typing_extensions import TypedDict

from fifteentwo.matches import refusals
from fifteentwo.rules import CribbageError
from fifteentwo.rules.errors import quote
from fifteentwo.storage.errors import UnavailableError

MEDIA_TYPE = "application/problem+json"

EXPECTED = (
    refusals.Refusal,
    CribbageError,
    UnavailableError,
    HTTPException,
    RequestValidationError,
)
"""Anything else is a fault in this program."""

_STATUS: dict[type[Exception], int] = {
    refusals.NotLoggedIn: 401,
    refusals.Forbidden: 403,
    refusals.NotFound: 404,
    refusals.Conflict: 409,
    refusals.Invalid: 422,
    CribbageError: 422,
    refusals.TooMany: 429,
    refusals.Busy: 503,
}
_PLAIN_WORDS = {404: "There is nothing at this address.", 400: "The body is not readable JSON."}


class Problem(TypedDict):
    type: str
    title: str
    status: int
    detail: str


def describe(error: Exception) -> Problem:
    status, detail = _status_and_detail(error)
    title = HTTPStatus(status).phrase
    return {"type": "about:blank", "title": title, "status": status, "detail": detail}


def respond(error: Exception) -> Response:
    problem = describe(error)
    headers = dict(getattr(error, "headers", None) or {})
    if problem["status"] == 401:
        headers["WWW-Authenticate"] = "Bearer"
    if wait := getattr(error, "retry_seconds", problem["status"] == 503):
        headers["Retry-After"] = str(int(wait))
    return Response(to_json(problem), problem["status"], headers, MEDIA_TYPE)


def _status_and_detail(error: Exception) -> tuple[int, str]:
    for kind, status in _STATUS.items():
        if isinstance(error, kind):
            return status, str(error)
    if isinstance(error, UnavailableError):
        return 503, "The site cannot save or read games just now. Please try again."
    if isinstance(error, HTTPException):
        return error.status_code, _PLAIN_WORDS.get(error.status_code, error.detail)
    if isinstance(error, RequestValidationError | ValidationError):
        return 422, _explain(error.errors())
    return 500, "Something went wrong on the server."


def _explain(faults: Sequence[Mapping[str, Any]]) -> str:
    """Name the first fault and its field, but never its value, which may be a password."""
    fault = faults[0]
    if fault["type"] == "json_invalid":
        return _PLAIN_WORDS[400]
    field = ".".join(str(part) for part in fault["loc"] if part not in ("body", "query", "path"))
    message = fault["msg"].removeprefix("Value error, ")
    if field:
        return f"{quote(field)}: {message}."
    if fault["type"] == "value_error":
        return f"{message[0].upper()}{message[1:]}."
    return "The body must be a JSON object, sent as Content-Type: application/json."
