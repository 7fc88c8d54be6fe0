"""A competition's pages: for phones, for the hall's television, and for printing."""

import asyncio
from functools import partial
from typing import Annotated, Literal

from fastapi import Query
from starlette.responses import Response

from fifteentwo.clubs import running
from fifteentwo.clubs.standings import skunk_margin
from fifteentwo.refusals import Refusal
from fifteentwo.site import wall_clock
from fifteentwo.site.clubs import Opened, view_of

from ..api.club_requests import ClubKey, Id
from ..api.competitions import Table, table_link
from ..http.links import link_for_others
from ..http.visit import Visit
from .clubs import directed, key_query
from .render import address_of, log_in_first, page, render
from .scorecards import bracket_blocks, scorecards

Sheet = Literal["seating", "cards", "blank-cards", "tables", "standings", "bracket"]
_ONE = "/competitions/{competition_id}"


async def _show(
    visit: Visit, name: str, competition_id: str, key: str | None = None, **context: object
) -> Response:
    """A page that asks whether anything has changed is answered without reading the competition."""
    seen = visit.connection.headers.get("if-none-match")
    if seen and seen == f'"{await visit.site.competitions.version(competition_id)}"':
        return Response(status_code=304)
    opened = await visit.site.competitions.open(visit.user, competition_id, key)
    if "entrant" in context and context["entrant"] not in opened.competition.entrants:
        raise Refusal("no_such_entrant")
    if name in ("card", "cards") or context.get("sheet") == "tables":
        opened.require_director()
    context |= {"key": key, "query": key_query(key), "base": f"/competitions/{competition_id}"}
    context |= await asyncio.to_thread(_about, opened)
    # The television is given the club's link for reading, so that nobody need log in on it.
    screen = f"{context['base']}/screen{key_query(opened.part.club.read_key)}"
    context["screen"] = link_for_others(visit, screen) if opened.part.director else None
    context["table_link"] = partial(table_link, visit, opened)
    return render(visit, f"competitions/{name}.html", 200, **context)


def _about(opened: Opened) -> dict[str, object]:
    view, competition = view_of(opened), opened.competition
    entered = {
        member
        for entrant in competition.entrants.values()
        if entrant.stays
        for member in entrant.members
    }
    others = [
        (opened.labels[id_], id_)
        for id_, one in opened.roster.items()
        if one.active and id_ not in entered
    ]
    return {
        "view": view,
        "plan": competition.plan,
        "club_name": opened.part.club.name,
        "held_table": opened.table,
        "director": opened.part.director,
        "names": {entrant["id"]: entrant["name"] for entrant in view["entrants"]},
        "cards": scorecards(view),
        "blocks": bracket_blocks(view["bracket"]),
        "can_play_online": {
            id_
            for id_, one in competition.entrants.items()
            if opened.players.keys() >= {*one.members}
        },
        "skunk": skunk_margin(competition.plan.target),
        "not_entered": sorted(others, key=lambda other: other[0].casefold()),
        "round_to_come": running.usual_round_to_come(competition, wall_clock.now()) + 1,
        "round_to_go": lambda entrant: running.usual_round_to_go(competition, entrant) + 1,
    }


@page(_ONE)
async def competition_page(
    visit: Visit,
    competition_id: Id,
    key: ClubKey = None,
    chosen: Annotated[int | None, Query(alias="round")] = None,
) -> Response:
    return await _show(visit, "competition", competition_id, key, chosen=chosen)


@page(f"{_ONE}/entrants/{{entrant}}")
async def entrant_page(
    visit: Visit, competition_id: Id, entrant: Id, key: ClubKey = None
) -> Response:
    return await _show(visit, "entrant", competition_id, key, entrant=entrant)


@page(f"{_ONE}/tables/{{table}}")
async def hall_table_page(
    visit: Visit, competition_id: Id, table: Table, key: ClubKey = None
) -> Response:
    return await _show(visit, "table", competition_id, key, table=table)


@page(f"{_ONE}/cards")
async def paper_cards_page(visit: Visit, competition_id: Id) -> Response:
    return await _show(visit, "cards", competition_id)


@page(f"{_ONE}/cards/{{entrant}}")
async def paper_card_page(visit: Visit, competition_id: Id, entrant: Id) -> Response:
    return await _show(visit, "card", competition_id, entrant=entrant)


@page(f"{_ONE}/screen")
async def screen_page(visit: Visit, competition_id: Id, key: ClubKey = None) -> Response:
    return await _show(visit, "screen", competition_id, key)


@page(f"{_ONE}/print/{{sheet}}")
async def print_page(
    visit: Visit, competition_id: Id, sheet: Sheet, key: ClubKey = None
) -> Response:
    return await _show(visit, "print", competition_id, key, sheet=sheet)


@page(f"{_ONE}/edit")
async def edit_competition_page(visit: Visit, competition_id: Id) -> Response:
    if not visit.user:
        return log_in_first(address_of(visit))
    view = await asyncio.to_thread(
        view_of, await visit.site.competitions.open(visit.user, competition_id)
    )
    return render(
        visit,
        "competitions/plan.html",
        club=await directed(visit, view["club"]),
        plan=view["plan"],
        view=view,
    )
