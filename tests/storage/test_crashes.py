"""Nothing acknowledged is lost, whatever stops."""

import resource
from random import Random

import psycopg
import pytest

from tests.support.api import Client, fetch, play_until, random_answer, receive, seat_two
from tests.support.crowd import Crowd
from tests.support.faults import never_load_the_engine
from tests.support.postgres import Postgres
from tests.support.site import Site, wait_for
from tests.support.stalls import overlook_stalls


def more_moves(crowd, count):
    goal = len(crowd.acknowledged) + count
    wait_for(lambda: len(crowd.acknowledged) >= goal)


def test_kill_9_under_load(tmp_path, database):
    rng = Random(9)
    with Site(tmp_path, database) as site:
        with Crowd([site], matches=8) as crowd:
            for _ in range(3):
                more_moves(crowd, rng.randrange(10, 60))
                site.kill()
                site.start()
            more_moves(crowd, 10)
        crowd.check_nothing_was_lost()
        for match, player in {match: player for player, match, *_ in crowd.acknowledged}.items():
            player.post(f"{match}/resign")
            assert player.get(f"{match}/games/1/verification")["verified"]


def test_sigterm_drains(tmp_path, database):
    with Site(tmp_path, database) as site:
        match, player, _ = seat_two(site)
        with Crowd([site], matches=4) as crowd, player.stream(match) as stream:
            more_moves(crowd, 20)
            assert site.stop() == 0
            assert wait_for(lambda: stream.close_code) == 1012
        site.start()
        crowd.check_nothing_was_lost()


def test_clocks_and_cpu_turns_resume_after_a_crash(tmp_path, database):
    with Site(tmp_path, database, prepare=never_load_the_engine) as site:
        match, prompt_player, late_player = seat_two(site, turn_seconds=60)
        late_player.move(match), prompt_player.move(match), prompt_player.move(match)
        solo_player = Client.guest(site)
        solo = solo_player.create(opponent="cpu", cpu="hard")
        solo_player.move(solo)
        view = solo_player.get(solo)
        site.kill()
        assert (view["preparing"], view["waiting"]) == (True, [0, 1])

    # On a busy machine the restart can itself count as a stall, which earns a longer turn.
    restarted = Site(tmp_path, database, prepare=overlook_stalls)
    restarted.skip(60)
    with restarted:
        late_player, solo_player = late_player.at(restarted), solo_player.at(restarted)
        (time_out,) = wait_for(lambda: late_player.events(match, "timed_out"))
        assert (time_out["seat"], time_out["in_a_row"]) == (1, 0)
        wait_for(lambda: solo_player.events(solo, "discarded"), 200)


def check_moves_are_refused_until_it_is_back(site, fail, recover):
    match, first, second = seat_two(site)
    move = random_answer(first.get(match))
    with second.stream(match) as stream:
        seq = receive(stream)["view"]["seq"]
        fail()
        for _ in range(3):
            assert "cannot save" in first.refused(503, f"{match}/moves", move)
        assert fetch(f"{site.url}/healthz").status_code == 503
        recover()
        wait_for(lambda: fetch(f"{site.url}/healthz").is_success)
        assert wait_for(lambda: first.send("GET", match).json().get("seq")) == seq
        wait_for(lambda: first.send("POST", f"{match}/moves", move).is_success)
        assert receive(stream, lambda message: message["events"])["events"][0]["type"] == "cut"
    assert play_until(match, first, second, done=lambda view: view["deal"] == 2)


def test_a_full_disk_under_sqlite(tmp_path):
    def allow_bytes(size):
        # A write past this size of file fails, as it does on a full disk.
        resource.prlimit(site.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    with Site(tmp_path) as site:
        check_moves_are_refused_until_it_is_back(
            site, lambda: allow_bytes(4096), lambda: allow_bytes(resource.RLIM_INFINITY)
        )


def test_a_full_disk_under_postgres(tmp_path, postgres):
    fill = """
        CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS
            $$ BEGIN RAISE disk_full; END $$;
        CREATE TRIGGER no_room BEFORE INSERT ON entries EXECUTE FUNCTION no_room();
        CREATE TRIGGER no_room BEFORE INSERT ON player_changes EXECUTE FUNCTION no_room();
    """
    url = postgres.new_database()
    with Site(tmp_path, url) as site, psycopg.connect(url, autocommit=True) as admin:
        check_moves_are_refused_until_it_is_back(
            site,
            lambda: admin.execute(fill),
            lambda: admin.execute("DROP FUNCTION no_room CASCADE"),
        )


@pytest.fixture
def own_postgres():
    with Postgres() as server:
        yield server


def test_postgres_stops_and_starts(tmp_path, own_postgres):
    url = own_postgres.new_database()
    with Site(tmp_path, url) as site, Site(tmp_path, url) as other:
        match, first, second = seat_two(site)
        with second.at(other).stream(match) as stream:
            check_moves_are_refused_until_it_is_back(site, own_postgres.stop, own_postgres.start)
            with Crowd([site, other], matches=4) as crowd:
                more_moves(crowd, 30)
                own_postgres.stop()
                own_postgres.start()
                more_moves(crowd, 30)
            first.post(f"{match}/chat", {"text": "still there?"})
            assert receive(stream, lambda message: "still there?" in str(message["events"]))
        crowd.check_nothing_was_lost()
