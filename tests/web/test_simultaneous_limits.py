"""A limit holds against requests that all arrive together, also in different processes."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.api import Client, play_until, receive, seat_two
from tests.support.at_once import post_at_once, sites_sharing
from tests.support.small_limits import SPECTATORS, UNFINISHED, lower_limits


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def sites(request):
    with sites_sharing(request, limits=True, prepare=lower_limits) as running:
        yield running


def codes(responses):
    return Counter(response.json().get("code", "ok") for response in responses)


def unfinished(player):
    return len(player.get("/me/matches")["matches"])


def with_room_for(site, more):
    player = Client.guest(site)
    for _ in range(UNFINISHED - more):
        player.create(opponent="cpu")
    return player


def finished_with(player, opponent):
    match = opponent.create(private=True)
    player.post(f"{match}/join")
    player.post(f"{match}/resign")
    return match


def test_ten_of_a_hundred_offers_are_made(sites):
    player = Client.guest(sites[0])
    answers = post_at_once(sites, player, ["/matches"] * 100, {"private": True})
    assert codes(answers) == {"ok": 10, "too_many_offers": 90}
    assert unfinished(player) == 10


def test_creating_and_joining_share_the_limit_of_unfinished_matches(sites):
    player, host = with_room_for(sites[0], 2), Client.guest(sites[0])
    joins = [f"{host.create(private=True)}/join" for _ in range(8)]
    assert codes(post_at_once(sites, player, joins)) == {"ok": 2, "too_many_matches": 6}
    assert Counter(one["status"] for one in host.get("/me/matches")["matches"])["open"] == 6

    player = with_room_for(sites[0], 2)
    answers = post_at_once(sites, player, ["/matches"] * 10, {"opponent": "cpu"})
    assert codes(answers) == {"ok": 2, "too_many_matches": 8}


def test_a_join_that_reached_the_limit_can_be_repeated(sites):
    player, match = with_room_for(sites[0], 1), Client.guest(sites[0]).create(private=True)
    assert [player.post(f"{match}/join")["seat"] for _ in range(2)] == [1, 1]


@pytest.mark.parametrize("refusal", ["too_many_matches", "opponent_has_too_many"])
def test_rematches_take_neither_player_past_the_limit(sites, refusal):
    busy, idle = with_room_for(sites[0], 2), Client.guest(sites[0])
    offers, accepts = (idle, busy) if refusal == "too_many_matches" else (busy, idle)
    rematches = [f"{finished_with(busy, idle)}/rematch" for _ in range(6)]
    for rematch in rematches:
        offers.post(rematch)
    assert codes(post_at_once(sites, accepts, rematches)) == {"ok": 2, refusal: 4}
    assert (unfinished(busy), unfinished(idle)) == (UNFINISHED, 2)


def test_a_rematch_is_not_offered_by_someone_who_has_no_room_for_it(sites):
    player = with_room_for(sites[0], 1)
    match = finished_with(player, Client.guest(sites[0]))
    player.create(opponent="cpu")
    assert "unfinished" in player.refused(429, f"{match}/rematch", {})
    assert player.get(match)["rematch"] is None


def test_a_crowd_of_spectators_is_counted_one_by_one(sites):
    match, *pair = seat_two(sites[0], accounts=True)
    play_until(match, *pair, done=lambda view: view["deal"] == 2)

    with ExitStack() as stack, ThreadPoolExecutor(20) as pool:

        def watch(_):
            try:
                return bool(receive(stack.enter_context(Client(sites[0]).stream(match))))
            except ConnectionClosed:
                return False

        assert sum(pool.map(watch, range(20))) == SPECTATORS
