"""What a first visit to the table downloads."""

from playwright.sync_api import expect

from tests.support.api import Client
from tests.support.table import Table

SIZES = """() => Object.fromEntries(["navigation", "resource"]
  .flatMap((kind) => performance.getEntriesByType(kind))
  .map((entry) => [entry.name, entry.transferSize]))"""


def test_a_first_visit_stays_under_170_kb_and_installs_nothing(site, new_page):
    player = Client.guest(site)
    page = new_page(player=player, service_workers="allow")
    Table(page, player.create(opponent="cpu")).play_until("discard")
    assert 50_000 < sum(page.evaluate(SIZES).values()) < 170_000
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []


def test_the_whole_font_is_fetched_for_a_name_that_needs_it(site, new_page):
    host, player = Client.guest(site, name="Łucja"), Client.guest(site)
    match = host.create(private=True)
    player.post(f"{match}/join")
    page = new_page(player=player, fresh=True)
    with page.expect_response("**/*.ttf") as font:
        page.goto(match)
    assert font.value.ok
    expect(page.get_by_text("Łucja").locator("visible=true").first).to_be_visible()
