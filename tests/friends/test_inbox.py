"""What waits for a player, fewer trips, holidays, and the player's own data."""

from datetime import datetime

import pytest

from fifteentwo.rules.fair_deal import commitment
from tests.support.api import (
    PASSWORD,
    Client,
    challenge,
    play_until,
    seat_two,
    slow_match,
)
from tests.support.site import Site, wait_for

HOUR, DAY = 3600, 86400


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def site(request, tmp_path_factory):
    """One of its own, as these tests move its clock on."""
    url = request.param == "postgres" and request.getfixturevalue("postgres").new_database()
    with Site(tmp_path_factory.mktemp("site"), url) as running:
        yield running


@pytest.fixture
def pair(site):
    return Client.account(site), Client.account(site)


def dealt(view):
    return view["phase"] == "discard"


def news(player):
    return [(item["kind"], item["times"]) for item in player.get("/me/inbox")["news"]]


def hours_left(player, match):
    view = player.get(match)
    deadline, now = (datetime.fromisoformat(view[key]) for key in ("deadline", "now"))
    return round((deadline - now).total_seconds() / HOUR)


def test_my_turns_come_first_by_time_left(pair):
    me, other = pair
    theirs = slow_match(me, other)
    me.move(theirs)
    clocks = [3 * DAY, None, HOUR, DAY]
    mine = {clock: slow_match(me, other, turn_seconds=clock) for clock in clocks}
    solo = me.create(opponent="cpu")
    challenge(other, me)
    other.post("/me/friends", {"name": me.name})
    inbox = me.get("/me/inbox")
    order = [*(mine[clock] for clock in (HOUR, DAY, 3 * DAY, None)), solo, theirs]
    assert [f"/matches/{match['id']}" for match in inbox["matches"]] == order
    assert (inbox["waiting"], len(inbox["challenges"]), len(inbox["friend_requests"])) == (6, 1, 1)


def test_news_stays_until_it_has_been_seen_or_answered(site, pair):
    me, other = pair
    match = slow_match(me, other)
    play_until(match, me, other, done=dealt)
    other.move(match)
    first = other.post(f"{match}/chat", {"text": "one"})["seq"]
    other.post(f"{match}/chat", {"text": "two"})
    me.post(f"{match}/seen", {"seq": first})
    site.skip(DAY + 1)
    wait_for(lambda: len(news(me)) == 2)
    other.post(f"{match}/resign")
    other.post(f"{match}/rematch", {"accept": True})
    assert news(me) == [("rematch", 1), ("chat", 2), ("clock", 1), ("result", 1)]
    assert me.get("/me/inbox")["waiting"] == 1

    Client.account(site).refused(404, f"{match}/seen", {"seq": 1})
    me.post(f"{match}/seen", {"seq": me.get(match)["seq"]})
    assert news(me) == [("rematch", 1)]
    me.post(f"{match}/rematch", {"accept": False})
    assert (news(me), news(other)) == ([], [("result", 1)])
    assert other.post("/me/inbox/clear")["waiting"] == 0


def test_a_guests_news_follows_them_into_an_account(site):
    match, guest, other = seat_two(site, turn_seconds=DAY)
    other.post(f"{match}/chat", {"text": "hello"})
    account = Client.account(site)
    guest.token = guest.post("/tokens", {"name": account.name, "password": PASSWORD})["token"]
    assert news(account) == [("chat", 1)]


def test_an_unanswered_challenge_lapses_after_a_week(site, pair):
    me, other = pair
    challenge(me, other, private=False, turn_seconds=60)
    site.skip(6 * DAY)
    assert len(other.get("/me/challenges")["matches"]) == 1
    site.skip(DAY)
    assert wait_for(lambda: news(me)) == [("lapsed", 1)]
    assert other.get("/me/challenges")["matches"] == []


def test_the_only_card_is_played_for_those_who_ask_in_slow_matches(pair):
    me, other = pair
    me.post("/me/preferences", {"auto_play": True})
    for clock, spared in [(DAY, {0}), (60, set())]:
        match, forced = slow_match(me, other, turn_seconds=clock, target=61), set()

        def note(view, forced=forced):
            if view["prompt"] and len(view["prompt"].get("legal", [])) == 1:
                forced.add(view["seat"])
            return view["status"] != "playing"

        play_until(match, me, other, done=note)
        assert forced == {0, 1} - spared
        assert me.get(f"{match}/games/1/verification")["verified"]


def test_a_cut_is_taken_ahead_only_for_a_commitment_that_has_been_shown(pair):
    me, other = pair
    match = challenge(me, other, best_of=3, target=61)
    me.refused(409, f"{match}/early-cut", {"commitment": "", "entropy": "too soon"})
    other.refused(403, f"{match}/seal", {})
    seal = me.post(f"{match}/seal")
    assert (seal["game"], seal["cut"]) == (1, False) and me.post(f"{match}/seal") == seal
    me.refused(409, f"{match}/early-cut", {"commitment": "0" * 64, "entropy": "guessed"})
    cut = {"commitment": seal["commitment"], "entropy": "my own text"}
    me.post(f"{match}/early-cut", cut)
    me.refused(409, f"{match}/early-cut", cut | {"entropy": "second thoughts"})

    view = other.post(f"{match}/join")
    assert (view["commitment"], view["waiting"]) == (seal["commitment"], [1])
    me.post(f"{match}/early-cut", cut)
    seals = [player.post(f"{match}/seal") for player in pair]
    assert seals[0] == seals[1] and seals[0]["commitment"] != seal["commitment"]
    for player, text in zip(pair, "ab", strict=True):
        player.post(f"{match}/early-cut", {"commitment": seals[0]["commitment"], "entropy": text})
    sent = str([other.get(match), other.events(match), other.get("/me/data")])
    assert dealt(play_until(match, me, other, done=lambda view: view["game"] == 2))
    me.post(f"{match}/resign")

    first, second = (me.get(f"{match}/games/{game}/record") for game in (1, 2))
    assert (first["cuts"][0], second["cuts"]) == ("my own text", ["a", "b"])
    assert commitment(second["secret"]) == seals[0]["commitment"]
    assert second["secret"] not in sent and "my own text" not in sent
    assert me.get(f"{match}/games/2/verification")["verified"]


def test_there_is_no_early_cut_in_a_quick_match_or_with_no_game_to_come(pair):
    me, other = pair
    for match in (challenge(me, other, turn_seconds=60), slow_match(me, other)):
        me.refused(409, f"{match}/seal", {})


def test_a_holiday_stops_my_slow_clocks_and_no_others(site, pair):
    me, other = pair
    mine, theirs, quick = (slow_match(me, other, turn_seconds=s) for s in (DAY, DAY, 1800))
    me.move(theirs), other.move(mine)
    site.skip(4 * HOUR)
    quick = slow_match(me, other, turn_seconds=1800)
    assert me.post("/me/holiday", {"days": 10})["holiday_days_left"] == 20
    assert [bool(me.get(match)["paused_until"]) for match in (mine, theirs, quick)] == [1, 0, 0]

    # A turn that comes during the holiday waits too.
    other.move(theirs), other.move(theirs)
    site.skip(2.5 * DAY)
    wait_for(lambda: me.get(quick)["status"] != "playing")
    assert me.events(mine, "timed_out") == me.events(theirs, "timed_out") == []
    assert me.post("/me/holiday", {"days": 0})["holiday_days_left"] == 27
    assert (hours_left(me, mine), hours_left(me, theirs)) == (20, 24)


def test_holidays_are_limited_to_thirty_days_in_a_year(site, pair):
    me, other = pair
    match = slow_match(me, other, turn_seconds=None)
    play_until(match, me, other, done=dealt)
    other.move(match)
    assert "30 can be taken" in me.refused(422, "/me/holiday", {"days": 31})
    me.post("/me/holiday", {"days": 30})
    site.skip(45 * DAY)
    assert "0 can be taken" in me.refused(422, "/me/holiday", {"days": 1})
    assert me.get(match)["status"] == "playing"
    for _ in range(11):  # A token that is never used expires.
        site.skip(30 * DAY)
        left = me.get("/me/preferences")["holiday_days_left"]
    assert left == 30
