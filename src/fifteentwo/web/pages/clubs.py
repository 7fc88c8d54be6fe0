"""A club's pages. Whoever came by its link for reading carries the key from page to page."""

from urllib.parse import urlencode

from starlette.responses import Response

from fifteentwo.clubs.plan import Plan
from fifteentwo.clubs.seasons import GOOD_CARD
from fifteentwo.refusals import Refusal
from fifteentwo.site.clubs import ClubView

from ..api.club_requests import ClubKey, Id
from ..api.requests import Page
from ..http.links import link_for_others
from ..http.visit import Visit
from .render import address_of, log_in_first, page, render


def key_query(key: str | None) -> str:
    return f"?{urlencode({'key': key})}" if key else ""


def _render(
    visit: Visit, name: str, club: ClubView, key: str | None = None, **context: object
) -> Response:
    context |= {
        "query": key_query(key),
        "director": club["role"] == "director",
        "good_card": GOOD_CARD,
        "has_join_code": bool(visit.config.join_code),
    }
    return render(visit, f"clubs/{name}.html", 200, club=club, **context)


@page("/clubs")
async def clubs_page(visit: Visit) -> Response:
    clubs = (await visit.site.clubs.of(visit.user))["clubs"] if visit.user else []
    return render(visit, "clubs/list.html", clubs=clubs)


@page("/clubs/{club_id}")
async def club_page(visit: Visit, club_id: Id, key: ClubKey = None, page: Page = 1) -> Response:
    club = await visit.site.clubs.view(visit.user, club_id, key, page)
    latest = club["seasons"][0]["id"] if club["seasons"] else None
    season = latest and await visit.site.club_records.season(visit.user, club_id, latest, key)
    return _render(visit, "club", club, key, season=season, page=page)


@page("/clubs/{club_id}/roster")
async def roster_page(visit: Visit, club_id: Id, key: ClubKey = None) -> Response:
    return _render(visit, "roster", await visit.site.clubs.view(visit.user, club_id, key), key)


@page("/clubs/{club_id}/members/{member_id}")
async def member_page(visit: Visit, club_id: Id, member_id: Id, key: ClubKey = None) -> Response:
    club = await visit.site.clubs.view(visit.user, club_id, key)
    record = await visit.site.club_records.member(visit.user, club_id, member_id, key)
    member = next(member for member in club["members"] if member["id"] == member_id)
    link = None
    if club["role"] == "director" and not member["account"]:
        claim_key = await visit.site.roster.claim_key(visit.caller, club_id, member_id)
        # The claim page is never told the join code, or an old link would give away a new one.
        code = {"code": visit.config.join_code} if visit.config.join_code else {}
        query = urlencode(code | {"key": claim_key})
        link = link_for_others(visit, f"/clubs/{club_id}/claim?{query}")
    return _render(visit, "member", club, key, record=record, member=member, shared=link)


@page("/clubs/{club_id}/claim")
async def claim_page(visit: Visit, club_id: Id, key: ClubKey = None) -> Response:
    claim = await visit.site.roster.offered(club_id, key or "")
    return render(visit, "clubs/claim.html", claim=claim, club_id=club_id, key=key)


@page("/clubs/{club_id}/seasons/{season_id}")
async def season_page(visit: Visit, club_id: Id, season_id: Id, key: ClubKey = None) -> Response:
    season = await visit.site.club_records.season(visit.user, club_id, season_id, key)
    return _render(
        visit, "season", await visit.site.clubs.view(visit.user, club_id, key), key, season=season
    )


@page("/clubs/{club_id}/lobby")
async def club_lobby_page(visit: Visit, club_id: Id) -> Response:
    if not visit.user:
        return log_in_first(address_of(visit))
    offers = await visit.site.club_lobby.offers(visit.user, club_id)
    return _render(
        visit, "lobby", await visit.site.clubs.view(visit.user, club_id), offers=offers["matches"]
    )


@page("/clubs/{club_id}/settings")
async def club_settings_page(visit: Visit, club_id: Id) -> Response:
    if not visit.user:
        return log_in_first(address_of(visit))
    club = await directed(visit, club_id)
    return _render(
        visit,
        "settings",
        club,
        shared=link_for_others(visit, f"/clubs/{club_id}{key_query(club['key'])}"),
    )


@page("/clubs/{club_id}/new")
async def new_competition_page(visit: Visit, club_id: Id, league: bool = False) -> Response:
    """It begins with the settings of the club's last night."""
    if not visit.user:
        return log_in_first(address_of(visit))
    club = await directed(visit, club_id)
    nights = (one["plan"] for one in club["competitions"] if one["plan"].format == "night")
    fresh = {"name": "", "starts": None, "format": "league" if league else "night"}
    plan = next(nights, Plan(name="")).model_copy(update=fresh)
    return render(visit, "competitions/plan.html", club=club, plan=plan, view=None)


async def directed(visit: Visit, club_id: str) -> ClubView:
    if (club := await visit.site.clubs.view(visit.user, club_id))["role"] != "director":
        raise Refusal("directors_only")
    return club
