"""The win table as a map."""

import pytest
from playwright.sync_api import expect

from fifteentwo.engine.win_table import chances
from tests.support.browser import PHONE, intercept
from tests.support.large_text import assert_readable_when_enlarged
from tests.support.pages import assert_sound, button


def expect_chance(page, mine, theirs, dealing):
    chance, deal = chances(dealing)[mine][theirs], "your" if dealing else "their"
    expect(page.locator("#chance")).to_have_text(
        f"At {mine} to their {theirs}, with {deal} deal, your chance of winning is {chance:.0%}."
    )


def spot(page, mine, theirs):
    box = page.locator("#map .ground").bounding_box()
    return box["x"] + box["width"] * mine / 120, box["y"] + box["height"] * (1 - theirs / 120)


def test_a_score_is_chosen_by_touch_mouse_keys_or_typing(new_page):
    page = new_page(PHONE, has_touch=True)
    page.goto("/study")
    page.get_by_role("link", name="The win table").click()
    expect_chance(page, 0, 0, True)
    page.locator("#map").scroll_into_view_if_needed()
    page.touchscreen.tap(*spot(page, 69, 75))
    expect_chance(page, 69, 75, True)
    expect(page.locator("#position-note")).to_contain_text("You are on par, and they are 10 short")
    page.mouse.move(*spot(page, 20, 20))
    page.mouse.down()
    page.mouse.move(*spot(page, 40, 50))
    page.mouse.up()
    page.mouse.move(*spot(page, 60, 60))
    expect_chance(page, 40, 50, True)
    for key in ("Shift+ArrowRight", "ArrowUp", "ArrowLeft"):
        page.keyboard.press(key)
    expect_chance(page, 49, 51, True)
    page.get_by_label("Your score").fill("112")
    page.get_by_label("Their score").fill("110")
    page.get_by_label("Theirs").check()
    expect_chance(page, 112, 110, False)

    page.wait_for_url("**?mine=112&theirs=110&deal=theirs")
    page.reload()
    expect_chance(page, 112, 110, False)
    page.get_by_text("Read it as a table").click()
    row = page.get_by_role("row", name="112").get_by_role("cell")
    expect(row).to_have_text([f"{chances(dealer)[112][110]:.0%}" for dealer in (True, False)])
    assert_sound(page)
    assert_readable_when_enlarged(page)


@pytest.mark.parametrize(("remembered", "level"), [("hard", "hard"), ("no level", "medium")])
def test_play_from_here_starts_at_that_score_and_the_remembered_level(page, remembered, level):
    sent = []

    def catch(route):
        sent.append(route.request.post_data_json)
        route.fulfill(json={"id": "started"})

    intercept(page, "**/api/v1/matches", catch)
    page.route("**/matches/started", lambda route: route.fulfill(body=""))
    page.evaluate(
        "(cpu) => localStorage.setItem('fifteentwo.settings.cpu', JSON.stringify({ cpu }))",
        remembered,
    )
    page.goto("/study/wins?mine=95&theirs=nonsense&deal=theirs")
    expect(page.locator("#chance")).to_contain_text("over 99%")
    for wrong in ("121", "-1", "1.5", ""):
        page.get_by_label("Their score").fill(wrong)
        button(page, "Play from here").click()
        expect(page.locator("#problem")).to_contain_text("Their score must be a whole number")
    page.get_by_label("Their score").fill("101")
    button(page, "Play from here").dblclick()
    page.wait_for_url("/matches/started")
    start = {"start": [95, 101], "first_deal": "theirs"}
    assert sent == [{"opponent": "cpu", "cpu": level, "private": True, **start}]
