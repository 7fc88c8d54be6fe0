"""A database that stalls costs nobody their turn, and holds up as little as it can."""

import json
import signal
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from http.client import HTTPConnection

import psutil
import psycopg
import pytest

from fifteentwo.storage.database.database import STALL_SECONDS
from tests.support.api import random_answer, receive, seat_two
from tests.support.faults import be_impatient
from tests.support.postgres import Postgres
from tests.support.site import Site, wait_for
from tests.support.stalls import overlook_stalls


@contextmanager
def writes_blocked(database):
    if database.startswith("sqlite"):
        with closing(sqlite3.connect(database.removeprefix("sqlite:///"))) as other:
            other.execute("BEGIN IMMEDIATE")
            yield
    else:
        with psycopg.connect(database) as other:
            other.execute("LOCK entries IN EXCLUSIVE MODE")
            yield


def at_the_discard(site, **settings):
    match, first, second = seat_two(site, **settings)
    first.move(match), second.move(match)
    return match, first, second


def seconds_left(view):
    left = datetime.fromisoformat(view["deadline"]) - datetime.fromisoformat(view["now"])
    return left.total_seconds()


def test_a_turn_that_a_stall_cut_short_gets_more_time_and_then_runs_out(tmp_path, database):
    with Site(tmp_path, database) as site, closing(HTTPConnection("127.0.0.1", site.port)) as line:
        match, prompt, late = at_the_discard(site, turn_seconds=300)
        move, deadline = random_answer(prompt.get(match)), late.get(match)["deadline"]
        site.skip(seconds_left(late.get(match)) - 30)
        with late.stream(match) as stream:
            with writes_blocked(database):
                headers = prompt.headers | {"Content-Type": "application/json"}
                line.request("POST", f"/api/v1{match}/moves", json.dumps(move), headers)
                # Once a later request has been answered, the move is being held up.
                late.get("/me")
                time.sleep(STALL_SECONDS + 0.2)
            assert line.getresponse().status in (200, 503)
            site.skip(seconds_left(prompt.post(f"{match}/moves", move)))
            view = receive(stream, lambda message: message["view"]["deadline"] != deadline)["view"]
        assert view["waiting"] == [1]
        # It has a minute from the end of the stall, which was within 30 s of the first deadline.
        assert 30 <= seconds_left(view | {"now": deadline}) <= 60
        site.skip(seconds_left(view))
        # A stall of this machine's own would earn more time again.
        (time_out,) = wait_for(lambda: site.skip(1) or late.events(match, "timed_out"))
        assert (time_out["seat"], time_out["in_a_row"]) == (1, 1)


def test_a_process_that_did_not_see_an_outage_still_allows_for_it(tmp_path, postgres):
    url = postgres.new_database()
    with Site(tmp_path, url, prepare=overlook_stalls) as calm:
        with Site(tmp_path, url) as troubled:
            match, first, _ = at_the_discard(troubled, turn_seconds=300)
            deadline = first.get(match)["deadline"]
            troubled.skip(265), calm.skip(265)
            stopped_at = datetime.fromisoformat(first.get(match)["now"]).timestamp() * 1000
            # A process that is stopped is as much use to its players as a stalled database.
            troubled.process.send_signal(signal.SIGSTOP)
            time.sleep(2)
            troubled.process.send_signal(signal.SIGCONT)
            with psycopg.connect(url, autocommit=True) as admin:
                told = "SELECT 1 FROM counters WHERE name = 'trouble until' AND value > %s"
                wait_for(lambda: admin.execute(told, [stopped_at]).fetchone())
        calm.skip(seconds_left(first.at(calm).get(match)))
        wait_for(lambda: first.at(calm).get(match)["deadline"] != deadline)
        assert first.at(calm).events(match, "timed_out") == []


def test_a_stalled_transaction_holds_up_only_its_own_match(tmp_path, postgres):
    with Site(tmp_path, postgres.new_database()) as site:
        check_only_its_own_match_is_held_up(site)


def check_only_its_own_match_is_held_up(site):
    (held, first, _), *others = (at_the_discard(site) for _ in range(6))
    move = random_answer(first.get(held))
    with psycopg.connect(site.database) as stalled, ThreadPoolExecutor(1) as thread:

        def lock_waits():
            waits = "SELECT pid, waitstart FROM pg_locks WHERE waitstart IS NOT NULL"
            return set(stalled.execute(waits))

        def moves_while_a_write_waits(match, player, _):
            waiting = wait_for(lock_waits)
            assert player.move(match)["discards"]
            return waiting & lock_waits()

        stalled.execute("SELECT 1 FROM turns WHERE match_id = %s FOR UPDATE", [held[9:]])
        stalled.execute("LOCK tokens, counters IN EXCLUSIVE MODE")
        blocked = thread.submit(first.send, "POST", "/guests", {})
        # A write gives up on a lock after two seconds, which may end during any one move.
        assert any(moves_while_a_write_waits(*other) for other in others)
        first.refused(503, f"{held}/moves", move)
        assert blocked.result().status_code == 503
        queued = "SELECT count(*) FROM pg_locks WHERE NOT granted AND relation = 'tokens'::regclass"
        assert stalled.execute(queued).fetchone() == (0,)
    assert first.post(f"{held}/moves", move)["discards"]


@pytest.fixture
def freezable():
    """A PostgreSQL, and a way to stop all its processes while their connections stay open."""
    with Postgres() as server:

        @contextmanager
        def frozen():
            family = [top := psutil.Process(server.pid), *top.children()]
            try:
                for process in family:
                    with suppress(psutil.NoSuchProcess):
                        process.suspend()
                yield
            finally:
                for process in family:
                    with suppress(psutil.NoSuchProcess):
                        process.resume()

        yield server.new_database(), frozen


def test_a_frozen_database_is_given_up_on_and_does_not_stop_the_site_from_ending(
    tmp_path, freezable
):
    url, frozen = freezable
    with Site(tmp_path, url, prepare=be_impatient) as site:
        match, first, second = at_the_discard(site)
        moves = [random_answer(player.get(match)) for player in (first, second)]
        site.process.send_signal(signal.SIGUSR1)
        with frozen():
            first.refused(503, f"{match}/moves", moves[0])
        site.process.send_signal(signal.SIGUSR2)
        wait_for(lambda: first.send("POST", f"{match}/moves", moves[0]).is_success)
        site.process.send_signal(signal.SIGUSR1)
        with frozen():
            second.refused(503, f"{match}/moves", moves[1])
            assert site.stop() == 0
