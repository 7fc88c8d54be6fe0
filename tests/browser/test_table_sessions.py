"""Who a player is at the table, and what the table says of the others."""

from playwright.sync_api import expect

from fifteentwo.web.http.visit import COOKIE
from tests.support.api import PASSWORD, Client, play_until, seat_two
from tests.support.browser import DESKTOP, PHONE, assert_accessible, intercept
from tests.support.pages import button, link
from tests.support.site import wait_for
from tests.support.table import Table

LONG_NAME = "Margaret Thompson-Wells"


def browsers_player(site, page):
    return Client(site, page.context.cookies()[0]["value"])


def test_joining_twice_on_a_slow_line_makes_one_guest(site, new_page):
    host = Client.guest(site, name=LONG_NAME)
    match = host.create(private=True)
    page, held = new_page(PHONE), []
    page.goto(match)
    expect(page.locator(".invite h2")).to_have_text(f"{LONG_NAME} (guest) invites you to play")
    intercept(page, "**/guests", lambda route: held.append(route))
    page.get_by_label("Your name").fill("Friend")
    button(page, "Join the match").dblclick()
    wait_for(lambda: page.wait_for_timeout(10) or held)
    page.get_by_label("Your name").press("Enter")
    page.request.get("/healthz")
    held[0].continue_()
    expect(button(page, "Cut")).to_be_visible()
    assert len(held) == 1
    assert browsers_player(site, page).get(match)["seat"] == 1


def test_an_old_invitation_joins_as_whoever_has_since_logged_in(site, new_page):
    match, account = Client.guest(site).create(private=True), Client.account(site)
    page = new_page()
    page.goto(match)
    page.get_by_label("Your name").fill("Somebody")
    page.context.add_cookies([{"name": COOKIE, "value": account.token, "url": site.url}])
    button(page, "Join the match").click()
    expect(button(page, "Cut")).to_be_visible()
    assert browsers_player(site, page).token == account.token
    assert account.get(match)["players"][1]["name"] == account.name


def test_a_used_invitation_says_so_whether_it_was_open_or_is_opened(site, new_page):
    match = Client.guest(site).create(private=True)
    page = new_page(expected=["404"])
    page.goto(match)
    expect(button(page, "Join the match")).to_be_focused()
    Client.guest(site).post(f"{match}/join")
    expect(page.get_by_role("heading", name="This invitation has been used")).to_be_visible()
    assert page.reload().status == 404
    expect(page.locator("main")).to_contain_text("It has already been used")
    assert_accessible(page)


def test_a_guest_host_is_asked_for_a_name_and_a_rated_link_needs_an_account(site, new_page):
    host = Client.guest(site)
    match = host.create(private=True, best_of=3, counting="muggins")
    table = Table(new_page(PHONE, host), match)
    expect(table.page.get_by_alt_text("QR code")).to_be_visible()
    assert table.misfits() == []
    table.page.get_by_label("Your name").fill("Host")
    button(table.page, "Save name").click()
    expect(table.page.locator(".invite")).to_contain_text("will see you as Host")
    expect(table.page.locator(".invite")).not_to_contain_text("need an account")
    assert host.get(match)["players"][0]["name"] == "Host"

    account = Client.account(site)
    page = new_page(PHONE, account)
    page.goto(account.create(private=True, rated=True))
    expect(page.locator(".invite")).to_contain_text("They will need an account.")


def test_a_player_whose_session_is_revoked_is_told_and_may_choose_to_watch(site, new_page):
    match, first, _ = seat_two(site, accounts=True)
    table = Table(new_page(PHONE, first), match)
    page = table.page
    table.wait()
    elsewhere = Client(site).post("/tokens", {"name": first.name, "password": PASSWORD})["token"]
    change = {"password": PASSWORD, "new_password": "a different password"}
    Client(site, elsewhere).post("/me/password", change)
    told = page.get_by_role("heading", name="You have been logged out")
    expect(told).to_be_visible()
    assert_accessible(page)
    page.reload()
    expect(told).to_be_visible()
    expect(link(page, "Log in")).to_be_focused()
    link(page, "Watch").click()
    expect(page.locator(".status")).to_contain_text("Watching")


def test_a_guest_is_marked_named_in_full_and_shown_away_and_the_match_called_off(site, new_page):
    match, me, other = seat_two(site)
    other.post("/me/name", {"name": LONG_NAME})
    table = Table(new_page(PHONE, me), match)
    page = table.page
    expect(page.locator(".cut")).to_contain_text("The game starts when you have both cut")
    for mark in (".seat-tag", ".seat-presence.away"):
        expect(page.locator(f".far {mark}")).to_be_in_viewport(ratio=0.99)
    table.answer("cut")
    expect(page.locator(".status")).to_have_text(f"Waiting for {LONG_NAME}, who is away")
    assert table.misfits() == []
    button(page, "Call the match off").click()
    expect(page.locator(".ending")).to_contain_text("Nobody wins or loses")
    expect(page.locator(".log")).to_contain_text("Called off")


def test_the_ending_says_how_the_rating_changed_and_when_no_rematch_is_possible(site, new_page):
    match, me, other = seat_two(site, accounts=True, rated=True)
    play_until(match, me, other, done=lambda view: view["phase"] == "play")
    table = Table(new_page(PHONE, me), match)
    expect(table.page.locator(".hand")).to_be_visible()
    other.post(f"{match}/resign")
    after = me.get(f"{match}/rating-changes")["changes"][0]["after"]
    rating = table.page.locator(".ending-rating")
    expect(rating).to_have_text(f"Your rating rose from 1500 to {after}.")
    assert table.misfits() == []
    other.post("/me/delete", {"password": PASSWORD})
    expect(table.page.locator(".ending")).to_contain_text("there can be no rematch")
    expect(button(table.page, "Offer a rematch")).to_have_count(0)


def test_reconnecting_covers_no_score_card_or_instruction(site, new_page):
    player = Client.guest(site)
    match = player.create(opponent="cpu")
    play_until(match, player, done=lambda view: len(view["plays"]) > 1)
    table = Table(new_page(DESKTOP, player, expected=["ERR_INTERNET_DISCONNECTED"]), match)
    table.wait()
    table.page.context.set_offline(True)
    expect(table.page.locator("#connection")).to_have_text("Reconnecting…")
    # It lies on the board, whose scores are also written.
    assert [misfit for misfit in table.misfits() if "connection meets board" not in misfit] == []
