"""The table, its dialogs and the replay on a phone, with text or zoom at 200% or Large on."""

import pytest
from playwright.sync_api import expect

from tests.support.api import Client, play_until
from tests.support.browser import PHONE
from tests.support.large_text import assert_readable_when_enlarged, each_enlargement, unreadable
from tests.support.pages import button
from tests.support.stacked import StackedMatch
from tests.support.table import Table

# Each thing to read or press is scrolled to, and must then be whole, large enough and on top.
_UNREACHABLE = """() => {
  const within = document.querySelector("dialog[open]") ?? document.querySelector(".table");
  const parts = "button, a, label, .seat-score, .status, .count, .call, .show .card, .deck .card";
  return [...within.querySelectorAll(parts)].flatMap((part) => {
    if (!part.checkVisibility({ visibilityProperty: true }) || !part.textContent) return [];
    part.scrollIntoView({ block: "end" });
    const { x, y, width, height } = part.getBoundingClientRect();
    const name = `${part.className} "${part.textContent}"`;
    if (x < -1 || x + width > innerWidth + 1 || y < -1) return [`${name} is off the screen`];
    if (part.matches("button, a, label") && Math.min(width, height) < 43.5) {
      return [`${name} is small`];
    }
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    return part.contains(top) ? [] : [`${name} is covered by ${top?.className}`];
  });
}"""


def faults(page):
    found = {}
    for way in each_enlargement(page):
        page.evaluate("scrollTo(0, 0)")
        found[way] = unreadable(page) + page.evaluate(_UNREACHABLE)
    return {way: each for way, each in found.items() if each}


def test_every_phase_and_dialog_can_be_read_and_reached(site, new_page):
    me, other = Client.guest(site), Client.guest(site, name="Margaret Thompson-Wells")
    match = StackedMatch(me.create(private=True, counting="muggins", best_of=3), me, other)
    table, found = Table(new_page(PHONE, me), match.path), {}
    page = table.page

    def check(phase, ready):
        expect(page.locator(ready).first).to_be_visible()
        found[phase] = faults(page)

    check("invitation", ".invite img")
    other.post(f"{match.path}/join")
    check("cut", ".cut")
    match.cut(1, ("4C 5S KC QC 2H 3H", "6H 5D 9D KD 7H 8H", "5H"))
    check("discard", ".hand button")
    match.lay_away("2H 3H", "7H 8H")
    match.play("4C 6H 5S")
    check("play", ".call.near")
    match.play("9D 5D KC KD QC")
    check("count", ".keypad")
    for seat, points in ((0, 8), (1, 2), (1, 6)):
        match.answer(seat, points=points)
    check("show", ".counted-items")
    table.play_until("muggins")
    check("muggins", ".keypad.muggins")
    play_until(match.path, me, other, done=lambda view: view["game"] == 2)
    page.reload()
    table.play_until("next game")
    check("ending", ".ending")
    for path in (["Menu"], ["Menu", "Resign"], ["Last deal"]):
        for name in path:
            button(page, name).click()
        check(path[-1], "dialog[open]")
        page.keyboard.press("Escape")
    assert not any(found.values()), str(found)


def test_the_menus_large_setting_enlarges_the_table_and_a_new_hand_starts_in_sight(site, new_page):
    player = Client.guest(site)
    match = player.create(opponent="cpu", counting="manual")
    play_until(match, player, done=lambda view: view["phase"] == "count")
    table = Table(new_page((640, 360), player), match)
    page, size = table.page, "line => parseFloat(getComputedStyle(line).fontSize)"
    table.play_until("count")
    before = page.locator(".status").evaluate(size)
    button(page, "Menu").click()
    page.get_by_label("Large text").check()
    page.keyboard.press("Escape")
    assert page.locator(".status").evaluate(size) == pytest.approx(1.5 * before)

    page.locator('.keypad [value="29"]').click()
    table.primary.click()
    assert table.wait() in ("show", "count")
    expect(page.locator(".near .seat-score")).to_be_in_viewport(ratio=1)


def test_the_review_can_be_read_and_arrow_keys_do_nothing_behind_its_dialog(site, new_page):
    player = Client.guest(site)
    match = player.create(opponent="cpu", target=61)
    play_until(match, player)
    page = new_page(PHONE, player)
    page.goto(f"{match}/games/1#step=10")
    expect(page.locator("#mistakes li")).to_have_count(3)
    for name in ("Verify", "Share by link"):
        button(page, name).click()
    expect(page.locator("#verdict h3, #shared:visible")).to_have_count(2)
    assert_readable_when_enlarged(page)

    button(page, "Try it again").first.click()
    assert_readable_when_enlarged(page)
    page.keyboard.press("ArrowRight")
    expect(page.locator("#step-number")).to_contain_text("Step 11 of")
