"""Guests, accounts, and the lists about a player."""

from collections.abc import AsyncIterator
from functools import partial

from fastapi import APIRouter, Request
from pydantic import TypeAdapter
from pydantic_core import to_json
from starlette.responses import Response, StreamingResponse
from typing_extensions import TypedDict

from fifteentwo.site.accounts import name_key, require_join_code
from fifteentwo.site.bests import PersonalBests
from fifteentwo.site.clubs import OwnClub
from fifteentwo.site.coaching import DrillData, RivalData
from fifteentwo.site.friends import Circle, PreferencesView
from fifteentwo.site.history import (
    HeadToHead,
    HistoryPage,
    LeaderboardPage,
    OwnMatch,
    Profile,
    UnfinishedMatch,
)
from fifteentwo.site.notices import NoticeSettings
from fifteentwo.site.own_data import Activity, activity_of
from fifteentwo.site.receipts import Receipt

from ..http import throttle
from ..http.once import Key, account_token_once, guest_token_once
from ..http.visit import COOKIE, Visit, anonymous, identify
from .requests import (
    Before,
    Credentials,
    Deletion,
    NewAccount,
    NewGuest,
    NewName,
    NewPassword,
    Page,
)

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
    rival: RivalData | None
    drills: DrillData
    friends: Circle
    preferences: PreferencesView
    notices: NoticeSettings
    activity: Activity
    bests: PersonalBests
    clubs: list[OwnClub]
    matches: list[OwnMatch]


class UnfinishedMatches(TypedDict):
    matches: list[UnfinishedMatch]


class Opponents(TypedDict):
    opponents: list[HeadToHead]


_OWN_MATCH = TypeAdapter(OwnMatch)


@router.post("/guests")
async def start_as_guest(
    visit: Visit, response: Response, body: NewGuest | None = None, key: Key = None
) -> NewToken:
    """Whoever repeats a key is given that guest, so here it needs 16 characters or more."""
    visit.throttle.spend(throttle.NEW_PLAYERS, "new players", visit.address)
    body = body or NewGuest()
    add = partial(visit.site.accounts.add_guest, body.name)
    return give_token(visit, response, await guest_token_once(visit, key, body, add))


# Registering, logging in and changing a password can each revoke the token that they were sent
# with. They identify the caller only once the request is known not to be a repeat.
@router.post("/accounts")
async def register(
    request: Request, response: Response, body: NewAccount, key: Key = None
) -> NewToken:
    """A guest who registers keeps their games."""
    visit = anonymous(request)

    async def add(receipt: Receipt) -> str:
        caller = (await identify(request)).user
        return await visit.site.accounts.register(body.name, body.password, caller, receipt)

    visit.throttle.spend(throttle.NEW_PLAYERS, "new players", visit.address)
    require_join_code(visit.config.join_code, body.join_code)
    return give_token(visit, response, await account_token_once(visit, key, body, add))


@router.post("/tokens")
async def log_in(
    request: Request, response: Response, body: Credentials, key: Key = None
) -> NewToken:
    """A guest who logs in keeps their games."""
    visit = anonymous(request)

    async def add(receipt: Receipt) -> str:
        caller = (await identify(request)).user
        with visit.throttle.password_attempt(name_key(body.name), visit.address):
            return await visit.site.accounts.log_in(body.name, body.password, caller, receipt)

    return give_token(visit, response, await account_token_once(visit, key, body, add))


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
async def change_password(
    request: Request, response: Response, body: NewPassword, key: Key = None
) -> NewToken:
    """Revokes every other token."""
    visit = anonymous(request)

    async def change(receipt: Receipt) -> str:
        accounts, caller = visit.site.accounts, (await identify(request)).caller
        with visit.throttle.password_attempt(name_key(caller.name), visit.address):
            return await accounts.change_password(caller, body.password, body.new_password, receipt)

    whose = request.headers.get("authorization", "") + request.cookies.get(COOKIE, "")
    return give_token(visit, response, await account_token_once(visit, key, body, change, whose))


@router.post("/me/delete", status_code=204)
async def delete_account(visit: Visit, response: Response, body: Deletion | None = None) -> None:
    """Resigns any unfinished matches. A guest needs no password."""
    caller = visit.caller
    if not caller.guest:
        await visit.require_password(body.password if body else "")
    await visit.site.erase(caller.id)
    visit.set_cookie(response, None)


@router.get("/me/data", response_model=OwnData)
async def download_data(visit: Visit) -> Response:
    site, caller = visit.site, visit.caller
    visit.throttle.spend(throttle.DOWNLOADS, "downloads", caller.id)
    about = {
        "player": await site.lists.profile(caller),
        "rival": await site.rival.data(caller.id),
        "drills": await site.drills.data(caller.id),
        "friends": await site.friends.circle(caller, most_requests=None),
        "preferences": await site.preferences.of(caller),
        "notices": await site.notice_choices.of(caller),
        "activity": await site.database.read(activity_of, caller.id),
        "bests": await site.bests.so_far(caller.id),
        "clubs": await site.club_records.own(caller),
    }

    # It is sent a match at a time, as someone may have played thousands.
    async def document() -> AsyncIterator[bytes]:
        yield to_json(about).removesuffix(b"}") + b', "matches": ['
        separator = b"\n"
        async for match in site.archive.matches_of(caller):
            yield separator + _OWN_MATCH.dump_json(match)
            separator = b",\n"
        yield b"\n]}\n"

    headers = {"Content-Disposition": 'attachment; filename="fifteentwo-data.json"'}
    return StreamingResponse(document(), media_type="application/json", headers=headers)


@router.get("/me/matches")
async def unfinished_matches(visit: Visit) -> UnfinishedMatches:
    return {"matches": await visit.site.in_play.unfinished(visit.caller)}


@router.get("/me/games")
async def history(visit: Visit, before: Before = None) -> HistoryPage:
    return await visit.site.lists.history(visit.caller, before)


@router.get("/me/opponents")
async def head_to_head(visit: Visit) -> Opponents:
    return {"opponents": await visit.site.lists.opponents(visit.caller)}


@router.get("/leaderboard")
async def leaderboard(visit: Visit, page: Page = 1, bots: bool = False) -> LeaderboardPage:
    """Bots have a list of their own."""
    return await visit.site.lists.leaderboard(page, bots)


def give_token(visit: Visit, response: Response, token: str) -> NewToken:
    visit.set_cookie(response, token)
    return {"token": token}
