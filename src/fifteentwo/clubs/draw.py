"""The rounds of a night or a league: drawn whole at the start, and again as people come and go."""

from collections import Counter
from itertools import combinations, count
from random import Random

from .competition import Competition, Pairing, Round
from .matching import BYE, Pair, cheapest, pair_of, pair_round, round_robin

MOST_ATTEMPTS = 300
PAIRS_WEIGHED = 300_000
"""The most pairs that all the attempts at one draw may weigh, which takes about a second."""


def draw(competition: Competition, first: int = 0) -> None:
    """Draw the rounds from `first` on. No game that has begun is disturbed."""
    plan, rng = competition.plan, Random(f"{competition.secret} {competition.pairings_made}")
    if plan.paper:
        kept = competition.rounds[: plan.games]
        competition.rounds = kept + [[] for _ in range(plan.games - len(kept))]
        return
    if not competition.rounds:
        drawn = _from_scratch(competition, rng)
    elif plan.format == "league":
        drawn = _fixtures_owed(competition, first, rng)
    else:
        drawn = _best_attempt(competition, first, rng)
    _seat(competition, first, drawn)


def _from_scratch(competition: Competition, rng: Random) -> list[list[Pair]]:
    plan, here = competition.plan, _here_for(competition, 0)
    everyone_once = len(here) - 1 + len(here) % 2
    rounds = everyone_once * plan.meetings if plan.format == "league" else plan.games
    return round_robin(rng.sample(here, len(here)), rounds)


def _best_attempt(competition: Competition, first: int, rng: Random) -> list[list[Pair]]:
    """Several draws are tried, as the best pairing of one round can force repeats in another."""
    size = len(competition.entrants) ** 2 * max(competition.plan.games - first, 1) // 2
    attempts = []
    for number in range(max(1, min(MOST_ATTEMPTS, PAIRS_WEIGHED // size))):
        attempts.append(_attempt(competition, first, rng, keeping=number == 0))
        if not any(attempts[-1][0]):
            break
    entrants = competition.entrants.values()
    steady = all(max(one.comings_and_goings, default=0) == 0 for one in entrants)
    if (
        any(attempts[-1][0])
        and steady
        and not first
        and not any(map(_fixed_in, competition.rounds))
    ):
        return _from_scratch(competition, rng)
    return min(attempts, key=lambda attempt: (sum(attempt[0]), attempt[0]))[1]


def _attempt(
    competition: Competition, first: int, rng: Random, keeping: bool
) -> tuple[list[int], list[list[Pair]]]:
    """The repeats in each round, and its pairs. `keeping` tries to change none of those planned."""
    indexes = range(first, competition.plan.games)
    fixed = {index: _fixed(competition, index) for index in indexes}
    past = [_pair(one) for pairings in competition.rounds[:first] for one in pairings if one.second]
    met = Counter([*past, *(pair for pairs in fixed.values() for pair in pairs)])
    # Someone who came late has sat out already, and so is the last to get a bye.
    sat_out = Counter(dict.fromkeys(competition.entrants, first))
    sat_out.subtract(one for pair in past for one in pair)
    repeats, drawn = [], []
    for index in indexes:
        keep = _planned(competition, index) if keeping or index == first else set()
        free = _free(competition, index, fixed[index])
        pairs = pair_round(free, met, sat_out, keep, rng) if fixed[index] or free[1:] else []
        games = [pair for pair in pairs if BYE not in pair]
        repeats.append(sum(met[pair] for pair in games))
        met.update(games)
        sat_out.update(
            competition.entrants.keys() - {one for pair in games + fixed[index] for one in pair}
        )
        drawn.append(fixed[index] + pairs)
    return repeats, drawn


def _fixtures_owed(competition: Competition, first: int, rng: Random) -> list[list[Pair]]:
    """A league runs on until all who stay have met each other."""
    fixed = {index: _fixed(competition, index) for index in range(first, len(competition.rounds))}
    staying = sorted(id_ for id_, entrant in competition.entrants.items() if entrant.stays)
    owed = Counter(
        dict.fromkeys(combinations(sorted(competition.entrants), 2), competition.plan.meetings)
    )
    owed.subtract(_pair(one) for pairings in competition.rounds[:first] for one in pairings)
    owed.subtract(pair for pairs in fixed.values() for pair in pairs)
    drawn = []
    for index in count(first):
        later = any(pairs for at, pairs in fixed.items() if at >= index)
        if not later and all(owed[pair] <= 0 for pair in combinations(staying, 2)):
            break
        free, keep = _free(competition, index, fixed.get(index, [])), _planned(competition, index)
        behind = Counter(one for pair in owed.elements() for one in pair)
        # Those with most games still to play go first, which keeps the league short.
        costs = {
            pair: -1000 * (behind[pair[0]] + behind[pair[1]])
            - 500 * (pair in keep)
            - rng.randrange(9)
            for pair in combinations(free, 2)
            if owed[pair] > 0
        }
        pairs = cheapest(costs, costs.__getitem__)
        owed.subtract(pairs)
        byes = [pair_of(one, None) for one in sorted(set(free).difference(*pairs))]
        drawn.append(fixed.get(index, []) + pairs + byes)
    return drawn


def _pair(pairing: Pairing) -> Pair:
    return pair_of(pairing.first, pairing.second)


def _round(competition: Competition, index: int) -> Round:
    return competition.rounds[index] if index < len(competition.rounds) else []


def _planned(competition: Competition, index: int) -> set[Pair]:
    return {*map(_pair, _round(competition, index))}


def _here_for(competition: Competition, index: int) -> list[str]:
    return sorted(id_ for id_, entrant in competition.entrants.items() if entrant.here_for(index))


def _free(competition: Competition, index: int, fixed: list[Pair]) -> list[str]:
    return sorted(set(_here_for(competition, index)).difference(*fixed))


def _fixed_in(pairings: Round) -> bool:
    return any(pairing.begun for pairing in pairings)


def _fixed(competition: Competition, index: int) -> list[Pair]:
    """Once a round has begun at one table, it is taken to be under way at all of them."""
    pairings, here = _round(competition, index), set(_here_for(competition, index))
    under_way = _fixed_in(pairings)
    return [
        _pair(one)
        for one in pairings
        if one.begun or (under_way and one.second and here.issuperset(one.entrants))
    ]


def _seat(competition: Competition, first: int, drawn: list[list[Pair]]) -> None:
    """Two who were to meet already keep their table. Others take turns at being named first."""
    rounds = competition.rounds[:first]
    named_first: Counter[str] = Counter()

    def note(pairings: Round) -> None:
        named_first.update(one.first for one in pairings if one.second)
        named_first.subtract(one.second for one in pairings if one.second)

    for pairings in rounds:
        note(pairings)
    for index, pairs in enumerate(drawn, first):
        before = {_pair(one): one for one in _round(competition, index)}
        taken = {before[pair].table for pair in pairs if pair in before}
        tables = (number for number in count(1) if number not in taken)
        pairings = []
        for pair in pairs:
            if pair not in before:
                one, *other = sorted(filter(None, pair), key=named_first.__getitem__)
                before[pair] = competition.new_pairing(one, other[0] if other else None)
                before[pair].table = next(tables) if other else 0
            pairings.append(before[pair])
        note(pairings)
        rounds.append(sorted(pairings, key=lambda one: (not one.table, one.table)))
    competition.rounds = rounds
