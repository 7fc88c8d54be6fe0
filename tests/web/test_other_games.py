"""Three-handed, partners, five-card, lowball and one device, through the API."""

import json

import pytest

from fifteentwo import parse_record, verify
from tests.support.api import (
    PASSWORD,
    Client,
    play_deals,
    play_until,
    random_answer,
    receive,
    seat_all,
)
from tests.support.site import wait_for

OTHERS = ["three_hand", "partners", "five_card", "lowball"]


def listed(client, query=""):
    return {f"/matches/{one['id']}": one for one in client.get(f"/lobby{query}")["matches"]}


def names(view):
    return [player and player["name"] for player in view["players"]]


def test_people_choose_their_seats_and_the_cpu_fills_the_rest(either_site):
    host, partner, other = (Client.account(either_site) for _ in range(3))
    match = host.create(variant="partners")
    assert partner.post(f"{match}/join", {"seat": 2})["status"] == "open"
    assert "taken" in other.refused(409, f"{match}/join", {"seat": 2})
    assert "0 to 3" in other.refused(422, f"{match}/join", {"seat": 4})
    assert "seat" in other.refused(422, f"{match}/join", {"seat": "left"})
    assert [other.post(f"{match}/join", body)["seat"] for body in ({}, {}, {"seat": 3})] == [
        1,
        1,
        3,
    ]
    assert listed(host, "?variant=all")[match]["empty"] == [1]
    assert "host" in partner.refused(403, f"{match}/cpu", {})
    assert other.post(f"{match}/cancel")["seat"] is None
    assert other.get("/me/matches")["matches"] == []
    assert host.post(f"{match}/cpu", {"seat": 3})["status"] == "open"
    view = host.post(f"{match}/cpu")
    assert names(view) == [host.name, "CPU 1", partner.name, "CPU 3"]
    assert (view["status"], view["sides"], view["waiting"]) == ("playing", [0, 1, 0, 1], [0, 2])
    assert match not in listed(host, "?variant=all")
    assert "taken" in other.refused(409, f"{match}/join", {})


def test_joining_still_takes_a_body_of_any_type_or_none(site):
    host = Client.guest(site)
    match = host.create(variant="partners", private=True)
    assert "Seat" in Client.guest(site).refused(422, f"{match}/join", {"Seat": 2})
    for seat, options in enumerate([{}, {"content": "{}"}, {"content": "null"}], 1):
        assert Client.guest(site).send("POST", f"{match}/join", **options).json()["seat"] == seat


def test_the_lobby_lists_only_what_a_released_bot_can_play_unless_asked(site):
    host = Client.account(site)
    usual, lowball = host.create(), host.create(variant="lowball")
    tournament = host.create(counting="tournament")
    made = {usual, lowball, tournament}
    assert made & listed(host).keys() == {usual}
    assert made & listed(host, "?variant=lowball").keys() == {lowball}
    assert made <= listed(host, "?variant=all").keys()
    assert "variant" in host.refused(422, "/lobby?variant=rummy")
    with host.stream("/lobby") as plain, host.stream("/lobby", "0&variant=all") as every:
        assert lowball[9:] in str(receive(every))
        assert lowball[9:] not in str(receive(plain))
    for match in made:
        host.post(f"{match}/cancel")


def test_a_clash_of_settings_is_a_422_that_names_both(site):
    detail = Client.guest(site).refused(
        422, "/matches", {"variant": "lowball", "counting": "manual"}
    )
    assert detail.startswith('The variant "lowball" cannot go with counting "manual"')


@pytest.mark.parametrize("variant", OTHERS)
def test_a_game_against_hard_has_hints_a_review_and_a_record_but_no_progress(site, variant):
    player = Client.guest(site)
    match = player.create(opponent="cpu", cpu="hard", variant=variant, target=61)
    view = play_until(match, player, done=lambda view: view["hand"] and view["prompt"])
    hint = player.get(f"{match}/hint")
    assert len(hint["cards"]) == view["prompt"]["number"] == (1 if len(view["scores"]) > 2 else 2)
    assert (hint["measure"], hint["win"]) == ("points", None)
    assert "winning chances are not known" in hint["reason"]
    player.post(f"{match}/moves", {"prompt": hint["prompt"], "cards": hint["cards"]})
    # Hard takes seconds over a game with more seats.
    whole = len(view["scores"]) == 2
    view = play_until(match, player) if whole else play_deals(match, player, deals=1)
    assert player.get(f"{match}/games/1/figures")["decisions"][0]["grade"] == "best"
    review = player.get(f"{match}/games/1/review")
    assert (review["measure"], len(review["seats"])) == ("points", len(view["scores"]))
    record = parse_record(player.send("GET", f"{match}/games/1/record").content)
    verify(record)
    assert (record.rules.variant, list(record.scores)) == (variant, view["scores"])
    assert player.get(f"{match}/games/1/replay")["steps"][-1]["table"]["scores"] == view["scores"]
    assert player.get("/me/progress")["played"] == player.get("/me/rival")["pending"] == 0
    assert player.post(f"{match}/rematch")["rematch"]["match"]


def test_partners_share_a_score_a_result_and_the_chat(either_site):
    match, players = seat_all(either_site, "partners", target=61)
    players[2].post(f"{match}/chat", {"text": "Good luck"})
    assert [one.events(match, "chat")[0]["text"] for one in players] == ["Good luck"] * 4
    view = play_until(match, *players)
    assert view["scores"][:2] == view["scores"][2:]
    for seat, player in enumerate(players):
        (game,) = player.get("/me/games")["games"]
        assert (game["won"], game["score"]) == (
            seat % 2 == view["winner"] % 2,
            view["scores"][seat],
        )
        assert (game["variant"], game["table"]["scores"]) == ("partners", view["scores"])
        assert (
            player.get("/me/opponents")["opponents"] == player.get("/me/matches")["matches"] == []
        )
    agreed = [one.post(f"{match}/rematch")["rematch"] for one in players]
    assert [(len(each["agreed"]), bool(each["match"])) for each in agreed] == [
        *((1, False), (2, False), (3, False), (3, True))
    ]


def test_people_who_share_a_table_with_the_cpu_get_no_hints(site):
    match, players = seat_all(site, "three_hand", people=2)
    play_until(match, *players, done=lambda view: view["phase"] == "play")
    assert "between people" in players[0].refused(403, f"{match}/hint")
    assert "until the game is over" in players[0].refused(409, f"{match}/games/1/figures")


@pytest.mark.parametrize(
    ("either_site", "cpu"), [("sqlite", "hard"), ("postgres", "easy")], indirect=["either_site"]
)
def test_the_others_finish_after_a_forfeit(either_site, cpu):
    match, players = seat_all(either_site, "three_hand", turn_seconds=60, target=61, cpu=cpu)
    play_until(match, *players, done=lambda view: view["phase"] == "discard")

    for times in (1, 2, 3):
        play_until(match, *players[:2], done=lambda view: view["waiting"] == [2])
        either_site.skip(60)
        wait_for(lambda times=times: len(players[0].events(match, "timed_out")) == times)
    seat = players[2].get(match)["players"][2]
    assert (seat["left"], seat["cpu"], seat["name"]) == (True, cpu, "Guest")
    assert players[2].get("/me/matches")["matches"] == []
    assert play_until(match, *players[:2])["ending"] == "played"
    (lost,) = players[2].get("/me/games")["games"]
    assert (lost["won"], lost["ending"]) == (False, "forfeited")
    (left,) = players[2].get(f"{match}/games/1/record")["result"]["left"]
    decisions = players[2].get(f"{match}/games/1/review")["decisions"]
    assert all(one["step"] < left["step"] for one in decisions if one["seat"] == 2)


def test_deleting_an_account_leaves_the_others_their_game_without_its_chat(either_site):
    match, players = seat_all(either_site, "partners", accounts=True, target=61)
    play_until(match, *players, done=lambda view: view["phase"] == "play")
    for seat in (2, 3):
        players[seat].post(f"{match}/chat", {"text": f"From seat {seat}"})
    players[3].post("/me/delete", {"password": PASSWORD})
    view = play_until(match, *players[:3])
    assert (view["ending"], names(view)[3]) == ("played", "Former player")
    assert [one["text"] for one in players[0].events(match, "chat")] == ["From seat 2", "(deleted)"]


def test_a_guest_who_logs_in_keeps_their_seat_unless_the_account_has_another(either_site):
    account, guest = Client.account(either_site), Client.guest(either_site)
    shared, own = (guest.create(variant="partners", private=True) for _ in range(2))
    account.post(f"{shared}/join", {"seat": 3})
    guest.post("/tokens", {"name": account.name, "password": PASSWORD})
    seats = {one["id"]: one["seat"] for one in account.get("/me/matches")["matches"]}
    assert seats == {shared[9:]: 3, own[9:]: 0}


def test_one_device_plays_every_named_seat(either_site):
    owner = Client.guest(either_site)
    typed = [" Ann ", "Bo", None, "Di"]
    match = owner.create(opponent="local", variant="partners", names=typed, target=61)
    view = play_until(match, owner, done=lambda view: view["phase"] == "discard")
    assert names(view) == ["Ann", "Bo", "CPU 2", "Di"]
    move = random_answer(view)
    after, again = (owner.post(f"{match}/moves", move) for _ in range(2))
    assert after["seq"] == again["seq"] and after["seat"] not in (view["seat"], 2)
    assert "between people" in owner.refused(403, f"{match}/hint")
    assert "private" in Client.guest(either_site).refused(404, match)
    assert "not yours" in owner.refused(403, f"{match}/resign", {"seat": 2})
    assert owner.post(f"{match}/resign", {"seat": 0})["players"][0]["left"]
    view = play_until(match, owner)
    (game,) = owner.get("/me/games")["games"]
    assert (game["won"], game["table"]["local"]) == (None, True)
    assert (game["table"]["winner"], game["table"]["left"]) == (view["winner"], [0])
    assert owner.get("/me/progress")["played"] == 0
    rematch = owner.post(f"{match}/rematch")["rematch"]["match"]
    assert names(owner.get(f"/matches/{rematch}")) == names(view)
    assert owner.post(f"/matches/{rematch}/resign")["status"] == "abandoned"


@pytest.mark.parametrize(
    ("given", "why"),
    [
        (["Ann", "ann "], "same name"),
        (["Ann", None], "at least two"),
        (["Ann", "CPU 1"], "uses that name itself"),
        (["Ann", " "], "1 to 32 characters"),
        (["Ann", "B\u202eo"], "invisible"),
    ],
    ids=json.dumps,
)
def test_names_for_one_device_are_checked(site, given, why):
    assert why in Client.guest(site).refused(422, "/matches", {"opponent": "local", "names": given})


def test_one_device_gets_no_figures_in_a_game_even_when_one_person_is_left(site):
    owner = Client.guest(site)
    match = owner.create(opponent="local", variant="three_hand", names=["Ann", "Bo", None])
    play_until(match, owner, done=lambda view: view["phase"] == "play")
    owner.post(f"{match}/resign", {"seat": 1})
    assert "until the game is over" in owner.refused(409, f"{match}/games/1/figures")


def test_a_standard_game_under_tournament_muggins_keeps_the_full_review(site):
    player = Client.guest(site)
    match = player.create(opponent="cpu", counting="tournament", target=61)
    view = play_until(match, player, done=lambda view: view["prompt"]["type"] == "count")
    assert (view["prompt"]["in_play"], view["prompt"]["cards"]) == (True, view["pile"])
    assert "0 to 14" in player.refused(
        422, f"{match}/moves", {"prompt": view["prompt"]["id"], "points": 15}
    )
    play_until(match, player)
    review = player.get(f"{match}/games/1/review")
    in_play = [
        one for one in review["decisions"] if one["kind"] == "count" and one["position"]["pile"]
    ]
    assert any(one["loss"] > 0 and one["chosen"] > one["best"] for one in in_play)
    split = review["seats"][0]["split"]
    parts = 0.5 + sum(split["luck"].values()) + sum(split["skill"].values()) + split["stopped"]
    assert (parts, split["stopped"]) == pytest.approx((split["outcome"], 0), abs=1e-6)
