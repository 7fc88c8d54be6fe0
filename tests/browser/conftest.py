"""Real Chromium. Helpers for tests are in `tests.support.browser`."""

import pytest

from tests.support.browser import DESKTOP, THRIFTY, chromium
from tests.support.tabs import Tabs


@pytest.fixture(scope="package")
def browser():
    # Not for the whole session: Playwright keeps an event loop running, which stops asyncio.run.
    with chromium(*THRIFTY) as running:
        yield running


@pytest.fixture(scope="package")
def tabs(browser, site):
    """Tabs are reused, as opening a new one takes longer than most tests."""
    kept = Tabs(browser, site.url)
    yield kept
    kept.close()


@pytest.fixture
def new_page(tabs):
    """Gives a tab as a new visitor has it: `new_page(size=PHONE, player=Client.guest(site))`.

    Paths are relative to the site. A console error or an uncaught exception fails the test.
    """
    yield tabs.new_page
    assert not tabs.take_back()


@pytest.fixture
def page(new_page):
    return new_page(DESKTOP)
