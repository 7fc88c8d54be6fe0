"""Real Chromium. Helpers for tests are in `tests.support.browser`."""

import pytest

from tests.support.browser import DESKTOP, Visitors, chromium


@pytest.fixture(scope="package")
def browser():
    # Not for the whole session: Playwright keeps an event loop running, which stops asyncio.run.
    with chromium() as running:
        yield running


@pytest.fixture
def new_page(browser, site):
    """Opens a page for a new visitor: `new_page(size=PHONE, player=Client.guest(site))`.

    Paths are relative to the site. A console error or an uncaught exception fails the test.
    """
    visitors = Visitors(browser, site.url)
    yield visitors.new_page
    visitors.close()
    assert not visitors.errors


@pytest.fixture
def page(new_page):
    return new_page(DESKTOP)
