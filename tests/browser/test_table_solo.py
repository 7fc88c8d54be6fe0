"""Games against the CPU, and what can interrupt them."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.api import Client, play_until
from tests.support.browser import DESKTOP, PHONE, assert_accessible
from tests.support.table import KeyboardTable, Table, near_the_end, skip_ahead, turns


def solo(site, new_page, kind=Table, size=DESKTOP, page_options=None, **settings):
    """A table at a new match against the CPU, its player, and the match's path."""
    player = Client.guest(site)
    match = player.create(opponent="cpu", **settings)
    page = new_page(size, player, **page_options or {})
    return kind(page, match), player, match


def ending(site, new_page, kind=Table, **settings):
    """As `solo`, but in about the last deal of a game to 61."""
    player = Client.guest(site)
    match = near_the_end(player, **settings)
    return kind(new_page(DESKTOP, player), match), player, match


def assert_ends_as_the_server_says(table, player, match):
    view = player.get(match)
    assert view["ending"] == "played"
    assert table.scores() == view["scores"]
    for seat in (0, 1):
        assert table.pegs(seat) == [view["back_pegs"][seat], view["scores"][seat]]
    expect(table.page.locator(".ending h2")).to_contain_text(
        ["You win", "Nell wins"][view["winner"]]
    )
    review = table.page.get_by_role("link", name="Review")
    expect(review).to_have_attribute("href", f"{match}/games/{view['game']}")


@pytest.mark.parametrize("from_score", [105, pytest.param(0, marks=pytest.mark.slow)])
def test_two_clicks_reach_the_discard_and_a_mouse_plays_the_game_out(site, page, from_score):
    page.goto("/")
    page.get_by_role("button", name="Play the CPU").click()
    page.get_by_role("button", name="Cut", exact=True).click()
    table = Table(page)
    assert table.wait() == "discard"
    assert len(table.cards(".hand")) == 6

    match = page.url.removeprefix(site.url)
    player = Client(site, page.context.cookies()[0]["value"])
    skip_ahead(table, player, from_score)
    table.play_until("over")
    assert_ends_as_the_server_says(table, player, match)
    assert max(table.scores()) == 121
    expect(page.locator(".log .score")).to_have_count(len(player.events(match, "pegged")))
    expect(page.locator(".log .log-own, .log .log-items")).to_have_count(0)

    page.get_by_role("button", name="Play again").click()
    expect(page.get_by_role("heading", name="Cut for deal")).to_be_visible()
    assert page.url == f"{site.url}/matches/{player.get(match)['rematch']['match']}"
    page.goto(match)
    expect(page.get_by_role("link", name="Go to the rematch")).to_be_visible()
    expect(page.locator(".log")).not_to_contain_text("rematch")


def test_a_finger_finishes_a_game_on_a_phone(site, new_page):
    player = Client.guest(site)
    match = near_the_end(player)
    table = Table(new_page(PHONE, player, has_touch=True, is_mobile=True), match, touch=True)
    table.play_until("over")
    assert_ends_as_the_server_says(table, player, match)
    expect(table.page.get_by_role("img", name="Board to 61")).to_be_visible()
    table.page.get_by_role("button", name="Game log").tap()
    expect(table.page.locator(".log li").last).to_be_in_viewport()


def test_a_keyboard_finishes_a_game_without_losing_the_focus(site, new_page):
    table, player, match = ending(site, new_page, KeyboardTable)
    for _, asked in turns(table):
        assert table.page.evaluate("document.activeElement.tagName") == "BUTTON", asked
        if asked == "over":
            break
        table.answer(asked)
    assert_ends_as_the_server_says(table, player, match)
    expect(table.page.get_by_role("button", name="Play again")).to_be_focused()
    expect(table.page.locator(".announcements")).to_contain_text("Score 61.")


def test_a_muggins_game_hides_each_count_until_it_is_called(site, new_page):
    table, player, match = solo(site, new_page, KeyboardTable, counting="muggins")
    page, verdicts = table.page, []
    for _, asked in turns(table):
        if asked in ("count", "muggins"):
            assert not page.locator(".table-panel :is(.counted-items, .show-total):visible").count()
        if asked == "show":
            verdicts.append(page.locator(".table-panel .show-note").inner_text())
        if asked == "discard" and verdicts:
            break
        table.answer(asked)
    assert table.scores() == player.get(match)["scores"]

    # This player always claims 4 and calls nothing. Medium sometimes overlooks points.
    shows = player.events(match, "claimed"), player.events(match, "counted")
    for verdict, claimed, counted in zip(verdicts, *shows, strict=True):
        who, claim = ("You", 4) if counted["seat"] == 0 else ("Nell", claimed["points"])
        short = counted["total"] - claim
        fault = f"{short} missed" if short > 0 else f"{-short} too many"
        assert verdict.startswith(f"{who} counted {claim}: {fault if short else 'right'}.")


def test_a_best_of_three_keeps_its_tally_and_each_deals_seal(site, new_page, site_seed):
    site_seed.value = 0  # The browser's own cut must count, as it is looked for in the record.
    table, player, match = solo(site, new_page, target=61, best_of=3)
    page = table.page
    table.play_until("discard")
    play_until(match, player, done=lambda view: view["game"] == 2)
    page.reload()
    table.play_until("next game")
    page.reload()
    won = player.get(match)["games_won"]
    expect(page.locator(".ending")).to_contain_text(f"Best of 3: You {won[0]}, Nell {won[1]}.")
    first = ["You deal", "Nell deals"][player.get(match)["dealer"]]
    expect(page.locator(".ending")).to_contain_text(f"{first} first in the next game.")
    assert table.misfits() == []
    table.play_until("discard")
    assert table.scores() == [0, 0]

    play_until(match, player)
    page.reload()
    table.play_until("over")
    assert_ends_as_the_server_says(table, player, match)
    expect(page.locator(".ending h2")).to_contain_text("the match")
    for side, games in zip(("near", "far"), player.get(match)["games_won"], strict=True):
        expect(page.locator(f".{side} .seat-tally .won")).to_have_count(games)
    for started in player.events(match, "game_started")[:2]:
        key = f"fifteentwo.deal.{match.removeprefix('/matches/')}.{started['game']}"
        kept = json.loads(page.evaluate("key => localStorage[key]", key))
        assert (kept["commitment"], kept["seat"]) == (started["commitment"], 0)
        assert kept["entropy"] in player.send("GET", f"{match}/games/{started['game']}/record").text


def test_every_phase_fits_every_screen_is_accessible_and_survives_a_reload(site, new_page):
    table, player, match = solo(site, new_page, size=PHONE, counting="muggins")

    def check(asked):
        def seen():
            cards = table.cards(".table")
            return table.page.locator(".table").aria_snapshot().count("button"), cards, pegs()

        def pegs():
            return table.scores(), table.pegs(0), table.pegs(1)

        assert table.misfits() == []
        assert_accessible(table.page)
        before = seen()
        table.page.reload()
        assert table.wait() == asked
        assert seen() == before

    unseen = {"cut", "discard", "play", "count", "muggins", "show"}
    for _, asked in turns(table):
        if asked in unseen and (asked != "play" or len(table.cards(".plays")) > 3):
            unseen.remove(asked)
            check(asked)
        if not unseen:
            break
        table.answer(asked)

    table.page.get_by_role("button", name="Menu").click()
    assert_accessible(table.page)
    table.page.get_by_role("button", name="Resign").click()
    table.page.get_by_role("dialog", name="Resign?").get_by_role("button", name="Resign").click()
    expect(table.page.locator(".ending")).to_contain_text("You resigned.")
    assert player.get(match)["ending"] == "resigned"
    check("over")


def test_a_second_tab_follows_and_the_last_deal_can_be_reopened(site, new_page):
    table, player, match = solo(site, new_page)
    other = Table(table.page.context.new_page(), match)
    table.play_until("show")
    assert other.wait() == "show"
    table.play_until("discard")
    table.page.get_by_role("button", name="See the last deal").click()
    totals = [str(counted["total"]) for counted in player.events(match, "counted")]
    expect(table.page.locator(".last-deal .show-total")).to_have_text(totals)
    assert_accessible(table.page)
    table.page.keyboard.press("Escape")

    table.play_until("play")
    other.expect_caught_up(player.get(match))
    assert other.cards(".felt") == table.cards(".felt")


def test_cards_move_at_the_chosen_speed_and_choices_are_remembered(site, new_page):
    table, player, match = solo(site, new_page, page_options={"reduced_motion": "no-preference"})
    page = table.page
    table.play_until("discard")
    page.get_by_role("button", name="Menu").click()
    for option in ("Fast", "Four-colour deck", "Quiet sounds"):
        page.get_by_label(option).check()
    page.reload()
    expect(page.locator("html")).to_have_class("four-colour")
    page.evaluate("""() => {
      const animate = Element.prototype.animate;
      window.moved = [];
      Element.prototype.animate = function (frames, timing) {
        if (timing.duration) moved.push(this.dataset.key);
        return animate.call(this, frames, timing);
      };
    }""")
    table.play_until("play")
    table.answer("play")
    table.wait()
    assert {play["card"] for play in player.get(match)["plays"]} <= set(page.evaluate("moved"))


_MOUNT_TWO = """async (ids) => {
  const base = document.querySelector("script[src$='pages/match.js']").src;
  const { mountTable } = await import(new URL("../table/table.js", base));
  const { liveFeed } = await import(new URL("../table/feeds/live.js", base));
  window.tables = ids.map((id) => {
    const root = document.querySelector("main").appendChild(document.createElement("div"));
    root.className = "extra";
    return mountTable(root, liveFeed(id, null));
  });
}"""


def test_tables_on_one_page_keep_apart_and_one_can_be_unmounted(site, new_page):
    table, player, first = solo(site, new_page, page_options={"fresh": True})
    second, third = player.create(opponent="cpu"), player.create(opponent="cpu")
    page, sockets = table.page, {}
    table.wait()
    page.on("websocket", lambda socket: sockets.update({socket.url.split("/")[-2]: socket}))
    page.evaluate(_MOUNT_TWO, [match.split("/")[-1] for match in (second, third)])
    one, other = page.locator(".extra").all()

    one.get_by_role("button", name="Cut", exact=True).click()
    expect(one.locator(".hand button")).to_have_count(6)
    for key in ("1", "2", "Enter"):
        page.keyboard.press(key)
    expect(one.locator(".hand button")).to_have_count(4)
    assert [player.get(match)["phase"] for match in (first, second, third)] == [
        "cut",
        "play",
        "cut",
    ]
    ids = page.locator("[id]").evaluate_all("all => all.map((each) => each.id)")
    assert len(ids) == len(set(ids))

    with sockets[second.split("/")[-1]].expect_event("close"):
        page.evaluate("tables[0].unmount()")
    before = player.get(second)["seq"]
    page.keyboard.type("1\n")
    other.get_by_role("button", name="Cut", exact=True).click()
    expect(other.locator(".hand button")).to_have_count(6)
    assert (one.inner_html(), player.get(second)["seq"]) == ("", before)
