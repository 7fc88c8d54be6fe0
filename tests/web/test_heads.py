"""A request's head is bounded in size and in time, and no address reaches the log."""

import socket

import pytest
from websockets.exceptions import InvalidStatus

from fifteentwo.web.server.heads import LARGEST_HEAD
from tests.support.api import Client, receive, seat_two
from tests.support.faults import hurry_callers
from tests.support.site import Site

START = b"GET /healthz HTTP/1.1\r\nHost: site\r\n"


def exchange(site, request):
    with socket.create_connection(("127.0.0.1", site.port), timeout=20) as line:
        line.sendall(request)
        return line.makefile("rb").read()


def head_of(size):
    return (START + b"Connection: close\r\nX: ").ljust(size - 4, b"x") + b"\r\n\r\n"


@pytest.mark.parametrize(
    "make",
    [
        lambda: head_of(LARGEST_HEAD + 1),
        lambda: head_of(40_000_000),
        lambda: b"GET /" + b"a" * 100_000 + b" HTTP/1.1\r\n\r\n",
        lambda: START + b"X: x\r\n" * 10_000 + b"\r\n",
        lambda: START + b"X: " + b"x" * 100_000,
    ],
    ids=["just over", "40 MB", "address", "many", "endless"],
)
def test_a_large_head_is_refused(site, make):
    answer = exchange(site, make())
    assert answer.startswith(b"HTTP/1.1 431 ")
    assert b'"code":"head_too_large"' in answer


def test_the_limit_is_for_each_head_and_not_for_bodies(site):
    assert exchange(site, head_of(LARGEST_HEAD)).startswith(b"HTTP/1.1 200 ")
    for _ in range(3):
        assert Client(site).send("GET", "/lobby", None, {"X": "x" * 20_000}).is_success
    Client(site).refused(413, "/guests", method="POST", content=b" " * 500_000)


@pytest.fixture(scope="module")
def hurried(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hurried")
    with Site(folder, None, "--log-level", "info", prepare=hurry_callers) as running:
        yield running


def test_a_request_that_stops_halfway_is_cut_off_but_a_stream_is_not(hurried):
    with Client(hurried).stream("/lobby") as stream:
        receive(stream)
        assert exchange(hurried, START) == b""
        assert exchange(hurried, START + b"Content-Length: 9\r\n\r\n{") == b""
        stream.send("{}")
        assert receive(stream)["matches"] == []


def test_a_private_match_is_not_named_in_the_log(hurried):
    match, player, _ = seat_two(hurried)
    with player.stream(match) as stream:
        receive(stream)
    with pytest.raises(InvalidStatus):
        player.stream(match, origin="https://example.org").__enter__()
    with pytest.raises(InvalidStatus):
        player.stream(f"{match}/nowhere").__enter__()
    assert "INFO" in hurried.log
    assert match[9:] not in hurried.log
