"""Competitions that make their own matches, and read their results exactly once."""

import random
import time

import pytest

from tests.support.api import play_until
from tests.support.faults import hurry_chores
from tests.support.hall import Club, to_play
from tests.support.site import Site, wait_for

DAY = 86400


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """One of its own, as these tests move its clock on."""
    with Site(tmp_path_factory.mktemp("site"), prepare=hurry_chores) as running:
        yield running


def online_club(site, size=4):
    club = Club(site, size)
    club.accounts = {member: club.claim(member) for member in club.members}
    return club


def called(club, path, count=1):
    """The pairings whose matches are in play, once there are that many."""

    def in_play():
        found = [one for one in to_play(club.director.get(path)) if one["match"]]
        return found if len(found) >= count else None

    return wait_for(in_play)


def sitting(club, pairing):
    return f"/matches/{pairing['match']}", *(club.accounts[one] for one in pairing["entrants"])


def settled(club, path, pairing):
    def result():
        pairings = (one for each in club.director.get(path)["rounds"] for one in each["pairings"])
        return next((one for one in pairings if one["id"] == pairing["id"] and one["scores"]), None)

    return wait_for(result)


def test_a_night_mixes_online_games_with_real_cards(site):
    club = Club(site)
    club.accounts = {member: club.claim(member) for member in club.members[:3]}
    path = club.start(online=True, games=2, target=61)
    for number in (1, 2):
        (pairing,) = called(club, path)
        match, first, second = sitting(club, pairing)
        (listed,) = first.get("/me/inbox")["matches"]
        assert listed["called"] and listed["my_turn"]
        first.refused(409, f"{match}/call-off", {})
        scores = play_until(match, first, second)["scores"]
        assert settled(club, path, pairing)["scores"] == scores
        (with_cards,) = to_play(club.director.get(path), number)
        assert not with_cards["online"]
        route = f"{path}/pairings/{with_cards['id']}/online"
        assert "Member 3 has not claimed" in club.director.refused(409, route, {"online": True})
        view = club.enter(path, with_cards, [61, 40])
    assert view["status"] == "finished"


def test_one_game_of_a_night_with_cards_can_be_played_online(site):
    club = online_club(site)
    path = club.start(games=1)
    pairing = to_play(club.director.get(path))[0]
    club.director.post(f"{path}/pairings/{pairing['id']}/online", {"online": True})
    assert [one["id"] for one in called(club, path)] == [pairing["id"]]


def test_a_game_in_play_is_called_off_once_it_no_longer_counts(site):
    club = online_club(site)
    one, other = called(club, path := club.start(online=True, games=1), 2)
    club.enter(path, one)
    for pairing, status in [(one, "abandoned"), (other, "playing")]:
        match, player, _ = sitting(club, pairing)
        assert player.get(match)["status"] == status
    club.director.post(f"{path}/delete")
    assert player.get(match)["status"] == "abandoned"


def test_whoever_does_not_come_forfeits_after_the_stated_wait(site):
    club = online_club(site)
    path = club.start(online=True, games=3, turn_seconds=30, wait_seconds=600)
    waited_for, played = called(club, path, 2)
    match, present, _ = sitting(club, waited_for)
    present.move(match)
    play_until(*sitting(club, played))
    site.skip(500)
    settled(club, path, played)
    assert present.get(match)["status"] == "playing"
    site.skip(100)
    (game,) = settled(club, path, waited_for)["games"]
    assert game["absent"] == [False, True]
    view = club.director.get(path)
    cards = {row["entrant"]: (row["game_points"], row["spread"]) for row in view["standings"]}
    assert [cards[one] for one in waited_for["entrants"]] == [(2, 0), (0, 0)]
    assert waited_for["entrants"][1] not in str(view["rounds"][1:])


def test_pairs_play_as_partners_and_forfeit_together(site):
    club = online_club(site)
    ann, bo, cy, di = club.members
    path = club.start(
        online=True,
        format="knockout",
        best_of=3,
        target=61,
        entrants=[[ann, bo], [cy, di]],
        turn_seconds=DAY,
        wait_seconds=DAY,
    )
    (first_game,) = called(club, path)
    by_seat = [club.accounts[one] for one in (ann, cy, bo, di)]
    scores = play_until(f"/matches/{first_game['match']}", *by_seat)["scores"]
    wait_for(lambda: called(club, path)[0]["games"])
    (pairing,) = called(club, path)
    for player in by_seat[1:]:
        player.move(f"/matches/{pairing['match']}")
    site.skip(DAY)
    result = settled(club, path, pairing)
    assert ([game["scores"] for game in result["games"]], result["winner"]) == (
        [scores[:2], [0, 0]],
        cy,
    )


def test_a_leagues_games_begin_on_their_dates(site):
    club = online_club(site, 2)
    now = club.director.get("/me/inbox")["now"]
    path = club.start(online=True, format="league", meetings=2, starts=now, turn_seconds=DAY)
    (pairing,) = called(club, path)
    match, first, _ = sitting(club, pairing)
    first.post(f"{match}/resign")
    assert settled(club, path, pairing)["scores"] == [120, 121]
    assert first.get("/me/matches")["matches"] == []
    site.skip(7 * DAY)
    assert called(club, path)[0]["id"] != pairing["id"]


def test_each_game_is_made_and_read_once_across_kills_and_processes(tmp_path, database):
    processes = range(1 if "sqlite" in database else 2)
    sites = [Site(tmp_path, database, prepare=hurry_chores).start() for _ in processes]
    try:
        club, resigned = online_club(sites[0], 6), {}
        path = club.start(online=True, games=4, turn_seconds=DAY, wait_seconds=DAY)

        def go_on():
            view = club.director.get(path)
            for pairing in (one for one in to_play(view) if one["match"] not in (None, *resigned)):
                match, *players = sitting(club, pairing)
                side = resigned[pairing["match"]] = random.randrange(2)
                players[side].at(random.choice(sites)).post(f"{match}/resign")
                if len(resigned) % 3 == 0:
                    # It dies at any point in reading that result and making the next match.
                    time.sleep(random.uniform(0, 0.25))
                    (victim := random.choice(sites)).kill()
                    victim.start()
            return view if view["status"] == "finished" else None

        view = wait_for(go_on, 120)
        assert (len(resigned), view["corrections"]) == (12, [])
        for row in view["standings"]:
            games = club.accounts[row["entrant"]].get("/me/games")["games"]
            assert (len(games), sum(game["won"] for game in games)) == (
                row["played"],
                row["wins"],
            ) and row["played"] == 4
            assert club.accounts[row["entrant"]].get("/me/matches")["matches"] == []
    finally:
        for site in sites:
            site.stop()
    assert "Traceback" not in "".join(site.log for site in sites)
