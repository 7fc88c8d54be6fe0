"""What `fifteentwo check` says of a running site, its public address and its mail."""

import os
import ssl
from datetime import datetime

import httpx2 as httpx
import pytest
import trustme
from aiosmtpd.smtp import AuthResult

from fifteentwo.checks import mail, visit
from fifteentwo.web.server import last_start
from fifteentwo.web.server.config import read_config
from tests.support.checking import SECRET, check, check_printing
from tests.support.couriers import MailServer
from tests.support.postgres import free_port
from tests.support.proxy import Proxy
from tests.support.site import Site

AUTHORITY = trustme.CA()
SENDER = ("--mail-from", "crib@example.org")


def certificate(name="127.0.0.1", authority=AUTHORITY, **dates):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert(name, **dates).configure_cert(context)
    return context


@pytest.fixture(autouse=True)
def trusting(monkeypatch):
    with AUTHORITY.cert_pem.tempfile() as file:
        monkeypatch.setenv("SSL_CERT_FILE", file)
        yield


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    """A site behind a proxy, with all as it should be. It was started with flags alone."""
    folder = tmp_path_factory.mktemp("public")
    (settings := folder / "settings.txt").touch()
    with Proxy(certificate()) as proxy:
        flags = ["--public-url", proxy.url, "--trusted-proxy", "127.0.0.1"]
        flags += ["--smtp-url", f"smtp://ann:{SECRET}@127.0.0.1:{free_port()}", *SENDER]
        env = os.environ | {"FIFTEENTWO_SETTINGS": str(settings)}
        with Site(folder, None, *flags, env=env) as site:
            site.proxy, site.settings, proxy.site_port = proxy, settings, site.port
            yield site


def address(site, url=None):
    flags = ("--public-url", url or site.proxy.url)
    return check(site.database, *flags, port=site.port)["address"]


def test_a_bare_check_takes_the_flags_of_the_last_start_but_no_password(public, monkeypatch):
    monkeypatch.setenv("FIFTEENTWO_SETTINGS", str(public.settings))
    assert SECRET not in public.settings.with_suffix(".last-start").read_text()
    found = check(None, port="")
    assert "--database, --mail-from, --port, --public-url" in found["settings"].detail
    assert [found[each].state for each in ("database", "site", "address")] == ["ok"] * 3
    assert found["mail"][:2] == ("warning", "not_checked")
    # Another database is another site, to which those flags do not belong.
    found = check(f"{public.database}2", port=public.port)
    assert (found["address"].code, found["site"].code) == ("not_set", "another_site")
    public.settings.write_text(f"smtp-url = smtp://127.0.0.1:{free_port()}")
    found = check(None, port="")
    assert (found["settings"].code, found["mail"].code) == ("changed", "no_answer")


def test_a_bare_check_finds_the_last_starts_file_and_admits_what_it_cannot(tmp_path, monkeypatch):
    (usual := tmp_path / "settings.txt").touch()
    (other := tmp_path / "club.txt").write_text("database = sqlite:///club.db")
    monkeypatch.setenv("FIFTEENTWO_SETTINGS", str(usual))
    monkeypatch.setattr(last_start, "_file", lambda: tmp_path / "note")
    last_start.remember(read_config(settings=str(other)))
    assert "club.db" in check(None)["database"].detail
    database = f"postgresql://127.0.0.1:{free_port()}/club?password={SECRET}"
    last_start.remember(read_config(database=database))
    assert SECRET not in (tmp_path / "note").read_text()
    assert check(None)["database"][:2] == ("warning", "not_checked")
    (tmp_path / "note").write_text("{")
    assert check(f"sqlite:///{tmp_path}/new.db")["settings"].state == "ok"
    monkeypatch.setenv("FIFTEENTWO_BACKUP", "backups")
    assert "FIFTEENTWO_BACKUPS?" in check(f"sqlite:///{tmp_path}/new.db")["settings"].advice


def test_a_stranger_is_told_nothing_of_the_inside(public):
    answer = httpx.get(f"{public.url}/healthz?site=é", verify=False).json()
    assert answer == {"status": "ok", "same_site": False}


@pytest.mark.parametrize(
    ("field", "value", "expected"),
    [
        ("passes_streams", False, ("wrong", "no_streams")),
        ("names_callers", False, ("warning", "proxy_silent")),
        ("answer", "200 OK\r\nContent-Length: 2\r\n\r\n{}", ("wrong", "not_this_site")),
        ("answer", "404 No\r\nContent-Length: 2\r\n\r\n\xff<", ("wrong", "not_this_site")),
        ("answer", "502 Bad Gateway\r\nContent-Length: 0\r\n\r\n", ("wrong", "no_site")),
        ("answer", "401 Who\r\nContent-Length: 0\r\n\r\n", ("note", "not_checked")),
        ("answer", "301 Go\r\nLocation: /x\r\nContent-Length: 0\r\n\r\n", ("wrong", "redirects")),
        ("answer", "nonsense\r\n\r\n", ("wrong", "no_answer")),
    ],
)
def test_a_proxy_that_is_set_up_wrongly_is_named(public, monkeypatch, field, value, expected):
    value = f"HTTP/1.1 {value}".encode("latin-1") if field == "answer" else value
    monkeypatch.setattr(public.proxy, field, value)
    assert address(public)[:2] == expected


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"name": "other.example"}, "mismatch"),
        ({"not_before": datetime(2019, 1, 1), "not_after": datetime(2020, 1, 1)}, "expired"),
        ({"authority": trustme.CA()}, "issuer"),
    ],
)
def test_a_bad_certificate_is_named(public, monkeypatch, options, cause):
    monkeypatch.setattr(public.proxy, "tls", certificate(**options))
    found = address(public)
    assert found[:2] == ("wrong", "bad_certificate") and cause in found.detail


def test_an_address_must_be_this_sites_and_the_one_that_it_was_started_with(
    public, site, monkeypatch
):
    assert address(public, public.url)[:2] == ("wrong", "not_in_use")
    monkeypatch.setattr(public.proxy, "site_port", site.port)
    assert address(public)[:2] == ("wrong", "another_site")


@pytest.mark.slow
def test_plain_http_is_a_warning_and_an_untrusted_proxy_is_wrong(tmp_path):
    with Proxy() as proxy, Site(tmp_path, None, "--public-url", proxy.url) as site:
        proxy.site_port = site.port
        found = address(site, proxy.url)
        assert found[:2] == ("wrong", "proxy_untrusted")
        assert found.advice.endswith("--trusted-proxy 127.0.0.1")
        proxy.names_callers = False
        assert address(site, proxy.url)[:2] == ("warning", "plain_http")


def test_an_address_that_does_not_answer_is_blamed_on_a_stopped_site_first(public):
    closed = f"https://127.0.0.1:{free_port()}"
    assert "router" in address(public, closed).advice
    found = check(public.database, "--public-url", closed, port=free_port())
    assert found["site"][:2] == ("note", "not_running")
    assert found["address"][:2] == ("wrong", "no_answer") and "Start" in found["address"].advice
    assert "not a usable address" in address(public, "https://127.0.0.1:port").detail


def test_servers_that_never_answer_are_given_up_on(public, monkeypatch):
    for module in (visit, mail):
        monkeypatch.setattr(module, "PATIENCE_SECONDS", 0.2)
    with Proxy() as silent:
        silent.answer, port = b"", httpx.URL(silent.url).port
        flags = ["--public-url", silent.url, "--smtp-url", f"smtp://127.0.0.1:{port}", *SENDER]
        found = check(public.database, *flags, port=port)
    for subject in ("site", "address", "mail"):
        assert found[subject].state == "wrong" and "in time" in found[subject].detail


def test_a_port_that_another_program_has_is_named(public):
    with Proxy() as other:
        other.answer = b"HTTP/1.1 404 No\r\nContent-Length: 0\r\n\r\n"
        assert check(public.database, port=httpx.URL(other.url).port)["site"].code == "port_taken"


def test_a_site_that_cannot_serve_is_quoted(public):
    problem = b'{"status": 503, "code": "database_damaged", "detail": "It is damaged."}'
    with Proxy() as ill:
        ill.answer = b"HTTP/1.1 503 No\r\nContent-Length: %d\r\n\r\n%s" % (len(problem), problem)
        found = check(public.database, "--public-url", ill.url, port=httpx.URL(ill.url).port)
    for subject in ("site", "address"):
        assert found[subject][:2] == ("wrong", "failing") and "damaged" in found[subject].detail


def mail_finding(public, url, *flags):
    flags = ["--smtp-url", url, *SENDER, "--public-url", public.proxy.url, *flags]
    return check(public.database, *flags)["mail"]


def test_a_login_is_tried_and_a_trial_message_is_sent_only_when_asked_for(public):
    def authenticator(_server, _session, _envelope, _mechanism, login):
        return AuthResult(success=login.password == SECRET.encode(), handled=False)

    options = {"tls_context": certificate(), "authenticator": authenticator, "auth_required": True}
    with MailServer(f"smtp://ann:{SECRET}@127.0.0.1:{{port}}", **options) as server:
        assert mail_finding(public, server.url).state == "ok" and not server.attempts
        trial = ("--send-mail-to", "bob@example.org")
        assert mail_finding(public, server.url, *trial).state == "ok"
        assert "trial" in server.next("bob@example.org")["Subject"]
        server.answer = f"554 Not for {SECRET}"
        assert mail_finding(public, server.url, *trial)[:2] == ("wrong", "refused")
        for was, now, code in [
            (SECRET, SECRET * 2, "login_refused"),
            (f"ann:{SECRET}@", "", "login_needed"),
            ("smtp:", "smtps:", "no_answer"),
        ]:
            assert mail_finding(public, server.url.replace(was, now))[:2] == ("wrong", code)


class Fussy(MailServer):
    async def handle_MAIL(self, _server, _session, envelope, sender, _options):
        envelope.mail_from = sender
        return "250 OK" if sender == SENDER[1] else "553 Not yours"

    async def handle_RCPT(self, *_):
        return "550 Nobody"


def test_each_refusal_by_a_mail_server_is_told_apart(public):
    with Fussy() as server:
        assert (
            mail_finding(public, server.url, "--mail-from", "a@b.example").code == "sender_refused"
        )
        trial = ("--send-mail-to", "bob@example.org")
        assert mail_finding(public, server.url, *trial).code == "address_refused"
        assert "AUTH" in mail_finding(public, server.url.replace("//", "//a:b@")).detail
        found = check(public.database, "--smtp-url", server.url, *SENDER)["mail"]
        assert found[:2] == ("warning", "local_links")
    assert "refused" in mail_finding(public, server.url).detail
    with MailServer(tls_context=certificate("other.example")) as server:
        assert mail_finding(public, server.url).code == "bad_certificate"


def test_unset_mail_is_wrong_only_if_a_trial_is_asked_for(public):
    assert check(public.database)["mail"][:2] == ("note", "not_set")
    assert check(public.database, "--send-mail-to", "a@example.org")["mail"].state == "wrong"
    for bad in ("bob", "a@example.org\nBcc: b@example.org"):
        status, _, errors = check_printing("--send-mail-to", bad, "--port", 0, "--database", "x")
        assert status == 2 and "--send-mail-to" in errors
