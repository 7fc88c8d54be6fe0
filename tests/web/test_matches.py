import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from fifteentwo import parse_record, verify
from tests.support.api import Client, play_until, random_answer, receive, seat_two
from tests.support.site import wait_for


def in_phase(phase):
    return lambda view: view["phase"] == phase


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "master", "rival"])
def test_a_whole_game_against_each_level_is_recorded_with_its_version(site, level):
    player = Client.guest(site)
    match = player.create(opponent="cpu", cpu=level, counting="muggins", crib_flush=4, target=61)
    view = play_until(match, player)
    assert (view["scores"][view["winner"]], view["deadline"]) == (61, None)
    record = parse_record(player.send("GET", f"{match}/games/1/record").content)
    verify(record)
    assert (record.players[1].cpu, record.commitment) == (level, view["commitment"])
    assert record.players[1].version >= 1
    assert not [e for e in player.events(match, "pegged") if is_the_cpus_mistake(e)]


def is_the_cpus_mistake(pegged):
    return pegged["seat"] == 0 and pegged["reason"] in ("over_count", "false_call")


def test_the_example_bot_plays_a_game(site):
    bot = Path(__file__).parents[2] / "examples/bot.py"
    said = subprocess.check_output([sys.executable, bot, site.url], text=True, timeout=120)
    assert "121" in said.splitlines()[-1]


def test_default_settings(either_site):
    settings = Client.account(either_site).post("/matches")["settings"]
    expected = {"opponent": "human", "cpu": "medium", "turn_seconds": 300, "log": "basic"}
    assert settings.items() >= expected.items()


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"turn_seconds": 9}, "turn_seconds"),
        ({"turn_seconds": 259201}, "turn_seconds"),
        ({"best_of": 2}, "best_of"),
        ({"best_of": True}, "best_of"),
        ({"cpu": "grandmaster"}, "cpu"),
        ({"colour": "red"}, "colour"),
        ({"rated": True, "opponent": "cpu"}, "two people"),
        ({"rated": True, "target": 61}, "standard rules"),
    ],
)
def test_bad_settings_are_named(site, settings, cause):
    assert cause in Client.guest(site).refused(422, "/matches", settings)


def test_a_repeat_changes_nothing_and_other_answers_are_refused(either_site):
    match, first, second = seat_two(either_site)
    play_until(match, first, second, done=in_phase("discard"))
    mine, theirs, moves = first.get(match), second.get(match), f"{match}/moves"
    prompt, hand = mine["prompt"]["id"], mine["hand"]
    first.refused(409, moves, {"prompt": theirs["prompt"]["id"], "cards": hand[:2]})
    for illegal in (hand[:1], hand[:3], [hand[0]] * 2, theirs["hand"][:2], ["1Z", "5H"]):
        first.refused(422, moves, {"prompt": prompt, "cards": illegal})
    first.refused(422, moves, {"prompt": prompt, "card": hand[0]})
    assert first.get(match)["seq"] == mine["seq"]

    first.post(moves, {"prompt": prompt, "cards": hand[:2]})
    assert second.get(match)["prompt"] == theirs["prompt"]
    seq = second.move(match)["seq"]
    assert first.post(moves, {"prompt": prompt, "cards": hand[1::-1]})["seq"] == seq
    first.refused(409, moves, {"prompt": prompt, "cards": hand[2:4]})
    second.refused(409, moves, {"prompt": prompt, "cards": hand[:2]})


def test_guests_play_by_invitation_only(either_site):
    guest, visitor = Client.guest(either_site), Client(either_site)
    public = Client.account(either_site).create()
    assert "Log in" in guest.refused(403, "/matches", {})
    assert "Log in" in guest.refused(403, f"{public}/join", {})
    visitor.refused(401, f"{public}/join", {})

    private = guest.create(private=True)
    assert private[9:] not in visitor.send("GET", "/lobby").text
    invitation = guest.get(f"{private}/invite")
    assert invitation["url"] == either_site.url + private
    assert "<svg" in guest.send("GET", invitation["qr"].removeprefix("/api/v1")).text
    assert Client.guest(either_site, name="Nan").post(f"{private}/join")["seat"] == 1
    for path in (private, f"{private}/events", f"{private}/invite"):
        assert visitor.refused(404, path) == visitor.refused(404, "/matches/" + "0" * 24)


def test_the_lobby_is_pushed_as_matches_open_and_go(either_site):
    host = Client.account(either_site)

    def offers(page):
        return [match for match in page["matches"] if match["host"] == host.name]

    with Client(either_site).stream("/lobby") as lobby:
        for action, status in [("cancel", "abandoned"), ("cpu", "playing")]:
            match = host.create(turn_seconds=60)
            assert offers(receive(lobby, offers))[0]["settings"]["turn_seconds"] == 60
            Client.account(either_site).refused(403, f"{match}/{action}", {})
            assert host.post(f"{match}/{action}")["status"] == status
            receive(lobby, lambda page: not offers(page))


def test_of_people_joining_at_once_exactly_one_gets_the_seat(either_site):
    match = Client.account(either_site).create()
    rivals = [Client.account(either_site) for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        answers = pool.map(lambda rival: rival.send("POST", f"{match}/join", {}), rivals)
    assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409]


def test_a_stream_resumes_with_no_event_lost_or_doubled(either_site):
    match, first, second = seat_two(either_site, target=61)
    heard, view = [], first.get(match)
    while view["status"] == "playing":
        with first.stream(match, after=len(heard)) as stream:
            first.move(match), second.move(match)
            heard += receive(stream)["events"]
        first.move(match)
        view = second.move(match)
    with first.stream(match, after=len(heard)) as stream:
        heard += receive(stream)["events"]
    assert heard == first.events(match)
    assert [event["seq"] for event in heard] == list(range(1, view["seq"] + 1))


def test_moves_travel_over_the_stream_and_presence_is_shown(either_site):
    match, first, second = seat_two(either_site)
    with first.stream(match) as mine:
        view = receive(mine)["view"]
        assert [player["connected"] for player in view["players"]] == [True, False]
        with second.stream(match) as theirs:
            receive(mine, lambda message: message["view"]["players"][1]["connected"])
            mine.send(json.dumps(random_answer(view)))
            receive(theirs, lambda message: message["view"]["waiting"] == [1])
        receive(mine, lambda message: not message["view"]["players"][1]["connected"])
        for nonsense, status in [("{", 422), (b"\xff", 422), ('{"prompt": 9, "card": "5H"}', 409)]:
            mine.send(nonsense)
            assert receive(mine, lambda m: "problem" in m)["problem"]["status"] == status


def test_a_stream_that_will_never_be_allowed_says_why(site):
    match, *_ = seat_two(site)
    for client, after, code in [(Client(site), 0, 4404), (Client(site, "x"), 0, 4401)]:
        with client.stream(match, after) as stream:
            assert wait_for(lambda stream=stream: stream.close_code) == code


def test_spectators_watch_but_neither_move_nor_overhear(either_site):
    match, first, second = seat_two(either_site, accounts=True)
    spectator = Client.account(either_site)
    for _ in range(2):
        first.post(f"{match}/chat", {"text": " <i>good\nluck</i>", "key": "once"})
    assert [event["text"] for event in second.events(match, "chat")] == ["<i>good luck</i>"]
    assert "luck" not in str(spectator.events(match))
    assert spectator.get(match)["seat"] is None
    for action, body in [("moves", {"prompt": 1, "entropy": ""}), ("resign", {}), ("rematch", {})]:
        spectator.refused(403, f"{match}/{action}", body)


def test_a_rematch_needs_both(either_site):
    match, first, second = seat_two(either_site, best_of=3)
    first.refused(409, f"{match}/rematch", {})
    assert first.post(f"{match}/resign")["winner"] == 1
    assert first.post(f"{match}/rematch")["rematch"] == {"offered_by": 0, "match": None}
    assert second.post(f"{match}/rematch", {"accept": False})["rematch"] is None
    second.post(f"{match}/rematch")
    again = second.get(f"/matches/{first.post(f'{match}/rematch')['rematch']['match']}")
    assert (again["status"], again["settings"]["best_of"]) == ("playing", 3)


def test_games_awaiting_my_move_come_first(either_site):
    player = Client.guest(either_site)
    solo, waiting = player.create(opponent="cpu"), player.create(private=True)
    listed = [(f"/matches/{m['id']}", m["my_turn"]) for m in player.get("/me/matches")["matches"]]
    assert listed == [(solo, True), (waiting, False)]


def test_a_finished_game_is_its_players_until_they_share_it(either_site):
    match, first, second = seat_two(either_site, accounts=True, best_of=3, target=61)
    game, outsider = f"{match}/games/1", Client(either_site)
    first.refused(409, f"{game}/record")
    play_until(match, first, second, done=lambda view: view["game"] == 2)
    first.refused(409, f"{match}/games/2/record")
    first.refused(404, f"{match}/games/3/record")
    outsider.refused(403, f"{game}/record")
    key = first.post(f"{game}/share")["key"]
    outsider.refused(403, f"{game}/record?key=wrong")
    outsider.refused(403, f"{match}/games/2/record?key={key}")
    record = outsider.get(f"{game}/record?key={key}")
    assert record == second.get(f"{game}/record")
    assert outsider.get(f"{game}/verification?key={key}")["verified"]
    last = outsider.get(f"{game}/replay?key={key}")["steps"][-1]
    assert last["table"]["scores"] == record["result"]["scores"]


def test_history_is_paged(either_site):
    player = Client.guest(either_site)
    ids = [player.post(f"{player.create(opponent='cpu')}/resign")["id"] for _ in range(53)]
    first = player.get("/me/games")
    second = player.get(f"/me/games?before={first['next']}")
    assert (len(first["games"]), second["next"]) == (50, None)
    assert sorted(game["match"] for game in first["games"] + second["games"]) == sorted(ids)


def test_a_rated_match_counts_once(either_site):
    match, loser, winner = seat_two(either_site, accounts=True, rated=True)
    for _ in range(2):
        loser.post(f"{match}/resign")
    won, lost = winner.get("/me")["rating"], loser.get("/me")["rating"]
    assert (won["played"], won["won"], lost["played"], lost["won"]) == (1, 1, 1, 0)
    assert won["rating"] > 1500 > lost["rating"]
    assert won["provisional"]
    changes = [{"before": 1500, "after": rating["rating"]} for rating in (lost, won)]
    assert winner.get(f"{match}/rating-changes")["changes"] == changes
    assert [p.get("/me/games")["games"][0]["rating_change"] for p in (loser, winner)] == changes
    names = [player["name"] for player in Client(either_site).get("/leaderboard")["players"]]
    assert names.index(winner.name) < names.index(loser.name)
    (record,) = winner.get("/me/opponents")["opponents"]
    assert (record["name"], record["won"], record["lost"]) == (loser.name, 1, 0)


def test_a_brief_stream_gives_the_same_events_and_turns_with_fewer_views(either_site):
    match, first, second = seat_two(either_site, counting="muggins", target=61, best_of=3)
    with first.stream(match) as whole, first.stream(match, brief=True) as brief:
        views = 0
        receive(whole), receive(brief)
        for _ in range(150):
            if not (waiting := first.get(match)["waiting"]):
                break
            (first, second)[waiting[0]].move(match)
            full, short = (receive(each, lambda m: m["events"]) for each in (whole, brief))
            assert short["events"] == full["events"]
            views += "view" in short
            begins_or_ends = {"cut", "game_ended"} & {event["type"] for event in full["events"]}
            assert ("view" in short) == bool(begins_or_ends)
            for field in short.get("turn", {}).keys() - {"now"}:
                assert short["turn"][field] == full["view"][field]
    assert views > 2


def test_moves_sent_ahead_on_a_stream_are_answered_in_order(site):
    match, first, second = seat_two(site)
    second.move(match)
    with first.stream(match) as stream:
        for message in ({"prompt": 1, "entropy": "x"}, {"prompt": 1, "entropy": "y"}, {}):
            stream.send(json.dumps(message))
        _, moved, refused, pinged = (receive(stream) for _ in range(4))
    assert moved["view"]["phase"] == "discard"
    assert refused["problem"]["code"] == "prompt_closed"
    assert (pinged["events"], pinged["view"]["seq"]) == ([], moved["view"]["seq"])
