"""What callers and monitors are told while the engine is crowded or failing."""

import os
import re
import socket
from contextlib import ExitStack

import pytest

from fifteentwo.site.engine_pool.jobs import MOST_FOR_AN_ASKER
from fifteentwo.web.http.throttle import QUESTIONS_A_MINUTE
from tests.support.api import Client, fetch
from tests.support.faults import load_engine_as_told
from tests.support.site import Site, wait_for

STUDY = "/study/discard?cards=556J9K&role=dealer"


@pytest.fixture
def orders(tmp_path):
    """The engine goes on loading until something is written here, and so every question waits."""
    (file := tmp_path / "orders").touch()
    return file


@pytest.fixture
def site(tmp_path, orders):
    env = os.environ | {"ENGINE_ORDERS": str(orders), "FIFTEENTWO_METRICS_TOKEN": "secret"}
    with Site(tmp_path, prepare=load_engine_as_told, env=env) as running:
        yield running


def metric(site, name):
    page = fetch(f"{site.url}/metrics", headers={"Authorization": "Bearer secret"}).text
    return float(re.search(rf"^fifteentwo_{name} (.*)", page, re.MULTILINE)[1])


def health(site):
    answer = fetch(f"{site.url}/healthz")
    return answer.status_code, answer.json()


def leave_waiting(client, path):
    line = socket.create_connection(("127.0.0.1", client.site.port))
    headers = "".join(f"{name}: {value}\r\n" for name, value in client.headers.items())
    line.sendall(f"GET /api/v1{path} HTTP/1.1\r\nHost: test\r\n{headers}\r\n".encode())
    return line


def test_only_the_hog_is_refused_and_hanging_up_gives_up_a_place(site):
    hog, neighbour = Client.guest(site), Client.guest(site)
    figures = f"{hog.create(opponent='cpu')}/games/1/figures"
    with ExitStack() as lines:
        for path in [STUDY, figures] * MOST_FOR_AN_ASKER:
            lines.enter_context(leave_waiting(hog, path))
        wait_for(lambda: metric(site, "analyses_waiting") == 2 * MOST_FOR_AN_ASKER)
        for path in (STUDY, figures):
            assert "You have too many questions" in hog.refused(429, path)
        for other in (neighbour, Client(site)):
            lines.enter_context(leave_waiting(other, STUDY))
        wait_for(lambda: metric(site, "analyses_waiting") == 2 * MOST_FOR_AN_ASKER + 2)
    wait_for(lambda: metric(site, "analyses_waiting") == 0, 10)


def test_one_player_does_not_use_up_the_questions_of_an_address(site):
    hog, neighbour = Client.guest(site), Client.guest(site)
    # The count starts again at each minute, which may happen once along the way.
    answers = (hog.send("GET", "/matches/none/hint") for _ in range(2 * QUESTIONS_A_MINUTE + 1))
    assert any(answer.status_code == 429 for answer in answers)
    assert neighbour.get("/me/progress")["played"] == 0


def test_a_failed_load_and_a_full_cache_are_reported_and_got_over(site, orders):
    assert health(site) == (200, {"status": "ok"})
    orders.write_text("fail")
    assert "could not load" in Client(site).refused(503, STUDY)
    status, problem = health(site)
    assert (status, problem["code"]) == (503, "engine_unavailable")
    assert str(orders) in site.log and str(orders) not in problem["detail"]
    assert (metric(site, "engine_failing"), metric(site, "engine_processes_ready")) == (1, 0)
    assert metric(site, "engine_failures_total") >= 1

    orders.write_text("No space left on device")
    wait_for(lambda: metric(site, "engine_processes_ready"))
    cache = "The engine's cache cannot be written: No space left on device."
    assert health(site) == (200, {"status": "degraded", "cache": cache})
    assert (metric(site, "engine_failing"), metric(site, "engine_cache_failing")) == (0, 1)
    assert "working again" in site.log
