"""Drills, habits, and the practice page's pegging and endgame problems."""

import pytest
from playwright.sync_api import expect

from tests.support.api import Client, play_until
from tests.support.browser import PHONE, intercept
from tests.support.drilling import answer_to, due, reviewed_game
from tests.support.large_text import assert_readable_when_enlarged
from tests.support.pages import assert_sound, button, double_tap, link


def tap(page, answer):
    for card in answer.get("cards", []):
        page.locator(f".quiz .hand [data-card='{card}']").click()
    if "points" in answer:
        page.locator(".points button").nth(answer["points"]).click()


def test_a_guest_works_through_their_mistakes(site, new_page):
    player = Client.guest(site)
    reviewed_game(player, counting="manual")
    drills = due(player)
    assert {drill["kind"] for drill in drills} >= {"discard", "count"}
    page = new_page(PHONE, player)
    page.goto("/study/practice")
    link(page, "Drill my own mistakes").click()
    expect(page.locator("#problem-title")).to_have_text(f"Drill 1 of {len(drills)}")
    tap(page, answer_to(drills[0], right=False))
    expect(page.locator("#news")).to_contain_text("This one comes back in")
    expect(page.locator(".quiz-verdict h3")).to_have_class("error")
    expect(page.locator(".quiz-verdict h3")).to_be_in_viewport()
    assert_sound(page)
    assert_readable_when_enlarged(page)

    page.reload()
    for number, drill in enumerate(drills[1:], 1):
        expect(page.locator("#problem-title")).to_have_text(f"Drill {number} of {len(drills) - 1}")
        tap(page, answer_to(drill, right=True))
        expect(page.locator("#news")).to_contain_text("will not come back")
        page.locator("#next").press("Enter")
    expect(page.locator("#about")).to_have_text(f"You had {number} of {number} right.")
    expect(page.locator("#news")).to_contain_text("One comes back in")
    assert due(player) == []


def test_an_answer_whose_reply_is_lost_counts_once(site, new_page):
    player = Client.guest(site)
    reviewed_game(player)
    page, drill = new_page(PHONE, player, expected=["ERR_FAILED"]), due(player)[0]
    page.goto("/drills")
    intercept(page, "**/answers", lambda route: route.fetch() and route.abort(), times=1)
    tap(page, answer_to(drill, right=False))
    expect(page.locator("#news")).to_contain_text("This one comes back in")
    tap(page, answer_to(drill, right=True))
    expect(page.locator(".quiz-verdict h3")).to_have_text("The best choice")
    expect(page.locator("#tally")).to_have_text("0 right")
    double_tap(button(page, "Next"))
    expect(page.locator("#problem-title")).to_contain_text("Drill 2 of")
    expect(page.locator(".quiz [aria-pressed=true]")).to_have_count(0)


def test_a_visitor_is_told_how_to_get_drills_and_an_unreviewed_game_gives_some(site, new_page):
    page = new_page(PHONE)
    page.goto("/drills")
    expect(link(page, "Play a game")).to_be_visible()
    assert_sound(page)
    player = Client.guest(site)
    play_until(player.create(opponent="cpu", target=61), player)
    page = new_page(PHONE, player)
    page.goto("/drills")
    expect(page.locator("#problem-title")).to_contain_text("Drill 1 of")


def test_progress_names_habits_and_leads_to_their_drills(site, new_page):
    player = Client.guest(site)
    reviewed_game(player)
    page = new_page(PHONE, player)
    page.goto("/progress")
    expect(page.locator("#habits")).to_contain_text("too soon")
    for _ in range(4):
        reviewed_game(player)
    habits = player.get("/me/habits")["habits"]
    page.reload()
    expect(page.locator("#habits h3")).to_have_text([habit["name"] for habit in habits])
    expect(page.locator("#habits b").first).to_have_text(f"{habits[0]['cost']:.1%}")
    assert_sound(page)
    assert_readable_when_enlarged(page)
    link(page, f"Drill this: {habits[0]['name']}").click()
    expect(page.locator("#about")).to_contain_text(habits[0]["advice"])
    expect(page.locator(".quiz .hand .card").first).to_be_visible()


@pytest.mark.parametrize(("kind", "seed"), [("pegging", 5), ("endgame", 7), ("endgame", 4)])
def test_a_problem_is_marked_remembered_and_leads_to_its_analysis(site, new_page, kind, seed):
    best = Client(site).get(f"/study/problems/{kind}?seed={seed}")["options"][0]
    page = new_page(PHONE)
    page.goto(f"/study/practice?kind={kind}&seed={seed}")
    tap(page, best)
    expect(page.locator("#tally")).to_have_text("1 right")
    page.reload()
    expect(page.locator(".quiz-verdict h3")).to_have_text("The best choice")
    link(page, "See every figure").click()
    expect(page.locator("#answer")).to_contain_text(f"{best['win']:.1%}")
