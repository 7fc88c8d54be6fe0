"""What the table says and shows of chosen deals."""

import pytest
from playwright.sync_api import expect

from tests.support.api import seat_two
from tests.support.browser import PHONE
from tests.support.stacked import StackedMatch
from tests.support.table import Table

PONE, DEALER = 0, 1


class Stage(StackedMatch):
    """The browser sits in seat 0. The test makes both players' moves."""

    table: Table

    def expect(self, selector, text):
        expect(self.table.page.locator(selector)).to_contain_text(text)


@pytest.fixture
def seat(site, new_page):
    def stage(**settings):
        staged = Stage(*seat_two(site, **settings))
        staged.players[1].post("/me/name", {"name": "Marmadukewoods"})
        staged.table = Table(new_page(PHONE, staged.players[0]), staged.path)
        staged.table.wait()
        return staged

    return stage


@pytest.fixture
def deal(seat):
    """Deals six cards each, and lays away the last two of each."""

    def stage(pone, dealer, starter, **settings):
        staged = seat(**settings)
        staged.cut(DEALER, (pone, dealer, starter))
        staged.lay_away(pone[-5:], dealer[-5:])
        return staged

    return stage


def test_scores_are_called_as_players_say_them(deal):
    stage = deal("4C 5S KC QC 2H 3H", "6H 5D 9D KD 7H 8H", "JS")
    table = stage.table
    stage.expect(".call.far", "Two for his heels")
    stage.play("4C 6H 5S")
    stage.expect(".call.near", "Fifteen two, and a run of three is five")
    expect(table.page.locator(".plays .lit")).to_have_count(3)
    assert table.misfits() == []
    stage.play("9D")
    stage.expect(".call.near", "Go")
    expect(table.page.locator(".hand .dim")).to_have_count(2)
    stage.play("5D")
    stage.expect(".call.far", "One for the go")
    expect(table.page.locator(".plays .spent")).to_have_count(5)
    stage.expect(".count", "0")
    stage.play("KC KD QC")
    stage.expect(".announcements", "You: One for last card.")
    assert table.wait() == "show"
    assert table.cards(".table-panel") == ["4C", "5S", "QC", "KC", "JS"]

    for _ in range(2):
        table.answer("show")
    stage.expect(".table-panel", "No flush: in the crib, the starter must match too.")
    stage.expect(".status", "You deal next")


@pytest.mark.parametrize(
    ("pone", "dealer", "play", "side"),
    [
        ("AC 7C 7S KC", "2D 7D 7H KD", "AC 2D 7C 7D 7S 7H", "far"),
        ("3C 7C 7S KC", "2D 7D 7H KD", "3C 7D 7C 7H 7S", "near"),
    ],
)
def test_the_longest_call_covers_nothing(deal, pone, dealer, play, side):
    stage = deal(f"{pone} 9H TH", f"{dealer} 9S TS", "4S")
    stage.play(play)
    stage.expect(f".call.{side}", "Thirty-one for two, and four of a kind is fourteen")
    assert stage.table.misfits() == []


def test_a_long_name_never_hides_whether_a_hand_or_a_crib_is_shown(deal):
    stage = deal("4C 5S KC QC 2H 3H", "6H 5D 9D KD 7H 8H", "5H")
    stage.players[DEALER].post("/me/name", {"name": "Margaret Wilhelmina Thompson"})
    stage.play("4C 6H 5S 9D 5D KC KD QC")
    stage.expect(".show h2", "Your hand")
    stage.table.confirm()
    stage.expect(".show h2", "Margaret Wilhelmina Thompson’s hand")
    cut = "part => part.scrollWidth > part.clientWidth"
    assert stage.table.page.locator(".show h2 .show-title span").evaluate(cut)
    assert not stage.table.page.locator(".show h2 .show-title").evaluate(cut)
    assert stage.table.misfits() == []


def test_a_card_that_would_pass_31_looks_so_and_is_not_sent(deal):
    stage = deal("KC QC 9S AS 2H 3H", "KD 2D 8D 7D 7H 8S", "4S")
    stage.play("KC KD QC")
    stage.expect(".call.far", "Go")
    page = stage.table.page
    nine = page.get_by_role("button", name="nine of spades")
    expect(nine).to_be_disabled()
    expect(page.get_by_role("button", name="ace of spades")).to_be_enabled()
    stage.table.press(".hand .dim")
    stage.expect(".remark", "past 31")
    assert stage.table.asked() == "play"


def test_31_on_the_last_card_and_an_uncounted_dealer_are_explained(seat):
    stage = seat(target=61)
    # A 29 hand, a 24 crib and 3 in the play leave seat 0 five from home, as the next deal's pone.
    first = "2C 7H 9H KC 6C 6D", "5C 5D 5H JS 4C 4D", "5S"
    stage.cut(0, first, ("KC QC TC 5S 2H 3H", "KD AD 9D 7D 7H 8S", "4S"))
    stage.lay_away("4C 4D", "6C 6D")
    stage.play("KC 5C 9H 5D 2C 5H 7H JS")
    stage.lay_away("2H 3H", "7H 8S")
    stage.play("KC KD QC AD TC 9D 5S 7D")
    stage.expect(".table-panel", "The play ended on 31: two points, and none for last card.")
    stage.table.answer("show")
    stage.expect(".ending", "You win!")
    stage.expect(".ending", "Skunk!")
    stage.expect(".ending", "so the dealer does not count")
    assert stage.table.misfits() == []


@pytest.mark.parametrize(
    ("hand", "starter", "play", "total"),
    [
        ("5C 5D 5H JS", "5S", "JS KD 5C 5D QD 5H KC QC", 29),
        ("AC AD 2H 2S", "3S", "AC KD AD QD 2H 2S KC QC", 16),
        ("6C 7D 7H 8S", "8C", "6C KD 7D 8S QD 7H KC QC", 24),
    ],
)
def test_the_fullest_hands_fit_with_a_muggins_verdict(deal, hand, starter, play, total):
    stage = deal(f"{hand} 9H TH", "KD QD KC QC 9S TS", starter, counting="muggins")
    stage.play(play)
    stage.answer(PONE, points=8)
    stage.answer(DEALER, points=29)
    stage.expect(".table-panel .show-total", str(total))
    stage.expect(".table-panel", f"Muggins! Marmadukewoods pegs {total - 8}.")
    stage.expect(".table-panel", f"too high: You peg {29 - (total - 8)}.")
    assert stage.table.misfits() == []

    first = stage.table.page.locator(".table-panel .counted-items button").first
    first.click()
    lit = stage.table.page.locator(".table-panel .card.lit")
    expect(lit).to_have_count(first.get_attribute("aria-label").count(" of "))
