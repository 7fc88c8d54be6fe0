"""These tests are short, so they reuse tabs: a new one takes longer than most of them."""

import pytest

from tests.support.tabs import Tabs


@pytest.fixture(scope="package")
def tabs(browser, site):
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
