import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from websockets.exceptions import InvalidStatus

from fifteentwo.refusals import Refusal
from fifteentwo.web.http import throttle
from tests.support.api import PASSWORD, Client, fetch, new_name, play_until, receive, seat_two
from tests.support.site import Site, wait_for

JSON = {"Content-Type": "application/json"}


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    flags = ("--metrics-token", "watch", "--trusted-proxy", "127.0.0.1")
    with Site(tmp_path_factory.mktemp("guarded"), None, *flags, limits=True) as site:
        yield site


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b" " * 20_000 + b"{}", 413, "16 KB"),
        (b'{"name":' + b"[" * 5000, 422, "nested"),
        (b'{"name": "' + b"[" * 99 + b'"}', 422, "1 to 32 characters"),
        (b'{"name": "\\ud800"}', 422, "name"),
        (b'{"name": ', 422, "not readable JSON"),
        (b'{"name": ' + b"9" * 5000 + b"}", 400, "not readable JSON"),
        (b"\xff\xfe\xfd", 400, "not readable JSON"),
        (b"[]", 422, "JSON object"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_body_gets_a_problem_document(site, body, status, cause):
    detail = Client(site).refused(status, "/guests", method="POST", content=body, headers=JSON)
    assert cause in detail


def test_a_body_of_unstated_length_is_limited_too(site):
    Client(site).refused(413, "/guests", method="POST", content=iter([b" " * 9000] * 3))


@pytest.mark.parametrize("path", ["/matches/%00", "/matches/x/events", "/nowhere"])
def test_odd_addresses_are_not_found(either_site, path):
    Client(either_site).refused(404, path)


def test_a_password_is_never_repeated_back(site):
    body = {"name": new_name(), "password": "hunter2" * 200}
    assert "hunter2" not in Client(site).refused(422, "/accounts", body)


def test_requests_from_other_sites_are_refused(site):
    player = Client.guest(site)
    for headers in [{"Origin": "https://example.org"}, {"Origin": "null"}]:
        player.refused(403, "/matches", {"opponent": "cpu"}, headers=headers)
    player.refused(403, "/guests", {}, headers={"Sec-Fetch-Site": "same-site"})
    assert player.send("POST", "/guests", {}, {"Origin": site.url}).is_success
    with pytest.raises(InvalidStatus, match="403"):
        player.stream("/lobby", origin="https://example.org").__enter__()


def test_forwarded_headers_are_believed_only_from_the_configured_proxy(site, guarded):
    def cookie(site):
        response = Client(site).send("POST", "/guests", {}, {"X-Forwarded-Proto": "https"})
        return {part.strip().lower() for part in response.headers["set-cookie"].split(";")}

    assert cookie(guarded) >= {"httponly", "samesite=lax", "secure"}
    assert "secure" not in cookie(site)


def test_pages_forbid_inline_script_and_other_hosts(site):
    policy = fetch(f"{site.url}/rules").headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "script-src 'self';" in policy
    assert "unsafe" not in policy


def test_metrics_are_not_public(site, guarded):
    assert fetch(f"{site.url}/metrics").status_code == 404
    assert fetch(f"{guarded.url}/metrics").status_code == 401
    match, first, _ = seat_two(guarded)
    first.move(match)
    text = fetch(f"{guarded.url}/metrics", headers={"Authorization": "Bearer watch"}).text
    assert 'fifteentwo_request_seconds_count{route="make_move",status="200"}' in text
    assert match[9:] not in text


def test_metrics_count_the_matches_that_have_ended(guarded):
    match, first, _ = seat_two(guarded)
    first.post(f"{match}/resign")
    line, token = 'matches_ended_total{ending="resigned"} 1.0', {"Authorization": "Bearer watch"}
    wait_for(lambda: line in fetch(f"{guarded.url}/metrics", headers=token).text)


def test_guessing_a_password_is_stopped_without_locking_out_its_owner(guarded):
    name, visitor = Client.account(guarded).name, Client(guarded)
    for _ in range(10):
        visitor.refused(401, "/tokens", {"name": name, "password": "a wild guess"})
    right = {"name": name.upper(), "password": PASSWORD}
    refusal = visitor.send("POST", "/tokens", right)
    assert (refusal.status_code, int(refusal.headers["retry-after"]) > 0) == (429, True)
    assert visitor.send("POST", "/tokens", right, {"X-Forwarded-For": "192.0.2.7"}).is_success


def test_a_club_of_fifty_behind_one_address_can_register_and_play(guarded):
    def play_a_deal(_):
        match, *pair = seat_two(guarded, accounts=True)
        with pair[0].stream(match), pair[1].stream(match):
            return play_until(match, *pair, done=lambda view: view["deal"] == 2)["deal"]

    with ThreadPoolExecutor(25) as pool:
        assert list(pool.map(play_a_deal, range(25))) == [2] * 25


def test_one_player_has_only_so_many_offers_streams_and_messages(guarded):
    match, player, _ = seat_two(guarded)
    for _ in range(10):
        player.create(private=True)
    assert "Cancel one" in player.refused(429, "/matches", {"private": True})

    player.refused(422, f"{match}/chat", {"text": "x" * 301})
    for _ in range(30):
        player.post(f"{match}/chat", {"text": "x" * 300})
    player.refused(429, f"{match}/chat", {"text": "one more"})

    with ExitStack() as stack:
        for _ in range(30):
            receive(stream := stack.enter_context(player.stream(match)))
        with player.stream(match) as one_more:
            assert wait_for(lambda: one_more.close_code) == 4429
        stream.send(" " * 20_000)
        assert wait_for(lambda: stream.close_code) == 1009


def test_requests_are_counted_by_household_and_minute(monkeypatch):
    now, counter = 600.0, throttle.Throttle(enabled=True)
    monkeypatch.setattr(throttle.time, "monotonic", lambda: now)
    first, second = (throttle.address_of({"client": (f"2001:db8::{n}", 1)}) for n in (1, 2))
    for _ in range(throttle.REQUESTS_A_MINUTE):
        counter.request(first)
    with pytest.raises(Refusal, match="too_many_requests"):
        counter.request(second)
    counter.request("192.0.2.1")
    now += 60
    counter.request(second)


def test_a_reader_who_takes_nothing_is_dropped_and_holds_nobody_up(site):
    match, slow, other = seat_two(site)
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    line.connect(("127.0.0.1", site.port))
    with line:
        line.sendall(
            f"GET /api/v1{match}/stream HTTP/1.1\r\nHost: site\r\nUpgrade: websocket\r\n"
            f"Connection: Upgrade\r\nSec-WebSocket-Key: {'A' * 22}==\r\n"
            f"Sec-WebSocket-Version: 13\r\nAuthorization: Bearer {slow.token}\r\n\r\n".encode()
        )
        wait_for(lambda: other.get(match)["players"][0]["connected"])
        ping = b"\x81\x82\0\0\0\0{}"  # Each is answered with a view.
        line.sendall(ping * 10_000)
        wait_for(lambda: not other.get(match)["players"][0]["connected"])
        with other.stream(match) as stream:
            stream.send(json.dumps({"prompt": 2, "entropy": ""}))
            assert receive(stream, lambda message: message["view"]["waiting"] == [0])


def test_a_rematch_can_be_offered_only_so_often(site):
    match, first, second = seat_two(site)
    first.post(f"{match}/resign")
    for _ in range(19):
        first.post(f"{match}/rematch"), first.post(f"{match}/rematch", {"accept": False})
    second.post(f"{match}/rematch"), first.post(f"{match}/rematch", {"accept": False})
    seq = first.get(match)["seq"]
    assert "20 times" in second.refused(429, f"{match}/rematch", {})
    assert first.post(f"{match}/rematch", {"accept": False})["seq"] == seq
