"""The coach in matches: hints, figures, reviews and progress."""

from fastapi import APIRouter
from limits import parse
from starlette.responses import Response

from ..visit import Visit
from .games import OpenedGame
from .shapes import After, Answer, GameNumber

router = APIRouter(tags=["coach"])

QUESTIONS = parse("600 per minute")
"""From one address, which may be a whole club."""


def count_question(visit: Visit) -> None:
    visit.throttle.spend(QUESTIONS, "questions for the coach", visit.address)


@router.get("/matches/{match_id}/hint")
async def hint(visit: Visit, match_id: str) -> Response:
    """The best answer to the caller's open discard or play prompt. Against the CPU only."""
    count_question(visit)
    return Answer(await visit.site.coaching.hint(visit.caller, match_id))


@router.get("/matches/{match_id}/games/{number}/figures")
async def figures(visit: Visit, match_id: str, number: GameNumber, after: After = 0) -> Response:
    """The caller's own decisions, graded. Between people, only once the game is over."""
    count_question(visit)
    decisions = await visit.site.coaching.figures(visit.caller, match_id, number, after)
    return Answer({"decisions": decisions})


@router.get("/matches/{match_id}/games/{number}/review")
async def review(visit: Visit, game: OpenedGame) -> Response:
    """Both seats' decisions, graded, and the result split into luck and skill."""
    count_question(visit)
    return Response(await visit.site.coaching.review(game), media_type="application/json")


@router.get("/me/progress")
async def progress(visit: Visit) -> Response:
    """The caller's reviews, added up. Ask again while any are `pending`."""
    count_question(visit)
    return Answer(await visit.site.coaching.progress(visit.caller))
