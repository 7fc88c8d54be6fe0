"""Who may ask the coach, and when."""

import sqlite3
from contextlib import closing

from tests.support.api import Client, play_deals, play_until, seat_two
from tests.support.site import wait_for


def asked(kind):
    return lambda view: view["prompt"] and view["prompt"]["type"] == kind


def test_a_hint_that_is_followed_is_graded_best(site):
    player = Client.guest(site)
    match = player.create(opponent="cpu")
    assert "your turn" in player.refused(409, f"{match}/hint")
    play_until(match, player, done=asked("discard"))
    hint = player.get(f"{match}/hint")
    assert player.get(f"{match}/games/1/figures")["decisions"] == []
    player.post(f"{match}/moves", {"prompt": hint["prompt"], "cards": hint["cards"]})
    (decision,) = player.get(f"{match}/games/1/figures")["decisions"]
    assert (decision["grade"], decision["win"]) == ("best", hint["win"])
    assert player.get(f"{match}/games/1/figures?after={decision['seq']}")["decisions"] == []
    for route in ("hint", "games/1/figures", "games/1/review"):
        assert Client.guest(site).send("GET", f"{match}/{route}").status_code in (403, 404)


def test_between_people_the_coach_is_silent_until_the_game_is_over(site):
    match, *pair = seat_two(site, target=61, log="detailed")
    play_until(match, *pair, done=asked("play"))
    for player in pair:
        player.refused(403, f"{match}/hint")
        player.refused(409, f"{match}/games/1/figures")
        assert player.send("GET", f"{match}/games/1/review").is_client_error
    play_until(match, *pair)
    review = pair[0].get(f"{match}/games/1/review")
    for seat, player in enumerate(pair):
        own = [each["loss"] for each in review["decisions"] if each["seat"] == seat]
        assert [each["loss"] for each in player.get(f"{match}/games/1/figures")["decisions"]] == own


def test_a_review_is_kept(site):
    player = Client.guest(site)
    match = player.create(opponent="cpu")
    play_deals(match, player, deals=1)
    player.get(f"{match}/games/1/review")
    with closing(sqlite3.connect(site.database.removeprefix("sqlite:///"))) as database, database:
        database.execute("UPDATE reviews SET body = '1' WHERE match_id = ?", [match.split("/")[2]])
    assert player.get(f"{match}/games/1/review") == 1


def test_progress_reviews_old_games_and_adds_them_up(either_site):
    player = Client.guest(either_site)
    matches = [player.create(opponent="cpu") for _ in range(2)]
    for match in matches:
        play_deals(match, player, deals=2)
    wait_for(lambda: not player.get("/me/progress")["pending"], 120)
    progress = player.get("/me/progress")
    seats = [player.get(f"{match}/games/1/review")["seats"][0] for match in matches]
    assert [game["discard"] for game in progress["games"]] == [s["tally"]["discard"] for s in seats]
    assert progress["luck"] == sum(sum(seat["split"]["luck"].values()) for seat in seats)
    assert progress["dealer"]["deals"] == sum(seat["tally"]["dealer"]["deals"] for seat in seats)


def test_study_needs_no_account(site):
    anyone = Client(site)
    assert anyone.get("/study/count?cards=5h5c5djs5s")["total"] == 29
    assert len(anyone.get("/study/discard?cards=556J9K&score=10*-20")["options"]) == 15
    assert anyone.get("/study/pegging?hand=556J&played=Q&role=dealer")["options"][0]["card"] == "5"
    assert "twice" in anyone.refused(422, "/study/count?cards=5h5h5djs5s")
    assert "not a day" in anyone.refused(422, "/study/problems/daily?day=2026-02-30")
    today = anyone.get("/study/problems/daily")
    assert anyone.get(f"/study/problems/daily?day={today['day']}") == today
    assert anyone.get("/study/problems/daily?day=2020-01-01")["cards"] != today["cards"]


def test_study_says_what_it_understood(site):
    anyone = Client(site)
    assert anyone.get("/study/cards?text=cut 6, I kept 3 4 x, threw Q K, led 8, 20-30*") == {
        "cards": ["3", "4", "T", "Q", "K", "6"],
        "starter": "6",
        "discards": ["Q", "K"],
        "played": ["8"],
        "scores": [20, 30],
        "dealer": False,
        "crib": False,
        "notes": ["An x is any ten-card. Here it is taken as 10."],
    }
    count = anyone.get("/study/count?cards=crib: 2c 4c 6c 8c with a Kd cut")
    assert count["understood"] == "Crib: 2♣ 4♣ 6♣ 8♣, with starter K♦"
    asked = "/study/discard?cards=556J9K, their crib"
    assert anyone.get(f"{asked}&default_role=dealer")["understood"].endswith("as pone at 0-0")
    assert "says otherwise" in anyone.refused(422, f"{asked}&role=dealer")
