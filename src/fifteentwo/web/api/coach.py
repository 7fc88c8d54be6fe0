"""The coach in matches: hints, figures, reviews and progress."""

from fastapi import APIRouter
from starlette.responses import Response
from typing_extensions import TypedDict

from fifteentwo.engine.coach.answers import Review
from fifteentwo.site.coaching import MatchHint, MoveFigures, Progress

from ..http import throttle
from ..http.visit import Visit
from .games import OpenedGame
from .requests import After, GameNumber

router = APIRouter(tags=["coach"])


class Figures(TypedDict):
    decisions: list[MoveFigures]


def count_question(visit: Visit) -> None:
    visit.throttle.spend(throttle.QUESTIONS, "questions for the coach", visit.address)


@router.get("/matches/{match_id}/hint")
async def hint(visit: Visit, match_id: str) -> MatchHint:
    """The best answer to the caller's open discard or play prompt. Against the CPU only."""
    count_question(visit)
    return await visit.site.coaching.hint(visit.caller, match_id)


@router.get("/matches/{match_id}/games/{number}/figures")
async def figures(visit: Visit, match_id: str, number: GameNumber, after: After = 0) -> Figures:
    """The caller's own decisions, graded. Between people, only once the game is over."""
    count_question(visit)
    return {"decisions": await visit.site.coaching.figures(visit.caller, match_id, number, after)}


@router.get("/matches/{match_id}/games/{number}/review", response_model=Review)
async def review(visit: Visit, game: OpenedGame) -> Response:
    """Both seats' decisions, graded, and the result split into luck and skill."""
    count_question(visit)
    return Response(await visit.site.coaching.review(game), media_type="application/json")


@router.get("/me/progress")
async def progress(visit: Visit) -> Progress:
    """The caller's reviews, added up. Ask again while any are `pending`."""
    count_question(visit)
    return await visit.site.coaching.progress(visit.caller)
