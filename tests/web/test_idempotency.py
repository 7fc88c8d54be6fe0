"""A request with an Idempotency-Key is done once, and its answer goes to nobody else."""

import json
from uuid import uuid4

import pytest
from sqlalchemy import func, select

from fifteentwo.storage import schema
from fifteentwo.storage.database.connect import parse_url
from fifteentwo.storage.database.migrate import transaction
from tests.support.api import PASSWORD, Client, new_name, seat_two
from tests.support.at_once import post_at_once, sites_sharing
from tests.support.faults import lose_news_of_keyed_commits
from tests.support.forked import take_no_short_cuts
from tests.support.site import Site

NEW_PASSWORD = {"password": PASSWORD, "new_password": "and one for his nobs"}
ROUTES = ["/matches", "/guests", "/accounts", "/tokens", "/me/password"]


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def sites(request):
    # A true hash takes long enough for requests that are sent together to overlap.
    with sites_sharing(request, prepare=take_no_short_cuts) as running:
        yield running


def keyed(key=None):
    return {"Idempotency-Key": key or str(uuid4())}


def request_for(site, route):
    """Who sends it, its body, another body, and the table to which it adds a row."""
    if route == "/matches":
        return Client.guest(site), {"opponent": "cpu"}, {"private": True}, schema.matches
    if route == "/guests":
        return Client(site), {"name": "Ann"}, {}, schema.players
    if route == "/me/password":
        other = NEW_PASSWORD | {"new_password": "something else"}
        return Client.account(site), NEW_PASSWORD, other, schema.receipts
    # The guest's token is revoked by the first request, and the repeats must not mind.
    name = Client.account(site).name if route == "/tokens" else new_name()
    body = {"name": name, "password": PASSWORD}
    return Client.guest(site), body, body | {"password": "a wild guess"}, schema.receipts


def read(site, query):
    with transaction(parse_url(site.database), writes=False) as connection:
        return connection.execute(query).all()


def rows(site, table):
    return read(site, select(func.count()).select_from(table))[0][0]


@pytest.mark.parametrize("route", ROUTES)
def test_repeats_together_and_later_get_the_first_answer(sites, route):
    sender, body, other_body, table = request_for(sites[0], route)
    key, before = keyed(), rows(sites[0], table)
    answers = post_at_once(sites, sender, [route] * 4, body, key)
    respelled = json.dumps(dict(reversed(body.items())), indent=2)
    as_json = key | {"Content-Type": "application/json"}
    answers.append(sender.send("POST", route, None, as_json, content=respelled))
    assert [answer.status_code for answer in answers] == [200] * 5
    assert [answer.json() for answer in answers] == [answers[0].json()] * 5
    refusal = sender.send("POST", route, other_body, key)
    assert (refusal.status_code, refusal.json()["code"]) == (422, "key_reused")
    assert rows(sites[0], table) == before + 1
    if token := answers[0].json().get("token"):
        assert Client(sites[-1], token).get("/me")
        assert token in answers[-1].headers["set-cookie"]


def test_a_503_that_was_committed_is_answered_after_a_restart(tmp_path, database):
    with Site(tmp_path, database, prepare=lose_news_of_keyed_commits) as site:
        sent = [(route, *request_for(site, route)[:2], keyed()) for route in ROUTES]
        match, talker, _ = seat_two(site)
        sent.append((f"{match}/chat", talker, {"text": "hello"}, keyed()))
        for route, sender, body, key in sent:
            sender.refused(503, route, body, headers=key)
        tables = schema.players, schema.tokens, schema.entries
        before = [rows(site, table) for table in tables]
        site.kill()
        site.start()
        for route, sender, body, key in sent:
            answer = sender.send("POST", route, body, key).json()
            if "token" in answer:
                assert Client(site, answer["token"]).get("/me")
            else:
                assert [one["id"] for one in sender.get("/me/matches")["matches"]] == [answer["id"]]
        assert [rows(site, table) for table in tables] == before


def test_a_refused_request_does_not_use_up_its_key(sites):
    key, taken = keyed(), Client.account(sites[0]).name
    visitor = Client(sites[0])
    visitor.refused(409, "/accounts", {"name": taken, "password": PASSWORD}, headers=key)
    assert visitor.send(
        "POST", "/accounts", {"name": new_name(), "password": PASSWORD}, key
    ).is_success


def test_a_message_is_said_once_even_after_others(sites):
    (match, talker, _), key = seat_two(sites[0]), keyed()
    post_at_once(sites, talker, [f"{match}/chat"] * 4, {"text": "one"}, key)
    talker.post(f"{match}/chat", {"text": "two"})
    assert talker.send("POST", f"{match}/chat", {"text": "one"}, key).is_success
    assert [event["text"] for event in talker.events(match, "chat")] == ["one", "two"]


def test_two_players_with_one_key_get_their_own_answers(site):
    pair, key = [Client.account(site) for _ in range(2)], keyed("1")
    assert len({player.send("POST", "/matches", {}, key).json()["id"] for player in pair}) == 2
    for player in pair:
        token = player.send("POST", "/me/password", NEW_PASSWORD, key).json()["token"]
        assert Client(site, token).get("/me")["name"] == player.name
    Client(site).refused(401, "/me/password", NEW_PASSWORD, headers=key)


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    folder = tmp_path_factory.mktemp("proxied")
    with Site(folder, None, "--trusted-proxy", "127.0.0.1", limits=True) as running:
        yield running


def test_a_guests_key_is_long_and_holds_for_one_address(proxied):
    def token(route, body, address):
        headers = key | {"X-Forwarded-For": address}
        return Client(proxied).send("POST", route, body, headers).json()["token"]

    key, account = keyed(), {"name": new_name(), "password": PASSWORD}
    assert token("/guests", {}, "192.0.2.1") != token("/guests", {}, "192.0.2.2")
    assert token("/accounts", account, "192.0.2.1") == token("/accounts", account, "192.0.2.2")
    assert "16 random" in Client(proxied).refused(422, "/guests", {}, headers=keyed("guest-1"))
    assert "Idempotency-Key" in Client(proxied).refused(
        422, "/guests", {}, headers=keyed("k" * 256)
    )


def test_a_key_lasts_a_day_and_goes_with_its_player(proxied):
    key, before = keyed(), rows(proxied, schema.receipts)

    def new_token():
        return Client(proxied).send("POST", "/guests", {}, key).json()["token"]

    first = new_token()
    proxied.skip(24 * 3600 - 60)
    assert new_token() == first
    proxied.skip(60)
    guest = Client(proxied, new_token())
    assert guest.token != first
    assert guest.send("POST", "/matches", {"private": True}, key).is_success
    account = {"name": new_name(), "password": PASSWORD}
    token = guest.send("POST", "/accounts", account, key).json()["token"]
    assert rows(proxied, schema.receipts) == before + 3
    Client(proxied, token).post("/me/delete", {"password": PASSWORD})
    assert rows(proxied, schema.receipts) == before


def test_nothing_in_a_receipt_lets_anyone_in(proxied):
    key, account = keyed(), {"name": new_name(), "password": PASSWORD}
    token = Client(proxied).send("POST", "/accounts", account, key).json()["token"]
    stored = read(proxied, select(schema.receipts))
    for secret in (token, PASSWORD, key["Idempotency-Key"]):
        assert secret not in str(stored)
    for row in stored:
        for value in (row.key_hash, row.fingerprint, row.answer.strip('"')[:100]):
            Client(proxied, value).refused(401, "/me")


def test_the_header_is_described_wherever_it_is_taken(site):
    paths = Client(site).get("/openapi.json")["paths"]
    described = {path for path, item in paths.items() if "Idempotency-Key" in str(item)}
    others = ["/matches/{match_id}/chat", "/pairing", "/reports", "/password-resets/complete"]
    others += ["/matches/{match_id}/games/{number}/play-on"]
    in_a_club = ("members", "roster", "seasons", "hands", "lobby", "competitions")
    others += ["/clubs", *(f"/clubs/{{club_id}}/{end}" for end in in_a_club)]
    others += ["/competitions/{competition_id}/pairings/{pairing_id}/result"]
    assert described == {f"/api/v1{path}" for path in [*ROUTES, *others]}
