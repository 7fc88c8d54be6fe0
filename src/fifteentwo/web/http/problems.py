"""Errors as RFC 9457 problem documents."""

from collections.abc import Mapping, Sequence
from typing import Any

from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from pydantic_core import to_json
from starlette.exceptions import HTTPException
from starlette.responses import Response
from typing_extensions import TypedDict

from fifteentwo.refusals import Refusal
from fifteentwo.rules import CardError, CribbageError, IllegalMoveError
from fifteentwo.rules.errors import quote
from fifteentwo.storage.errors import DamagedError, UnavailableError

from .sentences import SENTENCES

MEDIA_TYPE = "application/problem+json"

EXPECTED = (Refusal, CribbageError, UnavailableError, HTTPException, RequestValidationError)
"""Anything else is a fault in this program."""

# Written out, because Python's own names for 413 and 422 differ between its versions.
_TITLES = {
    400: "Bad Request",
    401: "Unauthorized",
    403: "Forbidden",
    404: "Not Found",
    405: "Method Not Allowed",
    409: "Conflict",
    413: "Request Entity Too Large",
    422: "Unprocessable Entity",
    429: "Too Many Requests",
    431: "Request Header Fields Too Large",
    500: "Internal Server Error",
    503: "Service Unavailable",
}
_PLACES = ("body", "query", "path", "header")
_UNREADABLE = "The body is not readable JSON."


class Problem(TypedDict):
    """`code` is a stable word for the cause, and `detail` a sentence for the player."""

    type: str
    title: str
    status: int
    code: str
    detail: str


def describe(error: Exception) -> Problem:
    status, code, detail = _cause(error)
    title = _TITLES.get(status, "Error")
    return {"type": "about:blank", "title": title, "status": status, "code": code, "detail": detail}


def respond(error: Exception) -> Response:
    problem = describe(error)
    headers = dict(getattr(error, "headers", None) or {})
    if problem["status"] == 401:
        headers["WWW-Authenticate"] = "Bearer"
    wait = getattr(error, "retry_seconds", None)
    if wait or problem["status"] == 503:
        headers["Retry-After"] = str(wait or 1)
    return Response(to_json(problem), problem["status"], headers, MEDIA_TYPE)


def _cause(error: Exception) -> tuple[int, str, str]:
    match error:
        case Refusal():
            status, sentence = SENTENCES[error.code]
            return status, error.code, sentence.format_map(error.values)
        case IllegalMoveError():
            return 422, "illegal_move", str(error)
        case CardError():
            return 422, "bad_cards", str(error)
        case CribbageError():
            return 422, "invalid", str(error)
        case DamagedError():
            detail = "The site's database is damaged. Whoever runs the site must restore a backup."
            return 503, "database_damaged", detail
        case UnavailableError():
            detail = "The site cannot save or read games just now. Try again in a moment."
            return 503, "database_unavailable", detail
        case RequestValidationError() | ValidationError():
            return 422, "invalid", _explain(error.errors())
        case HTTPException(status_code=404):
            return _cause(Refusal("not_found"))
        # FastAPI raises 400 for any failure of the JSON parser, which has its own limit on depth.
        case HTTPException(status_code=400, __cause__=RecursionError()):
            return 422, "invalid", "The JSON is nested too deeply."
        case HTTPException(status_code=400):
            return 400, "invalid", _UNREADABLE
        case HTTPException(status_code=405):
            return 405, "invalid", "This address does not take that method. See the Allow header."
        case HTTPException():
            return error.status_code, "invalid", error.detail
    return 500, "server_fault", "Something went wrong on the server. Try again in a moment."


def _explain(faults: Sequence[Mapping[str, Any]]) -> str:
    """Name the first fault and its field, but never its value, which may be a password."""
    fault = faults[0]
    if fault["type"] == "json_invalid":
        return _UNREADABLE
    field = ".".join(str(part) for part in fault["loc"] if part not in _PLACES)
    message = fault["msg"].removeprefix("Value error, ")
    if fault["type"].startswith("date_"):
        return "That is not a day. Write the year, month and day, as in 2026-01-31."
    if field:
        return f"{quote(field)}: {message}."
    if fault["type"] == "value_error":
        return f"{message[0].upper()}{message[1:]}."
    return "The body must be a JSON object, sent as Content-Type: application/json."
