"""Nights, leagues, knockouts and tournaments."""

import asyncio
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Path
from starlette.responses import Response

from fifteentwo.site import clubs
from fifteentwo.site.clubs import LATEST, CompetitionView, Opened
from fifteentwo.site.receipts import Receipt

from ..http.files import CSV, SVG, download, gives, qr_code
from ..http.links import link_for_others
from ..http.once import Key, once
from ..http.visit import Visit
from .club_requests import (
    Brief,
    ClubKey,
    Coming,
    CompetitionChanges,
    Id,
    Leaving,
    NewCompetition,
    NewResult,
    Where,
    WholeCard,
    members_of,
)
from .clubs import count_heavy_work

router = APIRouter(tags=["competitions"])
_ONE = "/competitions/{competition_id}"

Table = Annotated[int, Path(ge=1, le=10_000)]


async def shown(opened: Opened, brief: bool = False) -> CompetitionView:
    """In a thread, as the largest has eleven thousand games."""
    return await asyncio.to_thread(clubs.view_of, opened, brief)


@router.post("/clubs/{club_id}/competitions")
async def create_competition(
    visit: Visit, club_id: Id, body: NewCompetition, once_key: Key = None
) -> CompetitionView:
    count_heavy_work(visit)
    usual = "season" not in body.model_fields_set and body.format == "night"
    entrants, season = [*map(members_of, body.entrants)], LATEST if usual else body.season
    create = partial(
        visit.site.competitions.create, visit.caller, club_id, body.plan(), entrants, season
    )
    return await competition(visit, await once(visit, once_key, body, create))


@router.get(_ONE)
async def competition(visit: Visit, competition_id: Id, key: ClubKey = None) -> CompetitionView:
    return await shown(await visit.site.competitions.open(visit.user, competition_id, key))


@router.get(f"{_ONE}/standings.csv", **gives(CSV))
async def standings_csv(visit: Visit, competition_id: Id, key: ClubKey = None) -> Response:
    return download(
        clubs.standings_csv(await competition(visit, competition_id, key)), CSV, "standings.csv"
    )


@router.post(f"{_ONE}/start")
async def start_competition(
    visit: Visit, competition_id: Id, brief: Brief = False
) -> CompetitionView:
    """Every round that can be known is drawn now."""
    count_heavy_work(visit)
    return await shown(await visit.site.competitions.start(visit.caller, competition_id), brief)


@router.post(f"{_ONE}/change")
async def change_competition(
    visit: Visit, competition_id: Id, body: CompetitionChanges, brief: Brief = False
) -> CompetitionView:
    count_heavy_work(visit)
    entrants = None if body.entrants is None else [*map(members_of, body.entrants)]
    season = [body.season] * ("season" in body.model_fields_set)
    change = visit.site.competitions.change
    return await shown(
        await change(visit.caller, competition_id, body.applied_to, entrants, season, body.undo),
        brief,
    )


@router.post(f"{_ONE}/delete", status_code=204)
async def delete_competition(visit: Visit, competition_id: Id) -> None:
    await visit.site.competitions.delete(visit.caller, competition_id)


@router.post(f"{_ONE}/entrants")
async def add_entrant(
    visit: Visit, competition_id: Id, body: Coming, brief: Brief = False
) -> CompetitionView:
    """A latecomer, or someone who comes back."""
    count_heavy_work(visit)
    entrant, first = members_of(body.entrant), body.round and body.round - 1
    return await shown(
        await visit.site.competitions.come(visit.caller, competition_id, entrant, first), brief
    )


@router.post(f"{_ONE}/entrants/{{entrant}}/leave")
async def remove_entrant(
    visit: Visit, competition_id: Id, entrant: Id, body: Leaving, brief: Brief = False
) -> CompetitionView:
    count_heavy_work(visit)
    first = body.round and body.round - 1
    return await shown(
        await visit.site.competitions.go(visit.caller, competition_id, entrant, first), brief
    )


@router.post(f"{_ONE}/entrants/{{entrant}}/card")
async def enter_card(
    visit: Visit, competition_id: Id, entrant: Id, body: WholeCard, brief: Brief = False
) -> CompetitionView:
    """It takes the place of any card of theirs that was entered before."""
    opened = await visit.site.competitions.enter_card(
        visit.caller, competition_id, entrant, body.card(), body.card_seen(), body.undo
    )
    return await shown(opened, brief)


@router.post(f"{_ONE}/pairings/{{pairing_id}}/result")
async def enter_result(
    visit: Visit,
    competition_id: Id,
    pairing_id: Id,
    body: NewResult,
    key: ClubKey = None,
    brief: Brief = False,
    once_key: Key = None,
) -> CompetitionView:
    """A director's is final. A player's stands once someone else sends the same."""
    user, site, changed = visit.user if key else visit.caller, visit.site, []

    async def enter(receipt: Receipt) -> None:
        about = body.entry(), body.device, key, body.undo
        changed.append(
            await site.competitions.enter_result(user, competition_id, pairing_id, *about, receipt)
        )

    await (once(visit, once_key, body, enter) if user else enter(Receipt()))
    return await shown(
        changed[0] if changed else await site.competitions.open(user, competition_id, key), brief
    )


@router.post(f"{_ONE}/pairings/{{pairing_id}}/online")
async def play_online(
    visit: Visit, competition_id: Id, pairing_id: Id, body: Where, brief: Brief = False
) -> CompetitionView:
    """Have that one game played on the site, or with real cards."""
    return await shown(
        await visit.site.competitions.set_online(
            visit.caller, competition_id, pairing_id, body.online
        ),
        brief,
    )


@router.get(f"{_ONE}/tables/{{table}}/code.svg", **gives(SVG))
async def table_code(visit: Visit, competition_id: Id, table: Table) -> Response:
    """The QR code of the link with which those at that table enter their results."""
    opened = await visit.site.competitions.open(visit.caller, competition_id)
    opened.require_director()
    return Response(qr_code(table_link(visit, opened, table)), media_type=SVG)


def table_link(visit: Visit, opened: Opened, table: int) -> str:
    return link_for_others(
        visit, f"/competitions/{opened.row.id}/tables/{table}?key={opened.table_key(table)}"
    )[0]
