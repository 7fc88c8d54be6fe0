"""Browser tabs that are emptied after a test and lent to the next, with the site's files cached."""

from playwright.sync_api import Error

from fifteentwo.web.http.visit import COOKIE

from .browser import DESKTOP, QUIET, Visitors
from .pages import PLAIN_HTTP

_FORGET = """(preferences) => {
  localStorage.clear();
  sessionStorage.clear();
  localStorage.setItem("fifteentwo.preferences", JSON.stringify(preferences));
}"""


class Tabs:
    """Each tab has cookies and storage of its own, and only what plain HTTP allows."""

    def __init__(self, browser, url):
        self._browser, self._url = browser, url
        self._kept, self._disposable = Visitors(browser, url), Visitors(browser, url)
        self._free, self._lent = [], []

    def new_page(self, size=DESKTOP, player=None, expected=(), preferences=None, **options):
        """As `Visitors.new_page`. With `fresh=True` or any of Playwright's options, the tab is a
        new one that is not used again, so a test may give it scripts or a clock."""
        if options:
            options.pop("fresh", None)
            return self._disposable.new_page(size, player, expected, preferences, **options)
        page, excused = self._free.pop() if self._free else self._open()
        self._lent.append((page, excused))
        excused[:] = expected
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.evaluate(_FORGET, QUIET | (preferences or {}))
        page.context.clear_cookies()
        if player:
            page.context.add_cookies([{"name": COOKIE, "value": player.token, "url": self._url}])
        return page

    def _open(self):
        excused = []
        page = self._kept.new_page(expected=excused)
        page.context.add_init_script(PLAIN_HTTP)
        page.goto("/robots.txt")
        return page, excused

    def take_back(self):
        """Ends a test's use of its tabs. Returns the errors that they reported."""
        while self._lent:
            page, excused = self._lent.pop()
            for other in page.context.pages[1:]:
                other.close()
            page.unroute_all(behavior="ignoreErrors")
            page.context.set_offline(False)
            try:
                # This page runs no script, but can still reach the site's storage.
                page.goto("/robots.txt")
            except Error:
                # The page was on its way somewhere by itself, so its state cannot be known.
                page.context.close()
            else:
                page.mouse.move(-1, -1)  # Or it would hover over part of the next test's page.
                self._free.append((page, excused))
        self._disposable.close()
        errors = [*self._kept.errors, *self._disposable.errors]
        self._kept.errors.clear()
        self._disposable = Visitors(self._browser, self._url)
        return errors

    def close(self):
        self._kept.close()
