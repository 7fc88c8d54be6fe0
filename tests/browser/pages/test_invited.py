"""Joining a site that has a long name of its own, and is closed to strangers."""

import re

from playwright.sync_api import expect

from tests.support.api import PASSWORD, Client, new_name
from tests.support.browser import PHONE, Visitors
from tests.support.pages import assert_sound, enter
from tests.support.site import Site, run

NAME, CODE = "The Royal Tunbridge Wells Cribbage Guild", "<i>pegs</i> & ale"


def test_a_host_sends_a_link_that_fills_in_the_join_code(browser, tmp_path):
    with Site(tmp_path, None, "--name", NAME, "--join-code", CODE) as site:
        account = {"name": "Ann", "password": PASSWORD, "join_code": CODE}
        host = Client(site, Client(site).post("/accounts", account)["token"])
        run("make-host", "Ann", "--database", site.database).check_returncode()
        visitors = Visitors(browser, site.url)
        page = visitors.new_page(PHONE, expected=["403"])
        page.goto("/register")
        page.get_by_label("Join code").fill("a guess")
        enter(page, name := new_name())
        expect(page.locator("#entrance-error")).to_contain_text("not the join code")
        assert_sound(page)

        hosts_page = visitors.new_page(PHONE, host)
        hosts_page.goto("/host")
        page.goto(hosts_page.get_by_label("Send them this").input_value())
        enter(page, name)
        page.get_by_role("button", name="Play the CPU").click()
        expect(page).to_have_title(re.compile(f"· {NAME}$"))
        visitors.close()
        assert not visitors.errors
