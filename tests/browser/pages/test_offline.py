"""What works with the site out of reach, and what an upgrade leaves behind."""

import re

import pytest
from playwright.sync_api import expect

from fifteentwo.web.pages.assets import FOLDER
from tests.support.api import Client
from tests.support.browser import PHONE, Visitors
from tests.support.editions import ChangingSite
from tests.support.large_text import assert_readable_when_enlarged
from tests.support.pages import PLAIN_HTTP, assert_sound, button, link
from tests.support.site import wait_for

KEPT = """async () => {
  const kept = {};
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    for (const { url } of await cache.keys())
      kept[new URL(url).pathname] = await (await cache.match(url, { ignoreVary: true })).text();
  }
  return kept;
}"""
SCOPES = """async () => (await navigator.serviceWorker.getRegistrations())
  .map(({ scope }) => new URL(scope).pathname)"""
OLD_BOARD_WORKER = """self.addEventListener("fetch", (event) => event.respondWith(
  fetch(event.request).catch(() => caches.match(event.request, { ignoreVary: true }))));"""


@pytest.fixture
def own_site(tmp_path):
    site = ChangingSite(tmp_path)
    site.publish(1)
    with site:
        yield site


@pytest.fixture
def visit(browser, own_site):
    visitors = Visitors(browser, own_site.url)
    expected = ["ERR_CONNECTION_", "ERR_FAILED"]
    yield lambda player=None: visitors.new_page(PHONE, player, expected, service_workers="allow")
    visitors.close()
    assert not visitors.errors


def wait_until_kept(page):
    """Until the device holds the version that this page is of, and no other."""
    version = re.search(r"/static/(v-\w+)/", page.content())[1]
    page.evaluate("navigator.serviceWorker.ready.then(() => null)")
    wait_for(lambda: page.evaluate("caches.keys()") == [f"fifteentwo-{version}"])
    wait_for(lambda: page.evaluate("caches.match('/offline').then(Boolean)"))


def expect_edition(page, edition):
    page.wait_for_function("(edition) => window.edition === edition", arg=edition)


def upgrade(site, edition):
    site.stop()
    site.publish(edition)
    site.start()


def test_one_visit_keeps_the_rules_and_the_board_and_nothing_private(own_site, visit):
    me = Client.account(own_site)
    match, page = me.create(opponent="cpu"), visit(me)
    page.goto("/")
    wait_until_kept(page)
    for path in ("/rules", "/board", "/account", match):
        page.goto(path)
    kept = page.evaluate(KEPT)
    assert {path for path in kept if "/static/" not in path} == {"/rules", "/board", "/offline"}
    assert not any(me.name in text or "data-has-player" in text for text in kept.values())

    page.goto("/robots.txt")
    own_site.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    failed = []
    page.on("requestfailed", lambda request: failed.append(request.url))
    for path in ("/", "/account", "/no/such/page?at=all", match):
        page.goto(path)
        expect(page.get_by_role("heading", name="No connection")).to_be_visible()
    assert_sound(page)
    assert_readable_when_enlarged(page)
    link(page, "How to Play").click()
    page.locator("[data-peg]").first.click()
    expect(page.locator("#pegged")).to_contain_text("last pegged")
    page.goto("/board?from=home-screen")
    button(page, "4 for Red").click()
    expect(page.locator("#score-0")).to_have_text("4")
    assert not [url for url in failed if "/static/" in url]

    page.goto(match)
    own_site.start()
    button(page, "Try again").click()
    expect(page.locator("#table")).to_be_visible()


def test_an_upgrade_replaces_the_scripts_of_open_pages_and_of_kept_ones(own_site, visit):
    page = visit()
    page.goto("/rules")
    wait_until_kept(page)
    upgrade(own_site, 2)
    page.goto("/board")
    assert page.evaluate("window.edition") == 2
    wait_until_kept(page)

    page.goto("/")
    expect(page.locator("#lobby-loading")).to_be_hidden()
    upgrade(own_site, 3)
    expect_edition(page, 3)
    wait_until_kept(page)
    page.goto("/robots.txt")
    own_site.stop()
    page.goto("/rules")
    assert page.evaluate("window.edition") == 3


def test_an_upgrade_waits_for_what_is_being_typed_even_on_plain_http(own_site, visit):
    page = visit()
    page.add_init_script(PLAIN_HTTP)
    page.goto("/login")
    page.get_by_label("Name").fill("Marg")
    upgrade(own_site, 2)
    with page.expect_response("/version.txt") as asked:
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    asked.value.finished()
    page.wait_for_timeout(300)
    assert page.evaluate("window.edition") == 1
    page.get_by_label("Name").fill("")
    expect_edition(page, 2)


def test_a_browser_with_the_board_s_old_worker_moves_over(own_site, visit):
    page, worker = visit(), "js/pages/real-board/worker.js"
    (own_site.files / worker).write_text(OLD_BOARD_WORKER)
    page.goto("/robots.txt")
    page.evaluate("""async () => {
      await navigator.serviceWorker.register("/board-worker.js", { scope: "/board" });
      await (await caches.open("fifteentwo-board")).add("/board");
    }""")
    (own_site.files / worker).write_text((FOLDER / worker).read_text())
    upgrade(own_site, 2)
    page.goto("/board")
    wait_until_kept(page)
    wait_for(lambda: page.evaluate(SCOPES) == ["/"])
    own_site.stop()
    page.reload()
    assert page.evaluate("window.edition") == 2
