"""The study pages, with no account."""

from playwright.sync_api import expect

from fifteentwo.rules.notation import parse_score
from tests.support.api import Client
from tests.support.browser import PHONE
from tests.support.large_text import assert_readable_when_enlarged
from tests.support.pages import assert_sound, button, link

UNDRAWN_SUITS = """() => {
  const page = document.body.cloneNode(true);
  for (const drawn of page.querySelectorAll(".suit-mark")) drawn.remove();
  const typed = [...document.querySelectorAll("input")].map((input) => input.value);
  return (page.textContent + typed).match(/[♣♦♥♠]/g)?.length ?? 0;
}"""


def tap(page, *keys):
    for key in keys:
        page.locator(".picker").get_by_role("button", name=key).first.click()


def test_six_tapped_cards_are_analysed_at_an_address_that_can_be_shared(site, new_page):
    page = new_page(PHONE)
    page.goto("/study")
    assert_sound(page)
    page.get_by_role("link", name="Discard analyser").click()
    tap(page, "five", "hearts", "five", "spades", "clubs", "six", "jack", "two", "take back")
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
    assert_readable_when_enlarged(other)
    assert other.evaluate(UNDRAWN_SUITS) == 0


def test_a_star_sets_the_role_and_a_slip_is_named_as_text(new_page):
    page = new_page(expected=["422"])
    page.goto("/study/discard?cards=556J9K&score=97-108*")
    expect(page.get_by_label("Pone")).to_be_checked()
    page.get_by_label("Your six cards", exact=True).fill("5h <i>x</i>")
    expect(page.locator("#problem")).to_contain_text("“i” is not a card")
    expect(page.locator("#answer")).to_be_empty()
    assert_sound(page)


def test_the_switch_and_the_star_give_way_to_whichever_was_changed_last(page):
    page.goto("/study/discard?cards=556J9K&score=97-108*")
    crib = page.locator(".split-hand p").last
    expect(crib).to_have_text("Their crib")
    page.get_by_label("Dealer").check()
    expect(crib).to_have_text("Your crib")
    expect(page.get_by_label("Dealer")).to_be_checked()
    expect(page.get_by_label("Score")).to_have_value("97-108")

    for score in ("9-*8", "9*-8", "9 8*", "* 9 to 8", "9 to * 8", "9 * - 8", "9 *8", "9 * 8"):
        page.get_by_label("Score").fill(score)
        role = "Dealer" if parse_score(score).dealer else "Pone"
        assert page.get_by_label(role).is_checked(), score


def test_a_sentence_sets_the_switches_and_is_shown_as_it_was_read(new_page):
    page = new_page(PHONE, expected=["422"])
    page.goto("/study/discard")
    page.get_by_label("Your six cards", exact=True).fill("two 5s, 6 9 x x (97-108*)")
    expect(page.locator(".read-as")).to_contain_text("5 5 6 9 Q K, as pone at 97-108")
    expect(page.locator(".read-as")).to_contain_text("An x is any ten-card")
    expect(page.get_by_label("Pone")).to_be_checked()
    assert "role=pone" in page.url
    assert_sound(page)
    page.get_by_label("Dealer").check()
    expect(page.locator("#problem")).to_contain_text("star says otherwise")

    page.goto("/study/count?cards=Kd cut, 2c 4c 6c 8c in the crib")
    expect(page.locator("#news")).to_have_text("0 points.")
    expect(page.get_by_label("The crib")).to_be_checked()

    page.goto("/study/pegging?hand=I have 5 6 J, he led Q, I played 5 (15-2), he played 7")
    expect(page.locator(".read-as")).to_contain_text("they played 7 (22)")
    expect(page.get_by_label("Dealer")).to_be_checked()


def test_a_shared_address_shows_its_house_rules_or_says_what_is_wrong_with_them(page):
    page.goto("/study/discard?cards=556J9K&role=pone&target=61&crib_flush=4")
    expect(page.locator("summary")).to_have_text("House rules: game to 61, four-card crib flush")
    expect(page.get_by_label("61", exact=True)).to_be_checked()
    expect(page.locator("#news")).to_contain_text("The game is to 61.")
    page.goto("/study/discard?cards=556J9K&target=91")
    expect(page.locator("#problem")).to_contain_text("“target=91”, which is not offered")


def test_a_pegging_position_with_cards_already_played_can_be_edited(page):
    page.goto("/study/pegging?hand=5+6+J&played=4+Q&role=pone")
    expect(page.locator("#answer")).to_contain_text("on 0 to their 0")
    page.get_by_label("Score").fill("10-20")
    expect(page.locator("#answer")).to_contain_text("on 10 to their 20")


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
    assert_readable_when_enlarged(page)


def test_the_counter_lights_each_combination_even_without_suits(new_page):
    page = new_page(PHONE, fresh=True)
    page.clock.install()
    page.goto("/study/count")
    page.get_by_label("Four cards, then the starter", exact=True).fill("4456J")
    expect(page.locator("#news")).to_have_text("14 points.")
    expect(page.locator(".unsaid")).to_have_count(0)
    assert_sound(page)
    assert_readable_when_enlarged(page)
    button(page, "Count it aloud").click()
    expect(page.locator(".counted .lit")).to_have_count(3)
    page.clock.run_for(2300)
    expect(page.locator(".counted .lit")).to_have_count(2)


def test_a_run_of_counting_problems_is_marked_and_outlasts_leaving_the_page(site, new_page):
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
        if number == 3:
            page.reload()
            expect(page.locator("#exercise h3")).to_contain_text("Right")
            expect(page.locator("#problem-title")).to_have_text("Problem 4 of 10")
        if number == 6:
            link(page, "Study").click()
            page.get_by_role("link", name="Practice").click()
            expect(page.locator("#tally")).to_have_text("6 right")
        elif number < 9:
            page.keyboard.press("Enter")
    expect(page.locator("#run-result")).to_have_text("You had 9 of 10 right.")
    assert_sound(page)
    page.get_by_label("Discarding").check()
    expect(page.locator(".quiz .hand .card")).to_have_count(6)


def test_the_daily_hand_leads_to_its_analysis_and_keeps_its_answer(site, new_page):
    page = new_page(PHONE)
    page.goto("/study/daily?day=2026-12-25")
    first, second, *_ = Client(site).get("/study/problems/daily?day=2026-12-25")["cards"]
    for card in (first, second):
        page.locator(f'.hand [data-card="{card}"]').click()
    expect(page.locator('.options [aria-current="true"] .card-name')).to_have_count(2)
    assert_sound(page)
    assert_readable_when_enlarged(page)
    link(page, "See every figure").click()
    expect(page.locator(".discards tbody tr")).to_have_count(15)
    page.go_back()
    chosen = page.locator('.hand [aria-pressed="true"]')
    expect(chosen).to_have_count(2)
    assert {card.get_attribute("data-card") for card in chosen.all()} == {first, second}
    expect(link(page, "See every figure")).to_be_visible()


def test_a_bad_day_is_explained(new_page):
    page = new_page(expected=["422"])
    page.goto("/study/daily?day=2026-02-30")
    expect(page.locator("#problem")).to_contain_text("“2026-02-30” is not a date")
    link(page, "Today’s hand").click()
    expect(page.locator(".hand .card")).to_have_count(6)


def test_a_miscount_shows_what_was_missed_and_can_be_tried_again(new_page):
    page = new_page(PHONE)
    # The hand is A 4 J Q with a 7 as starter: A, 4 and either picture make fifteen.
    page.goto("/study/practice?kind=count&seed=7")
    button(page, "2").click()
    expect(page.locator(".miscount")).to_contain_text("missed 2 points, which could be a fifteen")
    expect(page.locator(".counted-which:visible")).to_have_count(2)
    assert_readable_when_enlarged(page)
    button(page, "Try again").click()
    expect(page.locator(".counted-items")).to_have_count(0)
    button(page, "5").click()
    expect(page.locator(".miscount")).to_have_text("You counted 1 point too many.")
    button(page, "Try again").click()
    button(page, "4").click()
    expect(page.locator("#exercise h3")).to_have_text("Right: 4")
    expect(page.locator("#tally")).to_have_text("0 right")
