"""A short game in Firefox and in WebKit, at a phone's size. The other tests use Chromium."""

import json

import pytest
from selenium.common import ElementNotInteractableException, StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from fifteentwo.web.http.visit import COOKIE
from tests.support.api import Client
from tests.support.no_engine import leave_the_engine_unloaded
from tests.support.other_browsers import firefox, webkit
from tests.support.site import Site
from tests.support.stacked import StackedMatch, stacked_cut

# Selenium's own WebKit class makes the call that it warns of.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")

# Each player holds 4 4 6 6, which is 24 with the five, and two low cards to lay away.
RICH_DEAL = "AC 2C 4C 4H 6C 6H", "AD 2D 4D 4S 6D 6S", "5H"
ENABLED = "not(@disabled or @aria-disabled='true' or ancestor-or-self::*[@hidden])"
HAND = "//*[@role='group'][@aria-label='Your hand']"
FREE_CARD = (
    f"{HAND}[count(.//*[@aria-pressed='true']) < 2]//button[@aria-pressed='false'][{ENABLED}]"
)


def named(tag, *names):
    """The XPath of a usable element of that kind, with any of these names."""
    tests = " or ".join(f"normalize-space()='{name}'" for name in names)
    return f"//{tag}[{tests}][{ENABLED}]"


class Visitor:
    def __init__(self, driver):
        self.driver = driver
        redrawn = (StaleElementReferenceException, ElementNotInteractableException)
        self.wait = WebDriverWait(driver, 60, 0.1, redrawn).until

    def open(self, url):
        self.driver.get(url)
        self.arrive(url)

    def arrive(self, url):
        """WebKit's driver does not wait for a page to load. Its errors are noted from then on."""
        loaded = (
            "return document.readyState === 'complete' && location.href.startsWith(arguments[0])"
        )
        self.wait(lambda driver: driver.execute_script(loaded, url))
        self.driver.execute_script("""
            window.faults = [];
            addEventListener("error", (event) => faults.push(event.message));
            addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
        """)

    def find(self, path):
        return self.wait(lambda driver: driver.find_element(By.XPATH, path))

    def assert_sound(self):
        """The page has thrown nothing, and fits the width of a phone."""
        faults, width = self.driver.execute_script(
            "return [window.faults, document.documentElement.scrollWidth]"
        )
        assert faults == []
        assert width <= 400

    def play_to_the_end(self):
        def tap(driver):
            if over := driver.find_elements(By.XPATH, named("a", "Review")):
                return over[0]
            onward = named("button", "Lay away", "Next", "Next deal")
            for choice in driver.find_elements(By.XPATH, f"{onward} | {FREE_CARD}")[:1]:
                choice.click()
            return None

        return self.wait(tap)


@pytest.fixture(scope="module", params=[firefox, webkit])
def browser(request, tmp_path_factory):
    """The driver, and the host name by which it should visit this computer."""
    with request.param(tmp_path_factory.mktemp("home")) as running:
        yield running


def test_a_game_is_played_and_replayed(browser, site):
    driver, host = browser
    visitor, home = Visitor(driver), f"http://{host}:{site.port}"
    visitor.open(home)
    driver.execute_script(
        "localStorage.setItem('fifteentwo.preferences', arguments[0])",
        json.dumps({"speed": "instant"}),
    )
    visitor.assert_sound()
    visitor.find(named("button", "Play the CPU")).click()
    visitor.find(named("button", "Cut")).click()
    visitor.find(FREE_CARD)

    # That game is to 121, so the same guest plays a shorter one.
    player = Client(site, driver.get_cookie(COOKIE)["value"])
    match = player.create(opponent="cpu", target=61)
    StackedMatch(match, player).answer(0, entropy=stacked_cut(0, *[RICH_DEAL] * 3))
    visitor.open(home + match)
    review = visitor.play_to_the_end()
    view = player.get(match)
    assert (view["ending"], max(view["scores"])) == ("played", 61)
    for name, score in zip(("You", "Nell (Medium CPU)"), view["scores"], strict=True):
        seat = visitor.find(f"//*[@role='group'][@aria-label='{name}']")
        assert seat.find_element(By.XPATH, f".//*[text()='{score}']").is_displayed()
    visitor.assert_sound()

    review.click()
    visitor.arrive(f"{home}{match}/games/1")
    visitor.find(named("button", "Next")).click()
    assert visitor.find("//*[contains(text(), 'Step 2 of')]").is_displayed()
    visitor.assert_sound()


def test_the_board_works_with_the_site_down(browser, tmp_path):
    driver, _ = browser
    driver.delete_all_cookies()
    visitor, kept = Visitor(driver), "caches.match('/offline').then(Boolean).then(arguments[0])"
    with Site(tmp_path, prepare=leave_the_engine_unloaded) as site:
        driver.get(site.url)
        visitor.wait(lambda _: driver.execute_async_script(kept))
        active = "return navigator.serviceWorker.controller !== null"
        visitor.wait(lambda _: driver.get(site.url) or driver.execute_script(active))
    driver.get(f"{site.url}/history")
    visitor.find(named("a", "Board for real cards")).click()
    visitor.find("//button[@aria-label='4 for Red']").click()
    visitor.find("//*[@id='score-0'][.='4']")
