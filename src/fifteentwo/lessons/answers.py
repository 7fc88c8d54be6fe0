"""Every answer that a learner could give with their cards, and why each wrong one is wrong."""

from collections.abc import Iterable
from itertools import combinations

from fifteentwo.engine.coach.words import a_rank, listed
from fifteentwo.rules import DECK, Card, Cards, View, score_hand, score_play
from fifteentwo.rules.cards import JACK, codes, count_of
from fifteentwo.rules.scoring import points_held
from fifteentwo.rules.view import playable

from .stage import cards_in
from .steps import Find, LayAway, Play

Verdicts = dict[str, str | None]
"""By answer, why it is wrong, or None if it is right."""


def key_of(cards: Iterable[Card]) -> str:
    """An answer as the page writes it: the cards' codes, in the order of the alphabet."""
    return " ".join(sorted(codes(cards)))


def to_find(step: Find, view: View) -> Verdicts:
    assert view.starter
    extra = (view.starter,) if step.with_starter else ()
    items = score_hand(view.hand, view.starter).items
    right = [{*item.cards} for item in items if item.kind == step.kind]
    return {
        key_of(cards): None
        if {*cards, *extra} in right
        else f"{_not_a(step, (*cards, *extra))} {step.hint}"
        for cards in combinations(view.hand, step.number)
    }


def to_lay_away(step: LayAway, view: View) -> Verdicts:
    verdicts: Verdicts = {}
    for cards in combinations(view.hand, 2):
        points = points_held([card for card in view.hand if card not in cards])
        keeps = f"Laying away {_listed(cards)} keeps {points or 'no'} points in your hand."
        verdicts[key_of(cards)] = f"{keeps} {step.hint}"
    verdicts |= {key_of(cards_in(cards)): why for cards, why in step.why.items()}
    return verdicts | {key_of(cards_in(step.cards)): None}


def to_play(step: Play, view: View) -> Verdicts:
    verdicts: Verdicts = {
        card.code: f"{_instead(step, card, view)} {step.hint}" for card in view.legal
    }
    return verdicts | dict(step.why) | {step.card: None}


def _not_a(step: Find, cards: Cards) -> str:
    named = _listed(cards)
    if step.kind == "fifteen":
        values = " + ".join(str(card.value) for card in cards)
        return f"{named} make {values} = {count_of(cards)}, not 15."
    if step.kind == "nobs":
        fault = "of the starter’s suit" if cards[0].rank == JACK else "a jack"
        return f"The {named} is not {fault}."
    faults = {"pair": "do not match", "run": "are not in a row", "flush": "are not of one suit"}
    return f"{named} {faults[step.kind]}."


def _instead(step: Play, card: Card, view: View) -> str:
    """What would come of another card: what it scores, or else what it lets Sam score."""
    pile = (*view.pile, card)
    count, points = count_of(pile), score_play(pile).total
    if card.rank == Card(step.card).rank:
        return f"The {card.face} would do just as well, but this lesson uses the other one."
    if points:
        return f"The {card.face} would score {points}, but you can do better."
    known = {*view.hand, *view.discards, view.starter, *(played for _, played in view.plays)}
    replies = playable(tuple(other for other in DECK if other not in known), count)
    ranks = sorted({reply.rank for reply in replies if score_play((*pile, reply)).total})
    if step.makes or not ranks:
        return f"The {card.face} would make the count {count}, which scores nothing."
    names = [a_rank(rank) for rank in ranks]
    return f"After the {card.face}, Sam could score with {listed(names, 'or')}."


def _listed(cards: Cards) -> str:
    return listed([card.face for card in cards])
