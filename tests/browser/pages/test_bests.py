"""My bests, the daily hand's run, and a hand as a picture."""

import base64
import struct
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.support.api import Client, play_until
from tests.support.browser import PHONE
from tests.support.large_text import assert_readable_when_enlarged
from tests.support.pages import assert_sound, button, link, markup_name
from tests.support.site import wait_for

CAN_SHARE = """
  navigator.canShare = () => true;
  navigator.share = async ({ files: [file] }) => {
    window.offered = true;
    if (window.refusal) throw new DOMException("", window.refusal);
    window.shared = [file.name, file.type];
  };
"""
RED_PIXELS = """async (png) => {
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  pen.drawImage(picture, 0, 0);
  const { data } = pen.getImageData(0, 0, picture.width, picture.height);
  return data.filter((red, at) => at % 4 === 0 && red > 180 && data[at + 1] < 50).length;
}"""


def saved_picture(page):
    with page.expect_download() as download:
        button(page, "Share as a picture").first.click()
    return download.value.path().read_bytes()


def red_pixels(page, png):
    return page.evaluate(RED_PIXELS, base64.b64encode(png).decode())


def test_my_best_hand_is_shown_shared_and_leads_to_its_game(site, new_page):
    me, other = Client.guest(site), Client.guest(site, name=markup_name())
    match = me.create(private=True)
    other.post(f"{match}/join")
    play_until(match, me, other, done=lambda view: view["deal"] == 4)
    me.post(f"{match}/resign")
    shown = [one for one in me.events(match, "counted") if one["seat"] == 0 and not one["crib"]]
    best = max(shown, key=lambda one: one["total"])
    page = new_page(PHONE, me)
    page.goto("/history")
    page.get_by_role("link", name="Bests").click()
    hand = page.get_by_role("region", name="Best hand")
    expect(hand.get_by_role("heading")).to_have_text(f"Best hand: {best['total']}", timeout=200_000)
    cards = [card.get_attribute("data-card") for card in hand.get_by_role("img").all()]
    assert set(cards[:4]) == set(best["cards"])
    expect(page.locator("#beaten-by")).to_contain_text(f"{other.name} guestbeat you in 1 of 1")
    expect(page.locator("#luck-verdict")).to_have_text("After 4 deals it is too early to say much.")
    assert_sound(page)
    assert_readable_when_enlarged(page)

    png = saved_picture(page)
    assert png.startswith(b"\x89PNG") and struct.unpack(">II", png[16:24]) == (1200, 900)
    assert (red_pixels(page, png) > 500) == any(card[1] in "DH" for card in cards)
    link(hand, "See the game").click()
    page.wait_for_url(f"{match}/games/1*")


def test_the_counter_shares_where_it_can_and_otherwise_saves(new_page):
    page = new_page(fresh=True)
    page.add_init_script(CAN_SHARE)
    page.goto("/study/count?cards=5+5+6+7+8")
    page.evaluate("window.refusal = 'AbortError'")
    downloads = []
    page.on("download", lambda download: downloads.append(download))
    button(page, "Share as a picture").click()
    wait_for(lambda: page.evaluate("window.offered"))
    page.evaluate("window.refusal = null")
    button(page, "Share as a picture").click()
    shared = wait_for(lambda: page.evaluate("window.shared"))
    assert shared == ["cribbage-12.png", "image/png"]
    assert downloads == []
    page.evaluate("window.refusal = 'NotAllowedError'")
    assert red_pixels(page, saved_picture(page)) == 0
    expect(page.get_by_text("Saved with your downloads.")).to_be_visible()


def test_the_daily_run_grows_only_with_a_hand_answered_on_its_day(site, page):
    def day(ago):
        return (datetime.now(UTC) - timedelta(days=ago)).date().isoformat()

    def answer(query=""):
        page.goto(f"/study/daily{query}")
        for card in Client(site).get(f"/study/problems/daily{query}")["cards"][:2]:
            page.locator(f"button[data-card='{card}']").click(timeout=200_000)
        expect(link(page, "More practice")).to_be_visible()

    def expect_run(days, longest):
        page.goto("/bests")
        expect(page.locator("#daily-run dd")).to_have_text([str(days), str(longest)])

    expect_run(0, 0)
    expect(page.get_by_text("No bests yet.")).to_be_visible()
    assert_sound(page)
    answers = {day(ago): [] for ago in (1, 3, 4, 5)}
    page.evaluate("(all) => localStorage.setItem('fifteentwo.daily', JSON.stringify(all))", answers)
    expect_run(1, 3)
    answer(f"?day={day(2)}")
    expect_run(1, 3)
    answer()
    page.reload()
    expect(page.locator("#run")).to_have_text("2 days in a row")
    expect_run(2, 3)
