"""The pages for playing: home, the table, a finished game, the rules and the Board."""

from starlette.responses import Response

from fifteentwo.refusals import Refusal

from ..api.requests import GameNumber, ShareKey
from ..http.visit import Visit
from .render import page, render


@page("/")
async def home_page(visit: Visit) -> Response:
    inbox = await visit.site.inbox.of(visit.user) if visit.user else None
    return render(visit, "home.html", inbox=inbox, welcome=visit.config.welcome)


@page("/matches/{match_id}")
async def table_page(visit: Visit, match_id: str) -> Response:
    try:
        room = await visit.site.rooms.get(match_id)
        seat = room.admit(visit.user)
    except Refusal as refusal:
        if refusal.code != "no_such_match":
            raise
        return render(visit, "no_match.html", 404)
    seated = visit.user if seat is not None else None
    seen = await visit.site.inbox.seen_up_to(seated, match_id) if seated else 0
    drawn = seated and room.match.kept_for == "competition"
    _, competition = (drawn and await visit.site.clubs.owner_of(match_id)) or (None, None)
    return render(visit, "table.html", match_id=match_id, seen=seen, competition=competition)


@page("/matches/{match_id}/games/{number}")
async def replay_page(
    visit: Visit, match_id: str, number: GameNumber, key: ShareKey = None
) -> Response:
    game = await visit.site.archive.open(visit.user, match_id, number, key)
    match = game.room.match
    return render(
        visit,
        "replay.html",
        record=await visit.site.archive.record(game),
        seat=None if match.settings.local else game.seat,
        own=game.seat is not None,
        players=game.players,
        key=key,
        games=match.game_number - match.in_game,
    )


@page("/rules")
async def rules_page(visit: Visit) -> Response:
    return render(visit, "rules.html")


@page("/board")
async def board_page(visit: Visit) -> Response:
    return render(visit, "real_board.html")
