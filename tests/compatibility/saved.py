"""What a release's pages save in the browser, and what they then show."""

from tests.support.browser import Visitors, chromium
from tests.support.pages import button

BOARD, HOME, DAILY = "/board", "/", "/study/daily?day=2026-12-25"

_CHOOSE = """async (choices) => {
  const script = document.querySelector("script[type=module][src*='/js/']").src;
  const { preferences, setPreferences } = await import(
    script.replace(/\\/js\\/.*/, "/js/lib/preferences.js"));
  setPreferences(Object.fromEntries(Object.entries(choices).filter(([key]) => key in preferences)));
}"""
_LOOKS = """({ classList, dataset }) => ({
  "four colours": classList.contains("four-colour"),
  ...(classList.contains("large-text") && { "large text": true }),
  ...(dataset.back && { back: dataset.back }),
})"""


def shown(page, path):
    """What a page shows of all that was saved. Change this when the pages' markup changes."""
    page.goto(path)
    if path == BOARD:
        page.locator(".pad-score").first.wait_for()
        holes = "pegs => pegs.map(peg => Number(peg.dataset.hole)).sort((a, b) => a - b)"
        return {
            "names": page.locator(".pad:visible h2").all_text_contents(),
            "scores": page.locator(".pad-score:visible").all_text_contents(),
            "pegs": page.locator(".peg[data-hole]").evaluate_all(holes),
            "crib": [page.locator(f"#crib-{lane}").is_visible() for lane in range(3)],
            "looks": page.locator("html").evaluate(_LOOKS),
        }
    if path == HOME:
        return {"level": page.locator("#solo-form [name=cpu]:checked").get_attribute("value")}
    if path == DAILY:
        chosen = page.locator('.hand [aria-pressed="true"]')
        chosen.nth(1).wait_for()
        return {"chosen": sorted(card.get_attribute("data-card") for card in chosen.all())}
    return {"beat": page.locator("#lesson[data-beat]").get_attribute("data-beat")}


def use_a_browser(site):
    """Keep a Board, settings, a daily hand and a lesson, so far as this site has them."""
    with chromium() as browser:
        page = Visitors(browser, site.url).new_page()
        _keep_a_board(page)
        page.evaluate(_CHOOSE, {"fourColour": True, "large": True, "back": "blue"})
        page.goto(HOME)
        page.locator("#solo-form [name=cpu][value*=hard]").dispatch_event("click")
        paths = [BOARD, HOME]
        if page.request.get("/learn").ok:
            paths += [DAILY, _begin_a_lesson(page)]
            page.goto(DAILY)
            for card in (0, 1):
                page.locator(".hand [data-card]").nth(card).click()
            page.locator('.options [aria-current="true"]').wait_for()
        pages = {path: shown(page, path) for path in paths}
        return {"storage": page.evaluate("({ ...localStorage })"), "shown": pages}


def _keep_a_board(page):
    page.goto(BOARD)
    button(page, "Set up").click()
    three = page.get_by_label("Three", exact=True)
    lanes = 3 if three.count() else 2
    if lanes == 3:
        three.check()
    for colour, name in (("Red", "Nan"), ("Blue", "Grandad")):
        page.get_by_label(f"{colour} pegs").fill(name)
    button(page, "Save").click()
    for turn, points in enumerate((2, 8, 12, 6, 4, 1, 7)):
        page.locator(f'#pad-{turn % lanes} [value="{points}"]').click()
    for _ in range(lanes - 1):
        button(page, "Pass the crib").click()


def _begin_a_lesson(page):
    page.goto("/learn")
    path = page.locator("main a[href^='/learn/']").first.get_attribute("href")
    page.goto(path)
    for card in ("7C", "8D"):
        page.locator(f"[data-card='{card}']").filter(visible=True).click()
    page.locator('#lesson[data-beat="1"]').wait_for()
    return path
