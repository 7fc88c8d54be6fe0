"""Guests, accounts, and the lists about a player."""

from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic_core import to_json
from starlette.responses import Response, StreamingResponse

from fifteentwo.matches import standing
from fifteentwo.matches.names import name_key

from .. import throttle
from ..visit import Visit
from .shapes import Answer, Credentials, Deletion, NewGuest, NewName, NewPassword, NewToken, Page

router = APIRouter(tags=["players"])


@router.post("/guests", response_model=NewToken)
async def start_as_guest(visit: Visit, body: NewGuest | None = None) -> Response:
    visit.throttle.spend(throttle.NEW_PLAYERS, "new players", visit.address)
    return _give_token(visit, await visit.site.accounts.add_guest(body.name if body else None))


@router.post("/accounts", response_model=NewToken)
async def register(visit: Visit, body: Credentials) -> Response:
    """A guest who registers keeps their games."""
    visit.throttle.spend(throttle.NEW_PLAYERS, "new players", visit.address)
    token = await visit.site.accounts.register(body.name, body.password, visit.player)
    return _give_token(visit, token)


@router.post("/tokens", response_model=NewToken)
async def log_in(visit: Visit, body: Credentials) -> Response:
    """A guest who logs in keeps their games."""
    with visit.throttle.password_attempt(name_key(body.name), visit.address):
        token = await visit.site.accounts.log_in(body.name, body.password, visit.player)
    return _give_token(visit, token)


@router.delete("/tokens/current", status_code=204)
async def log_out(visit: Visit) -> Response:
    await visit.site.accounts.log_out(visit.caller, visit.token or "")
    return _take_token(visit)


@router.get("/me")
async def profile(visit: Visit) -> Response:
    return Answer(await standing.profile(visit.site.database, visit.caller))


@router.post("/me/name", status_code=204)
async def rename_guest(visit: Visit, body: NewName) -> None:
    visit.throttle.spend(throttle.NEW_PLAYERS, "new players", visit.address)
    await visit.site.accounts.rename_guest(visit.caller, body.name)


@router.post("/me/password", response_model=NewToken)
async def change_password(visit: Visit, body: NewPassword) -> Response:
    """Revokes every other token."""
    accounts, caller = visit.site.accounts, visit.caller
    with visit.throttle.password_attempt(name_key(caller.name), visit.address):
        token = await accounts.change_password(caller, body.password, body.new_password)
    return _give_token(visit, token)


@router.post("/me/delete", status_code=204)
async def delete_account(visit: Visit, body: Deletion | None = None) -> Response:
    """Resigns any unfinished matches. A guest needs no password."""
    caller = visit.caller
    if not caller.guest:
        with visit.throttle.password_attempt(name_key(caller.name), visit.address):
            await visit.site.accounts.require_password(caller, body.password if body else "")
    await visit.site.erase(caller.id)
    return _take_token(visit)


@router.get("/me/data")
async def download_data(visit: Visit) -> Response:
    site, caller = visit.site, visit.caller
    visit.throttle.spend(throttle.DOWNLOADS, "downloads", caller.id)
    about = await standing.profile(site.database, caller)

    async def document() -> AsyncIterator[bytes]:
        yield b'{"player": ' + to_json(about) + b', "matches": ['
        separator = b"\n"
        async for match in site.matches_of(caller):
            yield separator + to_json(match)
            separator = b",\n"
        yield b"\n]}\n"

    headers = {"Content-Disposition": 'attachment; filename="fifteentwo-data.json"'}
    return StreamingResponse(document(), media_type="application/json", headers=headers)


@router.get("/me/matches")
async def unfinished_matches(visit: Visit) -> Response:
    return Answer({"matches": await standing.unfinished(visit.site.database, visit.caller)})


@router.get("/me/games")
async def history(
    visit: Visit, before: Annotated[str | None, Query(pattern=standing.CURSOR)] = None
) -> Response:
    return Answer(await standing.history(visit.site.database, visit.caller, before))


@router.get("/me/opponents")
async def head_to_head(visit: Visit) -> Response:
    return Answer({"opponents": await standing.opponents(visit.site.database, visit.caller)})


@router.get("/leaderboard")
async def leaderboard(visit: Visit, page: Page = 1) -> Response:
    return Answer(await standing.leaderboard(visit.site.database, page))


def _give_token(visit: Visit, token: str) -> Response:
    response = Answer({"token": token})
    visit.set_cookie(response, token)
    return response


def _take_token(visit: Visit) -> Response:
    response = Response(status_code=204)
    visit.set_cookie(response, None)
    return response
