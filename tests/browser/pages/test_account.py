"""Logging in, registering, the account page, and the page for errors."""

import json
from contextlib import closing

from playwright.sync_api import expect

from tests.support.api import PASSWORD, Client, seat_two
from tests.support.browser import PHONE, Visitors
from tests.support.large_text import assert_readable_when_enlarged
from tests.support.no_engine import leave_the_engine_unloaded
from tests.support.pages import assert_sound, button, enter, link, markup_name
from tests.support.site import Site


def downloaded(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return json.loads(download.value.path().read_text())


def test_a_guest_registers_keeps_their_games_and_lands_where_they_were(site, new_page):
    guest, taken, name = Client.guest(site), Client.account(site), markup_name()
    guest.post(f"{guest.create(opponent='cpu')}/resign")
    page = new_page(PHONE, guest, expected=["409"])
    page.goto("/history")
    link(page, "Log in").click()
    expect(page.locator(".notice")).to_contain_text("will come with you")
    link(page, "Create an account").click()
    page.wait_for_url("/register?*")

    enter(page, taken.name)
    expect(page.get_by_role("alert")).to_have_text("That name is taken.")
    button(page, "Show").click()
    expect(page.get_by_label("Password")).to_have_attribute("type", "text")
    assert_sound(page)
    assert_readable_when_enlarged(page)
    enter(page, name)
    page.wait_for_url("/history")
    expect(page.locator(".game")).to_have_count(1)
    link(page, "Account").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(name)
    assert_sound(page)


def test_changing_the_password_logging_out_and_back_in(site, new_page):
    me = Client.account(site)
    page = new_page(player=me, expected=["401", "403"])
    page.goto("/account")
    page.get_by_label("New password").fill("one for his nobs")
    page.get_by_label("Current password").fill("not my password")
    button(page, "Change password").click()
    expect(page.locator("#password-error")).to_have_text("That is not your password.")
    page.get_by_label("Current password").fill(PASSWORD)
    button(page, "Change password").click()
    expect(page.locator("#password-news")).to_contain_text("Your password is changed")

    button(page, "Log out").click()
    page.wait_for_url("/")
    page.goto("/account")
    expect(page.get_by_role("heading", level=1)).to_have_text("Log in")
    enter(page, me.name)
    expect(page.get_by_role("alert")).to_have_text("That name and password do not match.")
    assert_sound(page)
    enter(page, me.name, "one for his nobs")
    page.wait_for_url("/account")


def test_an_account_shows_its_rating_and_can_be_downloaded_and_deleted(site, new_page):
    match, me, other = seat_two(site, accounts=True, rated=True)
    other.post(f"{match}/resign")
    page = new_page(PHONE, me, expected=["403"])
    page.goto("/account")
    rating = me.get("/me")["rating"]["rating"]
    expect(page.locator(".figures dd")).to_have_text([str(rating), "1", "1"])
    expect(page.locator("#rating-title")).to_contain_text("Provisional")
    assert downloaded(page, "Download my data")["player"]["name"] == me.name
    assert_readable_when_enlarged(page)

    button(page, "Delete my account").click()
    page.get_by_label("Yes, delete my account").check()
    page.get_by_label("Your password").fill("not my password")
    button(page, "Delete for good").click()
    expect(page.locator("#delete-error")).to_have_text("That is not your password.")
    assert_sound(page)
    assert_readable_when_enlarged(page)
    page.get_by_label("Your password").fill(PASSWORD)
    button(page, "Delete for good").click()
    page.wait_for_url("/")
    me.refused(401, "/me")


def test_a_guest_can_download_and_delete_too(site, new_page):
    guest = Client.guest(site)
    guest.create(opponent="cpu")
    page = new_page(player=guest)
    page.goto("/history")
    expect(page.locator(".empty")).to_contain_text("No finished games yet")
    link(page, "My data").click()
    page.wait_for_url("/account")
    assert len(downloaded(page, "Download my data")["matches"]) == 1

    button(page, "Delete my games").click()
    button(page, "Keep them").click()
    button(page, "Delete my games").click()
    button(page, "Delete for good").click()
    expect(page.get_by_label("Yes, delete my games")).to_be_focused()
    assert guest.get("/me")["guest"]
    page.get_by_label("Yes, delete my games").check()
    button(page, "Delete for good").click()
    page.wait_for_url("/")
    expect(page.locator("#deleted")).to_be_visible()
    expect(page.locator("#logged-out")).to_be_hidden()
    guest.refused(401, "/me")


def test_my_private_match_offers_log_in_and_a_wrong_address_does_not(site, new_page):
    match, me, _ = seat_two(site, accounts=True, private=True)
    page = new_page(PHONE, expected=["404"])
    assert page.goto("/no/such/page").status == 404
    expect(page.locator("main a")).to_have_text(["Home"])

    assert page.goto(match).status == 404
    assert_sound(page)
    assert_readable_when_enlarged(page)
    link(page.locator("main"), "Log in").click()
    enter(page, me.name)
    page.wait_for_url(match)
    expect(page.locator("#table")).to_be_visible()


def test_the_eleventh_download_says_why_it_is_refused(browser, tmp_path):
    site = Site(tmp_path, limits=True, prepare=leave_the_engine_unloaded)
    with site, closing(Visitors(browser, site.url)) as visitors:
        guest = Client.guest(site)
        for _ in range(10):
            guest.get("/me/data")
        page = visitors.new_page(player=guest, expected=["429"])
        page.goto("/account")
        button(page, "Download my data").click()
        expect(page.locator("#download-error")).to_contain_text("Too many downloads. Try again in")
    assert not visitors.errors
