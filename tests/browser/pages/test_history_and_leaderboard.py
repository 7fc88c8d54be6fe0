"""History and the leaderboard."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from fifteentwo.site.history.lists import PAGE
from tests.support.api import Client, play_until
from tests.support.browser import PHONE, Visitors
from tests.support.large_text import assert_readable_when_enlarged
from tests.support.no_engine import leave_the_engine_unloaded
from tests.support.pages import assert_sound, link, markup_name
from tests.support.site import Site, wait_for


def play_a_skunk(me, rival):
    """A game to 61 that the rival throws away by over-counting."""
    match = me.create(private=True, counting="manual", target=61)
    rival.post(f"{match}/join")
    while (view := play_until(match, me, rival, done=_counting_or_over))["status"] == "playing":
        # Each claim of 29 hands its excess to the other player.
        counter = view["waiting"][0]
        prompt = (me, rival)[counter].get(match)["prompt"]
        (me, rival)[counter].post(
            f"{match}/moves", {"prompt": prompt["id"], "points": 29 * counter}
        )
    return match


def _counting_or_over(view):
    return view["phase"] in ("count", "over")


def test_history_pages_through_games_with_skunks_and_head_to_head(site, new_page):
    me, rival = Client.account(site), Client.account(site, markup_name())
    for _ in range(PAGE):
        me.post(f"{me.create(opponent='cpu', cpu='easy')}/resign")
    # A lucky rival can escape the skunk, and is then played again.
    while True:
        match = play_a_skunk(me, rival)
        newest = me.get("/me/games")["games"][0]
        if newest["won"] and newest["skunk"]:
            break
    record = next(one for one in me.get("/me/opponents")["opponents"] if not one["cpu"])
    page = new_page(PHONE, me)
    page.goto("/history")

    games = page.locator(".game")
    expect(games).to_have_count(PAGE)
    for words in ("Won", rival.name, f"61–{newest['opponent_score']}", "Skunk", "Today"):
        expect(games.first).to_contain_text(words)
    expect(games.first).to_have_attribute("href", f"{match}/games/1")
    expect(games.last).to_contain_text("You resigned")
    expect(page.locator(".rival .row-title")).to_have_text(["Pip Easy CPU", rival.name])
    expect(page.locator(".rival-tally")).to_have_text(
        [f"0 won · {PAGE} lost", "{won} won · {lost} lost".format(**record)]
    )
    expect(page.locator(".rival").last).to_contain_text("Skunks: 1 for")
    assert_sound(page)

    link(page, "Older games").click()
    expect(games).to_have_count(record["won"] + record["lost"])
    expect(link(page, "Older games")).to_have_count(0)
    games.last.click()
    expect(page.locator("#step-title")).to_have_text("No cards were dealt")
    expect(page.locator("#step-story")).to_have_text("You resigned.")


def test_history_says_who_is_a_guest_who_gave_up_and_how_the_rating_moved(site, new_page):
    me, rival = Client.account(site), Client.account(site)
    rated = me.create(rated=True)
    rival.post(f"{rated}/join")
    play_until(rated, me, rival, done=lambda view: view["phase"] == "play")
    rival.post(f"{rated}/resign")
    friendly = me.create(private=True, turn_seconds=10)
    guest = Client.guest(site, name=rival.name)
    guest.post(f"{friendly}/join")
    play_until(friendly, me, guest, done=lambda view: view["phase"] == "play")
    while (view := guest.move(friendly))["status"] == "playing":
        if view["waiting"] == [0]:
            site.skip(60)
            wait_for(lambda seq=view["seq"]: guest.get(friendly)["seq"] > seq)

    page = new_page(PHONE, me)
    page.goto("/history")
    games = page.locator(".game")
    expect(games.locator(".row-title")).to_have_text([f"{rival.name} guest", rival.name])
    expect(games.first).to_contain_text("You ran out of time")
    rating = me.get("/me")["rating"]["rating"]
    expect(games.last).to_contain_text(f"Rating {rating} (up {rating - 1500}) · They resigned")
    assert_readable_when_enlarged(page)
    link(page, "Progress").click()
    expect(page.locator("#news")).to_be_hidden()
    expect(page.locator("#averages")).to_be_visible()
    assert_readable_when_enlarged(page)


def add_established_players(site, count):
    """Straight into the database, since each would otherwise need thirty matches."""
    with closing(sqlite3.connect(site.database.removeprefix("sqlite:///"))) as database, database:
        for n in range(1, count + 1):
            name = f"Regular {n}"
            columns = "id, name, name_key, password_hash, banned, created_at, seen_at"
            database.execute(
                f"INSERT INTO players ({columns}) VALUES (?, ?, ?, '', 0, 0, 0)", [name] * 3
            )
            database.execute("INSERT INTO ratings VALUES (?, ?, 20, 40, 22, 1)", [name, 1500 - n])


def test_a_new_site_is_welcoming_and_then_ranks_its_players(browser, tmp_path):
    site = Site(tmp_path, prepare=leave_the_engine_unloaded)
    with site, closing(Visitors(browser, site.url)) as visitors:
        me, other = Client.account(site, markup_name()), Client.account(site)
        page = visitors.new_page(PHONE, me)
        page.goto("/leaderboard")
        expect(page.locator(".empty")).to_contain_text("Nobody has played a rated match yet")
        assert_sound(page)
        link(page, "Play Online").click()
        expect(page.locator("#lobby-empty")).to_contain_text("Nobody is waiting just now")
        page.get_by_role("button", name="Create the first match").click()
        page.wait_for_url("/matches/*")
        assert [offer["host"] for offer in other.get("/lobby")["matches"]] == [me.name]

        match = me.create(rated=True)
        other.post(f"{match}/join")
        other.post(f"{match}/resign")
        add_established_players(site, PAGE + 1)
        page.goto("/leaderboard")
        rows = page.locator("tbody tr")
        expect(rows).to_have_count(PAGE)
        expect(rows.first.locator("> *")).to_have_text(["1", "Regular 1", "1499", "22–18"])
        link(page, "Next").click()
        expect(rows.locator(".rank")).to_have_text([str(PAGE + 1), "–", "–"])
        expect(rows.nth(1).locator("th")).to_have_text(f"{me.name} You Provisional")
        assert_sound(page)
        assert_readable_when_enlarged(page)
        link(page, "Previous").click()
        expect(rows).to_have_count(PAGE)
    assert not visitors.errors
