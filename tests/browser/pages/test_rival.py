"""The page of what Rival knows, and the way to it from the end of a game."""

from playwright.sync_api import expect

from tests.support.api import Client, play_until
from tests.support.browser import PHONE
from tests.support.large_text import assert_readable_when_enlarged
from tests.support.pages import assert_sound, button, double_tap, link
from tests.support.table import Table, near_the_end


def test_a_visitor_can_read_how_it_learns_and_play_it(new_page):
    page = new_page(PHONE)
    page.goto("/rival")
    expect(page.locator("#studied")).to_have_text("Rival has studied none of your games yet.")
    expect(button(page, "Make Rival forget")).to_be_hidden()
    double_tap(button(page, "Play Rival"))
    page.wait_for_url("/matches/*")
    expect(page.locator(".seat.far")).to_contain_text("Rival")


def test_a_game_ends_with_what_it_has_studied_and_it_can_be_made_to_forget(site, new_page):
    player = Client.guest(site)
    for _ in range(12):
        play_until(player.create(opponent="cpu", cpu="easy"), player)
    table = Table(new_page(PHONE, player), near_the_end(player, cpu="rival"))
    page = table.page
    table.play_until()
    games = len(player.get("/me/games")["games"])
    news = link(page, f"Rival has studied {games} of your games.")
    expect(news).to_be_visible(timeout=60_000)
    assert table.misfits() == []

    news.click()
    habits = [each["text"] for each in player.get("/me/rival")["noticed"]]
    assert habits
    expect(page.locator("#noticed li")).to_have_text(habits)
    assert_sound(page)
    assert_readable_when_enlarged(page)

    button(page, "Make Rival forget").click()
    button(page, "Let it remember").click()
    assert player.get("/me/rival")["games"] == games
    button(page, "Make Rival forget").click()
    button(page, "Forget my games").click()
    expect(page.locator("#studied")).to_have_text("Rival has studied none of your games yet.")
    expect(page.locator("#noticed")).to_be_hidden()
    assert player.get("/me/rival")["games"] == 0
