"""Clubs: their settings, rosters, seasons, fine hands and lobbies."""

from functools import partial

from fastapi import APIRouter
from starlette.responses import Response
from typing_extensions import TypedDict

from fifteentwo.clubs.seasons import SeasonRules
from fifteentwo.match.settings import Settings
from fifteentwo.match.views import MatchView
from fifteentwo.site import clubs
from fifteentwo.site.clubs import (
    ClubList,
    ClubLobbyView,
    ClubView,
    MemberRecord,
    MemberView,
    Preview,
    SeasonView,
)

from ..http import throttle
from ..http.files import CALENDAR, CSV, download, gives
from ..http.links import LinkForOthers, link_for_others
from ..http.once import Key, once
from ..http.visit import Visit
from .club_requests import ClubChanges, ClubKey, Id, MemberChanges, Names, NewHand, RosterText
from .requests import LinkKey, Named, Page

router = APIRouter(prefix="/clubs", tags=["clubs"])


class NewMembers(TypedDict):
    members: list[MemberView]


@router.get("")
async def own_clubs(visit: Visit) -> ClubList:
    return await visit.site.clubs.of(visit.caller)


@router.post("")
async def create_club(visit: Visit, body: Named, once_key: Key = None) -> ClubView:
    """The caller is its director. It is private."""
    club_id = await once(
        visit, once_key, body, partial(visit.site.clubs.create, visit.caller, body.name)
    )
    return await visit.site.clubs.view(visit.caller, club_id)


@router.get("/{club_id}")
async def club(visit: Visit, club_id: Id, key: ClubKey = None, page: Page = 1) -> ClubView:
    return await visit.site.clubs.view(visit.user, club_id, key, page)


@router.post("/{club_id}/change")
async def change_club(visit: Visit, club_id: Id, body: ClubChanges) -> ClubView:
    switches = body.model_dump(include={"public", "lobby"}, exclude_unset=True)
    await visit.site.clubs.change(visit.caller, club_id, body.name, switches, body.new_link)
    return await club(visit, club_id)


@router.post("/{club_id}/delete", status_code=204)
async def delete_club(visit: Visit, club_id: Id) -> None:
    await visit.site.competitions.delete_club(visit.caller, club_id)


@router.post("/{club_id}/claim")
async def claim_place(visit: Visit, club_id: Id, body: LinkKey) -> ClubView:
    await visit.site.roster.claim(visit.caller, club_id, body.key)
    return await club(visit, club_id)


@router.post("/{club_id}/leave", status_code=204)
async def leave_club(visit: Visit, club_id: Id) -> None:
    await visit.site.roster.leave(visit.caller, club_id)


@router.post("/{club_id}/members")
async def add_member(visit: Visit, club_id: Id, body: Named, once_key: Key = None) -> MemberView:
    return (await add_members(visit, club_id, Names(names=[body.name]), once_key))["members"][0]


@router.post("/{club_id}/roster/preview")
async def preview_roster(visit: Visit, club_id: Id, body: RosterText) -> Preview:
    """How a pasted list or a CSV file is read. Nobody is added."""
    count_heavy_work(visit)
    return await visit.site.roster.preview(visit.caller, club_id, body.text)


@router.post("/{club_id}/roster")
async def add_members(visit: Visit, club_id: Id, body: Names, once_key: Key = None) -> NewMembers:
    if len(body.names) > 1:
        count_heavy_work(visit)
    add = partial(visit.site.roster.add, visit.caller, club_id, body.names)
    ids = await once(visit, once_key, body, add)
    return {"members": await visit.site.roster.views(visit.caller, club_id, ids)}


@router.get("/{club_id}/members/{member_id}")
async def member_record(
    visit: Visit, club_id: Id, member_id: Id, key: ClubKey = None
) -> MemberRecord:
    return await visit.site.club_records.member(visit.user, club_id, member_id, key)


@router.get("/{club_id}/members/{member_id}/link")
async def claim_link(visit: Visit, club_id: Id, member_id: Id) -> LinkForOthers:
    """The link with which an account claims that place. It works once."""
    key = await visit.site.roster.claim_key(visit.caller, club_id, member_id)
    url, local = link_for_others(visit, f"/clubs/{club_id}/claim?key={key}")
    return {"url": url, "this_computer_only": local}


@router.post("/{club_id}/members/{member_id}/change", status_code=204)
async def change_member(visit: Visit, club_id: Id, member_id: Id, body: MemberChanges) -> None:
    switches = body.model_dump(exclude={"name"}, exclude_unset=True)
    await visit.site.roster.change(visit.caller, club_id, member_id, body.name, switches)


@router.post("/{club_id}/members/{member_id}/delete", status_code=204)
async def delete_member(visit: Visit, club_id: Id, member_id: Id) -> None:
    await visit.site.roster.delete(visit.caller, club_id, member_id)


@router.post("/{club_id}/seasons")
async def add_season(
    visit: Visit, club_id: Id, body: SeasonRules, once_key: Key = None
) -> SeasonView:
    """Later nights count in it."""
    add = partial(visit.site.club_records.add_season, visit.caller, club_id, body)
    return await season(visit, club_id, await once(visit, once_key, body, add))


@router.get("/{club_id}/seasons/{season_id}")
async def season(visit: Visit, club_id: Id, season_id: Id, key: ClubKey = None) -> SeasonView:
    return await visit.site.club_records.season(visit.user, club_id, season_id, key)


@router.get("/{club_id}/seasons/{season_id}/table.csv", **gives(CSV))
async def season_csv(visit: Visit, club_id: Id, season_id: Id, key: ClubKey = None) -> Response:
    return download(
        clubs.season_csv(await season(visit, club_id, season_id, key)), CSV, "season.csv"
    )


@router.post("/{club_id}/seasons/{season_id}/change")
async def change_season(visit: Visit, club_id: Id, season_id: Id, body: SeasonRules) -> SeasonView:
    await visit.site.club_records.change_season(visit.caller, club_id, season_id, body)
    return await season(visit, club_id, season_id)


@router.post("/{club_id}/seasons/{season_id}/delete", status_code=204)
async def delete_season(visit: Visit, club_id: Id, season_id: Id) -> None:
    await visit.site.club_records.change_season(visit.caller, club_id, season_id, None)


@router.post("/{club_id}/hands", status_code=204)
async def add_hand(visit: Visit, club_id: Id, body: NewHand, once_key: Key = None) -> None:
    add = partial(
        visit.site.club_records.add_hand, visit.caller, club_id, body.member, body.points, body.day
    )
    await once(visit, once_key, body, add)


@router.post("/{club_id}/hands/{hand_id}/delete", status_code=204)
async def delete_hand(visit: Visit, club_id: Id, hand_id: Id) -> None:
    await visit.site.club_records.delete_hand(visit.caller, club_id, hand_id)


@router.get("/{club_id}/calendar.ics", **gives(CALENDAR))
async def club_calendar(visit: Visit, club_id: Id, key: ClubKey = None) -> Response:
    calendar = clubs.calendar_of(await club(visit, club_id, key), link_for_others(visit, "")[0])
    return download(calendar, CALENDAR, "cribbage.ics")


@router.get("/{club_id}/lobby")
async def club_lobby(visit: Visit, club_id: Id) -> ClubLobbyView:
    return await visit.site.club_lobby.offers(visit.caller, club_id)


@router.post("/{club_id}/lobby")
async def offer_to_club(
    visit: Visit, club_id: Id, settings: Settings, once_key: Key = None
) -> MatchView:
    """A match that only the club's members can join."""
    offer = partial(visit.site.club_lobby.offer, visit.caller, club_id, settings)
    return await once(visit, once_key, settings, offer)


def count_heavy_work(visit: Visit) -> None:
    visit.throttle.spend(throttle.DRAWS, "draws and lists", visit.caller.id)
