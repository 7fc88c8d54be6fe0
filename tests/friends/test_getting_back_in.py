"""An account's address, links that work once, and what a host can do."""

import pytest

from tests.support.api import PASSWORD, Client, fetch, new_name, slow_match
from tests.support.at_once import post_at_once
from tests.support.couriers import PUBLIC_URL, MailServer, key_in, settle, site_with
from tests.support.site import complaint, run, wait_for

NEW = "one for his nobs"


@pytest.fixture(scope="module")
def mail():
    with MailServer() as server:
        yield server


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def site(request, tmp_path_factory, mail):
    url = request.param == "postgres" and request.getfixturevalue("postgres").new_database()
    with site_with(tmp_path_factory.mktemp("site"), mail, database=url) as running:
        yield running


@pytest.fixture(scope="module")
def host(site):
    player = Client.account(site)
    assert run("make-host", player.name, "--database", site.database).returncode == 0
    wait_for(lambda: player.send("GET", "/host/reports").is_success)
    return player


def reset_key(player, mail, typed=None):
    Client(player.site).post("/password-resets", {"name": typed or player.name})
    return key_in(mail.next(player.address))


def completing(key, password=NEW):
    return "/password-resets/complete", {"key": key, "new_password": password}


def test_an_address_is_used_only_once_it_is_confirmed(site, mail):
    me, visitor = Client.account(site), Client(site)
    me.refused(403, "/me/email", {"address": "a@example.org", "password": "not mine"})
    me.post("/me/email", {"address": "a@example.org", "password": PASSWORD})
    first = key_in(mail.next("a@example.org"))
    visitor.post("/password-resets", {"name": me.name})
    settle(me)
    assert mail.take("a@example.org") == []

    me.post("/me/email", {"address": "b@example.org", "password": PASSWORD})
    second = key_in(mail.next("b@example.org"))
    visitor.refused(403, "/me/email/confirm", {"key": first})
    visitor.refused(403, *completing(second))
    assert fetch(f"{site.url}/confirm?key={second}").status_code == 200
    assert me.get("/me/notices")["address"] is None
    visitor.post("/me/email/confirm", {"key": second})
    visitor.refused(403, "/me/email/confirm", {"key": second})
    settings = me.get("/me/notices")
    assert (settings["address"], settings["mail"]) == ("b@example.org", ["turn"])


@pytest.mark.parametrize(
    "typed", [" ann@Example.ORG\n", "Ann Lee <ann@example.org>", "mailto:ann@example.org"]
)
def test_an_address_can_be_pasted_as_it_is_found(site, typed):
    me = Client.account(site)
    me.post("/me/email", {"address": typed, "password": PASSWORD})
    assert me.get("/me/notices")["unconfirmed"] == "ann@example.org"


def test_what_is_not_one_address_is_refused(site):
    me = Client.account(site)
    for typed in ["ann", "ann@example", "a@b.org, c@d.org", "a@b.org\r\nBcc: c@d.org", "a@b,org"]:
        body = {"address": typed, "password": PASSWORD}
        assert me.refused(422, "/me/email", body).startswith("That is not an email address. ")


def test_a_reset_link_works_once_and_logs_everyone_else_out(site, mail):
    me, visitor = mail.account(site), Client(site)
    earlier, key = reset_key(me, mail), reset_key(me, mail, me.address.upper())
    assert fetch(f"{site.url}/reset?key={key}").status_code == 200
    visitor.refused(422, *completing(key, "short"))
    route, body = completing(key)
    answers = post_at_once([site], visitor, [route] * 4, body)
    assert sorted(answer.status_code for answer in answers) == [200, 403, 403, 403]
    visitor.refused(403, *completing(earlier))
    me.refused(401, "/me")
    token = next(answer.json()["token"] for answer in answers if answer.is_success)
    assert Client(site, token).get("/me")["name"] == me.name
    visitor.refused(401, "/tokens", {"name": me.name, "password": PASSWORD})
    visitor.post("/tokens", {"name": me.name, "password": NEW})


def test_a_reset_whose_answer_was_lost_can_be_sent_again(site, mail):
    request = completing(reset_key(mail.account(site), mail))
    first, again = (
        Client(site).send("POST", *request, {"Idempotency-Key": "r" * 32}) for _ in "12"
    )
    assert first.json()["token"] == again.json()["token"]


def test_a_reset_link_expires_and_goes_with_its_address(site, mail):
    me = mail.account(site)
    key = reset_key(me, mail)
    site.skip(3601)
    assert "expired" in Client(site).refused(403, *completing(key))
    key = reset_key(me, mail)
    me.post("/me/email/remove", {"password": PASSWORD})
    Client(site).refused(403, *completing(key))


def test_answers_do_not_tell_who_is_known_and_mails_are_limited(site, mail):
    me, no_address = mail.account(site), Client.account(site)
    names = [me.name] * 8 + [me.address, no_address.name, "Nobody", "nobody@example.org", "\0"]
    answers = [Client(site).send("POST", "/password-resets", {"name": name}) for name in names]
    assert {(answer.status_code, answer.content, *answer.headers) for answer in answers} == {
        (204, b"", *answers[0].headers)
    }
    settle(me)
    assert len(mail.take(me.address)) == 5

    # A household may share an address, so it is no news that another account has it.
    for _ in range(8):
        no_address.post("/me/email", {"address": me.address, "password": PASSWORD})
    settle(no_address)
    assert len(mail.take(me.address)) == 4


def test_a_stranger_cannot_use_up_a_whole_days_links(site, mail):
    me, sent = mail.account(site), []
    for _ in range(3):
        for _ in range(6):
            Client(site).post("/password-resets", {"name": me.name})
        settle(me)
        sent.append(len(mail.take(me.address)))
        site.skip(3601)
    assert sent == [5, 5, 1]


def test_a_report_outlives_its_match(site, host):
    maker, me, rude = (Client.account(site) for _ in range(3))
    match = maker.create(variant="partners", private=True)
    me.post(f"{match}/join"), rude.post(f"{match}/join")
    me.post("/reports", {"name": rude.name, "reason": "Rude", "match": match[9:]})
    me.post(f"{match}/cancel"), rude.post(f"{match}/cancel")
    maker.post("/me/delete", {"password": PASSWORD})
    (report,) = host.get("/host/reports")["reports"]
    host.post(f"/host/reports/{report['id']}/close")


def test_links_come_from_the_settings_and_never_from_a_request(site, mail, tmp_path):
    forged = {"Host": "evil.invalid", "X-Forwarded-Host": "evil.invalid"}
    with site_with(tmp_path, mail, public_url=None) as plain:
        for each, origin in [(site, PUBLIC_URL), (plain, plain.url)]:
            me = mail.account(each)
            Client(each).send("POST", "/password-resets", {"name": me.name}, forged)
            sent = mail.next(me.address)
            assert f"{origin}/reset?key=" in sent.get_content() and b"evil" not in sent.raw


def test_only_a_host_can_use_the_hosts_routes_and_pages(site, host):
    other = Client.account(site)
    named = {"name": other.name}
    routes = {
        "/host/reports": None,
        f"/host/reports/{'0' * 24}/close": {},
        "/host/ban": named,
        "/host/rename": named | {"new_name": new_name()},
        "/host/reset-link": named,
    }
    described = [path for path in host.get("/openapi.json")["paths"] if "/host/" in path]
    assert len(described) == len(routes)
    for caller, status in [
        (Client.account(site), 403),
        (Client.guest(site), 403),
        (Client(site), 401),
    ]:
        for route, body in routes.items():
            caller.refused(status, route, body)
    for page in ("/host", f"/host/account?name={other.name}"):
        statuses = [
            fetch(site.url + page, headers=one.headers).status_code for one in (host, other)
        ]
        assert statuses == [200, 403]
    assert "only by a command" in host.refused(403, "/host/reset-link", {"name": host.name})
    assert "no account" in complaint("make-host", "Nobody", "--database", site.database).lower()


def test_a_host_makes_a_link_renames_and_bans(site, host):
    other, taken, name = Client.account(site), Client.account(site), new_name()
    url = host.post("/host/reset-link", {"name": other.name.upper()})["url"]
    assert url.startswith(f"{PUBLIC_URL}/reset?key=")
    other.token = Client(site).post(*completing(url.partition("key=")[2]))["token"]

    match = slow_match(taken, other)
    host.refused(409, "/host/rename", {"name": other.name, "new_name": taken.name})
    host.post("/host/rename", {"name": other.name, "new_name": name})
    assert other.get("/me")["name"] == taken.get(match)["players"][1]["name"] == name

    login = "/tokens", {"name": name, "password": NEW}
    host.post("/host/ban", {"name": name})
    other.refused(401, "/me")
    Client(site).refused(403, *login)
    host.post("/host/ban", {"name": name, "banned": False})
    assert Client(site).post(*login)["token"]


def test_a_report_brings_its_chat_to_the_host(site, host):
    me, rude, stranger = (Client.account(site) for _ in range(3))
    match = slow_match(me, rude)
    rude.post(f"{match}/chat", {"text": "<b>muggins</b>"})
    report = {"name": rude.name, "reason": "Rude", "match": match[9:]}
    stranger.refused(404, "/reports", report)
    me.refused(422, "/reports", report | {"name": stranger.name})
    for _ in range(2):
        assert me.send("POST", "/reports", report, {"Idempotency-Key": "k" * 32}).is_success
    (read,) = host.get("/host/reports")["reports"]
    assert (read["by"], read["about"], read["reason"]) == (me.name, rude.name, "Rude")
    assert read["chat"] == [{"name": rude.name, "text": "<b>muggins</b>"}]
    host.post(f"/host/reports/{read['id']}/close")
    assert host.get("/host/reports")["reports"] == []
    for _ in range(20):
        me.post("/reports", report)
    assert "20 reports" in me.refused(429, "/reports", report)
