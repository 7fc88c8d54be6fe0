"""The lessons, taken on a phone."""

import re

import pytest
from playwright.sync_api import expect

from fifteentwo.lessons import BASICS, COURSE, FURTHER, script_of
from fifteentwo.lessons.glossary import marked
from tests.support.browser import PHONE
from tests.support.large_text import assert_readable_when_enlarged
from tests.support.pages import assert_sound, button, double_tap, link

# The table's words, drawn or written, and whether the page has had to scroll.
ON_SHOW = """() => ({
  words: [document.querySelector(".table").innerText,
    ...[...document.querySelectorAll(".board text")]
      .filter((text) => text.getClientRects().length).map((text) => text.textContent)].join(" "),
  scrolls: document.documentElement.scrollHeight > innerHeight,
})"""


def plain(text):
    return "".join(part if isinstance(part, str) else part["text"] for part in text)


def reach(page, place):
    page.wait_for_selector(f'#lesson[data-beat="{place}"]')


def card(page, code):
    return page.locator(f'.hand [data-card="{code}"]')


def give(page, beat, answer):
    if beat["kind"] == "ask":
        button(page, answer).click()
        return
    for code in answer.split():
        card(page, code).click()
    if beat["kind"] == "layaway":
        button(page, "Lay away").click()


def take(page, lesson, look=lambda beat: None):
    """Goes through a lesson, and gives one wrong answer to the first question of each kind."""
    beats, erred = script_of(COURSE.index(lesson))["beats"], set()
    for place, beat in enumerate(beats):
        reach(page, place)
        assert page.locator("#said").text_content() == plain(beat["text"])
        look(beat)
        wrong = [(answer, why) for answer, why in beat["answers"] if why]
        if wrong and beat["kind"] not in erred:
            erred.add(beat["kind"])
            give(page, beat, wrong[0][0])
            expect(page.locator("#said")).to_have_text(f"Not quite: {plain(wrong[0][1])}")
            look(beat)
        if beat["answers"]:
            give(page, beat, next(answer for answer, why in beat["answers"] if not why))
        elif beat is not beats[-1]:
            page.locator("#next").click()


@pytest.mark.parametrize(
    "series",
    [BASICS[:3], pytest.param(BASICS, marks=pytest.mark.slow), FURTHER],
    ids=["first three", "basics", "further"],
)
def test_every_lesson_leads_to_the_next_and_the_last_to_a_real_game(new_page, series):
    page = new_page(PHONE)

    def look(beat):
        shown = page.evaluate(ON_SHOW)
        words = {part["word"] for part in marked(shown["words"]) if isinstance(part, dict)}
        assert words <= {*beat["known"]}, shown
        assert not shown["scrolls"]

    page.goto("/learn")
    page.get_by_role("link", name=series[0].title).click()
    for lesson in series:
        take(page, lesson, look)
        page.locator("#onward").click()
    if series in (BASICS, FURTHER):
        page.wait_for_url("/matches/*")
        expect(button(page, "Cut")).to_be_visible()
    else:
        expect(page).to_have_title(re.compile(BASICS[len(series)].title))
    page.goto("/learn")
    expect(page.get_by_text("Done", exact=True)).to_have_count(len(series))


def test_a_newcomer_starts_in_one_press_and_carries_on_where_they_left(new_page):
    page = new_page(PHONE)
    page.goto("/rules")
    link(page, "New to cribbage? Take the lessons").click()
    assert_sound(page)
    link(page, "Start the first lesson").click()
    card(page, "7C").click()
    card(page, "4S").click()
    expect(page.locator("#said")).to_contain_text("4 + 7 = 11, not 15")
    card(page, "7C").click()
    card(page, "8D").click()
    link(page, "fifteen").first.click()
    expect(page.get_by_role("dialog")).to_contain_text("add up to 15")
    button(page, "Close").click()
    double_tap(button(page, "Next"))
    reach(page, 2)
    page.reload()
    reach(page, 2)
    link(page, "Lessons").click()
    link(page, "Carry on: Three ways to score").click()
    reach(page, 2)
    button(page, "Back").click()
    reach(page, 1)
    assert not page.context.cookies()


def test_a_game_resumes_within_a_deal_and_can_be_played_by_keyboard(new_page):
    page = new_page(PHONE)
    page.goto("/learn/game")
    reach(page, 0)
    assert_sound(page)
    for key in ("1", "3", "Enter"):
        page.keyboard.press(key)
    reach(page, 1)
    for key in ("3", "Enter"):
        page.keyboard.press(key)
    reach(page, 2)
    page.reload()
    reach(page, 2)
    expect(page.locator(".count b")).to_have_text("15")
    expect(page.locator(".seat.far .seat-score")).to_have_text("2")
    assert_readable_when_enlarged(page)


def test_damaged_progress_starts_again_and_an_unknown_lesson_is_not_found(new_page):
    page = new_page(PHONE)
    page.goto("/learn")
    for kept in ("{", "7", '{"at": 900, "of": 8}', '{"at": 3, "of": 4000}'):
        page.evaluate("(kept) => localStorage.setItem('fifteentwo.lesson.scores', kept)", kept)
        page.goto("/learn/scores")
        reach(page, 0)
    assert page.request.get("/learn/poker").status == 404
