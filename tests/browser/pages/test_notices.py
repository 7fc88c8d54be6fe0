"""Choosing notices, getting back into an account, and the host's pages."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.api import PASSWORD, Client, new_name, slow_match
from tests.support.browser import PHONE, Visitors
from tests.support.couriers import DELAY, PUBLIC_URL, MailServer, PushService, settle, site_with
from tests.support.large_text import assert_readable_when_enlarged
from tests.support.no_engine import leave_the_engine_unloaded
from tests.support.pages import assert_sound, button, enter, link, markup_name
from tests.support.site import run, wait_for

NEW = "one for his nobs"

# A test must not reach a real push service, so the stand-in's subscription takes its place.
_SUBSCRIBING = """{
  const given = %s;
  const subscription = {
    ...given,
    toJSON: () => given,
    unsubscribe: async () => localStorage.removeItem("subscribed"),
  };
  Notification.requestPermission = async () => localStorage.permission ?? "granted";
  PushManager.prototype.getSubscription = async () => localStorage.subscribed ? subscription : null;
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.subscribed = applicationServerKey;
    return subscription;
  };
}"""


@pytest.fixture(scope="module")
def couriers():
    with MailServer() as mail, PushService() as push:
        yield mail, push


@pytest.fixture(scope="module")
def full_site(tmp_path_factory, couriers):
    folder = tmp_path_factory.mktemp("site")
    with site_with(folder, *couriers, prepare=leave_the_engine_unloaded) as running:
        yield running


@pytest.fixture
def visit(browser, full_site):
    visitors = Visitors(browser, full_site.url)
    yield visitors.new_page
    visitors.close()
    assert not visitors.errors


def link_in(mail, page):
    return re.search(rf"{PUBLIC_URL}(/{page}\S+)", mail.get_content())[1]


def test_a_plain_site_says_what_is_missing_and_keeps_other_choices(site, new_page):
    me = Client.account(site)
    page = new_page(PHONE, me)
    page.goto("/account")
    expect(page.locator("#notices")).to_contain_text("https address")
    expect(page.locator("#notices")).to_contain_text("no mail server")
    for label in ("Fewer trips", "friends only", "Hide that I am online", "friends only"):
        page.get_by_label(label).click()
    page.get_by_label("Days away").fill("10")
    button(page, "Start my holiday").click()
    expect(page.get_by_text("You are on holiday.")).to_be_visible()
    chosen = me.get("/me/preferences")
    assert [chosen[name] for name in ("auto_play", "friends_only", "hide_online")] == [1, 0, 1]
    button(page, "I am back").click()
    expect(page.get_by_text("You have 29 of your 30 days")).to_be_visible()
    page.goto("/forgot")
    expect(page.get_by_text("This site sends no email")).to_be_visible()


def test_an_address_is_confirmed_used_for_a_reset_and_unsubscribed(full_site, couriers, visit):
    mail, me = couriers[0], Client.account(full_site, markup_name())
    page = visit(PHONE, me, timezone_id="Asia/Tokyo")
    page.goto("/account")
    page.get_by_text("Add my email address").click()
    page.get_by_label("Email address").fill("ann@example.org ")
    page.get_by_label("Your password for this site").fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(page.get_by_text("Open the link that was sent")).to_be_visible()

    other_device = visit(PHONE)
    other_device.goto(link_in(mail.next("ann@example.org"), "confirm"))
    assert_sound(other_device)
    button(other_device, "Yes, this is my address").click()
    expect(other_device.get_by_text("Your address is confirmed")).to_be_visible()

    slow_match(me, Client.account(full_site))
    full_site.skip(DELAY)
    unsubscribe = link_in(mail.next("ann@example.org"), "unsubscribe")
    page.reload()
    page.get_by_label("A match has ended").check()
    button(page, "Set quiet hours").click()
    expect(page.get_by_text("from 22:00 until 08:00, by the clock in Tokyo")).to_be_visible()
    assert me.get("/me/notices")["mail"] == ["turn", "result"]
    page.get_by_text("Change my address").click()
    assert_sound(page)
    assert_readable_when_enlarged(page)
    other_device.goto(unsubscribe)
    button(other_device, "Stop them").click()
    expect(other_device.get_by_text("Notices by email are off")).to_be_visible()
    assert me.get("/me/notices")["mail"] == []

    page = other_device
    page.goto("/login")
    link(page, "Forgotten your password?").click()
    page.get_by_label("email address").fill("Ann@Example.org")
    button(page, "Send me a link").click()
    expect(page.get_by_text("a link is on its way")).to_be_visible()
    page.goto(reset := link_in(mail.next("ann@example.org"), "reset"))
    assert_sound(page)
    page.get_by_label("Choose a password").fill(NEW)
    button(page, "Save it and log in").click()
    expect(link(page, "Account")).to_be_visible()
    page.goto(reset)
    expect(page.get_by_text("This link no longer works")).to_be_visible()
    assert Client(full_site).post("/tokens", {"name": me.name, "password": NEW})["token"]


def test_a_device_is_subscribed_and_shows_what_the_site_pushes(full_site, couriers, visit):
    me, other = Client.account(full_site), Client.account(full_site)
    device, page = couriers[1].device(me), visit(PHONE, me, service_workers="allow")
    page.add_init_script(_SUBSCRIBING % json.dumps(device.subscription))
    page.goto("/account")
    page.evaluate("localStorage.permission = 'denied'")
    button(page, "Turn on notices here").click()
    expect(page.get_by_text("set to refuse notices")).to_be_visible()
    page.evaluate("localStorage.permission = 'granted'")
    button(page, "Turn on notices here").click()
    expect(page.get_by_role("group", name="Tell my devices")).to_be_visible()
    assert page.evaluate("localStorage.subscribed") == me.get("/me/notices")["push_key"]

    match = slow_match(me, other)
    full_site.skip(DELAY)
    settle(me)
    (worker,) = page.context.service_workers
    shown = worker.evaluate(
        """async (data) => {
          const shown = [];
          registration.showNotification = async (title, { data }) => shown.push(title, data);
          navigator.setAppBadge = async (count) => shown.push(count);
          dispatchEvent(Object.assign(new PushEvent("push", { data }), { waitUntil() {} }));
          return shown;
        }""",
        json.dumps(device.read()),
    )
    assert shown == [f"Your turn against {other.name}", match, 1]

    # A new password ends every login, and with it every subscription but this one.
    page.get_by_label("Current password").fill(PASSWORD)
    page.get_by_label("New password").fill(NEW)
    with page.expect_response("**/me/devices"):
        page.keyboard.press("Enter")
    page.reload()
    button(page, "Turn them off here").click()
    expect(page.get_by_text("Notices are off for this device.")).to_be_visible()
    assert page.request.get("/api/v1/me/notices").json()["devices"] == []


def test_a_host_reads_a_report_and_looks_after_an_account(site, new_page):
    host, rude, me = Client.account(site), Client.account(site, markup_name()), Client.account(site)
    run("make-host", host.name, "--database", site.database)
    match = slow_match(me, rude)
    rude.post(f"{match}/chat", {"text": "<i>muggins</i>"})
    me.post("/reports", {"name": rude.name, "reason": "<i>Rude</i>", "match": match[9:]})
    wait_for(lambda: host.send("GET", "/host/reports").is_success)
    page = new_page(PHONE)
    page.goto("/host")
    enter(page, host.name)
    report = page.locator(".report", has_text=rude.name)
    report.get_by_text("The match’s chat").click()
    expect(report).to_contain_text("<i>muggins</i>")
    assert_sound(page)
    link(report, "Rename or ban").click()

    button(page, "Make a link").click()
    expect(page.get_by_label("Send them this")).to_have_value(re.compile(r"/reset\?key=\w+$"))
    expect(page.get_by_text("works on this computer only")).to_be_visible()
    assert_sound(page)
    assert_readable_when_enlarged(page)
    page.get_by_label("New name").fill(name := new_name())
    button(page, "Rename").click()
    expect(page.get_by_role("heading", name=name)).to_be_visible()
    button(page, "Ban this account").click()
    expect(button(page, "Lift the ban")).to_be_visible()
    rude.refused(401, "/me")
    link(page.locator("main"), "Host").click()
    button(page.locator(".report", has_text=name), "Close the report").click()
    expect(page.locator(".report", has_text=name)).to_have_count(0)
