import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.api import PASSWORD, Client, new_name, play_until, receive, seat_two
from tests.support.forked import take_no_short_cuts
from tests.support.site import Site, run, wait_for


def log_in(site, name, password=PASSWORD, token=None):
    answer = Client(site, token).post("/tokens", {"name": name, "password": password})
    return Client(site, answer["token"], name)


def test_register_log_in_and_log_out(either_site):
    first = Client.account(either_site)
    second = log_in(either_site, first.name.upper())
    assert second.get("/me") == {"name": first.name, "guest": False, "bot": False, "rating": None}
    assert first.send("DELETE", "/tokens/current").status_code == 204
    first.refused(401, "/me")
    assert second.get("/me")["name"] == first.name


def test_a_wrong_password_and_an_unknown_name_get_the_same_answer(either_site):
    visitor, name = Client(either_site), Client.account(either_site).name
    wrong = visitor.refused(401, "/tokens", {"name": name, "password": "not it at all"})
    assert wrong == visitor.refused(401, "/tokens", {"name": new_name(), "password": PASSWORD})


@pytest.mark.parametrize(
    ("name", "same"),
    [("Zoë", "ZOE\u0308"), ("Straße", "STRASSE"), ("Ann", "Ａｎｎ"), ("李\u200d明", "李明")],
)
def test_names_are_unique_whatever_their_case_and_form(either_site, name, same):
    suffix = new_name()[6:]
    assert Client.account(either_site, name + suffix).get("/me")["name"] == name + suffix
    Client(either_site).refused(409, "/accounts", {"name": same + suffix, "password": PASSWORD})


@pytest.mark.parametrize("name", ["", "   ", "x" * 33, "a\u202eb", "a\0b", "\u3164"])
def test_a_name_must_be_visible_and_short(either_site, name):
    detail = Client(either_site).refused(422, "/accounts", {"name": name, "password": PASSWORD})
    assert "name" in detail


def test_changing_the_password_revokes_other_tokens_and_closes_their_streams(either_site):
    match, old, _ = seat_two(either_site, accounts=True)
    old.refused(403, "/me/password", {"password": "not it", "new_password": "a new password"})
    old.refused(422, "/me/password", {"password": PASSWORD, "new_password": "short"})
    with old.stream(match) as stream:
        receive(stream)
        old.post("/me/password", {"password": PASSWORD, "new_password": "a new password"})
        wait_for(lambda: stream.close_code)
    old.refused(401, "/me")
    assert log_in(either_site, old.name, "a new password").get(match)["seat"] == 0


def test_of_several_changes_from_one_password_only_one_is_made(either_site):
    me = Client.account(either_site)

    def change(new):
        return me.send("POST", "/me/password", {"password": PASSWORD, "new_password": new})

    passwords = [f"new password {number}" for number in range(6)]
    with ThreadPoolExecutor(len(passwords)) as threads:
        answers = dict(zip(passwords, threads.map(change, passwords), strict=True))
    (made,) = (new for new in passwords if answers[new].is_success)
    assert log_in(either_site, me.name, made).get("/me")["name"] == me.name


@pytest.mark.parametrize("route", ["/accounts", "/tokens"])
def test_a_guest_who_registers_or_logs_in_keeps_their_games(either_site, route):
    guest = Client.guest(either_site)
    finished, unfinished = guest.create(opponent="cpu"), guest.create(opponent="cpu")
    guest.post(f"{finished}/resign")
    name = new_name() if route == "/accounts" else Client.account(either_site).name
    token = guest.post(route, {"name": name, "password": PASSWORD})["token"]
    player = Client(either_site, token)
    assert player.move(unfinished)["players"][0]["name"] == name
    assert [f"/matches/{game['match']}" for game in player.get("/me/games")["games"]] == [finished]


def test_a_guest_can_take_a_name(either_site):
    match, guest, other = seat_two(either_site)
    guest.post("/me/name", {"name": "<b>Nan</b>"})
    assert other.get(match)["players"][0]["name"] == "<b>Nan</b>"
    Client.account(either_site).refused(403, "/me/name", {"name": "Another"})


def test_my_data_holds_my_games(either_site):
    player = Client.account(either_site)
    match = player.create(opponent="cpu", target=61)
    play_until(match, player)
    data = player.get("/me/data")
    assert data["player"]["name"] == player.name
    assert data["matches"][0]["records"] == [player.get(f"{match}/games/1/record")]


def test_deleting_an_account_resigns_and_leaves_the_opponent_the_game(either_site):
    match, leaver, other = seat_two(either_site, accounts=True, rated=True)
    solo = leaver.create(opponent="cpu")
    leaver.post(f"{match}/chat", {"text": "my phone number"})
    leaver.refused(403, "/me/delete", {"password": "not it"})
    leaver.post("/me/delete", {"password": PASSWORD})
    leaver.refused(401, "/me")
    other.refused(404, solo)
    assert other.get(match)["winner"] == 1
    assert other.get("/me")["rating"]["won"] == 1
    kept = other.send("GET", "/me/data").text
    assert leaver.name not in kept
    assert "my phone number" not in kept
    Client.account(either_site, leaver.name)


def test_the_operator_resets_a_password_and_bans(either_site):
    player, database = Client.account(either_site), ("--database", either_site.database)
    player.get("/me")
    either_site.skip(60)  # The command's clock need not agree with the site's.
    password = run("reset-password", player.name, *database).stdout.split()[-1]
    wait_for(lambda: player.send("GET", "/me").status_code == 401)
    player = log_in(either_site, player.name, password)
    offer = player.post("/matches")["id"]

    assert run("ban", player.name, *database).returncode == 0
    wait_for(lambda: player.send("GET", "/me").status_code == 401)
    visitor = Client(either_site)
    assert "banned" in visitor.refused(403, "/tokens", {"name": player.name, "password": password})
    assert offer not in [match["id"] for match in visitor.get("/lobby")["matches"]]
    run("ban", player.name, "--undo", *database)
    assert log_in(either_site, player.name, password).get("/me")["name"] == player.name


@pytest.fixture
def true_site(tmp_path):
    with Site(tmp_path, prepare=take_no_short_cuts) as running:
        yield running


def test_secrets_are_stored_hashed_and_tokens_expire(true_site):
    site, player = true_site, Client.account(true_site)
    with closing(sqlite3.connect(site.database.removeprefix("sqlite:///"))) as file, file:
        stored = str(file.execute("SELECT * FROM players JOIN tokens ON player_id = id").fetchall())
        mine = "player_id = (SELECT id FROM players WHERE name = ?)"
        file.execute(f"UPDATE tokens SET expires_at = 1 WHERE {mine}", [player.name])
    assert "$argon2id$v=19$m=19456,t=2,p=1$" in stored
    assert player.token not in stored
    assert PASSWORD not in stored
    player.refused(401, "/me")


def test_a_new_account_cannot_look_like_another_or_like_the_cpu(either_site):
    suffix, visitor = new_name()[6:], Client(either_site)
    Client.account(either_site, f"POP{suffix}")
    for name, status, cause in [
        (f"\u0420\u041e\u0420{suffix}", 409, "looks too much like"),
        ("\u0421PU", 422, "different alphabets"),
        ("CPU (Master)", 409, "taken"),
        ("Ann\u17b4", 422, "invisible"),
    ]:
        assert cause in visitor.refused(status, "/accounts", {"name": name, "password": PASSWORD})
    for name in ("\u0421PU", "CPU (Master)", "Ann\u17b4"):
        visitor.refused(422, "/guests", {"name": name})
        Client.guest(either_site).refused(422, "/me/name", {"name": name})


def test_accounts_whose_names_would_now_be_refused_still_log_in(tmp_path):
    released = shutil.copy(Path(__file__).parents[1] / "compatibility/0.1/site.db", tmp_path)
    names = {"\u0421PU": "\u0441pu", "Ann\u17b4": "ann\u17b4", "POP": "pop", "P0P": "p0p"}
    copy = "SELECT ?, ?, ?, password_hash, 0, created_at, seen_at FROM players WHERE name = 'Ann'"
    with closing(sqlite3.connect(released)) as file, file:
        for name, key in names.items():
            file.execute(f"INSERT INTO players {copy}", [key, name, key])
    with Site(tmp_path) as site:
        for name in names:
            assert log_in(site, name).get("/me")["name"] == name
        Client(site).refused(409, "/accounts", {"name": "\u0420\u041e\u0420", "password": PASSWORD})
