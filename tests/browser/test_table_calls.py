"""Chosen deals, refereed by the real rules and sent to the table over a stand-in stream."""

import json
import re
from dataclasses import dataclass

import pytest
from fifteentwo.matches.events import seen_by
from fifteentwo.matches.match import Match
from fifteentwo.matches.settings import Settings
from fifteentwo.matches.views import own_view, public_view
from playwright.sync_api import expect

from fifteentwo.rules import Card
from fifteentwo.rules.fair_deal import FairDeal
from tests.support.api import seat_two
from tests.support.browser import PHONE
from tests.support.table import Table

PONE, DEALER = 0, 1


@dataclass
class Stage:
    """The browser sits as the pone. The test makes both players' moves."""

    table: Table
    match: Match
    real_view: dict
    stream: object = None

    def tell(self, *actions, **fields):
        events = []
        for action in actions:
            self.match.apply(action, events)
        view = self.real_view | public_view(self.match) | own_view(self.match, PONE) | fields
        self.stream.send(json.dumps({"events": seen_by(PONE, events), "view": view}))

    def play(self, cards):
        for card in cards.split():
            seat = PONE if Card(card) in self.match.game.hands[PONE] else DEALER
            self.tell({"type": "play", "seat": seat, "card": card})

    def expect(self, selector, text):
        expect(self.table.page.locator(selector)).to_contain_text(text)


@pytest.fixture
def deal(site, new_page, monkeypatch):
    """Deals six cards each, and lays away the last two of each."""

    def stage(pone, dealer, starter, scores=(0, 0), **settings):
        hands = pone.split(), dealer.split()
        deck = [Card(code) for pair in zip(*hands, strict=True) for code in pair] + [Card(starter)]
        monkeypatch.setattr(FairDeal, "shuffle", lambda *_: deck)
        path, player, other = seat_two(site)
        other.post("/me/name", {"name": "Marmadukewoods"})
        page, streams = new_page(PHONE, player), []
        page.route_web_socket(re.compile("/stream"), lambda stream: streams.append(stream))
        # The stand-in answers no heartbeat, so time stands still for the page.
        page.clock.set_fixed_time(0)
        table = Table(page, path)
        while not streams:
            page.wait_for_timeout(10)
        match = Match(Settings(**settings), first_dealer=DEALER)
        staged = Stage(table, match, player.get(path), streams[0])
        staged.tell(
            *({"type": "join", "seat": seat} for seat in (0, 1)),
            {"type": "begin", "secret": "0" * 64},
            *({"type": "cut", "seat": seat, "entropy": ""} for seat in (0, 1)),
        )
        match.game = match.game._replace(scores=scores)
        for seat in (0, 1):
            staged.tell({"type": "discard", "seat": seat, "cards": hands[seat][4:]})
        return staged

    return stage


def test_scores_are_called_as_players_say_them(deal):
    stage = deal("4C 5S KC QC 2H 3H", "6H 5D 9D KD 7H 8H", "JS")
    table = stage.table
    stage.expect("#far-call", "Two for his heels")
    stage.play("4C 6H 5S")
    stage.expect("#near-call", "Fifteen two, and a run of three is five")
    expect(table.page.locator("#plays .lit")).to_have_count(3)
    assert table.misfits() == []
    stage.play("9D")
    stage.expect("#near-call", "Go")
    expect(table.page.locator("#hand .dim")).to_have_count(2)
    stage.play("5D")
    stage.expect("#far-call", "One for the go")
    expect(table.page.locator("#plays .spent")).to_have_count(5)
    stage.expect("#count", "0")
    stage.play("KC KD QC")
    stage.expect("#announcements", "You: One for last card.")
    assert table.cards("#panel") == ["4C", "5S", "QC", "KC", "JS"]

    for _ in range(2):
        table.answer("show")
    stage.expect("#panel", "No flush: in the crib, the starter must match too.")


def test_a_card_that_would_pass_31_looks_so_and_is_not_sent(deal):
    stage = deal("KC QC 9S AS 2H 3H", "KD 2D 8D 7D 7H 8S", "4S")
    stage.play("KC KD QC")
    stage.expect("#far-call", "Go")
    page = stage.table.page
    nine = page.get_by_role("button", name="nine of spades")
    expect(nine).to_be_disabled()
    expect(page.get_by_role("button", name="ace of spades")).to_be_enabled()
    stage.table.press("#hand .dim")
    stage.expect("#remark", "past 31")
    assert stage.table.asked() == "play"


def test_31_on_the_last_card_and_an_uncounted_dealer_are_explained(deal):
    stage = deal("KC QC TC 5S 2H 3H", "KD AD 9D 7D 7H 8S", "4S", scores=(115, 60))
    stage.play("KC KD QC AD TC 9D 5S 7D")
    stage.expect("#panel", "The play ended on 31: two points, and none for last card.")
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
    stage.tell(
        {"type": "count", "seat": PONE, "points": 8},
        {"type": "muggins", "seat": DEALER, "points": 29},
    )
    stage.expect("#panel .show-total", str(total))
    stage.expect("#panel", f"Muggins! Marmadukewoods pegs {total - 8}.")
    stage.expect("#panel", f"too high: You peg {29 - (total - 8)}.")
    assert stage.table.misfits() == []

    first = stage.table.page.locator("#panel .counted-items button").first
    first.click()
    lit = stage.table.page.locator("#panel .card.lit")
    expect(lit).to_have_count(first.get_attribute("aria-label").count(" of "))


def test_the_table_says_when_the_engine_is_loading(deal):
    stage = deal("4C 5S KC QC 2H 3H", "6H 5D 9D KD 7H 8H", "AS")
    stage.play("4C")
    stage.tell(preparing=True)
    stage.expect("#status", "warming up")
