"""deploy/Caddyfile, run on loopback with Caddy's own local certificate. `make https` runs this."""

import os
import ssl
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

import httpx2 as httpx
import psutil
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.support.api import PASSWORD, Client, random_answer, receive
from tests.support.postgres import free_port
from tests.support.site import Site, wait_for

CADDYFILE = Path(__file__).parents[2] / "deploy/Caddyfile"


@contextmanager
def caddy(folder, domain, site):
    plain_port, log = free_port(), folder / "caddy.log"
    # These keep it on loopback and off the usual ports, and stop it asking any authority.
    local = f"\n{{\ndefault_bind 127.0.0.1\nhttp_port {plain_port}\nlocal_certs\n"
    (folder / "Caddyfile").write_text(CADDYFILE.read_text().replace("\n{\n", local, 1))
    environment = {"DOMAIN": domain, "UPSTREAM": f"127.0.0.1:{site.port}", "HOME": str(folder)}
    with (
        log.open("w") as output,
        subprocess.Popen(
            ["caddy", "run"],
            cwd=folder,
            env=environment | {"PATH": os.environ["PATH"]},
            stderr=output,
        ) as process,
    ):
        try:
            wait_for(lambda: process.poll() or "certificate obtained" in log.read_text())
            assert process.poll() is None, log.read_text()
            trust = ssl.create_default_context(cafile=next(folder.rglob("root.crt")))
            yield SimpleNamespace(
                domain=domain, trust=trust, plain_port=plain_port, log=log, pid=process.pid
            )
        finally:
            process.terminate()


@pytest.fixture
def served(tmp_path):
    domain = f"localhost:{free_port()}"
    flags = "--public-url", f"https://{domain}", "--trusted-proxy", "127.0.0.1"
    with Site(tmp_path, None, *flags, limits=True) as site, caddy(tmp_path, domain, site) as proxy:

        def answers():
            with suppress(httpx.ConnectError), visitor(proxy) as browser:
                return browser.get("/healthz").is_success

        wait_for(answers)
        yield site, proxy


def visitor(proxy, address="127.0.0.1"):
    origin = f"https://{proxy.domain}"
    transport = httpx.HTTPTransport(verify=proxy.trust, local_address=address)
    return httpx.Client(base_url=origin, headers={"Origin": origin}, transport=transport)


def stream(proxy, browser, path, origin=None):
    return connect(
        f"wss://{proxy.domain}/api/v1{path}/stream",
        ssl=proxy.trust,
        origin=origin or f"https://{proxy.domain}",
        additional_headers={"Cookie": f"fifteentwo={browser.cookies['fifteentwo']}"},
    )


def test_a_game_is_played_over_a_stream_with_a_secure_cookie(served):
    _, proxy = served
    with visitor(proxy) as browser:
        assert "Secure" in browser.post("/api/v1/guests", json={}).headers["set-cookie"]
        created = browser.post("/api/v1/matches", json={"opponent": "cpu", "cpu": "easy"})
        match = f"/matches/{created.json()['id']}"
        with stream(proxy, browser, match) as table:
            while (view := receive(table)["view"])["status"] == "playing":
                if view["prompt"]:
                    browser.post(f"/api/v1{match}/moves", json=random_answer(view))
        assert view["ending"] == "played"
        with stream(proxy, browser, "/lobby") as lobby:
            assert receive(lobby)
        with pytest.raises(InvalidStatus, match="403"), stream(proxy, browser, match, "null"):
            pass
        private = browser.post("/api/v1/matches", json={"private": True}).json()["id"]
        invitation = browser.get(f"/api/v1/matches/{private}/invite").json()
        assert invitation["url"].startswith(f"https://{proxy.domain}/")


def test_each_visitor_is_known_by_their_own_address_whatever_they_claim(served):
    site, proxy = served
    name = Client.account(site).name

    def log_in(address, password, **headers):
        with visitor(proxy, address) as browser:
            body = {"name": name, "password": password}
            return browser.post("/api/v1/tokens", json=body, headers=headers)

    assert [log_in("127.0.0.2", "a wrong guess").status_code for _ in range(11)][-1] == 429
    assert log_in("127.0.0.2", PASSWORD, **{"X-Forwarded-For": "127.0.0.4"}).status_code == 429
    assert log_in("127.0.0.3", PASSWORD).is_success


def test_plain_http_is_sent_to_https_and_nothing_else_listens(served):
    _, proxy = served
    moved = httpx.get(f"http://localhost:{proxy.plain_port}/rules")
    assert moved.headers["location"] == f"https://{proxy.domain}/rules"
    sockets = psutil.Process(proxy.pid).net_connections("tcp")
    ports = {proxy.plain_port, int(proxy.domain.partition(":")[2])}
    assert {one.laddr for one in sockets if not one.raddr} == {("127.0.0.1", p) for p in ports}


def test_an_error_is_logged_without_the_address_of_the_match(served):
    site, proxy = served
    match = Client.guest(site).create(private=True)
    site.stop()
    with visitor(proxy) as browser:
        answer = browser.get(match, headers={"Referer": f"https://{proxy.domain}{match}"})
    assert answer.status_code == 502
    wait_for(lambda: "connection refused" in proxy.log.read_text())
    assert match.removeprefix("/matches/") not in proxy.log.read_text() + site.log
