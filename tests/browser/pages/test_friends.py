"""Friends, profiles, challenges and the inbox, as their pages show them."""

import re

from playwright.sync_api import expect

from tests.support.api import Client, befriend, challenge, play_until, slow_match
from tests.support.browser import PHONE
from tests.support.large_text import assert_readable_when_enlarged
from tests.support.pages import assert_sound, button, double_tap, enter, link, markup_name
from tests.support.table import Table

AT_A_TABLE = re.compile(r"/matches/\w+$")


def dealt(view):
    return view["phase"] == "discard"


def test_two_people_become_friends_and_one_challenges_the_other(site, new_page):
    ann, bo = (Client.account(site, markup_name()) for _ in range(2))
    asker, asked = new_page(PHONE, ann, expected=["404"]), new_page(PHONE, bo)
    asker.goto("/")
    link(asker, "Challenge a friend").click()
    field = asker.get_by_label("Their name on this site")
    field.fill("Nobody at all")
    button(asker, "Ask to be friends").click()
    expect(asker.get_by_text("There is no account named")).to_be_visible()
    expect(field).to_have_value("Nobody at all")
    field.fill(bo.name.upper())
    double_tap(button(asker, "Ask to be friends"))
    expect(button(asker, f"Withdraw {bo.name}")).to_be_visible()

    asked.goto("/")
    expect(asked).to_have_title(re.compile(r"^\(1\) "))
    asked.get_by_role("button", name="Accept").click()
    expect(link(asked, f"Challenge {ann.name}")).to_be_visible()
    expect(asked).to_have_title(re.compile("^Friends"))

    asker.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(link(asker, f"Challenge {bo.name}")).to_be_visible()
    assert_sound(asker)
    assert_readable_when_enlarged(asker)
    link(asker, f"Challenge {bo.name}").click()
    expect(asker.get_by_label("Who do you want to play?")).to_have_value(bo.name)
    assert_sound(asker)
    double_tap(button(asker, "Send the challenge"))
    expect(asker.get_by_role("heading", level=2, name=f"Waiting for {bo.name}")).to_be_visible()
    (sent,) = bo.get("/me/challenges")["matches"]
    assert (sent["settings"]["turn_seconds"], sent["settings"]["private"]) == (86400, True)

    link(asked, f"Challenge {ann.name}").click()
    link(asked, "challenged you").click()
    expect(asked.get_by_text("challenges you")).to_be_visible()
    assert Table(asked).misfits() == Table(asker).misfits() == []
    with asked.expect_navigation():
        button(asked, "Accept").click()
    assert Table(asked).wait() == Table(asker).wait() == "cut"


def test_a_challenge_from_a_link_survives_logging_in_and_can_be_declined(site, new_page):
    ann, bo, cy = (Client.account(site) for _ in range(3))
    page = new_page(PHONE)
    page.goto(f"/challenge?name={bo.name}&name={cy.name}")
    enter(page, ann.name)
    expect(page.locator(".settings-line")).to_contain_text("3 players")
    button(page, "Send the challenge").click()
    page.wait_for_url(AT_A_TABLE)
    match = page.url.removeprefix(site.url)
    bo.post(f"{match}/decline")
    expect(page.get_by_text(f"{bo.name} declined.")).to_be_visible()
    assert Table(page).misfits([PHONE]) == []
    cy.post(f"{match}/decline")
    expect(page.get_by_text("The challenge was declined")).to_be_visible()


def test_the_inbox_lists_each_thing_once_and_in_order(site, new_page):
    me = Client.account(site)
    later, sooner, daring, beaten, chatty, bot = (Client.account(site) for _ in range(6))
    bot.post("/me/bot")
    slow_match(me, later, turn_seconds=3 * 86400)
    sooner.post(f"{slow_match(me, sooner)}/chat", {"text": "hello"})
    challenge(daring, me)
    for other in (beaten, bot):
        match = slow_match(me, other)
        play_until(match, me, other, done=dealt)
        other.post(f"{match}/resign")
    bot.post(f"{match}/rematch", {"accept": True})
    me.move(talk := slow_match(me, chatty))
    chatty.post(f"{talk}/chat", {"text": "hello"})
    me.create(opponent="cpu")

    page = new_page(PHONE, me)
    page.goto("/")
    rows = page.locator("#my-games li")
    expect(rows.locator(".row-title")).to_have_text(
        [sooner.name, later.name, daring.name, f"{bot.name} bot", chatty.name, beaten.name]
    )
    expect(rows.first).to_contain_text("23 hours left · 1 new message")
    expect(rows.first).to_be_in_viewport(ratio=1)
    expect(page).to_have_title(re.compile(r"^\(6\) "))
    assert_sound(page)
    assert_readable_when_enlarged(page)

    rows.nth(2).get_by_role("button", name="Decline").click()
    expect(rows).to_have_count(5)
    button(page, "Mark all as read").click()
    expect(rows).to_have_count(3)
    rows.nth(2).get_by_role("button", name="Accept").click()
    page.wait_for_url(AT_A_TABLE)
    assert page.url.endswith(me.get(match)["rematch"]["match"])


def test_the_apps_badge_follows_the_number_waiting(site, new_page):
    me = Client.account(site)
    challenge(Client.account(site), me)
    page = new_page(PHONE, me, fresh=True)
    page.add_init_script("navigator.setAppBadge = async (count) => { window.badge = count }")
    page.goto("/account")
    expect(link(page, "Play 1 waiting")).to_be_visible()
    assert page.evaluate("window.badge") == 1
    button(page, "Log out").click()
    page.wait_for_url("/")
    assert page.evaluate("window.badge") == 0


def test_a_finished_game_leads_to_a_challenge_a_block_and_a_report(site, new_page):
    me, other = Client.account(site), Client.account(site, markup_name())
    befriend(me, other)
    match = slow_match(me, other, rated=True)
    play_until(match, me, other, done=dealt)
    other.post(f"{match}/resign")
    page = new_page(PHONE, me)
    for path in (match, f"{match}/games/1", "/history"):
        page.goto(path)
        page.get_by_role("link", name="Challenge").click()
        expect(page.get_by_label("Who do you want to play?")).to_have_value(other.name)
    page.goto("/leaderboard")
    link(page, other.name).click()
    expect(page.get_by_text("Your record: 1 won, 0 lost")).to_be_visible()

    page.goto(match)
    expect(link(page, "New challenge")).to_be_visible()
    assert Table(page).misfits() == []
    button(page, "Menu").click()
    link(page, f"About {other.name}").click()
    page.get_by_text("Remove, block or report").click()
    assert_sound(page)
    assert_readable_when_enlarged(page)
    page.get_by_label("what happened").fill("Rude")
    button(page, "Block").click()
    expect(button(page, "Unblock")).to_be_visible()
    button(page, "Send the report").click()
    expect(page.get_by_text("Thank you.")).to_be_visible()
    data = me.get("/me/data")
    assert data["friends"]["blocked"] == [{"name": other.name, "bot": False}]
    assert [(one["reason"], one["match"]) for one in data["activity"]["reports"]] == [
        ("Rude", match[9:])
    ]


def test_a_visitor_finds_a_match_to_watch_and_its_link(site, new_page):
    ann, bot = Client.account(site, markup_name()), Client.account(site)
    bot.post("/me/bot")
    match = slow_match(ann, bot, private=False)
    page = new_page(PHONE)
    page.goto("/")
    link(page, "Watch a match").click()
    assert_sound(page)
    page.get_by_role("link", name=f"{ann.name} v {bot.name} bot").click()
    expect(page.locator(".seat-tag:visible")).to_have_text("bot")
    button(page, "Menu").click()
    button(page, "Link for watching").click()
    expect(page.get_by_role("textbox", name="Link for watching")).to_have_value(site.url + match)
