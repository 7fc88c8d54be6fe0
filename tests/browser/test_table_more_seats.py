"""The table for three and four, at a shared device, and under tournament muggins."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import api
from tests.support.api import Client
from tests.support.browser import PHONE, assert_accessible
from tests.support.large_text import assert_readable_when_enlarged
from tests.support.pages import button
from tests.support.stacked import StackedMatch, stacked_for
from tests.support.table import KeyboardTable, Table, skip_ahead

NAMES = ["Ann", "Bartholomew-Featherstone", "Cy", "Dilys"]
# Low cards make the longest count that there can be, and so the fullest table.
LOW = ["AC 2C 3C 4C KC", "AD 2D 3D 4D KD", "AH 2H 3H 4H KH", "AS 2S 3S 4S KS"]


def assert_fits_screens(table):
    assert table.misfits() == []


def assert_fits(table):
    assert_fits_screens(table)
    assert_readable_when_enlarged(table.page)
    assert_accessible(table.page)


def cards_in_page(page):
    """Every card that is anywhere in the page, whether or not it can be seen."""
    return set(re.findall(r'data-(?:card|key|from)="([2-9TJQKA][CDHS])"', page.content()))


@pytest.mark.parametrize(
    ("variant", "seats", "check"),
    [
        ("three_hand", 3, assert_fits_screens),
        pytest.param("three_hand", 3, assert_fits, marks=pytest.mark.slow),
        ("partners", 4, assert_fits),
    ],
)
def test_each_phase_fits_every_screen_and_says_who_played_what(
    site, new_page, variant, seats, check
):
    players = [Client.guest(site, name=name) for name in NAMES[:seats]]
    match = StackedMatch(players[0].create(variant=variant, private=True, target=61), *players)
    table = Table(new_page(PHONE, players[0]), match.path)
    page = table.page

    def asked():
        """The moves are made behind the page's back, so at first it still asks for an old one."""
        table.expect_caught_up(players[0].get(match.path))
        return table.wait()

    players[1].post(f"{match.path}/join")
    expect(page.locator(".seating p")).to_have_count(2)
    expect(page.locator(".invite-code img")).to_be_visible()
    check(table)
    for player in players[2:]:
        player.post(f"{match.path}/join")
    for seat in range(seats):
        match.answer(seat, entropy="" if seat else stacked_for(LOW[:seats], "9S 8S"))
    assert asked() == "discard"
    check(table)
    match.lay_away(*(hand[-2:] for hand in LOW[:seats]))
    order = [hand.split()[turn] for turn in range(4) for hand in LOW[:seats]]
    match.play(" ".join(order[: seats * 3]))
    assert asked() == "play"
    said = [card.get_attribute("aria-label") for card in page.locator(".plays .card").all()]
    assert [label.split(":")[0] for label in said] == ["You", *NAMES[1:seats]] * 3
    check(table)
    match.play(" ".join(order[seats * 3 : -1]))
    table.expect_caught_up(view := players[0].get(match.path))
    assert_fits(table)
    lanes = range(len(set(view["sides"])))
    assert [table.pegs(lane)[1] for lane in lanes] == [view["scores"][lane] for lane in lanes]
    match.play(order[-1])
    assert table.wait() == "show"
    check(table)
    api.play_until(match.path, *players)
    page.reload()
    table.play_until("over")
    check(table)


@pytest.mark.parametrize("from_score", [55, pytest.param(0, marks=pytest.mark.slow)])
def test_a_game_of_partners_by_keyboard_and_then_its_replay(site, site_seed, new_page, from_score):
    site_seed.value = 0  # The browser's own cut must count, for it to be verified.
    player = Client.guest(site)
    page = new_page(player=player, fresh=True)
    page.goto("/")
    form = page.locator("#solo-form")
    form.locator("summary").click()
    form.get_by_label("Master", exact=False).first.check()
    form.get_by_label("4 players").check()
    form.get_by_label("61", exact=True).check()
    expect(form.locator(".settings-line")).to_contain_text("4 players, as partners · CPU: Hard")
    form.get_by_label("Medium").check()
    button(page, "Start a game").click()
    page.wait_for_url("**/matches/*")
    table = KeyboardTable(page)
    table.play_until("play")
    skip_ahead(table, player, from_score)
    table.play_until("over")
    expect(page.locator(".ending h2")).to_have_text(re.compile("^(You|CPU 1) and CPU [23] win"))
    page.get_by_role("link", name="Review").click()
    expect(page.locator("#given-up")).to_contain_text("winning chances are not known")
    expect(page.get_by_text("Chance of winning")).to_have_count(0)
    expect(page.locator("#replay-table .place .card[data-card]")).to_have_count(20)
    button(page, "Verify").click()
    expect(page.locator("#verdict h3")).to_have_text("The deal was fair")
    assert_readable_when_enlarged(page)
    page.goto("/history")
    expect(page.locator(".game .row-title")).to_have_text("You & CPU 2 v CPU 1 & CPU 3")


def test_a_link_for_the_partners_seat_brings_them_to_it_and_they_can_move_or_leave(site, new_page):
    host = Client.guest(site, name="Ann")
    hosting = new_page(player=host)
    hosting.goto(match := host.create(variant="partners", private=True))
    hosting.get_by_role("button", name="Your partner").click()
    link = hosting.get_by_label("Link to this match")
    expect(link).to_have_value(re.compile(r"\?seat=2$"))
    friend = new_page(PHONE)
    friend.goto(link.input_value())
    friend.get_by_label("Your name").fill("Cy")
    button(friend, "Take that seat").click()
    expect(hosting.locator(".seat.near .seat-names")).to_have_text("You & Cy")
    friend.get_by_role("button", name="On Ann’s left").click()
    button(friend, "Move to that seat").click()
    expect(friend.locator(".seat.far .seat-names")).to_have_text("Ann")
    button(friend, "Give up my seat").click()
    expect(friend.locator("#home")).to_be_visible()
    friend.goto(match)
    button(friend, "Take any seat").click()
    expect(hosting.locator(".invite h2")).to_have_text("Waiting for two more")
    button(hosting, "Fill with the CPU").click()
    assert Table(friend).wait() == "cut"


def test_whoever_resigns_watches_the_cpu_play_their_seat_face_down(site, new_page):
    match, players = api.seat_all(site, "three_hand", target=61)
    api.play_until(match, *players, done=lambda view: view["phase"] == "play")
    page = Table(new_page(PHONE, players[1]), match).page
    button(page, "Menu").click()
    button(page, "Resign").click()
    expect(page.locator("dialog.resign")).to_contain_text("so that the others can finish")
    button(page.locator("dialog.resign"), "Resign").click()
    expect(page.locator(".remark")).to_contain_text("resigned, so the CPU plays on")
    expect(page.locator(".status")).to_contain_text("Watching")
    expect(page.locator(".hand [data-card]")).to_have_count(0)
    api.play_until(match, *players)
    expect(page.locator(".ending h2")).to_be_visible()
    assert "You" not in page.locator(".ending h2").inner_text()
    expect(page.locator(".ending")).to_contain_text("Guest 2 left earlier, and lost.")
    page.get_by_role("link", name="Review").click()
    expect(page.locator("#deal-moves")).to_contain_text("CPU for you played")


def test_on_one_device_a_hand_shows_only_when_asked_for_and_never_after_a_reload(site, new_page):
    owner = Client.guest(site)
    page = new_page(PHONE, owner)
    page.goto("/")
    form = page.locator("#local-form")
    form.locator("summary").click()
    form.get_by_label("3 players").check()
    for seat, name in enumerate(NAMES[:3]):
        form.locator(f"[name=name{seat}]").fill(name)
    button(page, "Start passing round").click()
    page.wait_for_url("**/matches/*")
    table, match = Table(page), page.url[page.url.index("/matches") :]
    table.play_until("curtain")
    assert_fits(table)

    def assert_face_down():
        assert table.wait() == "curtain"
        view = owner.get(match)
        name = NAMES[view["seat"]]
        expect(page.locator(".status")).to_have_text(re.compile(f"^(Pass to {name}|{name} again)$"))
        public = {view["starter"], *(play["card"] for play in view["plays"])}
        assert cards_in_page(page) <= public
        return view

    def show_cards():
        view = assert_face_down()
        table.confirm()
        expect(page.locator(".table")).to_have_attribute("data-prompt", view["phase"])
        assert table.cards(".hand") == view["hand"]
        return view["seq"]

    hide = "document.dispatchEvent(new Event('visibilitychange'))"
    ways_out = [
        page.reload,
        button(page, "Hide these cards").click,
        lambda: (page.goto("/rules"), page.go_back()),
        lambda: page.evaluate(hide),
    ]
    for leave in ways_out:
        show_cards()
        table.choose_card()
        leave()
    # The last player's finger may come down again where the button was.
    show_cards()
    page.evaluate("window.hurried = true")
    page.wait_for_timeout(600)
    table.answer("discard")
    assert_face_down()
    table.press(".main-button")
    assert_face_down()
    page.evaluate("window.hurried = false")
    for _ in range(6):
        seq = show_cards()
        table.answer(table.wait())
        expect(page.locator(".table")).not_to_have_attribute("data-seq", str(seq))
    api.play_until(match, owner)
    page.reload()
    table.play_until("over")
    assert "You" not in page.locator(".ending").inner_text()


def test_tournament_muggins_asks_what_each_card_pegs(site, new_page):
    path, *players = api.seat_two(site, variant="five_card", counting="tournament")
    match = StackedMatch(path, *players)
    match.cut(1, ("KC 5C 2C 8C 7C", "5D 9D 6D 8D 7D", "3S"))
    match.lay_away("8C 7C", "8D 7D")
    match.play("KC 5D")
    match.answer(1, points=0)
    table = Table(new_page(PHONE, players[0]), path)
    page = table.page
    assert table.wait() == "muggins"
    expect(page.locator(".call.far")).to_have_text("No score")
    assert_fits(table)
    button(page, "One more").dblclick()
    expect(table.primary).to_have_text("Muggins for 2")
    table.confirm()
    assert table.wait() == "play"
    assert table.scores() == [3 + 2, 0]
    page.get_by_role("button", name="five of clubs").click()
    assert table.wait() == "count"
    page.keyboard.type("2")
    expect(table.primary).to_have_text("Peg 2")
    table.confirm()
    expect(page.locator(".status")).to_contain_text("Waiting for")
    match.answer(1, points=0)
    expect(page.locator(".near .seat-score")).to_have_text("7")
