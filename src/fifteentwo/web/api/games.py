"""Finished games: the record, its replay and check, and sharing."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends
from starlette.responses import Response

from fifteentwo.matches.archive import FinishedGame, replay_steps
from fifteentwo.rules import RecordError, format_record, verify

from ..addresses import link_for_others
from ..visit import Visit
from .shapes import Answer, GameNumber, ShareKey

router = APIRouter(prefix="/matches/{match_id}/games/{number}", tags=["games"])


async def _open(
    visit: Visit, match_id: str, number: GameNumber, key: ShareKey = None
) -> FinishedGame:
    return await visit.site.archive.open(visit.player, match_id, number, key)


OpenedGame = Annotated[FinishedGame, Depends(_open)]
"""A finished game that the caller played in, or holds the key to."""


@router.get("/record")
async def game_record(visit: Visit, game: OpenedGame) -> Response:
    text = format_record(await visit.site.archive.record(game))
    name = f"cribbage-{game.room.id[:8]}-{game.number}.json"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(text, media_type="application/json", headers=headers)


@router.get("/replay")
async def game_replay(visit: Visit, game: OpenedGame) -> Response:
    """Each deal and move in turn, with every card face up."""
    steps = await asyncio.to_thread(replay_steps, await visit.site.archive.record(game))
    return Answer({"seat": game.seat, "steps": steps})


@router.get("/verification")
async def verify_game(visit: Visit, game: OpenedGame) -> Response:
    """What `fifteentwo verify` says of the record."""
    try:
        await asyncio.to_thread(verify, await visit.site.archive.record(game))
    except RecordError as error:
        return Answer({"verified": False, "fault": str(error)})
    return Answer({"verified": True, "fault": None})


@router.post("/share")
async def share_game(visit: Visit, game: OpenedGame) -> Response:
    key = await visit.site.archive.share(game)
    url, _ = link_for_others(visit, f"/matches/{game.room.id}/games/{game.number}?key={key}")
    return Answer({"url": url, "key": key})
