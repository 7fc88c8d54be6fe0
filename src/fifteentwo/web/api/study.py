"""The study tools, which need no account. Cards and scores are read as people type them."""

from datetime import date
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query
from typing_extensions import TypedDict

from fifteentwo.engine.coach import count_hand, practice
from fifteentwo.engine.coach.answers import (
    CountProblem,
    DiscardAnalysis,
    DiscardProblem,
    HandCount,
    PeggingAnalysis,
)
from fifteentwo.engine.objectives import Objective
from fifteentwo.rules import Rules
from fifteentwo.rules.notation import MAX_TEXT, who_deals
from fifteentwo.rules.positions import read_discard, read_play, read_so_far
from fifteentwo.site import wall_clock

from ..http.asking import asking
from ..http.visit import Visit

router = APIRouter(prefix="/study", tags=["study"])

Typed = Annotated[str, Query(max_length=MAX_TEXT)]
Role = Annotated[Literal["dealer", "pone"] | None, Query(description="Or star the dealer's score.")]
DefaultRole = Annotated[
    Literal["dealer", "pone"] | None, Query(description="Taken if nothing else says who deals.")
]
Score = Annotated[str, Query(max_length=100, description="Mine first.", examples=["108*-97"])]
Seed = Annotated[int, Query(ge=0, le=10**12)]

_DEALS = {"dealer": True, "pone": False, None: None}


class CardsRead(TypedDict):
    """All that a line says. `cards` are those held, and then any starter."""

    cards: list[str]
    starter: str | None
    discards: list[str]
    played: list[str]
    scores: list[int] | None
    dealer: bool | None
    crib: bool
    notes: list[str]


class DailyHand(DiscardProblem):
    day: str


async def _rules(
    target: Literal["121", "61"] = "121", crib_flush: Literal["5", "4"] = "5"
) -> Rules:
    return Rules(int(target), crib_flush=int(crib_flush))


HouseRules = Annotated[Rules, Depends(_rules)]


@router.get("/cards")
async def understand_cards(
    text: Typed,
    rules: HouseRules,
    need: Annotated[
        int | None, Query(ge=4, le=6, description="How many cards the finished line will have.")
    ] = None,
) -> CardsRead:
    """The cards in some text. One without a suit is its rank alone."""
    reading, said = read_so_far(text, need)
    cards = [reading.code(card) for card in reading.cards]
    return {
        "cards": cards,
        "starter": cards[-1] if said.cards["starter"] else None,
        "discards": [card.code for card in said.cards["discards"]],
        "played": [card.code for card in said.cards["played"]],
        "scores": [*said.score.points(rules.target)] if said.score else None,
        "dealer": who_deals([said]),
        "crib": said.crib is not None,
        "notes": [*reading.remarks],
    }


@router.get("/count")
async def count_cards(
    cards: Annotated[Typed, Query(examples=["5H 5C 5D JS 5S"])],
    rules: HouseRules,
    crib: bool = False,
) -> HandCount:
    """Five cards, the starter last unless another is named."""
    return count_hand(cards, crib, rules)


@router.get("/discard")
async def analyse_discard(
    visit: Visit,
    cards: Annotated[Typed, Query(examples=["5H 5C 6D JS 9C KD"])],
    rules: HouseRules,
    role: Role = None,
    score: Score = "",
    objective: Objective = "win",
    default_role: DefaultRole = None,
) -> DiscardAnalysis:
    """All 15 discards from six cards, best first."""
    position = read_discard(cards, _DEALS[role], score, rules, usually_dealer=_DEALS[default_role])
    async with asking(visit) as asker:
        return await visit.site.coaching.weigh_discards(asker, position, objective)


@router.get("/pegging")
async def analyse_pegging(
    visit: Visit,
    hand: Annotated[Typed, Query(examples=["5H 5C 6D JS"])],
    rules: HouseRules,
    played: Typed = "",
    starter: Typed = "",
    discards: Typed = "",
    role: Role = None,
    score: Score = "",
    objective: Objective = "win",
    default_role: DefaultRole = None,
) -> PeggingAnalysis:
    """Each legal card, best first, and what the opponent probably holds."""
    position = read_play(
        hand,
        played,
        starter,
        discards,
        _DEALS[role],
        score,
        rules,
        usually_dealer=_DEALS[default_role],
    )
    async with asking(visit) as asker:
        return await visit.site.coaching.weigh_plays(asker, position, objective)


@router.get("/problems/discard")
async def discard_problem(seed: Seed) -> DiscardProblem:
    return practice.discard_problem(str(seed))


@router.get("/problems/count")
async def count_problem(seed: Seed) -> CountProblem:
    return practice.count_problem(str(seed))


@router.get("/problems/pegging")
async def pegging_problem(visit: Visit, seed: Seed) -> practice.ChoiceProblem:
    """A card to play, where one is clearly best."""
    async with asking(visit) as asker:
        return await visit.site.coaching.problem(asker, "pegging", str(seed))


@router.get("/problems/endgame")
async def endgame_problem(visit: Visit, seed: Seed) -> practice.ChoiceProblem:
    """A discard or a play near the finish, where the score makes one answer clearly best."""
    async with asking(visit) as asker:
        return await visit.site.coaching.problem(asker, "endgame", str(seed))


@router.get("/problems/daily")
async def daily_hand(day: date | None = None) -> DailyHand:
    """The same discard for everyone. By default today's, in UTC."""
    named = (day or wall_clock.today()).isoformat()
    return {"day": named, **practice.discard_problem(named, endgames=False)}
