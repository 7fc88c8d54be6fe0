"""Games from a set score or from a move of another game, and moves that are checked first."""

import json

import pytest

from fifteentwo.rules import RecordError, parse_record, verify
from fifteentwo.rules.fair_deal import FairDeal
from tests.support.api import Client, play_deals, play_until, seat_two
from tests.support.site import run, wait_for


def reach(match, player, phase):
    return play_until(match, player, done=lambda view: view["prompt"] and view["phase"] == phase)


@pytest.mark.parametrize(
    ("either_site", "first_deal", "dealers"),
    [("sqlite", "cut", {0, 1}), ("sqlite", "mine", {0}), ("postgres", "theirs", {1})],
    indirect=["either_site"],
)
def test_a_game_from_a_score_is_played_recorded_and_left_out_of_statistics(
    either_site, first_deal, dealers
):
    me = Client.account(either_site)
    match = me.create(opponent="cpu", start=[112, 105], first_deal=first_deal)
    assert me.get(match)["scores"] == [112, 105]
    view = reach(match, me, "discard")
    assert view["scores"] == [112, 105] and view["dealer"] in dealers
    assert max(play_until(match, me)["scores"]) == 121

    record = me.get(f"{match}/games/1/record")
    assert (record["version"], record["settings"]["start"]) == (2, [112, 105])
    verify(parse_record(json.dumps(record)))
    record["settings"]["start"] = [111, 105]
    with pytest.raises(RecordError, match="the moves score"):
        verify(parse_record(json.dumps(record)))
    wait_for(lambda: me.send("GET", f"{match}/games/1/review").is_success)
    assert me.get(f"{match}/games/1/review")["decisions"][0]["position"]["scores"][0] in (112, 105)
    assert [game["set_start"] for game in me.get("/me/games")["games"]] == [True]
    assert me.get("/me/progress")["played"] == me.get("/me/rival")["pending"] == 0
    assert me.get("/me/opponents")["opponents"] == []


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"opponent": "human", "private": True}, "start cannot go with opponent"),
        ({"variant": "partners"}, "start cannot go with variant"),
        ({"best_of": 3}, "start cannot go with best_of"),
        ({"target": 61}, "start cannot go with target"),
        ({"start": None, "first_deal": "mine"}, "first_deal cannot go with start"),
        ({"start": [121, 0]}, "start"),
        ({"start": [-1, 0]}, "start"),
        ({"start": [5]}, "start"),
    ],
)
def test_a_start_that_makes_no_sense_is_refused(site, settings, named):
    body = {"opponent": "cpu", "start": [100, 61]} | settings
    assert named in Client.guest(site).refused(422, "/matches", body)


@pytest.mark.parametrize("counting", ["auto", "muggins"])
def test_playing_on_from_any_decision_gives_the_position_that_the_review_shows(
    site, counting, tmp_path
):
    me = Client.guest(site)
    play_deals(match := me.create(opponent="cpu", start=[25, 20], counting=counting), me, deals=2)
    game = f"{match}/games/1"
    for decision in me.get(f"{game}/review")["decisions"][:8]:
        body = {"step": decision["step"], "cpu": "easy"}
        again = f"/matches/{me.post(f'{game}/play-on', body)['id']}"
        me.move(again)
        view, position = me.get(again), decision["position"]
        assert view["prompt"]["type"] == decision["kind"]
        assert (view["dealer"] == 0) == position["dealer"]
        assert [
            {"card": one["card"], "mine": not one["seat"]} for one in view["plays"]
        ] == position["plays"]
        for part in ("scores", "hand", "starter", "count"):
            assert view[part] == position[part]
        me.post(f"{again}/resign")
        graded = me.get(f"{again}/games/1/review")["decisions"]
        assert [one for one in graded if one["seat"] == 0] == []
    (file := tmp_path / "record.json").write_text(json.dumps(me.get(f"{again}/games/1/record")))
    assert "0 deals follow" in (said := run("verify", file).stdout) and "another game" in said
    assert me.get(f"{again}/games/1/verification")["verified"]
    for step in (0, 10**5):
        assert "not a player's move" in me.refused(422, f"{game}/play-on", {"step": step})
    Client.guest(site).refused(403, f"{game}/play-on", {"step": 1})


def test_playing_on_from_a_deal_that_stopped_early_turns_up_its_true_starter(site):
    me = Client.guest(site)
    me.move(match := me.create(opponent="cpu", cpu="easy"))
    me.post(f"{match}/resign")
    record = me.get(f"{match}/games/1/record")
    again = f"/matches/{me.post(f'{match}/games/1/play-on', {'step': 1})['id']}"
    view = play_until(again, me, done=lambda view: view["starter"])
    assert view["starter"] == FairDeal(record["secret"], tuple(record["cuts"])).shuffle(1)[12].code


def test_a_checked_move_is_graded_but_not_made_and_marks_its_game(either_site):
    me = Client.guest(either_site)
    view = reach(match := me.create(opponent="cpu", best_of=3, target=61), me, "discard")
    wait_for(lambda: me.send("GET", f"{match}/hint").is_success)
    hint, asked = me.get(f"{match}/hint"), {"prompt": view["prompt"]["id"]}
    assert "%" not in hint["plain"]
    me.refused(422, f"{match}/check", asked | {"cards": view["hand"][:3]})
    assert not me.get(match)["assisted"]
    assert me.post(f"{match}/check", asked | {"cards": hint["cards"]})["grade"] == "best"
    after = me.get(match)
    assert after["assisted"] and (after["hand"], after["prompt"]) == (view["hand"], view["prompt"])
    play_until(match, me, done=lambda view: view["game"] == 2)
    me.post(f"{match}/resign")
    assert [game["assisted"] for game in me.get("/me/games")["games"]] == [False, True]
    assert parse_record(json.dumps(me.get(f"{match}/games/1/record"))).assisted


def test_no_move_is_checked_between_people(site):
    match, host, other = seat_two(site)
    view = play_until(match, host, other, done=lambda view: view["phase"] == "discard")
    body = {"prompt": view["prompt"]["id"], "cards": view["hand"][:2]}
    assert "no hints" in host.refused(403, f"{match}/check", body)
