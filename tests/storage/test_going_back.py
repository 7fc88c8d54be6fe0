"""An earlier state of PostgreSQL is put back under a running site."""

from random import Random

import psycopg
import pytest

from fifteentwo.storage import schema
from tests.support.api import Client, play_until, random_answer, receive, seat_two
from tests.support.site import Site, wait_for


@pytest.fixture(scope="module")
def sites(tmp_path_factory, postgres):
    folder, url = tmp_path_factory.mktemp("going-back"), postgres.new_database()
    with Site(folder, url) as first, Site(folder, url) as second:
        yield first, second


@pytest.fixture
def snapshot(sites):
    """Saves every table, and returns what puts them back without telling any process."""
    with psycopg.connect(sites[0].database, autocommit=True) as admin:

        def save():
            for table in schema.metadata.tables:
                admin.execute(f"CREATE TEMP TABLE saved_{table} AS TABLE {table}")
            return restore

        def restore():
            with admin.transaction():
                for table in schema.metadata.tables:
                    admin.execute(f"DELETE FROM {table}")
                    admin.execute(f"INSERT INTO {table} TABLE saved_{table}")

        yield save


def plays(number):
    return lambda view: len(view["plays"]) == number


def test_a_move_that_follows_lost_moves_is_refused_and_the_game_goes_on_from_earlier(
    sites, snapshot
):
    match, *pair = seat_two(sites[0], target=61)
    earlier = play_until(match, *pair, done=plays(1))
    restore = snapshot()
    mover = pair[play_until(match, *pair, done=plays(4))["waiting"][0]]
    move = random_answer(mover.get(match))
    with mover.stream(match) as stream:
        receive(stream)
        restore()
        mover.refused(409, f"{match}/moves", move)
        assert wait_for(lambda: stream.close_code) == 1012
    assert mover.get(match)["seq"] == earlier["seq"]
    play_until(match, *pair)
    assert mover.at(sites[1]).get(f"{match}/games/1/verification")["verified"]


def test_a_process_notices_another_history_of_the_same_length(sites, snapshot):
    match, first, second = seat_two(sites[0], target=61)
    first.move(match), second.move(match)
    hand, prompt = first.get(match)["hand"], first.get(match)["prompt"]["id"]
    restore = snapshot()
    first.post(f"{match}/moves", {"prompt": prompt, "cards": hand[:2]})
    move = random_answer(second.get(match), Random(1))
    restore()
    first.at(sites[1]).post(f"{match}/moves", {"prompt": prompt, "cards": hand[4:]})

    second.post(f"{match}/moves", move)
    assert first.get(match)["discards"] == hand[4:]
    assert first.events(match) == first.at(sites[1]).events(match)


def test_a_match_and_a_token_that_never_were_are_forgotten(sites, snapshot):
    player = Client.guest(sites[0])
    restore = snapshot()
    match = player.create(opponent="cpu")
    move = random_answer(player.get(match))
    newcomer = Client.guest(sites[0])
    assert newcomer.at(sites[1]).get("/me")["name"] == "Guest"
    newcomer.post("/me/name", {"name": "Nan"})
    wait_for(lambda: newcomer.at(sites[1]).get("/me")["name"] == "Nan")
    restore()
    player.refused(404, f"{match}/moves", move)
    wait_for(lambda: newcomer.at(sites[1]).send("GET", "/me").status_code == 401)

    player.at(sites[1]).get("/me")
    player.send("DELETE", "/tokens/current")
    wait_for(lambda: player.at(sites[1]).send("GET", "/me").status_code == 401)
