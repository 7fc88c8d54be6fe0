"""Asking an address whether it leads to this site."""

import json
import socket
import ssl
from contextlib import suppress
from typing import NamedTuple

import aiohttp
import msgspec

from fifteentwo.web.api import PREFIX
from fifteentwo.web.server.monitors import InsideView

PATIENCE_SECONDS = 8
_LARGEST_ANSWER = 64 * 1024


class Health(msgspec.Struct):
    """The answer from /healthz: its own when it is 200, and a problem document when it is not."""

    status: str | int = ""
    code: str = ""
    detail: str = ""
    engine: str = ""
    same_site: bool | None = None
    inside: InsideView | None = None


class Answer(NamedTuple):
    status: int
    health: Health
    redirect: str

    @property
    def ailing(self) -> bool:
        """Whether it is a Fifteen-Two, which says that it cannot serve."""
        return self.status == 503 and self.health.code.startswith(("database_", "engine_"))


FAILURES = (aiohttp.ClientError, OSError, ValueError)


async def ask(origin: str, site: str | None) -> Answer:
    """Raises one of `FAILURES`."""
    url = f"{origin}/healthz?site={site or 'unknown'}"
    async with _session() as session, session.get(url, allow_redirects=False) as response:
        body, health = b"", Health()
        while len(body) < _LARGEST_ANSWER and (more := await response.content.readany()):
            body += more
        with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
            health = msgspec.json.decode(body, type=Health)
        return Answer(response.status, health, response.headers.get("Location", ""))


async def why_no_stream(origin: str) -> str | None:
    """Open the lobby's stream as a browser would, and wait for its first message."""
    try:
        async with (
            _session() as session,
            session.ws_connect(f"{origin}{PREFIX}/lobby/stream", origin=origin) as stream,
        ):
            message = await stream.receive(PATIENCE_SECONDS)
    except aiohttp.WSServerHandshakeError as error:
        return f"opening one was answered with {error.status}"
    except FAILURES as error:
        return in_plain_words(error)
    with suppress(TypeError, ValueError):
        if "matches" in json.loads(message.data):
            return None
    return "one was opened, and closed again"


def in_plain_words(error: BaseException) -> str:
    """Why a connection failed. Libraries wrap the system's error in their own."""
    if isinstance(error, TimeoutError):
        return "nothing came back in time"
    match root := root_of(error):
        case ssl.SSLCertVerificationError():
            return root.verify_message.rstrip(".")
        case ssl.SSLError():
            return "an encrypted connection could not be made"
        case socket.gaierror():
            return "no computer has that name"
        case ConnectionRefusedError():
            return "the connection was refused"
        case OSError(strerror=str(reason)):
            return reason.rstrip(".")
        case ValueError():
            return "it is not a usable address"
    return "the connection was closed, or the answer made no sense"


def root_of(error: BaseException) -> BaseException:
    while error.__cause__:
        error = error.__cause__
    return error


def _session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(
        timeout=aiohttp.ClientTimeout(PATIENCE_SECONDS),
        connector=aiohttp.TCPConnector(ssl=ssl.create_default_context()),
    )
