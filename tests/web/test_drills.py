"""A player's own mistakes come back as problems."""

import json
from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import func, select

from fifteentwo.site.coaching.mistakes import take_from
from fifteentwo.storage.database.connect import parse_url
from fifteentwo.storage.database.migrate import transaction
from fifteentwo.storage.queries import drills as stored
from fifteentwo.storage.schema import drilled_games, drills, reviews
from tests.support.api import PASSWORD, Client, play_deals, seat_two
from tests.support.drilling import answer_to, due, review_of, reviewed_deals, send
from tests.support.site import Site, wait_for

DAY = 24 * 3600


def database_of(site):
    return transaction(parse_url(site.database), writes=True)


def without_suits(position):
    return position["scores"], [card[0] for card in position["hand"] + position["pile"]]


def mistakes(review, seat=0):
    own = [decision for decision in review["decisions"] if decision["seat"] == seat]
    return [decision for decision in own if decision["grade"] in ("mistake", "blunder")]


def test_each_player_gets_their_own_mistakes_as_soon_as_the_game_is_reviewed(either_site):
    match, *pair = seat_two(either_site)
    play_deals(match, *pair)
    assert pair[0].get("/me/drills") == {"drills": [], "later": 0, "next_due": None}
    review = review_of(pair[0], match)
    for seat, player in enumerate(pair):
        made = [decision["position"] for decision in mistakes(review, seat)]
        posed = [drill["position"] for drill in due(player)]
        assert made and sorted(map(without_suits, posed)) == sorted(map(without_suits, made))
        assert not any(position in made for position in posed)
    theirs = due(pair[1])[0]
    path = f"/me/drills/{theirs['id']}/answers"
    assert "no such drill" in pair[0].refused(404, path, answer_to(theirs, True))
    Client(either_site).refused(401, "/me/drills")


def test_an_older_coachs_review_gives_drills_too(site):
    player = Client.guest(site)
    review = reviewed_deals(player)
    match_id = player.get("/me/games")["games"][0]["match"]
    # The first release's reviews had neither of these.
    del review["objective"]
    for decision in review["decisions"]:
        del decision["findings"]
    with database_of(site) as connection:
        old = reviews.update().values(version=1001, body=json.dumps(review))
        connection.execute(old.where(reviews.c.match_id == match_id))
    assert len(due(player)) == len(mistakes(review)) > 0


def test_the_clocks_moves_and_games_on_one_device_give_none(site):
    player = Client.guest(site)
    match = player.create(opponent="local")
    play_deals(match, player)
    review = review_of(player, match)
    assert mistakes(review) and due(player) == []
    game = stored.ReviewedGame("match", 1, 0, 1)
    assert take_from(json.dumps(review), "player", game)[1]
    for decision in review["decisions"]:
        decision["timed_out"] = True
    assert take_from(json.dumps(review), "player", game) == ("{}", [])


def test_a_drill_comes_back_at_growing_intervals_until_it_is_got_right(tmp_path):
    with Site(tmp_path) as site:
        player = Client.guest(site)
        while not due(player):
            reviewed_deals(player)
        drill = due(player)[0]

        def again():
            return next((each for each in due(player) if each["id"] == drill["id"]), None)

        for wait in (600, DAY, 3 * DAY, 7 * DAY):
            result = send(player, drill, right=False)
            assert not result["right"] and result["reason"]
            listed = player.get("/me/drills")
            assert (listed["later"], listed["next_due"]) == (1, result["due"])
            site.skip(wait - 120)
            assert not again()
            site.skip(120)
            before, drill = drill["position"], again()
            assert without_suits(drill["position"]) == without_suits(before)
        result = send(player, drill, right=True)
        assert (result["right"], result["due"], drill["round"]) == (True, None, 4)
        site.skip(31 * DAY)
        assert not again() and player.get("/me/drills")["later"] == 0


def test_an_answer_counts_once_however_often_it_is_sent(either_site):
    player = Client.guest(either_site)
    reviewed_deals(player)
    drill = due(player)[0]
    path, wrong = f"/me/drills/{drill['id']}/answers", answer_to(drill, right=False)
    with ThreadPoolExecutor(4) as pool:
        first, *others = pool.map(lambda _: player.post(path, wrong), range(4))
    assert others == [first] * 3 and send(player, drill, right=True) == first
    assert first["reason"] == first["options"][-1]["reason"]
    (kept,) = [d for d in player.get("/me/data")["drills"]["drills"] if d["id"] == drill["id"]]
    assert (kept["round"], kept["misses"], kept["last_answer"]) == (1, 1, wrong["cards"])
    # Having just seen the answer, getting it right proves nothing.
    early = send(player, kept, right=True)
    assert (early["right"], early["due"]) == (True, first["due"])


def test_a_miscount_is_counted_again_and_a_bad_answer_is_told_why(site):
    player = Client.guest(site)
    reviewed_deals(player, counting="muggins")
    by_kind = {drill["kind"]: drill for drill in due(player)}
    discard, count = by_kind["discard"], by_kind["count"]
    hand = discard["position"]["hand"]
    for drill, status, body, cause in [
        (discard, 422, {"points": 3}, "two cards"),
        (discard, 422, {"cards": hand[:1]}, "two cards"),
        (discard, 422, {"cards": [hand[0], hand[0]]}, "not one of the choices"),
        (discard, 422, {"cards": ["ZZ", hand[0]]}, "not a card"),
        (discard, 422, {"cards": hand[:2], "points": 3}, "not both"),
        (discard, 409, {"cards": hand[:2], "round": 5}, "round 0"),
        (count, 422, {}, "points"),
    ]:
        path = f"/me/drills/{drill['id']}/answers"
        assert cause in player.refused(status, path, {"round": 0} | body)
    assert discard in due(player)
    result = send(player, count, right=True)
    assert result["right"] and result["best"] == result["chosen"] and count not in due(player)


def test_drills_follow_a_guest_who_logs_in_and_go_with_the_account(either_site):
    account, guest = Client.account(either_site), Client.guest(either_site)
    reviewed_deals(guest)
    send(guest, due(guest)[0], right=False)
    listed, data = guest.get("/me/drills"), guest.get("/me/data")["drills"]
    guest.post("/tokens", {"name": account.name, "password": PASSWORD})
    assert account.get("/me/drills") == listed and account.get("/me/data")["drills"] == data
    assert data["habits"] and account.get("/me/habits")["games"] == 1
    account.post("/me/delete", {"password": PASSWORD})
    with database_of(either_site) as connection:
        for table in (drills, drilled_games):
            left = table.c.match_id == data["drills"][0]["match"]
            assert connection.scalar(select(func.count()).where(left)) == 0


def test_only_the_latest_drills_are_kept(either_site, monkeypatch):
    monkeypatch.setattr(stored, "MOST_DRILLS", 2)
    player = Client.guest(either_site)
    for _ in range(2):
        reviewed_deals(player, counting="muggins")
    latest = player.get("/me/games")["games"][0]["match"]
    with database_of(either_site) as connection:
        results = stored.results.c
        player_id = connection.scalar(select(results.player_id).where(results.match_id == latest))
        for game in stored.undrilled(connection, player_id):
            found = take_from(stored.review_of(connection, game), player_id, game)
            stored.add(connection, player_id, game, *found)
        assert [drill.match_id for drill in stored.of_player(connection, player_id)] == [latest] * 2


def test_habits_are_named_after_five_games_each_with_its_drill(site):
    player = Client.guest(site)
    for games in range(5):
        assert player.get("/me/habits") == {"games": games, "needed": 5, "habits": []}
        reviewed_deals(player, counting="muggins")
    habits = player.get("/me/habits")["habits"]
    assert habits
    for habit in habits:
        examples = player.get(f"/me/drills?habit={habit['id']}")["drills"]
        assert [drill["habit"] for drill in examples] == [habit["id"]] * min(habit["times"], 10)
    assert "habit" in player.refused(422, "/me/drills?habit=whistling")


def test_pegging_and_endgame_problems_need_no_account(site):
    anyone = Client(site)
    wait_for(lambda: anyone.send("GET", "/study/problems/pegging?seed=7").status_code != 503, 120)
    for kind in ("pegging", "endgame"):
        problem = anyone.get(f"/study/problems/{kind}?seed=7")
        assert problem["options"][0]["grade"] == "best"
        assert anyone.get(f"/study/problems/{kind}?seed=7") == problem
        assert anyone.get(f"/study/problems/{kind}?seed=3") != problem
        anyone.refused(422, f"/study/problems/{kind}?seed=-1")
