"""Which games Rival studies on a site, and what becomes of its model."""

import base64

import pytest
from sqlalchemy import func, select

from fifteentwo import Play, parse_record, replay
from fifteentwo.engine.levels.master import EQUAL_VALUE
from fifteentwo.engine.rival.model import Model, picture_from
from fifteentwo.engine.search.pegging import PlaySearch
from fifteentwo.engine.search.pictures import GENERAL
from fifteentwo.storage.database.connect import parse_url
from fifteentwo.storage.database.migrate import transaction
from fifteentwo.storage.queries import rival as stored
from fifteentwo.storage.schema import players, rival_models
from tests.support.api import PASSWORD, Client, new_name, play_deals, play_until, seat_two
from tests.support.site import wait_for


def finish(player, level="easy"):
    match = player.create(opponent="cpu", cpu=level, target=61)
    play_until(match, player)
    return match


def report(player):
    """What Rival says once it has nothing left to study."""
    return wait_for(lambda: (said := player.get("/me/rival"))["pending"] == 0 and said, 200)


def model_of(player):
    report(player)
    return base64.b64decode(player.get("/me/data")["rival"]["model"])


def record_of(player, match):
    return parse_record(player.send("GET", f"{match}/games/1/record").content)


def fitted_to(player, *matches):
    model = Model()
    for match in matches:
        model = model.after_record(record_of(player, match), 0)
    return model.to_bytes()


def database_of(site, writes=False):
    return transaction(parse_url(site.database), writes=writes)


def id_of(player):
    with database_of(player.site) as connection:
        return connection.scalar(select(players.c.id).where(players.c.name == player.name))


def test_it_studies_only_this_players_finished_games_against_the_cpu(either_site):
    between_people, player, other = seat_two(either_site, target=61)
    play_until(between_people, player, other)
    finish(other)
    going_on = player.create(opponent="cpu")
    play_until(going_on, player, done=lambda view: view["deal"] == 3)
    assert player.get("/me/rival") == {"games": 0, "pending": 0, "noticed": []}
    assert player.get("/me/data")["rival"] is None

    first = finish(player)
    assert model_of(player) == fitted_to(player, first)
    second = finish(player, "medium")
    assert model_of(player) == fitted_to(player, first, second)
    assert report(player)["games"] == 2


def test_playing_rival_starts_the_study(site):
    player = Client.guest(site)
    for _ in range(3):
        finish(player)
    assert player.get("/me/data")["rival"] is None
    play_until(
        player.create(opponent="cpu", cpu="rival"), player, done=lambda view: view["starter"]
    )
    assert wait_for(lambda: player.get("/me/data")["rival"], 200)["games"] == 3


def test_it_plays_by_the_model(site):
    def is_best(move, view, picture):
        search = PlaySearch(view, "win", picture, quick=True)
        values = {card.rank: search.worth(card.rank)[0] for card in view.legal}
        return values[move.card.rank] >= max(values.values()) - EQUAL_VALUE

    player, unlike_master = Client.guest(site), 0
    for _ in range(10):
        finish(player)
    for _ in range(3):
        picture = picture_from(model_of(player))
        for step in replay(record_of(player, finish(player, "rival"))):
            if isinstance(step.action, Play) and step.action.seat == 1:
                assert is_best(step.action, step.before.view(1), picture)
                unlike_master += not is_best(step.action, step.before.view(1), GENERAL)
    assert unlike_master


def test_it_forgets_and_starts_again_with_the_next_game(either_site):
    player = Client.guest(either_site)
    finish(player)
    assert report(player)["games"] == 1
    finish(player)
    for _ in range(2):
        assert player.send("DELETE", "/me/rival").status_code == 204
    assert player.get("/me/rival") == {"games": 0, "pending": 0, "noticed": []}
    assert player.get("/me/data")["rival"] is None
    assert len(player.get("/me/games")["games"]) == 2
    later = finish(player)
    assert model_of(player) == fitted_to(player, later)


def test_an_account_takes_in_a_guests_games_but_not_those_forgotten(either_site):
    account, guest = Client.account(either_site), Client.guest(either_site, name=new_name())
    guest_id, own = id_of(guest), finish(account)
    report(account)
    finish(guest)
    guest.send("DELETE", "/me/rival")
    inherited = finish(guest)
    report(guest)
    guest.post("/tokens", {"name": account.name, "password": PASSWORD})
    assert model_of(account) == fitted_to(account, own, inherited)

    account_id = id_of(account)
    account.post("/me/delete", {"password": PASSWORD})
    with database_of(either_site) as connection:
        left = rival_models.c.player_id.in_([guest_id, account_id])
        assert connection.scalar(select(func.count()).where(left)) == 0


@pytest.mark.parametrize("meanwhile", ["studied", "forgotten", "another game"])
def test_a_model_made_from_stale_facts_is_not_kept(either_site, meanwhile):
    player = Client.account(either_site)
    for _ in range(2):
        play_deals(player.create(opponent="cpu"), player, deals=1)
    player_id = id_of(player)
    with database_of(either_site, writes=True) as connection:
        first, second = stored.unstudied(connection, player_id, 5)
        if meanwhile == "forgotten":
            stored.forget(connection, player_id)
        else:
            game = first if meanwhile == "studied" else second
            stored.keep(connection, player_id, [game], stored.Learned(1, "[]", b"earlier"))
        before = stored.learned(connection, player_id), stored.unstudied(connection, player_id, 5)
        stored.keep(connection, player_id, [first], stored.Learned(1, "[]", b"stale"))
        after = stored.learned(connection, player_id), stored.unstudied(connection, player_id, 5)
    assert after == before
    assert bool(before[0]) == (meanwhile != "forgotten")


def test_only_a_player_can_ask_or_make_it_forget(site):
    for method in ("GET", "DELETE"):
        Client(site).refused(401, "/me/rival", method=method)
