"""The CPU's characters, the look of the table, a coach who asks first, and set positions."""

from playwright.sync_api import expect

from tests.support.api import Client, play_until
from tests.support.browser import PHONE, assert_accessible, intercept
from tests.support.pages import button, double_tap
from tests.support.stacked import stacked_cut
from tests.support.table import Table


def test_a_character_is_marked_as_a_cpu_and_can_be_hushed(site, new_page):
    player = Client.guest(site)
    page = new_page(PHONE, player, preferences={"banter": True})
    table = Table(page, match := player.create(opponent="cpu", cpu="hard"))
    expect(page.locator(".remark")).to_contain_text("Bosun: All aboard")
    expect(page.get_by_role("group", name="Bosun (Hard CPU)").locator(".portrait")).to_be_visible()
    assert player.get(match)["players"][1]["name"] == "CPU"
    assert table.misfits() == []

    button(page, "Menu").click()
    resign, home = button(page, "Resign"), page.get_by_role("link", name="Home")
    assert resign.bounding_box()["width"] < home.bounding_box()["width"]
    page.get_by_label("Bosun chats").uncheck()
    page.get_by_text("Board and cards").click()
    looks = "[...document.querySelectorAll('.board, .card.back')].map(e => getComputedStyle(e, e.matches('.card') ? '::before' : null).backgroundColor)"  # noqa: E501
    before = page.evaluate(looks)
    page.get_by_label("Cherry").check()
    page.get_by_label("Plum").check()
    assert_accessible(page)
    page.reload()
    assert table.wait() == "cut"
    expect(page.locator(".remark")).to_be_hidden()
    assert len({*before, *page.evaluate(looks)}) == 4


def test_the_par_holes_are_ringed_for_whoever_asks(site, new_page):
    player = Client.guest(site)
    Table(page := new_page(PHONE, player), player.create(opponent="cpu")).wait()
    expect(page.locator(".board-par")).to_have_count(0)
    button(page, "Menu").click()
    page.get_by_text("Board and cards").click()
    page.get_by_label("Par holes").check()
    for role, holes in player.get("/study/par").items():
        expect(page.locator(f".board-par.{role}")).to_have_count(len(holes))


def test_a_fine_hand_of_the_last_deal_is_saved_as_a_picture(site, new_page):
    player = Client.guest(site)
    match = player.create(opponent="cpu", start=[92, 0], first_deal="theirs")
    cut = stacked_cut(1, ("5H 5C 5D JS AC 2C", "7H 7C 8D 8S 9C 9D", "5S"))
    for answer in [{"entropy": cut}, {"cards": ["AC", "2C"]}]:
        player.post(f"{match}/moves", {"prompt": player.get(match)["prompt"]["id"], **answer})
    play_until(match, player)
    Table(page := new_page(PHONE, player), match).play_until("over")
    button(page, "Last deal").click()
    with page.expect_download() as picture:
        page.get_by_role("dialog").get_by_role("button", name="Share").last.click()
    assert picture.value.path().read_bytes().startswith(b"\x89PNG")


def test_a_mistake_is_questioned_before_it_is_sent(site, new_page):
    player = Client.guest(site)
    while True:
        player.move(match := player.create(opponent="cpu"))
        view = player.get(match)
        role = "dealer" if view["dealer"] == 0 else "pone"
        worst = player.get(f"/study/discard?cards={' '.join(view['hand'])}&role={role}")["options"][
            -1
        ]
        if worst["grade"] == "blunder":
            break
        player.post(f"{match}/resign")
    page = new_page(PHONE, player, preferences={"askFirst": True})
    table = Table(page, match)
    for answer, held in [("Choose again", 6), ("Yes, go ahead", 4)]:
        assert table.wait() == "discard"
        for card in worst["discard"]:
            page.locator(f'.hand [data-card="{card}"]').click()
        table.confirm()
        expect(page.get_by_role("dialog", name="Are you sure?")).to_contain_text(worst["plain"])
        assert len(player.get(match)["hand"]) == 6
        button(page, answer).click()
        expect(page.locator(".hand button")).to_have_count(held)
    player.post(f"{match}/resign")
    expect(page.locator(".ending")).to_contain_text("Assisted")
    page.goto("/history")
    expect(page.locator(".game").first).to_contain_text("Assisted")


def test_a_move_is_sent_unchecked_if_the_coach_is_busy(site, new_page):
    player = Client.guest(site)
    page = new_page(PHONE, player, expected=["503"], preferences={"askFirst": True})
    table = Table(page, match := player.create(opponent="cpu"))
    intercept(page, "**/check", lambda route: route.fulfill(status=503, json={"detail": "Busy"}))
    table.play_until("play")
    assert len(player.get(match)["discards"]) == 2


def test_a_game_from_a_score_is_reviewed_and_played_on_from_a_move(site, new_page):
    player = Client.guest(site)
    page = new_page(PHONE, player)
    match = player.create(opponent="cpu", start=[100, 96], first_deal="mine")
    table = Table(page, match)
    expect(page.locator(".cut")).to_contain_text("You deal first")
    assert (table.scores(), table.pegs(0)[-1]) == ([100, 96], 100)
    play_until(match, player)
    decisions = player.get(f"{match}/games/1/review")["decisions"]
    decision = next(one for one in decisions if one["seat"] == 0 and one["kind"] == "discard")
    page.goto(f"{match}/games/1#step={decision['step']}")
    button(page, "Verify").click()
    expect(page.locator("#verdict")).not_to_contain_text("does not check out")
    expect(page.locator("#verdict h3")).to_be_visible()
    double_tap(button(page.locator("#step-review"), "Play on from here"))
    expect(page.locator(".cut")).to_contain_text("You 100, Nell 96")
    table.play_until("discard")
    assert table.cards(".hand") == decision["position"]["hand"]
    assert len(player.get("/me/matches")["matches"]) == 1
