"""What tests of the pages around the table share."""

import time
from contextlib import suppress

from playwright.sync_api import Error, expect

from .api import PASSWORD, new_name
from .browser import DESKTOP, PHONE, assert_accessible, assert_no_overflow

PLAIN_HTTP = """
  delete Crypto.prototype.subtle;
  for (const name of ["clipboard", "wakeLock", "serviceWorker"]) delete Navigator.prototype[name];
"""
"""Takes away what browsers withhold from a site on a home network. 127.0.0.1 has them all."""

# A link within a sentence is exempt, and a tick box is pressed by its label.
_SMALL_TARGETS = """() => [...document.querySelectorAll("button, .button, input, select, summary")]
  .filter((control) => control.checkVisibility() && !control.matches(".skip-link"))
  .map((control) => control.closest("label") ?? control)
  .filter((target) => {
    const { width, height } = target.getBoundingClientRect();
    return Math.min(width, height) < 43.5;
  })
  .map((target) => target.outerHTML)"""


def markup_name():
    """A new name that would make an element if any page took it for markup."""
    return f"<i>&amp;'\"{new_name().split()[1]}</i>"


def assert_sound(page):
    """The page fits, can be pressed and read by anyone, and took no name for markup."""
    assert_no_overflow(page, [PHONE, DESKTOP])
    assert page.evaluate(_SMALL_TARGETS) == []
    assert_accessible(page)
    expect(page.locator("i")).to_have_count(0)


def double_tap(target):
    """Two presses at the middle of `target`, 0.3 s apart, the second on whatever is then there."""
    page = target.page
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    # Playwright's own clicks wait for each other, so on a busy machine they are not quick enough.
    page.evaluate("window.hurried = true")
    devtools, now = page.context.new_cdp_session(page), time.time()
    for gap, slip in ((0, 0), (0.3, 5)):
        for kind in ("mousePressed", "mouseReleased"):
            press = {"type": kind, "x": x + slip, "y": y, "button": "left", "clickCount": 1}
            devtools.send("Input.dispatchMouseEvent", press | {"timestamp": now + gap})
    devtools.detach()
    with suppress(Error):  # The taps may have led to another page.
        page.evaluate("window.hurried = false")


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def link(within, name):
    return within.get_by_role("link", name=name, exact=True)


def enter(page, name, password=PASSWORD):
    """Fill in and send the form at /login or /register."""
    page.wait_for_load_state()
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill(password)
    page.keyboard.press("Enter")
