"""Results taken away, and people who come or go at awkward moments."""

from copy import deepcopy
from itertools import count
from random import Random

import pytest

from fifteentwo.clubs import cards, online, running
from fifteentwo.clubs.competition import Line
from fifteentwo.clubs.standings import standings
from fifteentwo.refusals import Refusal
from tests.support.api import Client
from tests.support.hall import Club, Hall, random_scores, result_route, to_play
from tests.support.sweeps import slow

EVERYONE = {f"p{number}" for number in range(20)}
NUMBERS = count()


def make_matches(competition):
    for pairing in online.due(competition, EVERYONE, 0)[0]:
        pairing.match = f"match {next(NUMBERS)}"


def meetings(hall):
    return {frozenset(one.entrants) for one in hall.to_play()}


@pytest.mark.parametrize("kind", ["night", "league", "knockout", "tournament"])
@pytest.mark.parametrize("seeds", [10, slow(25)])
def test_nobody_has_two_games_at_once_or_one_after_leaving(kind, seeds):
    for seed in range(seeds):
        rng = Random(seed)
        hall = Hall(rng.randint(3, 7), str(seed), format=kind, games=4, online=True)
        for _ in range(20):
            who, games = f"p{rng.randint(1, 9)}", hall.competition.all_pairings()
            pairing, act = rng.choice([one for _, one in games] or [None]), rng.random()
            before = deepcopy(hall.competition)
            try:
                if act < 0.2:
                    hall.do(running.come, (who,), None)
                elif act < 0.4:
                    hall.do(running.go, who, None)
                elif pairing:
                    hall.enter(pairing, random_scores(rng) if act < 0.85 else None, game=1)
            except Refusal:
                hall.competition = before
            hall.do(make_matches)
            now = hall.competition
            playing = [one for _, each in now.all_pairings() if each.match for one in each.entrants]
            assert len(playing) == len(set(playing))
            for index, pairings in enumerate(now.rounds):
                seated = [one for each in pairings if not each.begun for one in each.entrants]
                assert all(now.entrants[one].here_for(index) for one in seated)


@pytest.mark.parametrize("size", range(3, 18))
def test_one_who_comes_or_goes_leaves_the_rest_of_a_knockout_as_it_was(size):
    for act, who in [(running.go, "p2"), (running.come, ("late",))]:
        hall = Hall(size, format="knockout", seeding="random")
        before = meetings(hall)
        hall.do(act, who, None)
        assert len(before - meetings(hall)) <= (2 if act is running.go else 1)


def test_correcting_an_earlier_game_keeps_the_one_in_play_unless_it_settles_the_match():
    hall = Hall(2, format="knockout", best_of=3, online=True)
    for scores in [(121, 100), (100, 121)]:
        hall.enter(hall.to_play()[0], scores)
    hall.do(make_matches)
    [match] = hall.competition.matches
    hall.enter(hall.to_play()[0], (121, 99), game=1)
    assert hall.competition.matches == {match}
    hall.enter(hall.to_play()[0], (99, 121), game=1)
    assert not hall.competition.matches


def test_a_cards_result_that_was_taken_away_stays_away():
    hall = Hall(4, games=1)
    one, other = hall.to_play()
    hall.do(cards.enter_card, one.first, [Line(one.second, 10)], "director", 0)
    hall.enter(one, None)
    hall.do(cards.enter_card, other.first, [Line(other.second, 10)], "director", 0)
    assert [each.id for each in hall.to_play()] == [one.id]


def test_a_leagues_latecomer_begins_after_the_weeks_that_are_past():
    hall = Hall(6, format="league", starts="2030-01-01T19:00")
    hall.play(1)
    assert running.usual_round_to_come(hall.competition, 0) == 2
    third_week = hall.competition.plan.time_of(2).timestamp() * 1000
    assert running.usual_round_to_come(hall.competition, third_week + 1) == 3


def test_coming_too_late_for_any_game_earns_no_bye():
    hall = Hall(4, games=2)
    hall.play(0)
    hall.enter(hall.to_play()[0], (121, 100))
    hall.do(running.come, ("late",), None)
    [late] = [row for row in standings(hall.competition) if row.entrant == "late"]
    assert (late.game_points, late.wins, late.byes) == (0, 0, 0)


def test_a_correction_still_names_someone_who_was_taken_out_of_a_knockout(site):
    club = Club(site)
    pairing = to_play(club.director.get(path := club.start(format="knockout")))[0]
    club.enter(path, pairing)
    names = club.enter(path, pairing, None, undo=True)["corrections"][0]["names"]
    club.director.post(f"{path}/entrants/{pairing['entrants'][0]}/leave", {})
    assert club.director.get(path)["corrections"][0]["names"] == names


def test_two_who_change_one_card_keep_both_games_or_are_told(site):
    club = Club(site, 2)
    route = f"{club.start(paper=True, games=2)}/entrants/{club.members[0]}/card"
    won, lost = ({"opponent": club.members[1], "spread": spread} for spread in (5, -5))
    club.director.post(route, {"lines": [won, None], "seen": []})
    view = club.director.post(route, {"lines": [None, lost], "seen": []})
    assert view["cards"][club.members[0]] == [won, lost]
    assert "game 1 of this" in club.director.refused(409, route, {"lines": [lost], "seen": []})


def test_a_reader_is_told_who_entered_a_result_by_the_roster_and_not_by_account(site):
    club = Club(site, 2)
    pairing = to_play(club.director.get(path := club.start()))[0]
    for member in club.members:
        account = club.claim(member)
        account.post(result_route(path, pairing), {"scores": [121, 90]})
    read = Client.guest(site).get(f"{path}?key={club.director.get(club.path)['key']}")
    for view, name in [(read, "Member 1"), (club.director.get(path), account.name)]:
        assert view["rounds"][0]["pairings"][0]["games"][0]["by"] == name
