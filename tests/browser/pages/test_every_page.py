"""Every page passes axe, and what they all share works: the Large setting, double taps, the
session, and the notices."""

from contextlib import closing
from urllib.parse import urlsplit

import httpx2 as httpx
import pytest
from playwright.sync_api import expect

from fifteentwo.web.pages import router
from tests.support.api import PASSWORD, Client, new_name, seat_two
from tests.support.browser import (
    PHONE,
    Visitors,
    assert_accessible,
    assert_no_overflow,
    intercept,
    resize,
)
from tests.support.large_text import assert_readable_when_enlarged, unreadable
from tests.support.pages import assert_sound, button, double_tap, enter, link
from tests.support.site import Site, wait_for
from tests.support.tour import FURTHER_STOPS, JOIN_CODE, STOPS, Furnished

TEXT_SIZE = "parseFloat(getComputedStyle(document.documentElement).fontSize)"


def ensure_player(page, name=None):
    return page.evaluate(
        """async (name) => {
          const site = document.querySelector("script[src$='site.js']").src;
          const { ensurePlayer } = await import(new URL("../lib/api.js", site));
          await Promise.all([ensurePlayer(name ?? undefined), ensurePlayer(name ?? undefined)]);
          return (await fetch("/api/v1/me")).json();
        }""",
        name,
    )


def revoke(account):
    """Change the password on another device."""
    token = Client(account.site).post("/tokens", {"name": account.name, "password": PASSWORD})
    elsewhere = Client(account.site, token["token"])
    elsewhere.post("/me/password", {"password": PASSWORD, "new_password": "one for his nobs"})


def test_large_text_is_chosen_in_the_header_and_is_there_before_any_module_runs(new_page):
    page = new_page(PHONE, expected=["ERR_FAILED"])
    page.goto("/study")
    assert_readable_when_enlarged(page)
    button(page, "Large text").click()
    assert page.evaluate(TEXT_SIZE) == 24
    expect(button(page, "Large text")).to_be_in_viewport(ratio=1)
    assert_sound(page)
    assert_readable_when_enlarged(page)

    intercept(page, "**/pages/site.js", lambda route: route.abort())
    link(page, "Lessons").click()
    page.wait_for_url("/learn")
    assert page.evaluate(TEXT_SIZE) == 24

    page.unroute_all()
    page.reload()
    expect(link(page, "Clubs")).to_be_hidden()
    button(page, "Menu").click()
    button(page, "Large text").click()
    assert page.evaluate(TEXT_SIZE) == 16


def test_the_check_of_large_text_finds_what_it_looks_for(page):
    page.goto("/leaderboard")
    assert unreadable(page) == []
    for style, fault in [
        ("width: 1em", "Leaderboard is broken"),
        ("margin-left: 200vw; width: 20em", "Leaderboard is cut"),
        ("position: absolute; top: 0; left: 9rem", "Leaderboard covers Fifteen"),
    ]:
        page.locator("h1").evaluate("(title, style) => { title.style = style }", style)
        assert fault in unreadable(page)


def test_a_double_tap_on_a_slow_line_makes_one_guest_and_one_game(new_page):
    page, held = new_page(PHONE), []
    page.route("**/api/v1/session", lambda route: held.append(route))
    page.goto("/")
    double_tap(button(page, "Play the CPU"))
    # With no answer yet, the player tries again and then tries another button.
    button(page, "Play the CPU").click(force=True)
    button(page, "Start a game").click(force=True)
    wait_for(lambda: page.evaluate("true") and held)
    held[0].continue_()
    page.unroute_all()
    page.wait_for_url("/matches/*")
    assert len(page.request.get("/api/v1/me/matches").json()["matches"]) == 1


def test_a_double_tap_leaves_a_tick_box_ticked_and_a_panel_open(page):
    page.goto("/")
    double_tap(page.locator("#solo-play summary"))
    double_tap(page.get_by_text("Let others watch"))
    expect(page.get_by_label("Let others watch")).to_be_checked()


def test_the_second_tap_does_not_press_what_the_next_page_has_there(new_page):
    page = new_page()
    page.goto("/study")
    page.evaluate("window.hurried = true")
    box = button(page, "Large text").bounding_box()
    press = {"x": box["x"] + 20, "y": box["y"] + 20, "button": "left", "clickCount": 1}
    devtools, now = page.context.new_cdp_session(page), page.evaluate("Date.now() / 1000")
    for gap in (0, 0.3):
        for kind in ("mousePressed", "mouseReleased"):
            devtools.send(
                "Input.dispatchMouseEvent", press | {"type": kind, "timestamp": now + gap}
            )
        page.reload()
        page.evaluate("window.hurried = true")
    devtools.detach()
    expect(button(page, "Large text")).to_have_attribute("aria-pressed", "true")


def test_a_stale_tab_never_replaces_a_session_with_a_guest(site, page):
    me = Client.account(site)
    page.goto("/")
    other = page.context.new_page()
    other.goto("/login")
    enter(other, me.name)
    other.wait_for_url("/")

    assert ensure_player(page, "Somebody else")["name"] == me.name
    button(page, "Invite a friend").click()
    page.wait_for_url("/matches/*")
    assert len(me.get("/me/matches")["matches"]) == 1


def test_a_guest_is_made_once_and_then_only_renamed(page):
    first, second, made = new_name(), new_name(), []
    page.route("**/guests", lambda route: (made.append(1), route.continue_()))
    page.goto("/study")
    assert [ensure_player(page, name)["name"] for name in (first, None, second)] == [
        first,
        first,
        second,
    ]
    assert len(made) == 1


def test_a_revoked_session_is_told_so_and_not_made_a_guest(site, new_page):
    me = Client.account(site)
    page = new_page(PHONE, me)
    page.goto("/")
    notice = page.locator("#logged-out")
    expect(notice).to_be_hidden()
    revoke(me)
    button(page, "Play the CPU").click()
    expect(page.locator("#play-now-error")).to_contain_text("You have been logged out")
    expect(notice).to_be_visible()
    assert page.request.get("/api/v1/session").json() == {"player": None}

    page.goto("/history")
    expect(notice).to_contain_text("You have been logged out")
    expect(notice).to_be_visible()
    assert_sound(page)
    page.reload()
    expect(notice).to_be_hidden()


def test_a_revoked_player_who_comes_back_to_a_public_table_is_told_so(site, new_page):
    match, me, _ = seat_two(site, accounts=True)
    revoke(me)
    page = new_page(PHONE, me)
    page.goto(match)
    expect(link(page, "Log in again")).to_be_in_viewport(ratio=1)
    link(page, "Log in again").click()
    enter(page, me.name, "one for his nobs")
    page.wait_for_url(match)


def test_reconnecting_covers_nothing(new_page):
    page = new_page(PHONE, expected=["ERR_INTERNET_DISCONNECTED"])
    page.goto("/")
    expect(page.locator("#lobby-loading")).to_be_hidden()
    page.context.set_offline(True)
    expect(page.locator("#connection")).to_have_text("Reconnecting…")
    line, header = (page.locator(one).bounding_box() for one in ("#connection", ".site-header"))
    assert line["y"] + line["height"] <= header["y"]


@pytest.mark.parametrize(
    "lack",
    [
        "delete Array.prototype.toSorted",
        "CSS.supports = (rule) => !rule.includes('container')",
    ],
)
def test_an_old_browser_is_told_so_even_if_no_module_runs(site, new_page, lack):
    guest = Client.guest(site)
    page = new_page(PHONE, guest, expected=["ERR_FAILED"], fresh=True)
    page.goto("/board")
    expect(page.locator("#old-browser")).to_be_hidden()
    page.add_init_script(lack)
    page.route(lambda url: url.endswith(".js") and "old-browser" not in url, lambda r: r.abort())
    for path in ("/study", guest.create(opponent="cpu")):
        page.goto(path)
        expect(page.locator("#old-browser")).to_be_in_viewport(ratio=1)
        expect(page.locator("#old-browser")).to_contain_text("too old")


def test_no_page_is_left_out_of_the_tour(site):
    """A route that the tour does not visit must prove to be a file, such as an icon."""
    paths = [urlsplit(stop.address).path for stop in STOPS]
    for route in router.routes:
        if not any(map(route.path_regex.match, paths)):
            answer = httpx.get(site.url + route.path)
            is_file = answer.is_success and "html" not in answer.headers["content-type"]
            assert is_file, f"add {route.path} to STOPS in tests/support/tour.py"


@pytest.fixture(scope="module")
def furnished(site):
    return Furnished(site)


@pytest.mark.parametrize("stop", STOPS, ids=lambda stop: urlsplit(stop.address).path)
def test_a_page_fits_a_phone_and_passes_axe(furnished, new_page, stop):
    who = stop.who.split()[0]
    page = new_page(PHONE, furnished.people[who], expected=stop.errors)
    furnished.visit(page, stop, who)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE[0]
    assert_accessible(page)


@pytest.fixture(scope="module")
def own_site(tmp_path_factory):
    name, welcome = "The Royal Tunbridge Wells Cribbage Guild", "Tuesdays at <i>seven</i>."
    flags = "--name", name, "--welcome", welcome, "--join-code", JOIN_CODE
    with Site(tmp_path_factory.mktemp("site"), None, *flags) as site:
        yield Furnished(site)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("stop", "who"),
    [(stop, who) for stop in STOPS + FURTHER_STOPS for who in stop.who.split()],
    ids=lambda value: getattr(value, "address", value),
)
def test_a_page_passes_axe_for_anyone_at_any_size(browser, own_site, stop, who):
    with closing(Visitors(browser, own_site.site.url)) as visitors:
        page = visitors.new_page(PHONE, own_site.people[who], stop.errors, service_workers="block")
        own_site.visit(page, stop, who)
        for size, large in [(PHONE, False), ((1280, 800), False), (PHONE, True)]:
            page.locator("html").evaluate(
                "(it, on) => it.classList.toggle('large-text', on)", large
            )
            assert_no_overflow(page, [size])
            resize(page, size)
            assert_accessible(page)
        expect(page.locator("i")).to_have_count(0)
    assert not visitors.errors
