"""Notices by mail, against a real SMTP server."""

import asyncio
import re
from datetime import UTC, datetime, timedelta

import httpx2 as httpx
import pytest
from aiosmtpd.smtp import AuthResult

from fifteentwo.site.notices import QuietHours, read_sender, read_smtp_url
from fifteentwo.site.notices import mail as mailing
from fifteentwo.site.notices.setup import NotSentError
from tests.support.api import PASSWORD, Client, challenge, play_until, receive, slow_match
from tests.support.couriers import (
    DELAY,
    PUBLIC_URL,
    MailServer,
    loopback_tls,
    settle,
    site_with,
)
from tests.support.site import complaint, wait_for

HOUR, DAY = 3600, 86400
EVERYTHING = ["turn", "hurry", "challenge", "result"]


@pytest.fixture(scope="module")
def mail():
    with MailServer() as server:
        yield server


@pytest.fixture(scope="module")
def site(tmp_path_factory, mail):
    with site_with(tmp_path_factory.mktemp("site"), mail) as running:
        yield running


def subjects_after(seconds, player, mail):
    player.site.skip(seconds)
    settle(player)
    return [one["Subject"] for one in mail.take(player.address)]


def set_quiet_hours(player):
    """They have begun, and end in three hours."""
    now = datetime.fromisoformat(player.get("/me/inbox")["now"])
    start, end = (f"{now + timedelta(hours=hours):%H:%M}" for hours in (-1, 3))
    player.post("/me/notices", {"quiet": {"start": start, "end": end, "zone": "UTC"}})


def test_an_absent_player_is_told_of_their_turn_once_after_the_delay(site, mail):
    me, other = mail.account(site), Client.account(site)
    match = slow_match(other, me)
    view = play_until(match, other, me, done=lambda v: v["phase"] == "play" and v["waiting"] == [1])
    assert subjects_after(DELAY - 20, me, mail) == []
    site.skip(20)
    sent = mail.next(me.address)
    assert sent["Subject"] == f"Your turn against {other.name}"
    assert f"{PUBLIC_URL}{match}\r\n" in sent.get_content()
    assert sent["From"] == "Fifteen-Two <crib@example.org>"
    words = set(re.findall(r"\w+", sent.get_content()))
    assert words.isdisjoint([*me.get(match)["hand"], view["starter"]])
    assert subjects_after(HOUR, me, mail) == []


def test_nothing_is_sent_for_a_turn_that_has_been_taken_or_against_the_cpu(site, mail):
    me = mail.account(site, kinds=EVERYTHING)
    me.move(slow_match(me, Client.account(site)))
    me.post(f"{me.create(opponent='cpu')}/resign")
    me.create(opponent="cpu")
    assert subjects_after(DELAY, me, mail) == []


def test_nothing_is_sent_while_the_player_is_at_the_table(site, mail):
    me = mail.account(site)
    match = slow_match(me, Client.account(site))
    with me.stream(match) as stream:
        receive(stream)
        assert subjects_after(DELAY, me, mail) == []
        # A tab that has been set aside is not the player.
        stream.send('{"away": true}')
        receive(stream, lambda message: not message["view"]["players"][0]["connected"])
        assert len(subjects_after(DELAY, me, mail)) == 1


def test_several_are_gathered_into_one(site, mail):
    me, other = mail.account(site, kinds=["turn", "result"]), Client.account(site)
    matches = [slow_match(me, other) for _ in range(3)]
    play_until(matches[0], me, other, done=lambda view: view["phase"] == "discard")
    other.post(f"{matches[0]}/resign")
    site.skip(DELAY)
    sent = mail.next(me.address)
    assert sent["Subject"] == "News from 3 of your games"
    assert all(match in sent.get_content() for match in matches)
    assert f"You won your match with {other.name}" in sent.get_content()
    assert subjects_after(DELAY, me, mail) == []


def test_each_kind_is_opt_in(site, mail):
    other = Client.account(site)
    expected = {
        "challenge": [f"{other.name} challenges you to cribbage"],
        "turn": [f"Your turn against {other.name}"],
        "hurry": [f"5 hours left to move in your game with {other.name}"],
        "result": [f"You won your match with {other.name}"],
    }
    players = {kind: mail.account(site, kinds=[kind]) for kind in expected}
    told = {kind: [] for kind in expected}

    def collect(seconds):
        site.skip(seconds)
        for kind, player in players.items():
            told[kind] += subjects_after(0, player, mail)

    matches = {player: challenge(other, player) for player in players.values()}
    collect(0)
    for player, match in matches.items():
        player.post(f"{match}/join")
        play_until(match, other, player, done=lambda view: view["phase"] == "discard")
    collect(DELAY)
    collect(19 * HOUR)
    for match in matches.values():
        other.post(f"{match}/resign")
    collect(DELAY)
    assert told == expected


def test_a_result_that_has_been_seen_is_not_sent(site, mail):
    me, other = mail.account(site, kinds=["result"]), Client.account(site)
    match = slow_match(me, other)
    me.post(f"{match}/seen", {"seq": other.post(f"{match}/resign")["seq"]})
    assert subjects_after(DELAY, me, mail) == []


def test_quiet_hours_hold_a_notice_until_they_end(site, mail):
    me = mail.account(site)
    set_quiet_hours(me)
    slow_match(me, Client.account(site))
    assert subjects_after(2 * HOUR, me, mail) == []
    assert len(subjects_after(HOUR, me, mail)) == 1


@pytest.mark.parametrize(
    ("start", "end", "now", "over"),
    [
        ("22:00", "08:00", "2026-01-10 23:30", "2026-01-11 08:00"),
        ("22:00", "08:00", "2026-01-10 07:59", "2026-01-10 08:00"),
        ("22:00", "08:00", "2026-01-10 08:00", "2026-01-10 08:00"),
        ("22:00", "08:00", "2026-07-10 21:30", "2026-07-11 07:00"),
        ("22:00", "08:00", "2026-03-28 23:00", "2026-03-29 07:00"),
        ("13:00", "15:00", "2026-01-10 14:00", "2026-01-10 15:00"),
        ("13:00", "15:00", "2026-01-10 16:00", "2026-01-10 16:00"),
        ("13:00", "13:00", "2026-01-10 13:00", "2026-01-10 13:00"),
    ],
)
def test_quiet_hours_follow_the_players_own_clock(start, end, now, over):
    now, over = (datetime.fromisoformat(at).replace(tzinfo=UTC).timestamp() for at in (now, over))
    quiet = QuietHours(start=start, end=end, zone="Europe/London")
    assert quiet.over_at(round(now * 1000)) == over * 1000


def test_one_click_unsubscribes_but_opening_the_link_does_not(site, mail):
    me, other = mail.account(site), Client.account(site)
    slow_match(me, other)
    site.skip(DELAY)
    sent = mail.next(me.address)
    assert sent["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    link = re.search(rb"\nList-Unsubscribe: <(\S+)>\r\n", sent.raw)[1].decode()
    assert link.startswith(PUBLIC_URL) and link in sent.get_content()
    link = link.replace(PUBLIC_URL, site.url)
    assert httpx.get(link).status_code == 200
    assert httpx.post(link[:-1]).status_code == 404
    assert me.get("/me/notices")["mail"] == ["turn"]

    from_webmail = {"Origin": "https://mail.example.net", "Sec-Fetch-Site": "cross-site"}
    for _ in range(2):
        answer = httpx.post(link, data={"List-Unsubscribe": "One-Click"}, headers=from_webmail)
        assert answer.status_code == 200
    slow_match(me, other)
    assert subjects_after(DELAY, me, mail) == []


@pytest.mark.parametrize("name", ["=?utf-8?q?a=0D=0ABcc=3A_b?=", "Zoë <b@c.org>, Bcc: d", "שלום"])
def test_a_name_stays_text_in_the_subject(site, mail, name):
    me, other = mail.account(site, kinds=["challenge"]), Client.account(site, name)
    challenge(other, me)
    sent = mail.next(me.address)
    assert sent["Subject"] == f"{name} challenges you to cribbage"
    assert sent.raw.isascii() and not sent["Bcc"] and name in sent.get_content()


def test_a_slow_server_delays_no_move(site, mail, monkeypatch):
    me, other = mail.account(site, kinds=["challenge"]), Client.account(site)
    attempts = mail.attempts
    monkeypatch.setattr(mail, "stall", 600)
    match = challenge(other, me, target=61)
    wait_for(lambda: mail.attempts > attempts)
    me.post(f"{match}/join")
    play_until(match, other, me, done=lambda view: view["deal"] == 2)
    assert mail.take(me.address) == []


def test_an_attempt_ends_on_time_though_the_server_has_stalled(monkeypatch):
    monkeypatch.setattr(mailing, "SEND_SECONDS", 1)
    with MailServer() as mail:
        mail.stall, sender = 600, read_sender("crib@example.org")
        attempt = mailing.send_mail(read_smtp_url(mail.url), sender, "ann@example.org", b"Hello")
        with pytest.raises(NotSentError, match="in time"):
            asyncio.run(asyncio.wait_for(attempt, 30))


def test_a_failing_mail_is_tried_eight_times_and_a_dead_server_is_waited_for(tmp_path):
    with MailServer() as mail, site_with(tmp_path, mail) as site:
        me, other = mail.account(site, kinds=["challenge"]), Client.account(site)
        mail.attempts, mail.answer = 0, "451 Not now"
        challenge(other, me)
        for attempt in range(1, 9):
            wait_for(lambda so_far=attempt: site.log.count("was not sent") == so_far)
            site.skip(6 * HOUR)
        settle(me)
        assert mail.attempts == 8 and "is given up" in site.log

        mail.stop()
        challenge(other, me)
        wait_for(lambda: site.log.count("was not sent") > 8)
        mail.answer = "250 OK"
        mail.start()
        assert len(subjects_after(HOUR, me, mail)) == 1
        assert me.address not in site.log


def test_a_retry_keeps_quiet_hours_and_says_only_what_is_still_so(site, mail, monkeypatch):
    me, other = mail.account(site), Client.account(site)
    taken, waiting = slow_match(me, other), slow_match(me, other)
    failures = site.log.count("was not sent")
    with monkeypatch.context() as failing:
        failing.setattr(mail, "answer", "451 Not now")
        site.skip(DELAY)
        wait_for(lambda: site.log.count("was not sent") > failures)
        me.move(taken)
        set_quiet_hours(me)
    site.skip(HOUR)
    # Once a later mail has gone out, the courier has passed this one over.
    mail.account(site)
    assert mail.take(me.address) == []
    site.skip(3 * HOUR)
    text = mail.next(me.address).get_content()
    assert waiting in text and taken not in text


def test_a_notice_survives_kill_9_before_it_is_due_and_while_it_is_sent(tmp_path, database):
    with MailServer() as mail, site_with(tmp_path, mail, database=database) as site:
        me = mail.account(site)
        slow_match(me, Client.account(site))
        site.kill()
        mail.attempts, mail.stall = 0, 600
        site.start().skip(DELAY)
        wait_for(lambda: mail.attempts)
        site.kill()
        mail.stall = 0
        site.start()
        assert len(subjects_after(60, me, mail)) == 1


def test_two_processes_send_each_notice_once(tmp_path, postgres):
    database = postgres.new_database()
    with (
        MailServer() as mail,
        site_with(tmp_path, mail, database=database) as first,
        site_with(tmp_path, mail, database=database) as second,
    ):
        players = [mail.account(site) for site in (first, second) * 3]
        for player in players:
            slow_match(player, Client.account(second))
        # While one process waits on the server, the other looks for work several times.
        mail.stall = 0.3
        first.skip(DELAY), second.skip(DELAY)
        assert [len(subjects_after(0, player, mail)) for player in players] == [1] * 6


@pytest.mark.parametrize("scheme", ["smtp", "smtps"])
def test_mail_goes_encrypted_and_with_a_password(tmp_path, scheme):
    logins = []

    def check(server, session, envelope, mechanism, given):
        logins.append(tuple(given))
        return AuthResult(success=True)

    tls = {"tls_context" if scheme == "smtp" else "ssl_context": loopback_tls()}
    url = f"{scheme}://crib%40example.org:p%2Fw@127.0.0.1:{{port}}"
    with (
        MailServer(url, authenticator=check, auth_require_tls=scheme == "smtp", **tls) as mail,
        site_with(tmp_path, mail) as site,
    ):
        body = {"address": "ann@example.org", "password": PASSWORD}
        Client.account(site).post("/me/email", body)
        assert mail.next("ann@example.org").encrypted
    assert logins == [(b"crib@example.org", b"p/w")]


def test_a_password_for_another_computer_insists_on_encryption():
    starttls = {
        "smtp://mail.example.org": None,
        "smtp://ann:pw@mail.example.org:587": True,
        "smtp://ann:pw@mail.example.org?starttls=off": False,
    }
    assert {url: read_smtp_url(url).starttls for url in starttls} == starttls


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--smtp-url", "smtp://127.0.0.1:25"], "--mail-from"),
        (["--smtp-url", "smtp://ann:sec/ret@127.0.0.1", "--mail-from", "a@b.org"], "%2F"),
        (["--smtp-url", "smtp://127.0.0.1", "--mail-from", "crib"], "give an address"),
        (["--push-hosts", "https://push.invalid/"], "host names"),
    ],
)
def test_a_wrong_setting_is_named_at_the_start(tmp_path, flags, cause):
    line = complaint("serve", "--port", 0, "--database", f"sqlite:///{tmp_path / 'a.db'}", *flags)
    assert cause in line and "sec/ret" not in line
