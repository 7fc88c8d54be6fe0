"""Guests, accounts, and the lists about a player."""

from collections.abc import AsyncIterator

from fastapi import APIRouter
from pydantic import TypeAdapter
from pydantic_core import to_json
from starlette.responses import Response, StreamingResponse
from typing_extensions import TypedDict

from fifteentwo.site.accounts import name_key
from fifteentwo.site.history import (
    HeadToHead,
    HistoryPage,
    LeaderboardPage,
    OwnMatch,
    Profile,
    UnfinishedMatch,
)

from ..http import throttle
from ..http.visit import Visit
from .requests import Before, Credentials, Deletion, NewGuest, NewName, NewPassword, Page

router = APIRouter(tags=["players"])


class NewToken(TypedDict):
    token: str


class Caller(TypedDict):
    name: str
    guest: bool


class Session(TypedDict):
    player: Caller | None


class OwnData(TypedDict):
    player: Profile
    matches: list[OwnMatch]


class UnfinishedMatches(TypedDict):
    matches: list[UnfinishedMatch]


class Opponents(TypedDict):
    opponents: list[HeadToHead]


_OWN_MATCH = TypeAdapter(OwnMatch)


@router.post("/guests")
async def start_as_guest(
    visit: Visit, response: Response, body: NewGuest | None = None
) -> NewToken:
    visit.throttle.spend(throttle.NEW_PLAYERS, "new players", visit.address)
    token = await visit.site.accounts.add_guest(body.name if body else None)
    return _give_token(visit, response, token)


@router.post("/accounts")
async def register(visit: Visit, response: Response, body: Credentials) -> NewToken:
    """A guest who registers keeps their games."""
    visit.throttle.spend(throttle.NEW_PLAYERS, "new players", visit.address)
    token = await visit.site.accounts.register(body.name, body.password, visit.user)
    return _give_token(visit, response, token)


@router.post("/tokens")
async def log_in(visit: Visit, response: Response, body: Credentials) -> NewToken:
    """A guest who logs in keeps their games."""
    with visit.throttle.password_attempt(name_key(body.name), visit.address):
        token = await visit.site.accounts.log_in(body.name, body.password, visit.user)
    return _give_token(visit, response, token)


@router.delete("/tokens/current", status_code=204)
async def log_out(visit: Visit, response: Response) -> None:
    await visit.site.accounts.log_out(visit.caller, visit.token or "")
    visit.set_cookie(response, None)


@router.get("/session")
async def session(visit: Visit) -> Session:
    """Who a browser's cookie belongs to. Having none is no error here, as it is for `/me`."""
    return {"player": {"name": visit.user.name, "guest": visit.user.guest} if visit.user else None}


@router.get("/me")
async def profile(visit: Visit) -> Profile:
    return await visit.site.lists.profile(visit.caller)


@router.post("/me/name", status_code=204)
async def rename_guest(visit: Visit, body: NewName) -> None:
    visit.throttle.spend(throttle.NEW_PLAYERS, "new players", visit.address)
    await visit.site.accounts.rename_guest(visit.caller, body.name)


@router.post("/me/password")
async def change_password(visit: Visit, response: Response, body: NewPassword) -> NewToken:
    """Revokes every other token."""
    accounts, caller = visit.site.accounts, visit.caller
    with visit.throttle.password_attempt(name_key(caller.name), visit.address):
        token = await accounts.change_password(caller, body.password, body.new_password)
    return _give_token(visit, response, token)


@router.post("/me/delete", status_code=204)
async def delete_account(visit: Visit, response: Response, body: Deletion | None = None) -> None:
    """Resigns any unfinished matches. A guest needs no password."""
    caller = visit.caller
    if not caller.guest:
        with visit.throttle.password_attempt(name_key(caller.name), visit.address):
            await visit.site.accounts.require_password(caller, body.password if body else "")
    await visit.site.erase(caller.id)
    visit.set_cookie(response, None)


@router.get("/me/data", response_model=OwnData)
async def download_data(visit: Visit) -> Response:
    site, caller = visit.site, visit.caller
    visit.throttle.spend(throttle.DOWNLOADS, "downloads", caller.id)
    about = await site.lists.profile(caller)

    # It is sent a match at a time, as someone may have played thousands.
    async def document() -> AsyncIterator[bytes]:
        yield b'{"player": ' + to_json(about) + b', "matches": ['
        separator = b"\n"
        async for match in site.archive.matches_of(caller):
            yield separator + _OWN_MATCH.dump_json(match)
            separator = b",\n"
        yield b"\n]}\n"

    headers = {"Content-Disposition": 'attachment; filename="fifteentwo-data.json"'}
    return StreamingResponse(document(), media_type="application/json", headers=headers)


@router.get("/me/matches")
async def unfinished_matches(visit: Visit) -> UnfinishedMatches:
    return {"matches": await visit.site.lists.unfinished(visit.caller)}


@router.get("/me/games")
async def history(visit: Visit, before: Before = None) -> HistoryPage:
    return await visit.site.lists.history(visit.caller, before)


@router.get("/me/opponents")
async def head_to_head(visit: Visit) -> Opponents:
    return {"opponents": await visit.site.lists.opponents(visit.caller)}


@router.get("/leaderboard")
async def leaderboard(visit: Visit, page: Page = 1) -> LeaderboardPage:
    return await visit.site.lists.leaderboard(page)


def _give_token(visit: Visit, response: Response, token: str) -> NewToken:
    visit.set_cookie(response, token)
    return {"token": token}
