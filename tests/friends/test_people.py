"""Challenges, friends, blocks and bots."""

import pytest

from tests.support.api import (
    PASSWORD,
    Client,
    befriend,
    challenge,
    play_until,
    receive,
    seat_two,
    slow_match,
)
from tests.support.faults import hurry_chores
from tests.support.site import Site, wait_for


@pytest.fixture
def three(either_site):
    return [Client.account(either_site) for _ in range(3)]


def challenges(player):
    return [f"/matches/{match['id']}" for match in player.get("/me/challenges")["matches"]]


def names(player):
    return {
        key: [one["name"] for one in some]
        for key, some in player.get("/me/friends").items()
        if some
    }


def test_only_whoever_is_challenged_can_accept(three):
    ann, bo, cy = three
    match = ann.create(challenge=[f" {bo.name.upper()} "])
    assert (challenges(bo), challenges(cy), challenges(ann)) == ([match], [], [])
    assert match[9:] not in str(cy.get("/lobby"))
    for stranger in (cy, Client.guest(ann.site)):
        stranger.refused(403, f"{match}/join", {})
        stranger.refused(403, f"{match}/decline", {})
    ann.refused(409, f"{match}/decline", {})
    assert bo.post(f"{match}/join")["status"] == "playing"
    assert challenges(bo) == []


def test_a_declined_challenge_ends_and_its_maker_is_told(three):
    ann, bo, _ = three
    match = challenge(ann, bo)
    for _ in range(2):
        view = bo.post(f"{match}/decline")
    assert (view["status"], view["challenged"][0]["answer"]) == ("abandoned", "declined")
    bo.refused(409, f"{match}/join", {})
    (item,) = ann.get("/me/inbox")["news"]
    assert (item["kind"], item["others"][0]["name"]) == ("declined", bo.name)
    assert challenges(bo) == ann.get("/me/matches")["matches"] == []


def test_a_game_for_three_goes_on_without_one_who_declines(three):
    ann, bo, cy = three
    match = challenge(ann, bo, cy, variant="three_hand")
    bo.post(f"{match}/decline")
    bo.refused(403, f"{match}/join", {})
    assert [item["kind"] for item in ann.get("/me/inbox")["news"]] == ["declined"]
    assert cy.post(f"{match}/join")["status"] == "open"
    assert ann.post(f"{match}/cpu")["status"] == "playing"


def test_a_wrong_challenge_names_its_cause(three):
    ann, bo, cy = three
    for status, cause, body in [
        (404, "no account named", {"challenge": ["Nobody at all"]}),
        (422, "your own name", {"challenge": [ann.name]}),
        (422, "no more than 1", {"challenge": [bo.name, cy.name]}),
        (422, '"human"', {"challenge": [bo.name], "opponent": "cpu"}),
        (422, "name", {"challenge": [bo.name, bo.name], "variant": "three_hand"}),
    ]:
        assert cause in ann.refused(status, "/matches", body)
    assert "Log in" in Client.guest(ann.site).refused(403, "/matches", {"challenge": [bo.name]})
    assert ann.get("/me/matches")["matches"] == []


def test_friendship_is_by_consent_and_shows_the_record(three):
    ann, bo, cy = three
    match = slow_match(ann, bo)
    play_until(match, ann, bo, done=lambda view: view["phase"] == "discard")
    bo.post(f"{match}/resign")
    ann.post("/me/friends", {"name": bo.name})
    assert (names(ann), names(bo)) == ({"asked": [bo.name]}, {"asking": [ann.name]})
    bo.post("/me/friends", {"name": ann.name})
    wait_for(lambda: ann.get("/me/friends")["friends"][0]["online"])
    assert ann.get("/me/friends")["friends"] == [
        {"name": bo.name, "bot": False, "online": True, "won": 1, "lost": 0}
    ]
    for stranger in (cy, Client(ann.site)):
        assert not stranger.get(f"/players?name={bo.name}")["online"]
    bo.post("/me/preferences", {"hide_online": True})
    assert not ann.get(f"/players?name={bo.name}")["online"]
    bo.post("/me/friends/remove", {"name": ann.name})
    assert names(ann) == names(bo) == {}


def test_a_friend_is_here_while_at_a_page_or_a_table(tmp_path):
    with Site(tmp_path, prepare=hurry_chores) as site:
        ann, bo = Client.account(site), Client.account(site)
        befriend(ann, bo)
        match = bo.create(opponent="cpu")

        def here():
            return ann.get("/me/friends")["friends"][0]["online"]

        wait_for(here)
        site.skip(151)
        bo.get("/me/inbox?away=true")
        assert not here()
        with bo.stream(match) as stream:
            receive(stream)
            wait_for(here)
            site.skip(151)
            wait_for(here)


def test_challenges_can_be_taken_from_friends_only(three):
    ann, bo, cy = three
    befriend(ann, bo)
    bo.post("/me/preferences", {"friends_only": True})
    cy.post("/me/friends", {"name": bo.name})
    assert "not taking challenges" in cy.refused(403, "/matches", {"challenge": [bo.name]})
    assert [challenge(ann, bo)] == challenges(bo)


def test_a_block_stops_challenges_seats_chat_and_rematches(three):
    ann, bo, _ = three
    befriend(ann, bo)
    match, waiting = slow_match(ann, bo), challenge(bo, ann)
    ann.post("/me/blocks", {"name": bo.name})
    assert (names(ann), names(bo)) == ({"blocked": [bo.name]}, {})
    assert bo.get(waiting)["status"] == "abandoned"
    assert "not taking challenges" in bo.refused(403, "/matches", {"challenge": [ann.name]})
    assert "Unblock" in ann.refused(403, "/matches", {"challenge": [bo.name]})
    bo.post("/me/friends", {"name": ann.name})
    assert ann.get("/me/inbox")["friend_requests"] == []
    assert bo.get(f"/players?name={ann.name}")["standing"] == "asked"

    for host, joiner in [(ann, bo), (bo, ann)]:
        joiner.refused(403, f"{host.create(private=True)}/join", {})
    bo.refused(403, f"{match}/chat", {"text": "hello"})
    with bo.stream(match):
        assert ann.events(match, "chat") == []
    play_until(match, ann, bo, done=lambda view: view["phase"] == "discard")
    ann.post(f"{match}/resign")
    bo.refused(403, f"{match}/rematch", {"accept": True})

    ann.post("/me/blocks/remove", {"name": bo.name})
    assert names(ann) == {}
    assert [challenge(bo, ann)] == challenges(ann)


def test_a_bot_shows_everywhere_and_has_a_leaderboard_of_its_own(either_site):
    match, person, bot = seat_two(either_site, accounts=True, rated=True, turn_seconds=60)
    Client.guest(either_site).refused(403, "/me/bot", {})
    bot.post("/me/bot")
    assert [one["bot"] for one in person.get(match)["players"]] == [False, True]
    play_until(match, person, bot, done=lambda view: view["phase"] == "discard")
    person.post(f"{match}/resign")
    offer = bot.create()
    shown = [
        bot.get("/me")["bot"],
        person.get(f"/players?name={bot.name}")["bot"],
        person.get("/me/games")["games"][0]["opponent_bot"],
        person.get("/me/opponents")["opponents"][0]["bot"],
        person.get(f"{match}/games/1/replay")["bots"][1],
        next(one["bot"] for one in person.get("/lobby")["matches"] if one["id"] in offer),
    ]
    bot.post(f"{offer}/cancel")
    assert all(shown), shown
    people, bots = (str(bot.get(f"/leaderboard?bots={so}")) for so in ("false", "true"))
    assert [f"'{one.name}'" in bots for one in (person, bot)] == [False, True]
    assert f"'{bot.name}'" not in people


def test_a_deleted_account_leaves_no_challenge_or_tie_behind(three):
    ann, bo, cy = three
    befriend(ann, bo)
    to_ann, from_ann = challenge(bo, ann), challenge(ann, cy)
    cy.post("/me/friends", {"name": ann.name})
    ann.post("/me/delete", {"password": PASSWORD})
    assert bo.get(to_ann)["status"] == "abandoned"
    assert challenges(cy) == [] and names(bo) == names(cy) == {}
    assert ann.name not in str([bo.get("/me/inbox"), bo.get(to_ann), cy.send("GET", from_ann).text])
