"""Moves go over the stream, and by plain requests when the stream lets them down."""

import json
import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.api import Client
from tests.support.browser import intercept
from tests.support.table import Table


class Line:
    """Stands between a table and its stream. `on_move` is given each move that the table sends."""

    def __init__(self, page):
        self.on_move = self.pass_on
        self.received, self.requests = [], []
        page.route_web_socket(re.compile("/stream"), self._connect)
        page.on("request", self._note)

    def pass_on(self, move):
        self.server.send(move)

    def _connect(self, browser):
        self.browser, self.server = browser, browser.connect_to_server()
        browser.on_message(lambda move: self.on_move(move))
        self.server.on_message(self._receive)

    def _receive(self, message):
        self.received.append(json.loads(message))
        self.browser.send(message)

    def _note(self, request):
        if request.url.endswith("/moves"):
            self.requests.append(request.post_data_json)


@pytest.fixture
def at_discard(site, new_page):
    player = Client.guest(site)
    match = player.create(opponent="cpu")
    # A second tab is closed after the test, and its routes with it.
    page = new_page(player=player, expected=["ERR_FAILED", "409", "503"]).context.new_page()
    line, table = Line(page), Table(page, match)
    table.play_until("discard")
    return table, line, player, match


def test_only_the_cut_is_a_request_and_later_moves_bring_no_whole_view(at_discard):
    table, line, _, _ = at_discard
    line.received.clear()
    table.play_until("show")
    assert [set(body) for body in line.requests] == [{"prompt", "entropy"}]
    assert {key for message in line.received for key in message} == {"events", "turn"}


@pytest.mark.parametrize("fault", ["swallowed", "cut after it"])
def test_a_move_that_the_stream_does_not_acknowledge_is_sent_again_and_counts_once(
    at_discard, fault
):
    table, line, player, match = at_discard

    def fail(move):
        if fault == "cut after it":
            line.pass_on(move)
            line.browser.close()

    line.on_move = fail
    table.answer("discard")
    assert table.wait() == "play"
    assert "cards" in line.requests[-1]
    assert [event["seat"] for event in player.events(match, "discarded")] == [1, 0]
    assert table.cards(".hand") == player.get(match)["hand"]


def refuse_on(line):
    """tests/storage/test_crashes.py shows that the site answers so while its database is down."""
    refusal = {"status": 503, "detail": "The site cannot save moves just now."}
    line.on_move = lambda _: line.browser.send(json.dumps({"problem": refusal}))
    return refusal


def test_a_dropped_request_is_sent_again_and_counts_once(at_discard):
    table, line, player, match = at_discard
    page = table.page
    refuse_on(line)
    intercept(page, "**/moves", lambda route: route.abort())
    table.answer("discard")
    expect(page.locator("#connection")).to_have_text("Reconnecting…")
    assert len(player.get(match)["hand"]) == 6

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    intercept(page, "**/moves", lose_the_answer)
    assert table.wait() == "play"
    page.unroute_all(behavior="wait")
    expect(page.locator("#connection")).to_be_empty()
    assert [event["seat"] for event in player.events(match, "discarded")] == [1, 0]


def test_the_table_says_when_moves_cannot_be_saved_and_carries_on_by_itself(at_discard):
    table, line, player, match = at_discard
    refusal = refuse_on(line)
    intercept(table.page, "**/moves", lambda route: route.fulfill(status=503, json=refusal))
    table.answer("discard")
    expect(table.page.locator("#connection")).to_contain_text("cannot save")
    table.page.unroute_all()
    assert table.wait() == "play"
    assert len(player.get(match)["hand"]) == 4


def test_the_table_goes_back_with_a_site_that_is_put_back(site, at_discard):
    table, _, player, match = at_discard
    six = player.get(match)["hand"]
    table.play_until("play")
    with closing(sqlite3.connect(site.database.removeprefix("sqlite:///"))) as file, file:
        forget = (
            "DELETE FROM entries WHERE match_id = ?1 "
            "AND position = (SELECT max(position) FROM entries WHERE match_id = ?1)"
        )
        file.execute(forget, [match.removeprefix("/matches/")])
    with table.page.expect_event("load"):
        table.answer("play")
    assert table.wait() == "discard"
    assert table.cards(".hand") == six


def test_the_game_goes_on_where_the_stream_is_blocked(site, new_page):
    player = Client.guest(site)
    page = new_page(player=player).context.new_page()
    page.route_web_socket(re.compile("/stream"), lambda stream: stream.close())
    table = Table(page, player.create(opponent="cpu"))
    table.play_until("play")
    assert len(table.cards(".hand")) == 4
