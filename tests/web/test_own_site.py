"""A site with a name, a welcome line and a join code of its own."""

import httpx2 as httpx
import pytest
from markupsafe import escape

from tests.support.api import PASSWORD, Client, new_name
from tests.support.couriers import MailServer
from tests.support.site import Site, complaint

NAME = 'Zoë\'s <b>{club}</b> & "pegs"'
WELCOME = "Tuesdays at <i>seven</i>."


@pytest.fixture(scope="module")
def mail():
    with MailServer() as server:
        yield server


@pytest.fixture(scope="module")
def own(tmp_path_factory, mail):
    flags = "--name", f" {NAME}\n", "--welcome", WELCOME, "--join-code", "Blue Heron"
    flags += "--smtp-url", mail.url, "--mail-from", "crib@example.org"
    with Site(tmp_path_factory.mktemp("site"), None, *flags) as running:
        yield running


def registering(**code):
    return "/accounts", {"name": new_name(), "password": PASSWORD, **code}


def test_the_name_and_welcome_are_shown_as_text(own):
    home = httpx.get(own.url).text
    assert f"· {escape(NAME)}</title>" in home
    assert escape(WELCOME) in home
    assert "Fifteen-Two" not in home
    assert httpx.get(f"{own.url}/manifest.webmanifest").json()["name"] == NAME
    assert f"{NAME} is at" in own.log


def test_mail_comes_from_the_site_by_name(own, mail):
    player = Client(own, Client(own).post(*registering(join_code="Blue Heron"))["token"])
    player.post("/me/email", {"address": "zoe@example.org", "password": PASSWORD})
    sent = mail.next("zoe@example.org")
    assert sent["Subject"] == f"Confirm your address for {NAME}"
    assert [(one.display_name, one.addr_spec) for one in sent["From"].addresses] == [
        (NAME, "crib@example.org")
    ]


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ({}, "join_code_needed"),
        ({"join_code": " - "}, "join_code_needed"),
        ({"join_code": "blue hero"}, "wrong_join_code"),
    ],
)
def test_a_stranger_cannot_register_but_can_play_the_cpu(own, typed, code):
    guest = Client.guest(own)
    answer = guest.send("POST", *registering(**typed))
    assert (answer.status_code, answer.json()["code"]) == (403, code)
    assert guest.get("/me")["guest"]
    assert guest.get(guest.create(opponent="cpu"))["status"] == "playing"


@pytest.mark.parametrize("typed", ["blue heron ", "BLUE-HERON", "Blueheron"])
def test_the_code_is_taken_as_people_type_it_and_only_to_register(own, typed):
    route, body = registering(join_code=typed)
    Client(own).post(route, body)
    token = Client(own).post("/tokens", {"name": body["name"], "password": PASSWORD})["token"]
    assert Client(own, token).get("/me")["name"] == body["name"]


@pytest.mark.parametrize(
    ("flag", "text", "lengths"),
    [
        ("--name", "", "1 to 40"),
        ("--welcome", "x" * 201, "1 to 200"),
        ("--join-code", "heron", "8 to 100"),
        ("--join-code", " " * 9, "8 to 100"),
    ],
)
def test_a_setting_of_the_wrong_length_is_refused(flag, text, lengths):
    assert complaint("serve", flag, text) == f"fifteentwo: {flag}: give from {lengths} characters"
