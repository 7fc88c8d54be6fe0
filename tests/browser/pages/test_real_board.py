"""The board for real cards."""

import json
import random

from playwright.sync_api import expect

from fifteentwo.rules import DECK, Rules, score_hand
from tests.support.browser import PHONE, SIZES, resize
from tests.support.large_text import assert_readable_when_enlarged
from tests.support.pages import assert_sound, button, double_tap, link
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


def tap_cards(page, cards):
    for rank, *suit in cards.split():
        page.locator(f'#counter .picker [aria-label^="{rank},"]').click()
        for letter in suit:
            page.locator(f"#counter .picker .suit-{letter}").click()


def expect_scores(page, red, blue):
    expect(page.locator(".pad-score:visible")).to_have_text([str(red), str(blue)])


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


def test_pegging_and_undo_survive_a_reload_and_a_visit_elsewhere(new_page):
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
    link(page, "Log in").click()
    page.wait_for_url("/login?next=/board")
    page.go_back()
    expect(page.locator(".pad:visible h2")).to_have_text(["<i>Ann</i>", "Bo"])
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


def test_the_screen_stays_awake_and_the_page_reloads_and_counts_offline(new_page):
    page = new_page(
        PHONE, expected=["ERR_INTERNET_DISCONNECTED", "ERR_FAILED"], service_workers="allow"
    )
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
    button(page, "Count a hand").click()
    tap_cards(page, "5H 5C 5D JS 5S")
    button(page, "Peg 29 for Red").click()
    expect_scores(page, 35, 4)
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


# What the Board of version 0.1 stored after a game and a half, copied from its browser.
SAVED_BY_0_1 = (
    '{"names":["Nan","Grandad"],"entries":[{"type":"match","rules":{"target":61,"bestOf":5,"los'
    'erDeals":true,"skunksDouble":true}},{"type":"peg","lane":0,"points":12},{"type":"peg","lan'
    'e":1,"points":29},{"type":"peg","lane":1,"points":29},{"type":"peg","lane":1,"points":3},{'
    '"type":"game"},{"type":"peg","lane":0,"points":8},{"type":"crib"},{"type":"peg","lane":1,"'
    'points":3},{"type":"peg","lane":0,"points":6}]}'
)


def test_a_board_saved_by_the_first_release_opens_whole(page):
    page.goto("/robots.txt")
    page.evaluate("saved => localStorage.setItem('fifteentwo.board', saved)", SAVED_BY_0_1)
    page.goto("/board")
    expect(page.locator(".pad:visible h2")).to_have_text(["Nan", "Grandad"])
    expect(page.locator("#tally")).to_have_text("Game 2 of 5 · \u2068Grandad\u2069 leads 2–0")
    expect_scores(page, 14, 3)
    assert pegs(page, RED) == [8, 14]
    expect_crib(page, BLUE)
    for _ in range(5):
        button(page, "Undo").click()
    expect_scores(page, 12, 61)


def test_a_double_tap_pegs_once_and_the_same_score_can_still_be_pegged_twice(new_page):
    page = new_page(PHONE)
    page.goto("/board")
    page.locator("#pad-0 .pad-more").click()
    # The dialog closes at the first tap, so the second lands on a key beneath it.
    double_tap(button(page.get_by_role("dialog"), "24"))
    expect_scores(page, 24, 0)

    two = button(page, "2 for Blue")
    double_tap(two)
    expect(page.locator("#news")).to_have_text("Pegged 2 once, to 2. Tap again for another 2.")
    two.click()
    expect_scores(page, 24, 4)
    double_tap(button(page, "Undo"))
    expect_scores(page, 24, 2)

    have_pegged(page, RED, 97)
    double_tap(button(page, "Next game"))
    expect_crib(page, BLUE)
    page.keyboard.down("Enter")
    page.keyboard.down("Enter")  # Held down, so that it repeats.
    page.keyboard.up("Enter")
    expect_crib(page, RED)


def test_two_touches_of_a_finger_are_a_double_tap_too(new_page):
    page = new_page(PHONE, has_touch=True)
    page.goto("/board")
    page.evaluate("window.hurried = true")
    box = button(page, "6 for Red").bounding_box()
    devtools, now = page.context.new_cdp_session(page), page.evaluate("Date.now() / 1000")
    for gap in (0, 0.4, 0.8):
        for kind, points in (
            ("touchStart", [{"x": box["x"] + 20, "y": box["y"] + 20}]),
            ("touchEnd", []),
        ):
            touch = {"type": kind, "touchPoints": points, "timestamp": now + gap}
            devtools.send("Input.dispatchTouchEvent", touch)
    expect(page.locator("#news")).to_contain_text("pegs 6, to 12")


def test_set_up_leaves_the_crib_where_it_is(new_page):
    page = new_page(PHONE)
    page.goto("/board")
    button(page, "Pass the crib").click()
    set_up(page, "61", names=["Margaret Featherstone", "Bo"])
    page.reload()
    expect_crib(page, BLUE)
    expect(page.locator("#news")).to_contain_text("deals, and has the crib")

    have_pegged(page, BLUE, 58)
    assert_readable_when_enlarged(page)
    for opener in ("#pad-0 .pad-more", "#open-setup"):
        page.locator(opener).click()
        assert_readable_when_enlarged(page)
        button(page, "Cancel").click()


def test_the_counter_refuses_an_impossible_card_and_knows_a_crib(new_page):
    page = new_page(PHONE)
    page.goto("/board")
    button(page, "Count a hand").click()
    news = page.locator("#counter-news")
    tap_cards(page, "2H 2H")
    expect(news).to_have_text("The two of hearts is there already.")
    page.get_by_role("button", name="take back").click()
    tap_cards(page, "4H 8H QH K")
    expect(news).to_contain_text("4 points.")
    assert_sound(page)
    assert_readable_when_enlarged(page)
    page.get_by_label("It is the crib").check()
    expect(news).to_contain_text("0 points.")


def test_the_counter_finds_what_the_rules_find(page):
    rng = random.Random(15)
    # A short deck makes runs, pairs and flushes common.
    short = [card for card in DECK if card.code[0] in "456TJ" and card.code[1] in "CDH"]
    deals = [(rng.sample(deck, 5), rng.random() < 0.5) for deck in [DECK, short] * 1000]
    page.goto("/board")
    found = page.evaluate(
        """async (deals) => {
          const page = document.querySelector("script[src$='real-board/page.js']").src;
          const { scoreHand } = await import(new URL("hand.js", page));
          const count = ([cards, crib]) => scoreHand(cards.slice(0, 4), cards[4], crib);
          return JSON.stringify(JSON.parse(deals).map(count));
        }""",
        json.dumps([([card.code for card in cards], crib) for cards, crib in deals]),
    )
    for (cards, crib), items in zip(deals, json.loads(found), strict=True):
        assert items == [item.as_json() for item in score_hand(cards[:4], cards[4], crib).items]
    kinds = {item["kind"] for items in json.loads(found) for item in items}
    assert kinds == {"fifteen", "pair", "run", "flush", "nobs"}


def test_three_players_have_a_lane_each_and_their_own_skunks(new_page):
    page = new_page(PHONE)
    page.goto("/board")
    set_up(page, "Three", names=("Ann", "Bo"))
    button(page, "Pass the crib").click()
    button(page, "Pass the crib").click()
    expect(page.locator("#crib-2")).to_be_visible()
    peg(page, RED, 29, 28, 27, 10)
    peg(page, 2, 29, 28, 27, 26)
    for size in SIZES:
        resize(page, size)
        assert page.evaluate("document.documentElement.scrollHeight") <= size[1], size
    assert_readable_when_enlarged(page)
    page.reload()
    peg(page, 2, 12)
    expect(page.locator("#wood .peg.lane-2[data-hole='121']")).to_have_count(1)
    expect(page.locator(".pad-needs")).to_have_text(["", "Skunked", "Winner"])
    button(page, "Next game").click()
    expect(page.locator("#crib-1")).to_be_visible()


def test_two_named_pairs_share_two_lanes_and_deal_in_turn(page):
    page.goto("/board")
    button(page, "Set up").click()
    page.get_by_label("Two pairs").check()
    fields = ("Red pegs", "Blue pegs", "Red’s partner", "Blue’s partner")
    for label, name in zip(fields, ("Ann", "Bo", "Cy", "Di"), strict=True):
        page.get_by_label(label).fill(name)
    button(page, "Save").click()
    expect(page.locator(".pad:visible h2")).to_have_text(["Ann & Cy", "Bo & Di"])
    for name, lane in (("Bo", BLUE), ("Cy", RED), ("Di", BLUE), ("Ann", RED)):
        button(page, "Pass the crib").click()
        expect(page.locator("#news")).to_have_text(f"\u2068{name}\u2069 deals, and has the crib.")
        expect(page.locator(f"#crib-{lane}")).to_be_visible()
