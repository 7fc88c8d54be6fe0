"""The coach at the table, the review, and progress."""

import pytest
from playwright.sync_api import expect

from tests.support.api import Client, play_until
from tests.support.browser import PHONE, SIZES, intercept, resize
from tests.support.pages import assert_sound, button, link
from tests.support.site import wait_for
from tests.support.table import Table


@pytest.fixture(scope="module")
def played(site):
    """A player who moved at random, their game's path, and its review."""
    player = Client.guest(site)
    match = player.create(opponent="cpu")
    play_until(match, player)
    return player, f"{match}/games/1", player.get(f"{match}/games/1/review")


def test_the_longest_reason_leaves_the_hand_in_sight(site, new_page):
    player = Client.guest(site)
    match = player.create(opponent="cpu")
    table = Table(new_page(PHONE, player), match)
    page = table.page
    table.play_until("discard")
    hint = player.get(f"{match}/hint")
    hint["plain"] = ("They peg out 12% of the time. " * 14)[:400]
    intercept(page, "**/hint", lambda route: route.fulfill(json=hint))
    button(page, "Hint").click()
    expect(page.locator(".remark")).to_contain_text("They peg out")
    for size in SIZES:
        resize(page, size)
        remark, hand = (page.locator(part).bounding_box() for part in (".remark", ".hand"))
        beside = hand["x"] >= remark["x"] + remark["width"] - 1
        assert beside or remark["y"] + remark["height"] <= hand["y"] + 1, size


def test_a_hint_picks_the_cards_and_the_coach_remarks_on_a_mistake(site, new_page):
    player = Client.guest(site)
    match = player.create(opponent="cpu", log="detailed")
    table = Table(new_page(PHONE, player, preferences={"coach": True}), match)
    page = table.page
    table.play_until("discard")
    button(page, "Hint").click()
    expect(page.locator(".remark")).to_contain_text("Hint: Lay away")
    for card in player.get(f"{match}/hint")["cards"]:
        expect(page.locator(f'.hand [data-card="{card}"]')).to_have_attribute(
            "aria-pressed", "true"
        )

    view = player.get(match)
    role = "dealer" if view["dealer"] == 0 else "pone"
    worst = player.get(f"/study/discard?cards={''.join(view['hand'])}&role={role}")["options"][-1]
    page.reload()
    # The hinted cards stay chosen through a reload, and the worst discard may share one of them.
    chosen = page.locator('.hand [aria-pressed="true"]')
    for left in (2, 1):
        expect(chosen).to_have_count(left)
        chosen.first.click()
    expect(chosen).to_have_count(0)
    for card in worst["discard"]:
        page.locator(f'.hand [data-card="{card}"][aria-disabled="false"]').click()
    table.confirm()
    expect(page.locator(".log")).to_contain_text(f"{worst['loss']:.1%} given up")
    expect(page.locator(".remark")).to_be_visible(visible=worst["grade"] in ("mistake", "blunder"))


def test_the_review_is_one_click_away_and_a_mistake_can_be_tried_again(played, new_page):
    player, path, review = played
    page = new_page(PHONE, player)
    page.goto(path.removesuffix("/games/1"))
    link(page, "Review").click()
    worst = review["decisions"][review["seats"][0]["costliest"][0]]
    first = page.locator("#mistakes > li").first
    expect(first).to_contain_text(f"−{worst['loss']:.1%}")
    expect(page.locator("#mistakes > li")).to_have_count(3)
    assert_sound(page)

    button(first, "Try it again").click()
    for card in worst["best"]:
        page.locator(f'#retry .hand [data-card="{card}"]').click()
    expect(page.locator("#retry h3")).to_have_text("The best choice")
    assert_sound(page)
    button(page, "Close").click()

    button(first, "See the move").click()
    expect(page.locator("#step-number")).to_contain_text(f"Step {worst['step'] + 1} of")
    expect(page.locator("#step-review")).to_contain_text(worst["reason"])
    expect(page.locator("#replay-table")).to_be_in_viewport()


def test_the_chart_steers_the_replay_and_either_seat_can_be_reviewed(played, new_page):
    player, path, review = played
    page = new_page(player=player)
    page.goto(path)
    page.locator("#chances .slip").last.click()
    slips = [each for each in review["decisions"] if each["seat"] == 0 and each["loss"] >= 0.003]
    expect(page.locator("#step-number")).to_contain_text(f"Step {slips[-1]['step'] + 1} of")
    page.get_by_role("radio", name="Nell").check()
    outcome = review["seats"][1]["split"]["outcome"]
    expect(page.locator("#split")).to_contain_text(f"from 50% to {outcome:.0%}")


def test_progress_is_charted(played, site, new_page):
    page = new_page(PHONE, Client.guest(site))
    page.goto("/progress")
    expect(page.get_by_text("Nothing to chart yet.")).to_be_visible()

    player, _, review = played
    page = new_page(PHONE, player)
    page.goto("/history")
    link(page, "Progress").click()
    for kind in ("discard", "play"):
        tally = review["seats"][0]["tally"][kind]
        expect(page.locator(f"#{kind} b")).to_have_text(f"{tally['loss'] / tally['decisions']:.2%}")
    assert_sound(page)


def test_a_review_does_not_put_the_clocks_moves_down_to_the_player(site, new_page):
    player = Client.guest(site)
    match = player.create(opponent="cpu", turn_seconds=10)
    play_until(match, player, done=lambda view: view["phase"] == "discard")
    site.skip(10)
    wait_for(lambda: player.events(match, "timed_out"))
    player.post(f"{match}/resign")
    review = player.get(f"{match}/games/1/review")
    (late,) = [each for each in review["decisions"] if each["timed_out"]]
    page = new_page(player=player)
    page.goto(f"{match}/games/1#step={late['step']}")
    expect(page.locator("#split .sum th")).to_have_text(
        ["Luck", "Skill", "Moves after time ran out", "Ending early"]
    )
    sums = page.locator("#split .sum .number").all_inner_texts()
    total = sum(float(figure.replace("−", "-").rstrip("%")) for figure in sums)
    assert total == pytest.approx(-50, abs=0.2)
    expect(page.locator("#step-story")).to_contain_text("Time ran out")
    expect(page.locator("#step-review")).to_be_empty()
    expect(page.locator("#chances .slip")).to_have_count(0)
    expect(page.locator("#mistakes")).to_have_text("None, as no choices were made.")
    chance = review["seats"][0]["chances"][-1]
    expect(page.locator("#split")).to_contain_text(f"stood at {chance:.0%} when the game was")
