"""Running a competition: its entrants, its start, comings and goings, and what follows a change."""

from collections.abc import Sequence
from random import Random

from fifteentwo.refusals import Refusal

from . import bracket
from .cards import disagreements
from .competition import Competition, Correction, Entrant
from .draw import draw
from .plan import Plan
from .results import note_correction
from .standings import qualifying

MOST_ENTRANTS = 1000
MOST_IN_A_LEAGUE = 60
MOST_CARD_LINES = 22 * MOST_ENTRANTS
"""Entrants times games."""

Members = tuple[str, ...]
_FIXED_AT_THE_START = ("format", "meetings", "seeding", "target", "paper")


def set_entrants(competition: Competition, entrants: Sequence[Members]) -> None:
    if competition.status != "open":
        raise Refusal("competition_begun")
    _check_field(competition.plan, entrants)
    competition.entrants = {members[0]: Entrant(members) for members in entrants}


def start(competition: Competition) -> None:
    if competition.status == "open":
        if len(competition.entrants) < 2:
            raise Refusal("too_few_entrants")
        competition.status = "playing"
        if competition.plan.format == "knockout":
            _seed(competition)
        else:
            draw(competition)


def change_plan(competition: Competition, plan: Plan) -> None:
    before, begun = competition.plan, competition.status != "open"
    fixed = [*_FIXED_AT_THE_START, *["best_of"] * _playoffs_begun(competition)]
    for name in fixed if begun else ():
        if getattr(plan, name) != getattr(before, name):
            raise Refusal("fixed_at_the_start", setting=name)
    _check_field(plan, [one.members for one in competition.entrants.values()])
    competition.plan = plan
    if begun and plan.has_cards and plan.games != before.games:
        if any(one.begun for pairings in competition.rounds[plan.games :] for one in pairings):
            raise Refusal("round_has_results", game=plan.games)
        competition.cards = {
            entrant: card[: plan.games] for entrant, card in competition.cards.items()
        }
        draw(competition, min(plan.games, before.games))


def come(competition: Competition, members: Members, first: int | None, now: int = 0) -> None:
    """A latecomer, or someone who comes back, plays from that round on."""
    known = competition.entrants.get(members[0])
    others = [
        one.members
        for one in competition.entrants.values()
        if one is not known or one.members != members
    ]
    _check_field(competition.plan, [*others, members])
    if known and known.stays and first is None:
        return
    if _playoffs_begun(competition):
        raise Refusal("bracket_begun")
    if first is None:
        first = usual_round_to_come(competition, now)
    competition.entrants[members[0]] = known or Entrant(members, ())
    _set_presence(competition, members[0], first, here=True)


def go(competition: Competition, entrant: str, first: int | None) -> None:
    """They play no game from that round on, and have no place in any playoffs."""
    if entrant not in competition.entrants:
        raise Refusal("no_such_entrant")
    if _playoffs_begun(competition):
        raise Refusal("bracket_begun")
    if competition.entrants[entrant].stays or first is not None:
        first = usual_round_to_go(competition, entrant) if first is None else first
        _set_presence(competition, entrant, first, here=False)


def usual_round_to_come(competition: Competition, now: int) -> int:
    """The round in hand if someone is sitting it out, since no table need then be disturbed.

    A league's results come in any order, so there it is the first round that is wholly ahead.
    """
    current, rounds = _round_in_hand(competition), competition.rounds
    if competition.plan.format == "league":
        behind = [
            index + 1
            for index, pairings in enumerate(rounds)
            if any(one.begun for one in pairings)
            or ((due := competition.plan.time_of(index)) and due.timestamp() * 1000 < now)
        ]
        return max([current, *behind])
    if current + 1 >= len(rounds) or not rounds[current]:
        return current
    gone_on = {entrant for one in rounds[current + 1] if one.begun for entrant in one.entrants}
    return current + all(one.second or one.first in gone_on for one in rounds[current])


def usual_round_to_go(competition: Competition, entrant: str) -> int:
    """The one after their last result, or after a round that they are in the middle of."""
    current = _round_in_hand(competition)
    if competition.plan.format == "league":
        return current
    played = [
        at + 1 for at, one in competition.all_pairings() if one.begun and entrant in one.entrants
    ]
    under_way = any(
        one.begun for pairings in competition.rounds[current : current + 1] for one in pairings
    )
    return min(max([current + under_way, *played]), len(competition.rounds))


def follow_through(competition: Competition, by: str, now: int) -> None:
    """After any change: seed the playoffs, send winners on, and see whether it is all over."""
    if competition.status == "open":
        return
    plan = competition.plan
    if (index := _first_with_an_empty_chair(competition)) is not None:
        draw(competition, index)
    done = competition.current >= len(competition.rounds)
    if plan.paper:
        staying = {id_ for id_, entrant in competition.entrants.items() if entrant.stays}
        done = done and staying <= competition.cards.keys() and not disagreements(competition)
    if plan.format == "tournament":
        order = [row.entrant for row in qualifying(competition)] if done else []
        stayers = [entrant for entrant in order if competition.entrants[entrant].stays]
        competition.seeds = stayers[: bracket.qualifiers(competition)]
    if plan.has_bracket:
        before = competition.all_pairings()
        bracket.advance(competition)
        kept = {pairing.id for _, pairing in competition.all_pairings()}
        for index, pairing in before:
            for game in pairing.games if pairing.id not in kept else ():
                note_correction(
                    competition, Correction(index, pairing.entrants, game, None, by, now)
                )
        done = done and all(slots[0].winner for slots in bracket.layout(competition)[-1:])
    competition.status = "finished" if done else "playing"


def _round_in_hand(competition: Competition) -> int:
    return 0 if competition.plan.paper else min(competition.current, len(competition.rounds))


def _first_with_an_empty_chair(competition: Competition) -> int | None:
    """Taking away a result can leave a game to be played by someone who has gone."""
    for index, pairings in enumerate([] if competition.plan.paper else competition.rounds):
        seated = (entrant for one in pairings if not one.begun for entrant in one.entrants)
        if not all(competition.entrants[entrant].here_for(index) for entrant in seated):
            return index
    return None


def _playoffs_begun(competition: Competition) -> bool:
    return any(one.begun for pairings in competition.playoffs for one in pairings)


def _seed(competition: Competition) -> None:
    seeds = list(competition.entrants)
    if competition.plan.seeding == "random":
        seeds = Random(competition.secret).sample(sorted(seeds), len(seeds))
    competition.seeds = seeds


def _change_seeds(competition: Competition, entrant: str, here: bool) -> None:
    """A draw that has been announced changes as little as it can.

    A latecomer is the last seed. Unless the order was chosen, the last seed fills a leaver's place.
    """
    seeds = competition.seeds
    if here:
        seeds += [entrant] * (entrant not in seeds)
    elif competition.plan.seeding == "random":
        seeds[seeds.index(entrant)] = seeds[-1]
        seeds.pop()
    else:
        seeds.remove(entrant)


def _set_presence(competition: Competition, entrant: str, first: int, here: bool) -> None:
    plan, rounds = competition.plan, len(competition.rounds)
    if competition.status == "open" or plan.format == "knockout":
        if here:
            competition.entrants[entrant].comings_and_goings = (0,)
        elif competition.status != "open" and len(competition.entrants) == 2:
            raise Refusal("too_few_entrants")
        else:
            del competition.entrants[entrant]
        if competition.status != "open":
            _change_seeds(competition, entrant, here)
        return
    if first < _round_in_hand(competition):
        raise Refusal("round_is_over", game=first + 1)
    if first > rounds - (here and plan.has_cards):
        raise Refusal("no_such_round", last=rounds)
    earlier = tuple(at for at in competition.entrants[entrant].comings_and_goings if at < first)
    competition.entrants[entrant].comings_and_goings = earlier + (first,) * (
        len(earlier) % 2 != here
    )
    draw(competition, first)


def _check_field(plan: Plan, entrants: Sequence[Members]) -> None:
    most = MOST_IN_A_LEAGUE if plan.format == "league" else MOST_ENTRANTS
    if len(entrants) > most:
        raise Refusal("too_many_entrants", most=f"{most:,}", format=plan.format)
    if plan.has_cards and len(entrants) * plan.games > MOST_CARD_LINES:
        raise Refusal(
            "too_many_games", most=MOST_CARD_LINES // len(entrants), entrants=f"{len(entrants):,}"
        )
    members = [member for entrant in entrants for member in entrant]
    if len(set(members)) < len(members):
        raise Refusal("entered_twice")
    if len({len(entrant) for entrant in entrants}) > 1:
        raise Refusal("singles_or_pairs")
