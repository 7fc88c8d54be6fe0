"""The discard and pegging analysers."""

from collections import Counter, defaultdict
from dataclasses import replace
from random import Random

from fifteentwo.rules import DECK, Rules, View
from fifteentwo.rules.cards import RANKS
from fifteentwo.rules.house import STANDARD
from fifteentwo.rules.positions import TypedPosition, read_discard, read_play

from ..analysis import (
    Holding,
    PlayOption,
    average_plays,
    discard_options,
    opponent_range,
    play_options,
)
from ..objectives import Objective
from ..steps import Steps, all_at_once
from .answers import DiscardAnalysis, PeggingAnalysis, Reasoned, Standpoint
from .reasons.discards import DiscardExplainer
from .reasons.plays import PlayExplainer
from .wording import Face, reasoned
from .words import listed

LIKELIEST_HOLDINGS = 5


def analyse_discard(
    cards: str,
    dealer: bool | None = None,
    score: str = "",
    rules: Rules = STANDARD,
    objective: Objective = "win",
) -> DiscardAnalysis:
    """All 15 discards from six cards as typed, best first. `score` is mine first: ``108*-97``."""
    return all_at_once(weigh_discards(read_discard(cards, dealer, score, rules), objective))


def analyse_play(
    hand: str,
    played: str = "",
    starter: str = "",
    discards: str = "",
    dealer: bool | None = None,
    score: str = "",
    rules: Rules = STANDARD,
    objective: Objective = "win",
) -> PeggingAnalysis:
    """Each legal card, best first, and what the opponent probably holds. `score` is as of now."""
    position = read_play(hand, played, starter, discards, dealer, score, rules)
    return all_at_once(weigh_plays(position, objective))


def weigh_discards(position: TypedPosition, objective: Objective = "win") -> Steps[DiscardAnalysis]:
    view, reading = position
    options = discard_options(view, objective)
    explainer = DiscardExplainer(view, options, objective)
    reasons = yield from _reasons(explainer, reading.face)
    return {
        "cards": [reading.code(card) for card in view.hand],
        **_standpoint(view, objective),
        "understood": position.understood,
        "notes": [
            *["Cards without a suit make no flush in the hand."] * bool(reading.unsuited),
            *reading.remarks,
        ],
        "options": [
            {
                "keep": [reading.code(card) for card in option.keep],
                "discard": [reading.code(card) for card in option.discard],
                "hand": round(option.hand, 4),
                "crib": round(option.crib, 4),
                "pegging": round(option.pegging, 4),
                **explainer.weighed(place),
                **reasons[place],
                "outcomes": [
                    {"points": points, "starters": starters}
                    for points, starters in sorted(Counter(explainer.counts(option.keep)).items())
                ],
            }
            for place, option in enumerate(options)
        ],
    }


def weigh_plays(position: TypedPosition, objective: Objective = "win") -> Steps[PeggingAnalysis]:
    view, reading = position
    views = _completions(view)
    options, holdings = yield from _averaged(views, objective)
    explainer = PlayExplainer(view, options, objective, holdings, views)
    reasons = yield from _reasons(explainer, reading.face)
    missing = ["the starter"] * (not view.starter) + ["your discards"] * (not view.discards)
    held = [sum(h.chance for h in holdings if rank in h.ranks) for rank in range(1, 14)]
    return {
        "cards": [reading.code(card) for card in view.hand],
        "plays": [{"card": reading.code(card), "mine": seat == 0} for seat, card in view.plays],
        "pile": [reading.code(card) for card in view.pile],
        "count": view.count,
        "starter": reading.code(view.starter) if view.starter else None,
        "discards": [reading.code(card) for card in view.discards],
        **_standpoint(view, objective),
        "understood": position.understood,
        "notes": [
            *[f"Averaged over what {listed(missing)} might be."] * bool(missing),
            *reading.remarks,
        ],
        "options": [
            {
                "card": reading.code(option.card),
                "points": explainer.replies(option.card).score.total,
                "answered": round(explainer.replies(option.card).answered, 4),
                "pegging": round(option.pegging, 4),
                **explainer.weighed(place),
                **reasons[place],
            }
            for place, option in enumerate(options)
        ],
        "opponent": {
            "held": len(holdings[0].ranks),
            "ranks": {rank: round(chance, 4) for rank, chance in zip(RANKS, held, strict=True)},
            "likeliest": [
                {"ranks": [RANKS[rank - 1] for rank in ranks], "chance": round(chance, 4)}
                for ranks, chance in holdings[:LIKELIEST_HOLDINGS]
                if ranks
            ],
        },
    }


def _reasons(explainer: DiscardExplainer | PlayExplainer, face: Face) -> Steps[list[Reasoned]]:
    reasons = []
    for place in range(len(explainer.options)):
        yield
        reasons.append(reasoned(explainer.explain(place), face))
    return reasons


def _standpoint(view: View, objective: Objective) -> Standpoint:
    return {
        "dealer": view.is_dealer,
        "scores": list(view.scores),
        "target": view.rules.target,
        "objective": objective,
    }


def _completions(view: View) -> list[tuple[View, float]]:
    """The view with any missing starter and discards filled in 13 ways, each with its weight."""
    if view.starter and view.discards:
        return [(view, 1.0)]
    seen = {*view.hand, *view.discards, view.starter, *(card for _, card in view.plays)}
    unseen = [card for card in DECK if card not in seen]
    # The seed is fixed, so that the same question always gets the same answer.
    rng = Random(0)
    spares = rng.sample(unseen, len(unseen))
    views = []
    for rank in range(1, 14):
        starters = [view.starter] if view.starter else [c for c in unseen if c.rank == rank]
        if starters:
            starter = rng.choice(starters)
            away = [card for card in spares[3 * rank - 3 : 3 * rank] if card != starter][:2]
            filled = replace(view, starter=starter, discards=view.discards or tuple(away))
            views.append((filled, len(starters)))
    total = sum(weight for _, weight in views)
    return [(filled, weight / total) for filled, weight in views]


def _averaged(
    views: list[tuple[View, float]], objective: Objective
) -> Steps[tuple[list[PlayOption], list[Holding]]]:
    analyses = []
    chances: dict[tuple[int, ...], float] = defaultdict(float)
    for view, weight in views:
        yield
        analyses.append((play_options(view, objective), weight))
        for holding in opponent_range(view):
            chances[holding.ranks] += weight * holding.chance
    return (
        average_plays(analyses, objective),
        sorted(map(Holding._make, chances.items()), key=lambda holding: -holding.chance),
    )
