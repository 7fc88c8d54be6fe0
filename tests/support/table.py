"""Someone at the table in a browser, who plays by what is on the screen."""

import time
from urllib.parse import urlsplit

from playwright.sync_api import Error, expect

from . import api
from .browser import SIZES, each_size

_ASKED = """() => {
  const { prompt, phase } = document.querySelector(".table")?.dataset ?? {};
  if (document.querySelector(".ending-again > *")) return "over";
  if (prompt) return prompt;
  if (!document.querySelector(".main-button.ready")) return null;
  return phase === "show" ? "show" : "next game";
}"""

_ASKED_WITHIN = f"""async (ms) => {{
  const asked = {_ASKED};
  for (; ms > 0 && !asked(); ms -= 10) await new Promise((done) => setTimeout(done, 10));
  return asked();
}}"""

# What is cut off, scrolls, is too small to tap, or lies over another part of the table.
_MISFITS = """() => {
  const shown = (selector) => [...document.querySelectorAll(selector)]
    .filter((element) => element.checkVisibility({ visibilityProperty: true }));
  const name = (element) => element.getAttribute("class") || element.textContent;
  const box = (element) => element.getBoundingClientRect();
  const within = (a, b) => a.left >= b.left - 1 && a.right <= b.right + 1
    && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const found = [];
  for (const each of [document.documentElement, ...shown(".table-panel .panel, .status")]) {
    if (each.scrollHeight > each.clientHeight + 2 || each.scrollWidth > each.clientWidth) {
      found.push(`${name(each)} scrolls`);
    }
  }
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  for (const each of shown(".table > :not(.visually-hidden), .table .card, .actions > *")) {
    if (!within(box(each), screen)) found.push(`${name(each)} is off the screen`);
  }
  for (const each of shown(".table-panel :is(h2, p, li, label, .card, button, a)")) {
    const panel = box(document.querySelector(".table-panel"));
    if (!within(box(each), panel)) found.push(`${name(each)} spills`);
  }
  for (const each of shown(".table :is(button, a, .keypad label)")) {
    if (Math.min(box(each).width, box(each).height) < 43.5) found.push(`${name(each)} is small`);
  }
  const parts = shown(`.seat, .tool, .board, .actions > *, .hand, .call, .count, .deck, .crib,
    .plays .spot:last-child .card, .far-hand .spot:first-child, .deal-note > *, .side,
    .place-name, .aside .spot:first-child, .aside .spot:last-child .card, .table-panel,
    .connection:not(:empty)`);
  parts.forEach((a, index) => parts.slice(index + 1).forEach((b) => {
    // A call of two lines may use the room kept above the hand for a raised card.
    if (a.contains(b)) return;
    const spots = a.matches(".call") && b.matches(".hand") ? shown(".hand .spot") : [b];
    if (spots.some((spot) => meet(box(a), box(spot)))) {
      found.push(`${name(a)} meets ${name(b)}`);
    }
  }));
  return found;
}"""


class Table:
    """Plays with a mouse, or with a finger on a page that has touch."""

    def __init__(self, page, match=None, touch=False):
        self.page = page
        self._touch = touch
        self.primary = page.locator(".main-button")
        if match:
            page.goto(match)

    def asked(self, within_ms=0):
        """The prompt's type, "show", "next game", "over", or None while there is nothing to do."""
        try:
            return self.page.evaluate(_ASKED_WITHIN, within_ms)
        except Error as error:
            if "navigation" in error.message:  # The page that is on its way will be asked next.
                return None
            raise

    def wait(self):
        """What is asked next."""
        return next(turns(self))[1]

    def press(self, selector):
        """Press where the element is, so that anything lying over it would get the press."""
        x, y = self.page.locator(selector).first.evaluate(
            "e => { const b = e.getBoundingClientRect();"
            " return [b.x + b.width / 2, b.y + b.height / 2] }"
        )
        (self.page.touchscreen.tap if self._touch else self.page.mouse.click)(x, y)

    def confirm(self):
        self.press('.main-button[aria-disabled="false"]')

    def choose_card(self):
        self.press('.hand [aria-disabled="false"][aria-pressed="false"]')

    def play_card(self):
        self.choose_card()

    def enter_points(self, points):
        self.press(f'.keypad [value="{points}"]')

    def answer(self, asked):
        if asked == "play":
            return self.play_card()
        if asked == "discard":
            while not self.page.locator(".main-button.ready").count():
                self.choose_card()
        if asked == "count" and self.page.locator(".keypad").count():
            self.enter_points(4)
        self.confirm()
        if asked == "next game":  # The button stays until the server has heard.
            expect(self.page.locator(".ending")).to_be_hidden()
        return None

    def play_until(self, goal="over"):
        play_until(self, goal=goal)

    def scores(self):
        """The near player's and the far one's, as written."""
        return [
            int(self.page.locator(f".{side} .seat-score").inner_text()) for side in ("near", "far")
        ]

    def pegs(self, seat):
        holes = self.page.locator(f".table-board .peg.lane-{seat}").evaluate_all(
            "pegs => pegs.map(peg => Number(peg.dataset.hole))"
        )
        return sorted(holes)

    def cards(self, within):
        return self.page.locator(f"{within} .card[data-card]:visible").evaluate_all(
            "cards => cards.map(card => card.dataset.card)"
        )

    def expect_caught_up(self, view):
        expect(self.page.locator(".table")).to_have_attribute("data-seq", str(view["seq"]))

    def misfits(self, sizes=SIZES):
        return [
            f"{size}: {misfit}"
            for size in each_size(self.page, sizes)
            for misfit in self.page.evaluate(_MISFITS)
        ]


class KeyboardTable(Table):
    """Plays with number keys and Enter alone."""

    def confirm(self):
        expect(self.primary).to_be_enabled()
        self.page.keyboard.press("Enter")

    def choose_card(self):
        free = self.page.locator('.hand [aria-disabled="false"][aria-pressed="false"]').last
        self.page.keyboard.press(free.get_attribute("aria-keyshortcuts"))

    def play_card(self):
        self.choose_card()
        self.confirm()

    def enter_points(self, points):
        self.page.keyboard.type(str(points))


def near_the_end(player, **settings):
    """The path of a new game to 61 against the CPU, played at random up to a deal that starts
    with someone a few points from home."""

    def close(view):
        return view["phase"] == "over" or (view["phase"] == "discard" and max(view["scores"]) > 50)

    while True:
        match = player.create(opponent="cpu", target=61, **settings)
        if api.play_until(match, player, done=close)["phase"] == "discard":
            return match


def skip_ahead(table, player, score):
    """Plays on at random until someone has `score`, with the page away so that it draws nothing."""
    match = urlsplit(table.page.url).path
    table.page.goto("/robots.txt")
    api.play_until(match, player, done=lambda view: max(view["scores"]) >= score)
    table.page.goto(match)


def turns(*tables, patience=60):
    """Each table that is asked something, and what, for as long as the caller goes on."""
    give_up = time.monotonic() + patience
    # A page waits far more cheaply than it can be asked again, but another table may be ready.
    within_ms = 30 if tables[1:] else 1000
    while True:
        for table in tables:
            if asked := table.asked(within_ms):
                yield table, asked
                give_up = time.monotonic() + patience
        assert time.monotonic() < give_up, "the table has stopped asking"


def play_until(*tables, goal="over"):
    """Answer everything else until each table is asked for `goal`."""
    waiting = set(tables)
    for moves, (table, asked) in enumerate(turns(*tables)):
        assert moves < 5000, f"never came to {goal}"
        if asked == goal:
            waiting.discard(table)
        elif asked != "over":
            table.answer(asked)
        if not waiting:
            return
