"""Double taps, the keyboard, and answers that have been entered but not sent."""

import pytest
from playwright.sync_api import expect

from tests.support.api import Client, play_until, seat_two
from tests.support.browser import DESKTOP, PHONE, intercept
from tests.support.pages import button
from tests.support.site import wait_for
from tests.support.stacked import StackedMatch
from tests.support.table import Table

DEAL = "4C 5S KC QC 2H 3H", "6H 5D 9D KD 7H 8H", "AS"
PLAYS = "4C 6H 5S 9D 5D KC KD QC"


@pytest.fixture
def dealt(site, new_page):
    """A table for seat 0, the pone, after these plays; and the match, to make other moves in."""

    def deal(plays, size=PHONE, speed="instant", **settings):
        match = StackedMatch(*seat_two(site, **settings))
        match.cut(1, DEAL)
        if plays is not None:
            match.lay_away("2H 3H", "7H 8H")
            match.play(plays)
        table = Table(new_page(size, match.players[0], preferences={"speed": speed}), match.path)
        table.wait()
        return table, match

    return deal


def twice(table, way, selector=".main-button"):
    """Presses twice, a person's double-tap apart, with the page's times left real."""
    table.page.evaluate("window.hurried = true")
    box = table.page.locator(selector).bounding_box()
    table.page.locator(selector).focus()
    for _ in range(2):
        if way == "tap":
            table.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        else:
            table.page.keyboard.press(way)
        table.page.wait_for_timeout(60)


@pytest.mark.parametrize("way", ["tap", "Enter", "Space"])
def test_pressing_next_twice_moves_on_one_hand(dealt, way):
    table, _ = dealt(PLAYS)
    twice(table, way)
    expect(table.primary).to_be_enabled()
    expect(table.page.locator(".show h2")).to_contain_text("Guest’s hand")


@pytest.mark.parametrize(("way", "speed"), [("tap", "fast"), ("Enter", "instant")])
def test_pressing_next_twice_does_not_answer_muggins_which_looks_like_no_count(dealt, way, speed):
    table, match = dealt(PLAYS, speed=speed, counting="muggins")
    key = table.page.locator(".keypad label").nth(4)
    colour = "key => getComputedStyle(key).backgroundColor"
    counting = key.inner_text(), key.evaluate(colour)
    for seat, points in ((0, 9), (1, 0), (1, 3)):
        match.answer(seat, points=points)
    table.page.reload()
    assert table.wait() == "show"
    twice(table, way)
    expect(table.primary).to_be_enabled()
    assert table.wait() == match.players[0].get(match.path)["prompt"]["type"] == "muggins"
    expect(table.page.locator(".show h2")).to_contain_text("Counted 3")
    assert (counting[0], key.inner_text()) == ("4", "+4")
    assert key.evaluate(colour) != counting[1]


def test_a_card_pressed_twice_is_chosen_once_and_played_alone(site, new_page):
    player = Client.guest(site)
    match = player.create(opponent="cpu")
    play_until(match, player, done=lambda view: view["phase"] == "discard")
    table = Table(new_page(PHONE, player), match)
    twice(table, "tap", ".hand .spot:first-child button")
    expect(table.page.locator('.hand [aria-pressed="true"]')).to_have_count(1)

    play_until(match, player, done=lambda view: view["phase"] == "play")
    table.page.reload()
    twice(table, "Enter", ".hand .spot:first-child button")
    assert table.wait() == "play"
    assert len(player.get(match)["hand"]) == 3


def test_a_double_tap_on_resign_does_not_confirm_it(dealt):
    table, match = dealt("")
    button(table.page, "Menu").dblclick()
    button(table.page, "Resign").dblclick()
    expect(table.page.get_by_role("dialog", name="Resign?")).to_be_visible()
    assert match.players[0].get(match.path)["status"] == "playing"


@pytest.mark.parametrize("phase", ["discard", "play"])
def test_enter_after_a_hint_makes_the_hinted_move_whatever_was_in_focus(site, new_page, phase):
    player = Client.guest(site)
    match = player.create(opponent="cpu")
    hand = play_until(match, player, done=lambda view: view["phase"] == phase)["hand"]
    hint = player.get(f"{match}/hint")
    table = Table(new_page(DESKTOP, player), match)
    page, asked = table.page, []
    assert table.wait() == phase
    page.locator(f'.hand [data-card="{next(c for c in hand if c not in hint["cards"])}"]').focus()

    # Enter is pressed both before the hint has come and after.
    intercept(page, "**/hint", lambda route: asked.append(route))
    for key in ("h", "Enter"):
        page.keyboard.press(key)
    wait_for(lambda: page.wait_for_timeout(10) or asked)
    asked[0].fulfill(json=hint)
    expect(page.locator(".remark")).to_contain_text(hint["plain"])
    page.keyboard.press("Enter")
    expect(page.locator(".hand button")).to_have_count(len(hand) - len(hint["cards"]))
    assert set(hand) - set(player.get(match)["hand"]) == set(hint["cards"])


def test_enter_plays_no_card_but_the_one_that_the_table_names(dealt):
    table, match = dealt("4C 6H", DESKTOP)
    page = table.page
    # Place 1 is empty, as the four has been played.
    for key in ("2", "1", "Enter"):
        page.keyboard.press(key)
    page.keyboard.press("2")
    expect(table.primary).to_have_text("Play 5♠")
    expect(table.primary.locator("svg")).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect(table.primary).to_be_hidden()
    page.keyboard.press("Enter")
    expect(page.locator(".plays .card")).to_have_count(3)
    assert match.players[0].get(match.path)["hand"] == ["5S", "KC"]


def test_a_new_table_has_the_focus_and_keys_do_nothing_behind_a_dialog(site, new_page):
    player = Client.guest(site)
    match = player.create(opponent="cpu")
    page = new_page(player=player)
    page.goto(match)
    expect(button(page, "Cut")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".hand button").first).to_be_focused()
    button(page, "Menu").click()
    page.evaluate("document.activeElement.blur()")
    page.keyboard.type("12h")
    expect(page.locator('.hand [aria-pressed="true"], .remark:visible')).to_have_count(0)


def test_what_is_entered_survives_a_reload_and_back(dealt):
    table, match = dealt(None, DESKTOP, counting="manual")
    page = table.page
    table.choose_card()
    page.get_by_role("textbox", name="Message").fill("Good luck")
    page.reload()
    expect(page.locator('.hand [aria-pressed="true"]')).to_have_attribute("data-card", "2H")
    expect(page.get_by_role("textbox", name="Message")).to_have_value("Good luck")

    match.lay_away("2H 3H", "7H 8H")
    match.play(PLAYS)
    table.enter_points(9)
    page.reload()
    expect(table.primary).to_have_text("Count 9")
    page.goto("/rules")
    page.go_back()
    expect(table.primary).to_have_text("Count 9")
    table.confirm()
    assert table.wait() == "show"
    assert [claim["points"] for claim in match.players[0].events(match.path, "claimed")] == [9]
