"""What a route knows about a request: the site, and who is asking."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection
from starlette.responses import Response

from fifteentwo.refusals import Refusal
from fifteentwo.site.accounts import name_key
from fifteentwo.site.site import Site
from fifteentwo.storage.queries.users import User

from ..server.config import Config
from .throttle import Throttle, address_of

COOKIE = "fifteentwo"
COOKIE_SECONDS = 400 * 24 * 3600
"""The longest that browsers allow. The token itself expires sooner if it is not used."""


@dataclass(slots=True)
class _Visit:
    connection: HTTPConnection
    site: Site
    config: Config
    throttle: Throttle
    token: str | None
    user: User | None
    """None for someone who has no token."""
    logged_out: bool = False
    """Whether the browser sent a cookie that has expired or been revoked."""

    @property
    def caller(self) -> User:
        if not self.user:
            raise Refusal("not_logged_in")
        return self.user

    @property
    def address(self) -> str:
        return address_of(self.connection.scope)

    async def require_password(self, password: str) -> None:
        """A wrong one counts as a failed log-in, so this is no way round the limit on guesses."""
        with self.throttle.password_attempt(name_key(self.caller.name), self.address):
            await self.site.accounts.require_password(self.caller, password)

    def set_cookie(self, response: Response, token: str | None) -> None:
        """Keep the token in the browser, or with None remove it."""
        https = self.connection.url.scheme == "https" or self.config.public_url.startswith("https")
        # Lax, so that following an invitation from a message arrives logged in.
        response.set_cookie(
            COOKIE,
            token or "",
            max_age=COOKIE_SECONDS if token else 0,
            secure=https,
            httponly=True,
            samesite="lax",
        )


def anonymous(connection: HTTPConnection) -> _Visit:
    state = connection.app.state
    return _Visit(connection, state.site, state.config, state.throttle, None, None)


async def identify(connection: HTTPConnection) -> _Visit:
    visit = anonymous(connection)
    scheme, _, bearer = connection.headers.get("authorization", "").partition(" ")
    # Other schemes belong to a proxy that asks for its own password.
    by_program = scheme.lower() == "bearer"
    token = bearer.strip() if by_program else connection.cookies.get(COOKIE)
    if token and (user := await visit.site.accounts.identify(token)):
        visit.token, visit.user = token, user
        # A page that has been set aside still asks for the inbox, to keep its title true.
        if b"away=true" not in connection.scope["query_string"].split(b"&"):
            visit.site.online.note(user)
    elif by_program:
        raise Refusal("token_revoked")
    else:
        visit.logged_out = bool(token)
    return visit


Visit = Annotated[_Visit, Depends(identify)]
