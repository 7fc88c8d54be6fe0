"""Two processes on one PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor

import psutil
import psycopg
import pytest

from tests.support.api import Client, play_until, random_answer, receive, seat_two
from tests.support.crowd import Crowd
from tests.support.site import COMMAND, Site, wait_for
from tests.support.stalls import overlook_stalls


@pytest.fixture(scope="module")
def sites(tmp_path_factory, postgres):
    folder, url = tmp_path_factory.mktemp("sites"), postgres.new_database()
    together = [Site(folder, url, prepare=overlook_stalls).launch() for _ in range(2)]
    try:
        yield [site.ready() for site in together]
    finally:
        for site in together:
            site.stop()
    assert "Traceback" not in "".join(site.log for site in together)


def at_once(*requests):
    with ThreadPoolExecutor(len(requests)) as pool:
        answers = pool.map(lambda request: request[0].send("POST", *request[1:]), requests)
    return [answer.status_code for answer in answers]


def test_processes_that_start_together_migrate_once(sites):
    with psycopg.connect(sites[0].database) as database:
        assert database.execute("SELECT count(*) FROM alembic_version").fetchone() == (1,)


def test_the_lobby_moves_chat_and_presence_cross_over(sites):
    host, friend = Client.account(sites[0]), Client.account(sites[1])
    with friend.stream("/lobby") as lobby:
        receive(lobby)
        match = host.create(target=61)
        receive(lobby, lambda page: match[9:] in str(page))
    with host.stream(match) as stream:
        friend.post(f"{match}/join")
        with friend.stream(match):
            heard = []

            def listen_until(wanted):
                return receive(stream, lambda m: heard.extend(m["events"]) or wanted(m["view"]))

            listen_until(lambda view: view["players"][1] and view["players"][1]["connected"])
            friend.post(f"{match}/chat", {"text": "hello"})
            play_until(match, host, friend)
            listen_until(lambda view: view["status"] == "finished")
        listen_until(lambda view: not view["players"][1]["connected"])
    assert heard == host.events(match)
    assert "hello" in str(heard)


def test_of_two_conflicting_moves_exactly_one_takes_effect(sites):
    for _ in range(10):
        match, first, second = seat_two(sites[0])
        view = play_until(match, first, second, done=lambda v: v["phase"] == "discard")
        player = (first, second)[view["seat"]]
        twins = [player.at(site) for site in sites]
        twins[1].get(match)
        moves = [{"prompt": view["prompt"]["id"], "cards": view["hand"][n : n + 2]} for n in (0, 2)]
        statuses = at_once(*((twins[n], f"{match}/moves", moves[n]) for n in (0, 1)))
        assert sorted(statuses) == [200, 409]
        for twin in twins:
            assert twin.get(match)["discards"] == moves[statuses.index(200)]["cards"]


def test_two_players_who_move_at_once_both_succeed(sites):
    for _ in range(10):
        match, first, second = seat_two(sites[0])
        pair = first, second.at(sites[1])
        moves = [(player, f"{match}/moves", random_answer(player.get(match))) for player in pair]
        assert at_once(*moves) == [200, 200]
        assert first.get(match)["phase"] == "discard"


def test_of_two_joins_exactly_one_takes_effect(sites):
    for _ in range(10):
        match = Client.guest(sites[0]).create(private=True)
        statuses = at_once(*((Client.guest(site), f"{match}/join", {}) for site in sites))
        assert sorted(statuses) == [200, 409]


def test_a_time_out_happens_once(sites):
    tables = [seat_two(sites[n % 2], turn_seconds=60) for n in range(10)]
    for match, first, second in tables:
        second.move(match), first.move(match), first.move(match)
    for site in sites:
        site.skip(60)
    for match, first, _ in tables:
        (time_out,) = wait_for(lambda m=match, p=first: p.events(m, "timed_out"))
        assert (time_out["seat"], time_out["in_a_row"]) == (1, 1)


def test_two_resignations_at_once_are_rated_once(sites):
    match, first, second = seat_two(sites[0], accounts=True, rated=True)
    statuses = at_once((first, f"{match}/resign", {}), (second.at(sites[1]), f"{match}/resign", {}))
    assert sorted(statuses) == [200, 409]
    ratings = [player.get("/me")["rating"] for player in (first, second)]
    assert sorted((rating["played"], rating["won"]) for rating in ratings) == [(1, 0), (1, 1)]


def test_logging_out_reaches_the_other_process(sites):
    player = Client.account(sites[0])
    player.at(sites[1]).get("/me")
    player.send("DELETE", "/tokens/current")
    wait_for(lambda: player.at(sites[1]).send("GET", "/me").status_code == 401)


def test_one_carries_on_when_the_other_is_killed(sites):
    with Crowd(sites, matches=6) as crowd:
        wait_for(lambda: len(crowd.acknowledged) > 50)
        sites[0].kill()
        so_far = len(crowd.acknowledged)
        wait_for(lambda: len(crowd.acknowledged) > so_far + 30)
    sites[0].start()
    crowd.check_nothing_was_lost()


def test_workers_share_one_port_and_end_with_their_parent(tmp_path, postgres):
    with Site(tmp_path, postgres.new_database(), "--workers", "2", command=COMMAND) as site:
        with Crowd([site], matches=4) as crowd:
            wait_for(lambda: len(crowd.acknowledged) > 50)
        crowd.check_nothing_was_lost()
        assert site.stop() == 0
        site.start()
        family = psutil.Process(site.process.pid).children(recursive=True)
        site.kill()
        wait_for(lambda: not any(map(is_alive, family)))
        assert len(family) >= 2


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_the_lobby_shows_a_host_who_waits_in_the_other_process(sites):
    host = Client.account(sites[0])
    match = host.create()

    def connected(page):
        return [offer["host_connected"] for offer in page["matches"] if offer["host"] == host.name]

    with Client(sites[1]).stream("/lobby") as lobby:
        with host.stream(match):
            assert receive(lobby, lambda page: connected(page) == [True])
        assert receive(lobby, lambda page: connected(page) == [False])
