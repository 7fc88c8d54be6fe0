"""What a director types is not lost, a member can always get in, and a host can find anyone."""

import re
from contextlib import closing

import httpx2 as httpx
from playwright.sync_api import expect

from tests.support.api import PASSWORD, Client
from tests.support.browser import PHONE, Visitors, assert_accessible, intercept
from tests.support.hall import Club
from tests.support.pages import button, enter, link
from tests.support.site import Site, run, wait_for


def test_a_half_typed_scorecard_outlasts_a_reload_but_hides_nobody_elses_entry(site, new_page):
    club = Club(site, 2)
    (one, other), path = club.members, club.start(games=3)
    page = new_page(PHONE, club.director)
    page.goto(f"{path}/cards/{one}")
    spreads = [page.get_by_label(f"Spread in game {game}") for game in (1, 2)]
    page.get_by_label("Won").first.check()
    for field, typed in zip(spreads, ["31", "-4"], strict=True):
        field.fill(typed)
    club.director.post(
        f"{path}/entrants/{one}/card", {"lines": [None, {"opponent": other, "spread": -7}, None]}
    )
    page.reload()
    expect(page.locator("#card-total")).to_have_text("3/1 +24")
    expect(page.get_by_text("Not saved yet")).to_be_visible()

    button(page, "Start again").click()
    button(page, "Yes, start again").click()
    expect(page.locator("#card-total")).to_have_text("0/0 −7")
    page.reload()
    expect(page.locator("#card-total")).to_have_text("0/0 −7")
    expect(page.get_by_text("Not saved yet")).to_be_hidden()


def test_a_new_competition_outlasts_a_reload_until_it_is_made(site, new_page):
    club = Club(site, 2)
    club.start(target=61, online=True)
    page = new_page(PHONE, club.director)
    page.goto(address := f"{club.path}/new?league=true")
    expect(page.get_by_text("Online · Game to 61")).to_be_visible()
    page.get_by_label("Kind").select_option("A tournament with playoffs")
    page.get_by_text("Add names").click()
    page.get_by_label("Type or paste").fill("Ann\nBo")
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("A new tournament")
    button(page, "Check the list").click()
    button(page, "Add 2 members").click()
    button(page, "Start with 2 players").click()
    expect(page.locator(".pairing").first).to_be_visible()
    plan = club.director.get(page.url.removeprefix(site.url))["plan"]
    assert (plan["format"], plan["games"], plan["best_of"]) == ("tournament", 12, 3)

    page.goto(address)
    expect(button(page, "Start with 0 players")).to_be_visible()
    expect(page.get_by_role("heading", level=1)).to_have_text("A new league")
    expect(page.get_by_label("Type or paste")).to_have_value("")


def test_the_offline_page_lists_the_results_that_wait(site, new_page):
    club = Club(site, ["Ann", "Bo"])
    page = new_page(PHONE, club.director, expected=["ERR_"])
    page.goto(club.start())
    intercept(page, "**/result?*", lambda route: route.abort())
    page.get_by_role("button", name="Ann").click()
    page.keyboard.type("88\n")
    expect(page.get_by_text("Sending:")).to_be_visible()
    page.goto("/offline")
    expect(page.locator("#unsent")).to_contain_text(re.compile("A result is kept.*Bo 88"))
    assert_accessible(page)
    page.unroute_all()
    page.wait_for_url("/")


def test_the_television_says_when_it_is_out_of_touch(site, new_page):
    club = Club(site, 2)
    page = new_page(player=club.director, expected=["ERR_"])
    page.route("**/api/v1/session", lambda route: route.abort())
    page.goto(f"{club.start()}/screen")
    expect(page.locator("#connection")).to_have_text("Reconnecting…")
    page.unroute_all()
    expect(page.locator("#connection")).to_be_empty()


def test_a_member_joins_by_their_link_and_the_host_finds_them_in_the_list(browser, tmp_path):
    code = "pegs & ale"
    with (
        Site(tmp_path, None, "--join-code", code) as site,
        closing(Visitors(browser, site.url)) as visitors,
    ):
        account = {"name": "Ann", "password": PASSWORD, "join_code": code}
        ann = Client(site, Client(site).post("/accounts", account)["token"])
        run("make-host", "Ann", "--database", site.database).check_returncode()
        club, page = Club(site, ["Zoë"], director=ann), visitors.new_page(PHONE, ann)
        page.goto(f"{club.path}/members/{club.members[0]}")
        sent = page.get_by_label("Send them this").input_value()
        # Only the link holds the code, so one that was sent earlier cannot give away a new code.
        assert "pegs" not in httpx.get(re.sub("code=[^&]*&", "", sent)).text

        member = visitors.new_page(PHONE)
        member.goto(sent)
        link(member.locator("main"), "Log in").click()
        link(member, "Create an account").click()
        enter(member, "Zoë 100%")
        button(member, "Yes, that is me").click()
        member.wait_for_url(club.path)

        wait_for(lambda: ann.send("GET", "/host/reports").is_success)
        for find, names in [("%", ["Zoë 100%"]), ("_", []), (" ZOË", ["Zoë 100%"])]:
            page.goto(f"/host?{httpx.QueryParams(find=find)}")
            expect(page.locator("#accounts .row-title")).to_have_text(names)
        link(page, "All accounts").click()
        expect(page.locator("#accounts .row-title")).to_have_text(["Ann", "Zoë 100%"])
        page.get_by_role("link", name="Zoë").click()
        expect(button(page, "Make a link")).to_be_visible()
    assert not visitors.errors
