"""A club night on one phone, and the rest of a club's pages."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.api import Client, play_until
from tests.support.browser import DESKTOP, PHONE, assert_accessible, intercept
from tests.support.hall import Club, result_route, table_link, to_play
from tests.support.large_text import assert_readable_when_enlarged
from tests.support.pages import assert_sound, button, double_tap, enter, link
from tests.support.site import wait_for
from tests.support.table import Table

NAMES = ["<i>Ann</i>", "Bo Ray", "Bo Ray", *(f"Player {letter}" for letter in "ABCDEFGHI")]


def rows(page):
    return page.locator(".pairing:visible")


def enter_result(row, score, winner=0):
    """Two taps and a number."""
    row.locator(".contestant").nth(winner).click()
    row.page.keyboard.type(str(score))
    button(row.page.locator("#result"), "Save").click()


def first_pairing(club, path):
    return club.director.get(path)["rounds"][0]["pairings"][0]


def until(page, condition):
    return wait_for(lambda: page.evaluate("true") and condition())


@pytest.mark.parametrize("tapped", [{2, 9}, pytest.param(range(1, 10), marks=pytest.mark.slow)])
def test_a_director_runs_a_night_on_one_phone(site, new_page, tapped):
    """The results of the `tapped` games are entered on the phone, and the rest elsewhere."""
    director = Client.account(site)
    page = new_page(PHONE, director)
    page.goto("/")
    link(page, "Clubs").click()
    page.get_by_label("The club’s name").fill("<i>The Nobs</i>")
    double_tap(button(page, "Start the club"))
    link(page, "Start a night").click()
    page.wait_for_load_state()
    page.get_by_label("Type or paste").fill("\n".join(["Members 2027", *NAMES]))
    button(page, "Check the list").click()
    expect(page.get_by_label("Members 2027")).not_to_be_checked()
    assert_sound(page)
    double_tap(button(page, "Add 12 members"))
    expect(button(page, "Start with 12 players")).to_be_visible()
    page.reload()
    assert_sound(page)
    assert_readable_when_enlarged(page)
    double_tap(button(page, "Start with 12 players"))
    page.wait_for_url(re.compile(r"/competitions/\w+$"))
    path = page.url.removeprefix(site.url)

    for game in range(1, 10):
        expect(page.get_by_label("Round")).to_have_value(str(game))
        if game == 2:
            page.get_by_text("Someone has come late").click()
            page.get_by_label("Their name").fill("Max Late")
            page.get_by_label("Their first game").select_option("Game 2")
            button(page, "Add them").click()
            expect(rows(page)).to_have_count(7)
            expect(page.get_by_text("Done. New in Game 2:")).to_be_visible()
        if game == 3:
            expect(page.get_by_text("All in: Game 2. Next: Game 3.")).to_be_in_viewport()
        if game == 7:
            page.get_by_text("Someone is leaving").click()
            page.locator("#leaver").select_option("Player A")
            button(page, "Take them out").click()
            expect(rows(page)).to_have_count(6)
        if game == 8:
            page.get_by_label("Round").select_option("Game 3")
            enter_result(rows(page).first, 90, winner=1)
            expect(page.locator(".corrections")).to_contain_text("121–100 became 90–121")
            page.get_by_label("Round").select_option("Game 8")
        if game not in tapped:
            for one in to_play(director.get(path), game):
                director.post(result_route(path, one), {"scores": [121, 100]})
            page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
            continue
        for table in range(6):
            enter_result(rows(page).nth(table), 100 + table)
            if table < 5:
                expect(rows(page).nth(table).locator(".won")).to_be_visible()

    view = until(page, lambda: (view := director.get(path))["status"] == "finished" and view)
    names = {one["id"]: one["name"] for one in view["entrants"]}
    expect(page.get_by_role("heading", name="Final standings")).to_be_visible()
    expect(page.locator(".standings tbody a")).to_have_text(
        [names[row["entrant"]] for row in view["standings"]]
    )
    assert {
        names[row["entrant"]]: row["played"] + row["byes"] for row in view["standings"]
    }.items() >= {("Player A", 6), ("Max Late", 8), ("Bo Ray (2)", 9)}
    assert_sound(page)
    assert_readable_when_enlarged(page)
    link(page, "The season’s standings").click()
    expect(page.locator(".standings tbody tr")).to_have_count(13)
    assert_sound(page)
    assert (
        len(director.get("/clubs")["clubs"])
        == len(director.get(f"/clubs/{view['club']}")["competitions"])
        == 1
    )


def test_an_impossible_score_is_explained_and_kept(site, new_page):
    club = Club(site)
    page = new_page(PHONE, club.director)
    page.goto(club.start())
    for typed, cause in [("121", "120 at most"), ("121-88", "one number")]:
        enter_result(rows(page).first, typed)
        expect(page.locator("#result-error")).to_contain_text(cause)
        expect(page.locator("#result-score")).to_have_value(typed)
        assert_accessible(page)
        button(page, "Cancel").click()


def test_a_result_on_a_bad_connection_waits_and_is_sent_once(site, new_page):
    club = Club(site)
    page, path = new_page(PHONE, club.director, expected=["ERR_"]), club.start(games=2)
    page.goto(path)
    # The first answer is lost on its way back, and after that nothing gets through.
    intercept(page, "**/result?*", lambda route: route.abort())
    page.route("**/result?*", lambda route: (route.fetch(), route.abort()), times=1)
    for table in (0, 1):
        enter_result(rows(page).nth(table), 80 + table)
    button(page, "Later").click()
    enter_result(rows(page).first, 82)
    expect(rows(page).first).to_contain_text("Sending:")
    expect(page.get_by_text("3 results are kept on this device")).to_be_visible()

    page.goto("/robots.txt")
    page.unroute_all()
    page.goto("/study")
    until(page, lambda: page.evaluate("localStorage['fifteentwo.results']") == "null")
    view = club.director.get(path)
    games = [one["games"] for each in view["rounds"] for one in each["pairings"]]
    assert [[game["scores"][1] for game in some] for some in games] == [[80], [81], [82], []]
    assert view["corrections"] == []


def test_each_game_of_a_best_of_waits_for_a_signal_and_none_is_dropped_unasked(site, new_page):
    club = Club(site, 2)
    page = new_page(PHONE, club.director, expected=["ERR_"])
    page.goto(path := club.start(format="knockout", best_of=3))
    intercept(page, "**/result?*", lambda route: route.abort())
    for winner in (0, 1, 0):
        enter_result(rows(page).first, 100, winner)
    expect(page.get_by_text("3 results are kept on this device")).to_be_visible()
    page.unroute_all()
    page.reload()
    expect(page.get_by_role("heading", name="Final standings")).to_be_visible()
    assert len(first_pairing(club, path)["games"]) == 3

    rows(page).first.locator(".contestant").first.click()
    page.get_by_label("Which game").select_option("Game 2 again")
    page.get_by_label("Score for").fill("90")
    button(page.locator("#result"), "Save").click()
    expect(page.get_by_role("dialog", name="Shorten the match?")).to_contain_text("in game 2")


def test_a_forfeit_and_a_namesake_are_asked_about_and_a_night_can_stop_early(site, new_page):
    club = Club(site, 3)
    page = new_page(PHONE, club.director)
    page.goto(path := club.start(entrants=club.members[:2]))
    rows(page).first.locator(".contestant").first.click()
    button(page, "They did not come").click()
    button(page, "Yes, a forfeit").click()
    expect(page.get_by_label("Round")).to_have_value("2")
    page.get_by_text("Someone has come late").click()
    page.get_by_label("Their name").fill("member 2")
    button(page, "Add them").click()
    button(page, "No, it is them").click()
    expect(page.get_by_text("Done.")).to_be_visible()
    assert [one["id"] for one in club.director.get(path)["entrants"]] == club.members
    page.get_by_text("Stop early").click()
    button(page, "Make game 1 the last").click()
    button(page, "Yes").click()
    expect(page.get_by_role("heading", name="Final standings")).to_be_visible()


@pytest.mark.parametrize(("choice", "kept"), [("Use mine", 88), ("Keep theirs", 99)])
def test_two_who_enter_at_once_are_told(site, new_page, choice, kept):
    club = Club(site)
    page, path = new_page(PHONE, club.director, expected=["409"]), club.start()
    page.goto(path)
    rows(page).first.locator(".contestant").first.click()
    club.enter(path, first_pairing(club, path), [121, 99])
    page.keyboard.type("88\n")
    expect(page.get_by_role("dialog", name="Two results")).to_contain_text(
        re.compile(r"someone else entered: Member \d 121, Member \d 99")
    )
    button(page, choice).click()
    expect(rows(page).first.locator(".contestant b")).to_have_text(["121", str(kept)])
    until(page, lambda: page.evaluate("localStorage['fifteentwo.results']") == "null")
    assert first_pairing(club, path)["scores"] == [121, kept]


def test_players_with_no_account_enter_and_confirm_by_the_tables_code(site, new_page):
    club = Club(site, NAMES[:4])
    path, winner, loser, screen = club.start(), new_page(PHONE), new_page(PHONE), new_page()
    screen.goto(f"{path}/screen?key={club.director.get(club.path)['key']}")
    for page in (winner, loser):
        page.goto(table_link(club, path, 1))
    enter_result(rows(winner).first, 88)
    expect(winner.get_by_text("must confirm this")).to_be_visible()
    expect(button(winner, "Confirm")).to_be_hidden()
    expect(button(loser, "Confirm")).to_be_visible()
    assert_sound(loser)
    assert_readable_when_enlarged(loser)
    button(loser, "Confirm").click()
    expect(winner.get_by_text("Game 1 is in")).to_be_visible()
    expect(winner.get_by_text("next: table")).to_have_count(2)
    expect(screen.locator(".standings tbody tr").first).to_contain_text("+33")
    assert_accessible(screen)


def test_the_board_sends_its_own_result(site, new_page):
    club = Club(site, 2)
    page, path = new_page(PHONE), club.start(target=61)
    page.goto(address := table_link(club, path, 1))
    names = rows(page).first.locator(".contestant bdi").all_inner_texts()
    for lane, points in [(0, 12), *[(1, 12)] * 6]:
        if not lane or page.locator("#score-1").inner_text() == "24":
            # Going back to the table's page in the middle of the game loses nothing.
            page.goto(address)
            with page.expect_navigation():
                button(page, "Peg it on this phone").click()
        button(page, f"{points} for {names[lane]}").click()
    button(page, "Send the result").click()
    page.wait_for_url(address)
    assert first_pairing(club, path)["proposed"] == [12, 61]
    expect(page.get_by_text("must confirm this")).to_be_visible()


def test_a_knockout_reads_on_a_phone_and_says_what_a_correction_undoes(site, new_page):
    club = Club(site, 5)
    page = new_page(PHONE, club.director, expected=["409"])
    page.goto(f"{club.path}/new")
    button(page, "Everyone").click()
    page.get_by_label("Kind").select_option("A knockout")
    page.get_by_text("Name, date and rules").click()
    page.get_by_label("Seeding").select_option("In the order that I tapped the names")
    button(page, "Start with 5 players").click()
    expect(page.get_by_text("has a bye")).to_have_count(3)
    button(page, "Later").click()
    expect(rows(page).first).to_contain_text("Winner at table 1")
    assert_sound(page)
    assert_readable_when_enlarged(page)
    button(page, "Earlier").click()
    enter_result(rows(page).nth(1), 100)
    expect(page.get_by_label("Round")).to_have_value("2")
    button(page, "Earlier").click()
    enter_result(rows(page).nth(1), 100, winner=1)
    expect(page.get_by_role("dialog", name="Undo what followed?")).to_contain_text(
        "Member 0 v Member 3 in the Semi-finals"
    )
    button(page, "Yes, undo that").click()
    expect(page.locator('[data-round="2"] .pairing').first).to_contain_text("Member 4")


def test_pairs_are_checked_in_for_a_night_that_was_saved_for_later(site, new_page):
    club = Club(site, 5)
    page = new_page(PHONE, club.director, timezone_id="America/Chicago")
    page.goto(f"{club.path}/new")
    page.get_by_text("Name, date and rules").click()
    page.get_by_label("Date and time").fill("2099-01-06T19:00")
    button(page, "Save for later").click()
    with page.expect_download() as calendar:
        link(page, "Add to my calendar").click()
    assert "DTSTART:20990107T010000Z" in calendar.value.path().read_text()
    page.get_by_role("link", name="To come").click()
    link(page, "Check in and start").click()
    page.wait_for_load_state()
    page.get_by_label("Fixed pairs").check()
    for number in (3, 0, 1):
        button(page, f"Member {number}").click()
    button(page, "Start with 1 pair").click()
    expect(page.get_by_text("has no partner")).to_be_visible()
    double_tap(button(page, "Member 4"))
    button(page, "Start with 2 pairs").click()
    expect(rows(page).first).to_contain_text("Member 3 & Member 0")


def test_paper_cards_are_entered_and_two_that_disagree_are_shown(site, new_page):
    club = Club(site, NAMES[:2])
    page = new_page(PHONE, club.director)
    page.goto(club.start(paper=True, games=2))
    link(page, "Enter scorecards").click()
    for who, other, spreads, total in [
        (0, 1, ["+31", "-4"], "3/1 +27"),
        (1, 0, ["-31", "+14"], "2/1 −17"),
    ]:
        page.get_by_role("link", name=f"{NAMES[who]} Enter").click()
        page.wait_for_load_state()
        for game, spread in enumerate(spreads, 1):
            page.get_by_label(f"Opponent in game {game}").select_option(NAMES[other])
            button(page, "Save the scorecard").click()
            expect(page.get_by_text(f"Game {game}: give its spread.")).to_be_visible()
            page.get_by_label(f"Spread in game {game}").fill(spread)
        expect(page.locator("#card-total")).to_have_text(total)
        assert_sound(page)
        button(page, "Save the scorecard").click()
    found = page.get_by_role("region", name="Scorecards that disagree")
    expect(found).to_contain_text(re.compile(r"Game 2:.*(−4.*\+14|\+14.*−4)", re.DOTALL))
    link(found, "Bo Ray’s scorecard").click()
    page.wait_for_load_state()
    assert_readable_when_enlarged(page)
    page.get_by_label("Spread in game 2").fill("4")
    button(page, "Save the scorecard").click()
    link(page, "Standings").click()
    expect(page.get_by_role("heading", name="<i>Ann</i> won")).to_be_visible()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_spreadsheets_file_gives_the_roster_or_the_cause(site, new_page, encoding):
    club = Club(site, 0)
    page = new_page(PHONE, club.director, expected=["422"])
    page.goto(f"{club.path}/roster")
    content = "Roster;\r\n;\r\nName;Fee\r\nJosé;2,50\r\nZoë;2,50\r\n".encode(encoding)
    page.locator("#names-file").set_input_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": content}
    )
    if encoding == "cp1252":
        expect(page.get_by_text("Line 4 has a letter that cannot be read")).to_be_visible()
    else:
        button(page, "Add 2 members").click()
        expect(page.locator("#members a")).to_have_text(["José", "Zoë"])


def test_a_member_claims_their_place_and_is_taken_to_each_online_table(site, new_page):
    club, me = Club(site, 2), Client.account(site)
    other, director, page = (
        club.claim(club.members[1]),
        new_page(PHONE, club.director),
        new_page(PHONE),
    )
    director.goto(f"{club.path}/members/{club.members[0]}")
    assert_sound(director)
    page.goto(director.get_by_label("Send them this").input_value())
    link(page.locator("main"), "Log in").click()
    enter(page, me.name)
    button(page, "Yes, that is me").click()
    page.wait_for_url(club.path)
    assert_sound(page)

    page.goto(path := club.create(online=True, games=2, target=61))
    club.director.post(f"{path}/start")
    page.wait_for_url(re.compile(r"/matches/\w+$"))
    assert Table(page).wait() == "cut"
    match = page.url.removeprefix(site.url)
    play_until(match, *sorted([me, other], key=lambda one: one.get(match)["seat"]))
    link(page.get_by_role("dialog", name="Your club game"), "Go to the table").click()
    second = until(page, lambda: to_play(club.director.get(path))[0]["match"])
    page.wait_for_url(f"/matches/{second}")
    other.post(f"/matches/{second}/resign")
    link(page, "Back to the standings").click()
    expect(page.get_by_role("heading", name="Final standings")).to_be_visible()


def test_a_director_shares_the_club_adds_a_hand_and_opens_its_lobby(site, new_page):
    club = Club(site, NAMES[:2])
    member, page = club.claim(club.members[1]), new_page(PHONE, club.director)
    page.goto(club.path)
    page.get_by_text("Add a hand").click()
    page.get_by_label("Who held it").select_option(NAMES[0])
    button(page, "Add the hand").click()
    expect(page.locator("#hands")).to_contain_text("28 <i>Ann</i>")
    assert_sound(page)
    assert_readable_when_enlarged(page)
    link(page, "Share and settings").click()
    page.wait_for_load_state()
    page.get_by_label("A lobby of its own").check()
    expect(page.get_by_text("Saved.")).to_be_visible()
    assert_sound(page)
    reader = new_page(PHONE)
    reader.goto(page.get_by_label("Link for reading").input_value())
    link(reader, "Members").click()
    link(reader, NAMES[0]).click()
    expect(reader.get_by_text("A 28 hand")).to_be_visible()

    page.goto(f"{club.path}/lobby")
    assert_sound(page)
    button(page, "Offer it").click()
    expect(page.get_by_role("heading", level=2, name="Waiting for an opponent")).to_be_visible()
    joiner = new_page(PHONE, member)
    joiner.goto(f"{club.path}/lobby")
    joiner.get_by_role("link", name="Join").click()
    with joiner.expect_navigation():
        button(joiner, "Join the match").click()
    assert Table(page).wait() == Table(joiner).wait() == "cut"


def test_what_is_printed_fits_its_paper(site, new_page):
    club = Club(site, [f"Margaret Featherstone {number}" for number in range(27)])
    night, longest = club.start(entrants=club.members[:13]), club.start(games=36)
    sheets = {
        f"{night}/print/seating": 2,
        f"{night}/print/cards": 4,
        f"{night}/print/blank-cards": 1,
        f"{longest}/print/blank-cards": 1,
        f"{night}/print/tables": 2,
        f"{longest}/print/standings": 1,
        f"{club.start(format='knockout')}/print/bracket": 1,
    }
    page = new_page(DESKTOP, club.director, fresh=True)
    page.emulate_media(media="print")
    for address, most in sheets.items():
        page.goto(address)
        for paper in ("A4", "Letter"):
            pages = len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))
            assert 0 < pages <= most, (address, paper)
        widest = page.locator(".sheet *").evaluate_all(
            "all => Math.max(...all.map(one => one.getBoundingClientRect().right))"
        )
        assert widest <= 186 / 25.4 * 96 + 1, address
