"""Chromium, visitors who use it, and checks that any page should pass."""

import json
import shutil
from contextlib import contextmanager

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect, sync_playwright

from fifteentwo.web.http.visit import COOKIE

from .site import wait_for

PHONE, DESKTOP = (360, 640), (1366, 768)
SIZES = [PHONE, (390, 844), (844, 390), (820, 1180), DESKTOP, (1920, 1080)]
QUIET = {"speed": "instant", "banter": False}
"""The preferences of a test that chooses none."""
PATIENCE_MS = 30_000
"""Long, because only a failing test on a busy machine waits it out."""

_UNHURRIED = """{
  let [skipped, wasHurried] = [0, true];
  addEventListener("mousedown", (event) => {
    if (event.detail === 1 && !(window.hurried && wasHurried)) skipped += 1e9 * (1 + Math.random());
    wasHurried = window.hurried;
    Object.defineProperty(event, "timeStamp", { value: event.timeStamp + skipped });
  }, { capture: true });
  const later = setTimeout;
  window.setTimeout = (act, ms) => later(act, [500, 1200].includes(ms) && !window.hurried ? 0 : ms);
}"""
"""Dates each click long after the one before, as a test clicks faster than a person means to, and
cuts short the rests after a move and for passing a device. `dblclick` is still a double
tap. Once `window.hurried` is set, all times are real."""

THRIFTY = ["--force-gpu-mem-available-mb=0", "--js-flags=--no-turbofan --no-maglev"]
"""Flags that spare Chromium work which no test looks at. With no memory for tiles, it lays pages
out but colours no pixels, so a screenshot is blank. And no page lives long enough to repay the
optimising compilers."""

expect.set_options(timeout=PATIENCE_MS)


@contextmanager
def chromium(*flags):
    """The system's Chromium, or else the one that `playwright install chromium` fetches."""
    # The shell is the same browser without its windows, and takes a third less time.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-gpu", *flags])
        yield browser
        browser.close()


class Visitors:
    """People at separate devices, and the errors that their browsers report."""

    def __init__(self, browser, url):
        self.browser, self.url = browser, url
        self.errors = []
        self._contexts = []

    def new_page(self, size=DESKTOP, player=None, expected=(), preferences=None, **options):
        """`player` is a `Client` to be logged in as; `expected` holds parts of console errors
        that the test means to cause; `options` are Playwright's, for the context. The service
        worker fetches three pages and all their files, so it needs `service_workers="allow"`."""
        settings = QUIET | (preferences or {})
        stored = [{"name": "fifteentwo.preferences", "value": json.dumps(settings)}]
        context = self.browser.new_context(
            base_url=self.url,
            viewport={"width": size[0], "height": size[1]},
            storage_state={"origins": [{"origin": self.url, "localStorage": stored}]},
            **{"reduced_motion": "reduce", "service_workers": "block"} | options,
        )
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(_UNHURRIED)
        if player:
            context.add_cookies([{"name": COOKIE, "value": player.token, "url": self.url}])

        def on_console(message):
            text = f"{message.text} {message.location['url']}"
            if message.type == "error" and not any(part in text for part in expected):
                self.errors.append(text)

        context.on("console", on_console)
        context.on("weberror", lambda error: self.errors.append(error.error.stack))
        return context.new_page()

    def close(self):
        for context in self._contexts:
            context.close()


def intercept(page, url, handler, **options):
    """As `page.route`, for a page that is already open. Chromium lets such a page's requests
    through for a moment longer, so this waits until one has been caught."""
    page.route(url, handler, **options)
    page.route("**/robots.txt?caught", lambda route: route.fulfill(body="caught"))
    wait_for(lambda: page.evaluate("fetch('/robots.txt?caught').then((r) => r.text())") == "caught")


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    # Resize observers run within the next frame, after its animation callbacks.
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


def each_size(page, sizes=SIZES):
    """Puts the page at each size in turn, yielding it, and then as it was."""
    before = page.viewport_size["width"], page.viewport_size["height"]
    # With its own size last, the page is laid out once less.
    for size in sorted(sizes, key=lambda size: size == before):
        resize(page, size)
        yield size
    if before not in sizes:
        resize(page, before)


def assert_accessible(page):
    """No violation of WCAG 2.2 AA or of axe's best practices."""
    tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
    if not page.evaluate("'axe' in window"):
        # Chromium keeps what it compiles of a script that is sent this way, for the next page.
        devtools = page.context.new_cdp_session(page)
        devtools.send("Runtime.evaluate", {"expression": f"{AXE_SCRIPT}; null"})
        devtools.detach()
    options = {"runOnly": tags, "resultTypes": ["violations"], "reporter": "no-passes"}
    violations = page.evaluate("async (o) => (await axe.run(o)).violations", options)
    assert not violations, [(rule["id"], rule["nodes"]) for rule in violations]


def assert_no_overflow(page, sizes=SIZES):
    """The page never scrolls sideways."""
    for size in each_size(page, sizes):
        width = page.evaluate("document.documentElement.scrollWidth")
        assert width <= size[0], f"{width} px wide at {size}"
