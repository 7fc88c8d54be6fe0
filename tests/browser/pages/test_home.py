"""The home page: starting, offering and joining matches."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.api import Client, new_name, play_until
from tests.support.browser import PHONE, intercept, resize
from tests.support.large_text import assert_readable_when_enlarged, each_enlargement
from tests.support.pages import assert_sound, button, enter, link, markup_name
from tests.support.site import wait_for
from tests.support.table import Table

LAPTOP = (1280, 800)
AT_A_TABLE = re.compile(r"/matches/\w+$")


def view_at_table(page):
    page.wait_for_url(AT_A_TABLE)
    return page.request.get(page.url.replace("/matches", "/api/v1/matches")).json()


def offer(page, host):
    """The host's row in the lobby, which other tests' offers may have pushed down the list."""
    row, more = page.locator(".offer", has_text=host), page.locator("#lobby-more")
    expect(row.or_(page.locator("#lobby-more:visible")).first).to_be_visible()
    while not row.count() and more.is_visible():
        more.click()
    return row


def test_a_visitor_reaches_the_discard_within_three_clicks(new_page):
    page = new_page(PHONE)
    page.goto("/")
    expect(page.locator(".facts li")).to_have_text(
        ["2 players, or 3 or 4", "20–40 minutes", "Medium difficulty"]
    )
    expect(button(page, "Play the CPU")).to_be_in_viewport(ratio=1)
    expect(page.locator("#lobby-loading")).to_be_hidden()
    assert_sound(page)

    button(page, "Play the CPU").click()
    assert view_at_table(page)["players"][1]["cpu"] == "medium"
    table, clicks = Table(page), 1
    while (asked := table.wait()) != "discard":
        table.answer(asked)
        clicks += 1
    assert clicks <= 3


@pytest.mark.parametrize("who", ["visitor", "member", "member with games"])
def test_the_first_screen_leads_with_playing(site, new_page, who):
    me = None if who == "visitor" else Client.account(site)
    for _ in range(3 if "games" in who else 0):
        me.create(opponent="cpu")
    page = new_page(LAPTOP, me)
    page.goto("/")
    expect(link(page, "New to cribbage?")).to_have_attribute("href", "/learn")
    way_in = page.locator("#my-games-list a" if "games" in who else "#play-now").first
    expect(way_in).to_be_visible()
    expect(page.locator("#lobby-loading")).to_be_hidden()
    main = ".hero-actions > *, #online-form .start-buttons > *, #start-solo"
    for one in page.locator(main).all():
        expect(one).to_be_in_viewport(ratio=1)
    for size in (LAPTOP, PHONE):
        resize(page, size)
        for large in (True, False):
            page.evaluate(
                "(on) => document.documentElement.classList.toggle('large-text', on)", large
            )
            expect(way_in).to_be_in_viewport(ratio=1)
    for name in each_enlargement(page):
        if "sideways" not in name:
            expect(way_in, name).to_be_in_viewport(ratio=0.99)
    assert_sound(page)
    assert_readable_when_enlarged(page)


def test_a_solo_game_is_private_unless_others_are_let_in(site, page):
    page.goto("/")
    # Version 0.1 remembered this for anyone who changed any setting.
    page.evaluate("""localStorage["fifteentwo.settings.cpu"] = '{"cpu":"easy","private":false}'""")
    page.reload()
    button(page, "Start a game").click()
    view = view_at_table(page)
    assert view["settings"]["cpu"] == "easy"
    Client(site).refused(404, f"/matches/{view['id']}")


def test_every_setting_is_summarised_remembered_and_sent(new_page):
    page = new_page(PHONE)
    page.goto("/")
    solo, line = page.locator("#solo-play"), page.locator("#solo-play .settings-line")
    usual = "2 players · CPU: Medium · Log: Basic log"
    expect(line).to_have_text(usual)
    expect(page.locator("#play-online .settings-line")).to_have_text(
        "2 players · 5m/turn · CPU: Medium · Log: Basic log"
    )
    line.click()
    expect(solo.locator(".levels label")).to_contain_text(
        ["Easy", "Medium", "Hard", "Master", "Rival"]
    )
    solo.get_by_label("Time for each turn").select_option("1 day")
    for label in ("^ *Easy", "Detailed", "^5$", "Take turns", "^61", "Muggins", "4 cards"):
        solo.get_by_role("radio", name=re.compile(label)).check()
    for label in ("A skunk", "Let others watch"):
        solo.get_by_role("checkbox", name=label).check()
    expect(line).to_contain_text("Others can watch")
    page.locator("#play-online summary").click()
    assert_sound(page)
    assert_readable_when_enlarged(page)

    page.reload()
    expect(line).to_contain_text("2 players · 1d/turn · CPU: Easy · Log: Detailed log")
    button(page, "Play the CPU").click()
    assert view_at_table(page)["settings"] == {
        "variant": "standard",
        "names": None,
        "start": None,
        "first_deal": "cut",
        "opponent": "cpu",
        "cpu": "easy",
        "turn_seconds": 86400,
        "log": "detailed",
        "private": False,
        "rated": False,
        "best_of": 5,
        "target": 61,
        "counting": "muggins",
        "crib_flush": 4,
        "next_dealer": "alternate",
        "skunks_count_double": True,
    }

    page.goto("/")
    line.click()
    button(solo, "Back to the usual settings").click()
    expect(line).to_have_text(usual)


def test_someone_registers_and_is_joined_from_the_lobby(site, new_page):
    names = [markup_name(), new_name()]
    host, joiner = new_page(), new_page(PHONE, Client.account(site, names[1]))
    host.goto("/register")
    enter(host, names[0])
    joiner.goto("/")
    for page in (host, joiner):
        expect(page.locator("#lobby-loading")).to_have_attribute("hidden", "")

    # Choosing Rated puts back the standard rules and a clock.
    online = host.locator("#play-online")
    online.locator("summary").click()
    online.get_by_role("radio", name="Muggins").check()
    online.get_by_label("Time for each turn").select_option("No clock")
    expect(online.get_by_text("Your friend needs no account")).to_be_visible()
    online.get_by_role("checkbox", name="Rated").check()
    expect(online.get_by_text("Your friend needs no account")).to_be_hidden()
    expect(online.get_by_text("your friend needs an account")).to_be_visible()
    expect(online.get_by_role("radio", name="Muggins")).to_be_disabled()
    button(host, "Create a match").click()
    host.wait_for_url(AT_A_TABLE)

    row = offer(joiner, names[0])
    expect(row.locator(".row-note")).to_have_text("2 players · 5 minutes a turn · Rated")
    assert_sound(joiner)
    row.get_by_role("button", name="Join").click()
    view = view_at_table(joiner)
    assert joiner.url == host.url
    assert ([player["name"] for player in view["players"]], view["status"]) == (names, "playing")


def test_a_visitor_logs_in_to_join_and_comes_back_to_the_lobby(site, page):
    host, me = Client.account(site), Client.account(site)
    match = host.create(turn_seconds=60)
    page.goto("/")
    link(offer(page, host.name), "Log in to join").click()
    enter(page, me.name)
    page.wait_for_url("/#open-matches")
    row = offer(page, host.name)
    expect(row.get_by_role("button", name="Join")).to_be_visible()
    expect(row.get_by_text("Away")).to_be_visible()
    with host.stream(match):
        expect(row.get_by_text("Away")).to_have_count(0)
    host.post(f"{match}/cancel")
    expect(row).to_have_count(0)


def test_a_guest_and_a_match_are_made_once_though_their_answers_are_lost(new_page):
    page, made = new_page(expected=["503", "ERR_FAILED"]), {"guests": [], "matches": []}

    def lose_two_answers(route):
        answer, so_far = route.fetch(), made[route.request.url.split("/")[-1]]
        so_far.append(answer.json())
        if len(so_far) == 1:
            route.abort()
        elif len(so_far) == 2:
            route.fulfill(status=503, json={})
        else:
            route.fulfill(response=answer)

    page.goto("/")
    intercept(page, "**/api/v1/{guests,matches}", lose_two_answers)
    button(page, "Play the CPU").click()
    assert view_at_table(page)["id"] == made["matches"][0]["id"]
    for answers in made.values():
        assert answers == [answers[0]] * 3


def test_a_seat_taken_a_moment_ago_is_explained(site, new_page):
    host, quicker = Client.account(site), Client.account(site)
    match = host.create()
    page = new_page(player=Client.account(site), expected=["409"])
    page.goto("/")
    intercept(page, "**/join", lambda route: (quicker.post(f"{match}/join"), route.continue_()))
    offer(page, host.name).get_by_role("button", name="Join").click()
    expect(page.locator("#lobby-error")).to_have_text("That seat has been taken.")


def test_a_visitor_can_invite_a_friend_but_not_offer_a_public_match(page):
    page.goto("/")
    expect(link(page, "Log in to create a match")).to_be_visible()
    expect(button(page, "Create a match")).to_have_count(0)
    button(page, "Invite a friend").click()
    view = view_at_table(page)
    assert (view["status"], view["settings"]["private"]) == ("open", True)


def test_games_awaiting_my_move_come_first(site, new_page):
    me, friend = Client.account(site), Client.guest(site, name=markup_name())
    awaiting = me.create(private=True)
    friend.post(f"{awaiting}/join")
    solo = me.create(opponent="cpu")
    view = play_until(solo, me, done=lambda view: view["deal"] == 2)
    me.create()
    page = new_page(PHONE, me)
    page.goto("/")

    rows = page.locator("#my-games li")
    expect(rows.locator(".row-title")).to_have_text(
        [f"{friend.name} guest", "Nell Medium CPU", "No opponent yet"]
    )
    expect(rows.locator(".badge")).to_have_text(["Your turn", "Your turn", "Waiting"])
    expect(rows.nth(1)).to_contain_text("{}–{}".format(*view["scores"]))
    expect(rows.first).to_be_in_viewport(ratio=1)
    expect(page).to_have_title(re.compile(r"^\(1\) "))
    assert_sound(page)
    assert_readable_when_enlarged(page)

    offer(page, me.name).get_by_role("button", name="Cancel").click()
    expect(rows).to_have_count(2)
    rows.first.click()
    page.wait_for_url(awaiting)


def test_a_match_stays_listed_until_its_result_has_been_seen(site, new_page):
    me = Client.guest(site)
    match = me.create(opponent="cpu", target=61)
    page = new_page(PHONE, me)
    page.goto(match)
    table = Table(page)
    table.wait()
    page.goto("/study")
    play_until(match, me)

    page.goto("/")
    row = page.locator("#my-games li")
    expect(row.locator(".row-title, .badge")).to_have_text(["Nell Medium CPU", "See the result"])
    row.click()
    page.wait_for_url(match)
    while (asked := table.wait()) != "over":
        table.answer(asked)
    wait_for(lambda: page.evaluate("true") and not me.get("/me/inbox")["news"])
    page.goto("/")
    expect(row).to_have_count(0)
