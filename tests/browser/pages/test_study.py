"""The study pages, with no account."""

from playwright.sync_api import expect

from tests.support.api import Client
from tests.support.browser import PHONE
from tests.support.pages import assert_sound, button, link


def tap(page, *keys):
    for key in keys:
        page.locator(".picker").get_by_role("button", name=key).first.click()


def test_six_tapped_cards_are_analysed_at_an_address_that_can_be_shared(site, new_page):
    page = new_page(PHONE)
    page.goto("/study")
    assert_sound(page)
    page.get_by_role("link", name="Discard analyser").click()
    tap(page, "five", "hearts", "five", "spades", "clubs", "six", "jack", "two", "Take back")
    expect(page.locator("#news")).to_have_text("Tap or type 2 more cards.")
    tap(page, "nine", "king")
    page.get_by_label("Pone").check()
    page.get_by_label("Score").fill("60-70")
    options = Client(site).get("/study/discard?cards=5h+5c+6+J+9+K&role=pone&score=60-70")[
        "options"
    ]
    expect(page.locator("#answer h2").first).to_contain_text(f"{options[0]['win']:.1%} to win")

    other = new_page(PHONE)
    other.goto(page.url)
    expect(other.locator(".discards tbody tr")).to_have_count(15)
    other.locator(".discards button").last.click()
    expect(other.locator("#answer")).to_contain_text(options[-1]["reason"])
    assert_sound(other)


def test_a_star_sets_the_role_and_a_slip_is_named_as_text(new_page):
    page = new_page(expected=["422"])
    page.goto("/study/discard?cards=556J9K&score=97-108*")
    expect(page.get_by_label("Pone")).to_be_checked()
    page.get_by_label("Your six cards", exact=True).fill("5h <i>x</i>")
    expect(page.locator("#problem")).to_contain_text("“i” is not a card")
    expect(page.locator("#answer")).to_be_empty()
    assert_sound(page)


def test_the_pegging_analyser(new_page):
    page = new_page(PHONE, expected=["422"])
    page.goto("/study/pegging?hand=5+5+6+J&role=dealer")
    expect(page.locator("#problem")).to_contain_text("add the card they play next")
    page.get_by_role("button", name="Tap in: Played").click()
    tap(page, "queen")
    expect(page.locator("#news")).to_have_text("Play the 5.")
    expect(page.locator(".plays-weighed li")).to_have_count(3)
    expect(page.locator(".likeliest li")).to_have_count(5)
    assert_sound(page)


def test_the_counter_lights_each_combination_even_without_suits(new_page):
    page = new_page(PHONE, fresh=True)
    page.clock.install()
    page.goto("/study/count")
    page.get_by_label("Four cards, then the starter", exact=True).fill("4456J")
    expect(page.locator("#news")).to_have_text("14 points.")
    expect(page.locator(".unsaid")).to_have_count(0)
    assert_sound(page)
    button(page, "Count it aloud").click()
    expect(page.locator(".counted .lit")).to_have_count(3)
    page.clock.run_for(2300)
    expect(page.locator(".counted .lit")).to_have_count(2)


def test_a_run_of_counting_problems_is_marked(site, new_page):
    page, anyone = new_page(PHONE), Client(site)
    page.goto("/study/practice?kind=count&seed=5")
    for number in range(10):
        problem = anyone.get(f"/study/problems/count?seed={5 + number}")
        cards, crib = "".join([*problem["cards"], problem["starter"]]), problem["crib"]
        total = anyone.get(f"/study/count?cards={cards}&crib={crib}")["total"]
        page.locator(".points button").nth(total + (number == 0)).dispatch_event("click")
        expect(page.locator("#exercise h3")).to_contain_text(
            "Right" if number else f"It is {total}"
        )
        if number < 9:
            page.keyboard.press("Enter")
    expect(page.locator("#run-result")).to_have_text("You had 9 of 10 right.")
    assert_sound(page)
    page.get_by_label("Discarding").check()
    expect(page.locator(".quiz .hand .card")).to_have_count(6)


def test_the_daily_hand_leads_to_its_analysis(site, new_page):
    page = new_page(PHONE)
    page.goto("/study/daily?day=2026-12-25")
    first, second, *_ = Client(site).get("/study/problems/daily?day=2026-12-25")["cards"]
    for card in (first, second):
        page.locator(f'.hand [data-card="{card}"]').click()
    expect(page.locator('.options [aria-current="true"] .card-name')).to_have_count(2)
    assert_sound(page)
    link(page, "See every figure").click()
    expect(page.locator(".discards tbody tr")).to_have_count(15)
