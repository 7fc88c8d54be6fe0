"""The board for real cards."""

import json

from playwright.sync_api import expect

from fifteentwo.rules import Rules
from tests.support.browser import PHONE, SIZES, resize
from tests.support.pages import assert_sound, button, link
from tests.support.site import wait_for

RED, BLUE = 0, 1


def peg(page, lane, *scores):
    for points in scores:
        if points <= 10 or points == 12:
            page.locator(f'#pad-{lane} [value="{points}"]').click()
        else:
            page.locator(f"#pad-{lane} .pad-more").click()
            button(page.get_by_role("dialog"), str(points)).click()


def set_up(page, *choices, names=()):
    button(page, "Set up").click()
    for colour, name in zip(("Red", "Blue"), names, strict=False):
        page.get_by_label(f"{colour} pegs").fill(name)
    for choice in choices:
        page.get_by_label(choice, exact=True).check()
    button(page, "Save").click()


def expect_scores(page, red, blue):
    expect(page.locator(".pad-score")).to_have_text([str(red), str(blue)])


def expect_crib(page, lane):
    expect(page.locator(f"#crib-{lane}")).to_be_visible()
    expect(page.locator(f"#crib-{1 - lane}")).to_be_hidden()


def pegs(page, lane):
    holes = "pegs => pegs.map(peg => Number(peg.dataset.hole))"
    return sorted(page.locator(f".peg.lane-{lane}").evaluate_all(holes))


def keep(page, saved):
    """Store a board, and tell the page of it as the browser does when another tab stores one."""
    page.evaluate(
        """(saved) => {
          localStorage.setItem("fifteentwo.board", saved);
          dispatchEvent(new StorageEvent("storage", { key: "fifteentwo.board" }));
        }""",
        json.dumps(saved),
    )


def have_pegged(page, lane, points):
    saved = json.loads(page.evaluate("localStorage.getItem('fifteentwo.board')"))
    saved["entries"].append({"type": "peg", "lane": lane, "points": points})
    keep(page, saved)


def test_pegging_and_undo_survive_a_reload_and_a_visit_to_the_counter(new_page):
    page = new_page(PHONE)
    page.goto("/board")
    set_up(page, names=["<i>Ann</i>", "Bo"])
    peg(page, RED, 2, 8)
    peg(page, BLUE, 24)
    button(page, "Pass the crib").click()
    expect_crib(page, BLUE)
    assert_sound(page)
    for size in SIZES:
        resize(page, size)
        assert page.evaluate("document.documentElement.scrollHeight") <= size[1], size

    page.reload()
    link(page, "Count a hand").click()
    page.wait_for_url("/study/count")
    page.go_back()
    expect(page.locator(".pad h2")).to_have_text(["<i>Ann</i>", "Bo"])
    expect_scores(page, 10, 24)
    assert (pegs(page, RED), pegs(page, BLUE)) == ([2, 10], [0, 24])

    page.context.set_offline(True)
    button(page, "Undo").click()
    expect_crib(page, RED)
    button(page, "Undo").click()
    expect(page.locator("#news")).to_contain_text("Took back 24")
    button(page, "8 for Bo").click()
    expect_scores(page, 10, 8)


def test_a_match_to_61_with_a_skunk_and_its_tally(new_page):
    page = new_page(PHONE)
    page.goto("/board")
    set_up(page, "61", "5", "A skunk counts as two games")
    expect(page.get_by_role("img", name="Board to 61")).to_be_visible()
    news, tally = page.locator("#news"), page.locator("#tally")
    have_pegged(page, BLUE, 58)
    have_pegged(page, RED, 30)
    expect(page.locator("#needs-0")).to_have_text("1 to beat skunk")
    peg(page, BLUE, 12)
    expect(news).to_contain_text("wins the game, 61–30. A skunk!")
    expect(tally).to_contain_text("leads 2–0")
    page.locator('#pad-0 [value="2"]').click(force=True)
    expect_scores(page, 30, 61)

    # A point was missed, which saves the skunk.
    button(page, "Undo").click()
    peg(page, RED, 1)
    peg(page, BLUE, 3)
    expect(news).not_to_contain_text("skunk")
    expect(tally).to_contain_text("leads 1–0")

    button(page, "Next game").click()
    expect(tally).to_contain_text("Game 2 of 5")
    expect_crib(page, RED)
    have_pegged(page, BLUE, 58)
    peg(page, BLUE, 3)
    expect(news).to_contain_text("wins the match, 3–0")
    assert_sound(page)
    button(page, "New match").click()
    expect(tally).to_have_text("Game 1 of 5 · First to 61")
    page.reload()
    button(page, "Undo").click()
    expect(tally).to_contain_text("wins 3–0")


def test_skunks_and_the_next_dealer_are_as_the_rules_have_them(page):
    page.goto("/board")
    for loser in (60, 61, 90, 91):
        scores = [(RED, loser), (BLUE, 121)]
        keep(page, {"entries": [{"type": "peg", "lane": n, "points": p} for n, p in scores]})
        call = ["", " A skunk!", " A double skunk!"][Rules().skunk(loser)]
        assert page.locator("#news").inner_text().endswith(f"121–{loser}.{call}")

    # Red dealt first and lost, so the two ways of choosing differ.
    button(page, "Next game").click()
    expect_crib(page, RED)
    set_up(page, "61", "Take turns")
    have_pegged(page, BLUE, 58)
    peg(page, BLUE, 3)
    button(page, "Next game").click()
    expect_crib(page, BLUE)


def test_the_screen_stays_awake_and_the_page_reloads_offline(new_page):
    page = new_page(PHONE, expected=["ERR_INTERNET_DISCONNECTED", "ERR_FAILED"], fresh=True)
    page.add_init_script(
        "navigator.wakeLock.request = async (kind) => {"
        " window.lock = kind; return new EventTarget() }"
    )
    page.goto("/board")
    peg(page, RED, 6)
    assert page.evaluate("window.lock") == "screen"
    wait_for(lambda: page.evaluate("caches.match('/board').then(Boolean)"))
    page.evaluate("navigator.serviceWorker.ready.then(() => null)")

    page.context.route("**/*", lambda route: route.abort())
    page.context.set_offline(True)
    page.reload()
    peg(page, BLUE, 4)
    expect_scores(page, 6, 4)
    assert page.evaluate("fetch('/healthz').then(() => 'online', () => 'offline')") == "offline"


def test_two_tabs_agree_and_damaged_storage_is_passed_over(page):
    page.goto("/board")
    entries = [None, {"type": "peg", "lane": 7, "points": 2}, {"type": "match"}]
    keep(page, {"names": 5, "entries": [*entries, {"type": "peg", "lane": RED, "points": 3}]})
    page.reload()
    expect_scores(page, 3, 0)
    other = page.context.new_page()
    other.goto("/board")
    peg(other, BLUE, 5)
    expect_scores(page, 3, 5)
