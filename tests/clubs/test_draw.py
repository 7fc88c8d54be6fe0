"""The draw, for 2 to 60 entrants who come and go."""

from collections import Counter
from copy import deepcopy
from functools import cache
from itertools import combinations
from random import Random

import pytest

from fifteentwo.clubs import running
from fifteentwo.clubs.standings import standings
from fifteentwo.refusals import Refusal
from tests.support.hall import Hall, random_scores
from tests.support.sweeps import sweep

SIZES = sweep(range(2, 61), quick=[*range(2, 18), 33, 60])


def pairs(pairings):
    return [frozenset(one.entrants) for one in pairings if one.second]


def repeats(competition):
    met = Counter(pair for pairings in competition.rounds for pair in pairs(pairings))
    return sum(met.values()) - len(met)


def can_pair_afresh(players, met):
    """By trying every way, which is independent of the matching that the draw uses."""

    @cache
    def search(left):
        first, *others = sorted(left) or [None]
        strangers = (other for other in others if frozenset((first, other)) not in met)
        return not left or any(search(left - {first, other}) for other in strangers)

    return search(frozenset(players))


def assert_seated_once(competition):
    for index, pairings in enumerate(competition.rounds):
        here = [id_ for id_, one in competition.entrants.items() if one.here_for(index)]
        seated = [entrant for one in pairings for entrant in one.entrants]
        assert sorted(seated) == (sorted(here) if here[1:] or seated else [])
        tables = [one.table for one in pairings if one.second]
        assert len(set(tables)) == len(tables) and all(tables)


@pytest.mark.parametrize("size", SIZES)
def test_a_steady_field_has_no_repeat_until_all_have_met_and_shares_its_byes(size):
    competition = Hall(size, games=22).competition
    assert_seated_once(competition)
    everyone_once = size - 1 + size % 2
    met = Counter(pair for pairings in competition.rounds for pair in pairs(pairings))
    assert max(met.values()) == -(-22 // everyone_once)
    byes = Counter(
        one.first for pairings in competition.rounds for one in pairings if not one.second
    )
    firsts = Counter(one.first for pairings in competition.rounds for one in pairings if one.second)
    assert max(byes.values(), default=0) - min(byes[one] for one in competition.entrants) <= 1
    assert all(abs(2 * firsts[one] - (22 - byes[one])) <= 5 for one in competition.entrants)


def come_and_go(hall, rng, index):
    competition = hall.competition
    here = [id_ for id_, one in competition.entrants.items() if one.stays]
    away = [*sorted(competition.entrants.keys() - here), f"p{len(competition.entrants) + 1}"]
    if rng.random() < 0.5 and len(here) > 2:
        hall.do(running.go, rng.choice(here), index)
    elif len(competition.entrants) < 60:
        hall.do(running.come, (rng.choice(away),), index)


@pytest.mark.parametrize("size", SIZES)
def test_comings_and_goings_change_only_rounds_to_come(size):
    rng, hall = Random(size), Hall(size, secret=str(size))
    for index in range(9):
        played = deepcopy(hall.competition.rounds[:index])
        for _ in range(rng.choice([0, 0, 1, 2])):
            come_and_go(hall, rng, index)
        assert hall.competition.rounds[:index] == played
        hall.play(index, lambda _: random_scores(rng))
    competition, met, sat_out = hall.competition, set(), Counter()
    assert competition.status == "finished"
    assert_seated_once(competition)
    rows = standings(competition)
    assert sum(row.spread for row in rows) == 0 and sum(row.plus for row in rows) > 0
    for pairings in competition.rounds:
        playing = {entrant for pair in pairs(pairings) for entrant in pair}
        if not met.isdisjoint(pairs(pairings)):
            assert len(playing) <= 16 and not can_pair_afresh(playing, met)
        for bye in (one.first for one in pairings if not one.second):
            assert sat_out[bye] <= min(sat_out[one] for one in playing)
        met.update(pairs(pairings))
        sat_out.update(competition.entrants.keys() - playing)


@pytest.mark.parametrize("secret", sweep(range(30), quick=range(10)))
def test_thirteen_with_a_latecomer_and_a_leaver_need_no_repeat(secret):
    hall = Hall(12, secret=str(secret))
    for index in range(9):
        if index == 1:
            hall.do(running.come, ("p13",), index)
        if index == 6:
            hall.do(running.go, "p3", index)
        hall.play(index)
    assert repeats(hall.competition) == 0
    assert [row.byes for row in standings(hall.competition) if row.entrant == "p13"] == [0]


@pytest.mark.parametrize("size", [2, 7, 13, 60])
def test_the_order_of_entry_changes_nothing(size):
    def scores(pairing):
        return random_scores(Random(pairing.id))

    forwards, backwards = Hall(size), Hall(size, order=reversed)
    assert forwards.competition.rounds == backwards.competition.rounds
    forwards.play_out(scores=scores)
    for index in reversed(range(9)):
        backwards.play(index, scores)
    assert standings(forwards.competition) == standings(backwards.competition)


def test_a_latecomer_takes_the_byes_and_nobody_else_moves():
    hall = Hall(13)
    before = [[one for one in pairings if one.second] for pairings in hall.competition.rounds]
    hall.do(running.come, ("p14",), None)
    assert [pairings[:6] for pairings in hall.competition.rounds] == before
    assert repeats(hall.competition) == 0


def test_a_round_under_way_keeps_its_tables_and_one_that_is_over_cannot_change():
    hall = Hall(10)
    hall.play(0)
    hall.enter(hall.to_play(1)[0], (121, 99))
    *others, leaving = hall.competition.rounds[1]
    assert running.usual_round_to_go(hall.competition, leaving.first) == 2
    hall.do(running.go, leaving.first, 1)
    *kept, bye = hall.competition.rounds[1]
    assert (kept, bye.entrants) == (others, (leaving.second,))
    with pytest.raises(Refusal, match="round_is_over"):
        hall.do(running.come, ("p11",), 0)


def test_a_large_field_is_drawn_again_with_no_repeat():
    hall = Hall(101, games=22)
    hall.play(0)
    for leaver in ("p1", "p2"):
        hall.do(running.go, leaver, 1)
    assert_seated_once(hall.competition)
    assert repeats(hall.competition) == 0


def test_the_number_of_games_can_change_while_they_are_unplayed():
    hall = Hall(12)
    for index in range(3):
        hall.play(index)

    def set_games(games):
        hall.do(running.change_plan, hall.competition.plan.model_copy(update={"games": games}))

    with pytest.raises(Refusal, match="round_has_results"):
        set_games(2)
    set_games(3)
    assert hall.competition.status == "finished"
    set_games(8)
    assert (hall.competition.status, len(hall.competition.rounds), repeats(hall.competition)) == (
        "playing",
        8,
        0,
    )


@pytest.mark.parametrize(("size", "meetings"), [(2, 1), (5, 2), (8, 1), (20, 1)])
def test_in_a_league_all_who_stay_meet_each_other(size, meetings):
    rng, hall = Random(size), Hall(size, format="league", meetings=meetings)
    assert len(hall.competition.rounds) == (size - 1 + size % 2) * meetings
    hall.play(0)
    hall.do(running.come, ("late",), None)
    come_and_go(hall, rng, hall.competition.current)
    competition = hall.play_out().competition
    assert_seated_once(competition)
    met = Counter(pair for pairings in competition.rounds for pair in pairs(pairings))
    staying = [id_ for id_, one in competition.entrants.items() if one.stays]
    assert {met[frozenset(pair)] for pair in combinations(staying, 2)} == {meetings}
    assert len(competition.rounds) <= (size + 4) * meetings
