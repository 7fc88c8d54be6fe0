"""Words for what makes one discard better than another."""

from collections.abc import Sequence
from typing import assert_never

from .. import findings as found
from ..words import a_rank, any_of, listed, number, rank_name
from .names import Names

_CRIB_CARDS: dict[found.CribFeature, str] = {
    "pair": "{throw} is a pair ready made for {crib}",
    "fifteen": "{throw} is a fifteen ready made for {crib}",
    "five": "a 5 is always worth at least two in {crib}",
    "makes_five": "{throw} makes fifteen with any ten-card in {crib}",
    "touching": "{throw} is the start of a run in {crib}",
    "near": "{throw} is one card short of a run in {crib}",
    "jack": "a jack may score nobs in {crib}",
}


def clause(finding: found.AboutDiscards, names: Names) -> str:
    kept = names.better_hand
    match finding:
        case found.Source(part):
            return f"the difference is in {'your' if part == 'hand' else 'the'} {part}"
        case found.Average():
            averages = names.found(found.Average)
            if finding != averages[0] or names.found(found.Close):
                return ""
            subject = f"compared with {names.worse}, this" if names.told.praises else names.better
            return f"{subject} {exchange(averages)}"
        case found.Flush():
            return f"{kept} is a flush"
        case found.Holds(points):
            return f"{kept} holds {points.better} before the cut, against {points.worse or 'none'}"
        case found.Reaches():
            return _reaches(finding, names)
        case found.CribCards(feature, my_crib):
            throw = names.cards(names.told.cards[0 if my_crib else 1])
            crib = "your crib" if my_crib else "their crib"
            return _CRIB_CARDS[feature].format(throw=throw, crib=crib)
        case found.AnswersLead(leads):
            return f"{kept} can peg on a lead of {any_of(leads)}, which the other hand cannot"
        case found.SafeLead(rank):
            return f"{kept} gives you {a_rank(rank)} to lead, on which they cannot make fifteen"
        case found.LowCards(cards):
            other = number(cards.worse) if cards.worse else "none"
            low = f"{number(cards.better)} low card{'s' * (cards.better > 1)}"
            return f"{kept} has {low} for a go or thirty-one, against {other}"
        case found.KeepsPair(rank):
            return f"{kept} has a pair of {rank_name(rank)}s to peg with"
        case _:
            assert_never(finding)


def _reaches(reaches: found.Reaches, names: Names) -> str:
    better, worse = reaches.starters
    cuts = "all 46 cuts" if better == 46 else f"{better} of the 46 cuts"
    makes = f"makes {reaches.points} or more" if reaches.points > 1 else "scores"
    said = f"{names.better_hand} {makes} with {cuts}, against {worse or 'none'}"
    rest = "for the crib and pegging" if reaches.my_crib else "to peg"
    return f"{said}; that leaves {reaches.short} {rest}" if reaches.short else said


def exchange(averages: Sequence[found.Average]) -> str:
    """As in "keeps 0.4 less in hand but gives their crib 1.3 less"."""
    costs = [_average(average) for average in averages if average.gain < 0]
    gains = [_average(average) for average in averages if average.gain > 0]
    return " but ".join(listed(side) for side in (costs, gains) if side)


def _average(average: found.Average) -> str:
    size = f"{abs(average.gain):.1f}"
    more = f"{size} {'more' if average.points.better > average.points.worse else 'less'}"
    if average.part == "hand":
        return f"keeps {more} in hand"
    if average.part == "pegging":
        return f"pegs {size} {'better' if average.gain > 0 else 'worse'}"
    return f"puts {more} in your crib" if average.my_crib else f"gives their crib {more}"
