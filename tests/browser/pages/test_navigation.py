"""One navigation for everyone, and one name for each thing."""

import re

from playwright.sync_api import expect

from fifteentwo.engine.levels import LEVELS
from tests.support.api import Client
from tests.support.browser import DESKTOP, PHONE, resize
from tests.support.drilling import due, reviewed_game, send
from tests.support.pages import button, link
from tests.support.site import run, wait_for

SECTIONS = {
    "Play": [],
    "Learn": ["How to Play", "Lessons", "Study", "Drills"],
    "My games": ["History", "Progress", "Bests", "Rival"],
    "People": ["Friends", "Leaderboard", "Watch"],
    "Clubs": [],
    "Board": [],
}
LONGEST_NAME = "The Wellingborough Women's Cribbage Club"
RENAME = "(brand, name) => { brand.lastChild.textContent = name; brand.classList.add('long') }"
HEADER = """(html) => {
  const header = new DOMParser().parseFromString(html, "text/html").querySelector(".site-header");
  const links = (within) => [...header.querySelectorAll(`${within} a`)];
  const addresses = (within) =>
    Object.fromEntries(links(within).map((a) => [a.textContent, a.getAttribute("href")]));
  const marked = links("nav").filter((a) => a.ariaCurrent).map((a) => a.textContent);
  return { sections: addresses(".site-links"), tabs: addresses(".site-tabs"), marked };
}"""


def header_of(page, address):
    return page.evaluate(HEADER, page.request.get(address).text())


def test_everyone_has_the_same_links_and_each_page_shows_where_it_is(site, new_page):
    for player in (None, Client.guest(site), Client.account(site)):
        page = new_page(player=player)
        sections = header_of(page, "/")["sections"]
        assert list(sections) == list(SECTIONS)
        for section, address in sections.items():
            first = header_of(page, address)
            assert (list(first["tabs"]), first["marked"][0]) == (SECTIONS[section], section)
            for tab, address in first["tabs"].items():
                assert header_of(page, address) == first | {"marked": [section, tab]}


def test_a_page_beneath_a_tab_marks_its_section_and_leads_back(site, new_page):
    me = Client.account(site)
    me.post(f"{(match := me.create(opponent='cpu'))}/resign")
    page = new_page(PHONE, me)
    for address, section, back in [
        ("/study/count", "Learn", "Study"),
        ("/challenge", "People", "Friends"),
        (f"{match}/games/1", "My games", "History"),
    ]:
        page.goto(address)
        expect(page.locator(".site-header [aria-current]")).to_have_text([section])
        link(page, back).click()
        expect(page.locator(".site-tabs [aria-current]")).to_have_text(back)


def test_the_longest_name_leaves_the_header_its_height(page):
    page.goto("/board")
    sizes, bar = (DESKTOP, (844, 390), (390, 844), PHONE), page.locator(".site-bar")

    def heights():
        return [resize(page, size) or bar.bounding_box()["height"] for size in sizes]

    usual = heights()
    page.locator(".brand").evaluate(RENAME, LONGEST_NAME)
    assert heights() == usual
    expect(button(page, "Pass the crib")).to_be_in_viewport(ratio=1)


def test_only_a_host_has_a_tab_for_hosting(site, new_page):
    me = Client.account(site)
    page = new_page(player=me)
    assert header_of(page, "/account")["tabs"] == {}
    assert run("make-host", me.name, "--database", site.database).returncode == 0
    # The site hears of it from the database, a moment later.
    tabs = wait_for(lambda: header_of(page, "/account")["tabs"])
    assert tabs == {"Account": "/account", "Host": "/host"}
    assert header_of(page, "/host")["marked"] == ["Account", "Host"]


def test_lists_that_the_server_and_the_browser_write_name_the_cpu_alike(site, new_page):
    me = Client.guest(site)
    matches = [me.create(opponent="cpu", cpu=level) for level in LEVELS]
    names = ["Bosun Hard", "Magpie Rival", "Nell Medium", "Pip Easy", "Regina Master"]
    page = new_page(player=me)
    page.goto("/")
    button(page, f"Show all {len(LEVELS)}").click()
    unfinished = sorted(page.locator("#my-games .row-title").all_inner_texts())
    for match in matches:
        me.post(f"{match}/resign")
    page.goto("/history")
    finished = sorted(page.locator(".game .row-title").all_inner_texts())
    assert unfinished == finished == [f"{name} CPU" for name in names]


def test_a_drill_comes_back_by_the_site_s_clock(site, new_page):
    player = Client.guest(site)
    reviewed_game(player)
    for place, drill in enumerate(due(player)):
        send(player, drill, right=place > 0)
    page = new_page(player=player, fresh=True)
    page.add_init_script("const { now } = Date; Date.now = () => now() - 3 * 86400e3")
    page.goto("/drills")
    expect(page.locator("#news")).to_have_text(re.compile(r"One comes back in (9|10) minutes"))
