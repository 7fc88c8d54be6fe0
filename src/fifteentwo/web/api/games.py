"""Finished games: the record, its replay and check, and sharing."""

import asyncio
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends
from starlette.responses import Response
from typing_extensions import TypedDict

from fifteentwo.match.play_on import play_on
from fifteentwo.match.replay import ReplayStep
from fifteentwo.match.views import MatchView
from fifteentwo.rules import RecordError, format_record, verify
from fifteentwo.rules.records import RecordDocument
from fifteentwo.site.history import FinishedGame

from ..http.files import download
from ..http.links import link_for_others
from ..http.once import Key, once
from ..http.visit import Visit
from .requests import GameNumber, PlayOnFrom, ShareKey

router = APIRouter(prefix="/matches/{match_id}/games/{number}", tags=["games"])


class Replay(TypedDict):
    """`seat` is the caller's, or null for someone who came by a shared link.

    `guests` says, by seat, who is a guest. A `local` game was played on one device.
    """

    seat: int | None
    guests: list[bool]
    bots: list[bool]
    sides: tuple[int, ...]
    local: bool
    steps: list[ReplayStep]


class Verification(TypedDict):
    verified: bool
    fault: str | None


class SharedGame(TypedDict):
    url: str
    key: str
    this_computer_only: bool


async def _open(
    visit: Visit, match_id: str, number: GameNumber, key: ShareKey = None
) -> FinishedGame:
    return await visit.site.archive.open(visit.user, match_id, number, key)


OpenedGame = Annotated[FinishedGame, Depends(_open)]
"""A finished game that the caller played in, or holds the key to."""


@router.get("/record", response_model=RecordDocument)
async def game_record(visit: Visit, game: OpenedGame) -> Response:
    text = format_record(await visit.site.archive.record(game))
    name = f"cribbage-{game.room.id[:8]}-{game.number}.json"
    return download(text.encode(), "application/json", name)


@router.get("/replay")
async def game_replay(visit: Visit, game: OpenedGame) -> Replay:
    """Each deal and move in turn, with every card face up."""
    steps = await visit.site.archive.replay(game)
    settings = game.room.match.settings
    return {
        "seat": game.seat,
        "guests": [player["guest"] for player in game.players],
        "bots": [player["bot"] for player in game.players],
        "sides": settings.form.sides,
        "local": settings.local,
        "steps": steps,
    }


@router.get("/verification")
async def verify_game(visit: Visit, game: OpenedGame) -> Verification:
    """What `fifteentwo verify` says of the record."""
    try:
        await asyncio.to_thread(verify, await visit.site.archive.record(game))
    except RecordError as error:
        return {"verified": False, "fault": str(error)}
    return {"verified": True, "fault": None}


@router.post("/play-on")
async def play_on_from(
    visit: Visit, game: OpenedGame, body: PlayOnFrom, once_key: Key = None
) -> MatchView:
    """A game against the CPU that goes on from that move, with the caller to make it."""
    record = await visit.site.archive.record(game)
    settings, set_deal = await asyncio.to_thread(play_on, record, body.step, body.cpu)
    create = partial(
        visit.site.matches.create, visit.caller, settings, reserve=lambda draft: draft.add(set_deal)
    )
    return await once(visit, once_key, body, create)


@router.post("/share")
async def share_game(visit: Visit, game: OpenedGame) -> SharedGame:
    key = await visit.site.archive.share(game)
    url, local = link_for_others(visit, f"/matches/{game.room.id}/games/{game.number}?key={key}")
    return {"url": url, "key": key, "this_computer_only": local}
