"""Nobody loses a match that they never knew had begun, or wins one against nobody."""

from tests.support.api import PASSWORD, Client, receive, seat_two
from tests.support.site import run, wait_for


def test_an_offer_taken_after_its_host_left_is_called_off_unrated(either_site):
    match, host, joiner = seat_two(either_site, accounts=True, rated=True, turn_seconds=10)
    view = joiner.move(match)
    assert (view["awaits_first_cuts"], view["players"][0]["connected"]) == (True, False)
    either_site.skip(10)
    wait_for(lambda: host.get(match)["status"] == "abandoned")
    view = host.get(match)
    assert (view["called_off"], view["no_shows"], view["deal"]) == (True, [0], 0)
    assert host.get(f"{match}/rating-changes")["changes"] == [None, None]
    for player in (host, joiner):
        assert (player.get("/me")["rating"], player.get("/me/games")["games"]) == (None, [])
        assert player.get("/me/data")["matches"][0]["records"][0]["deals"] == []
    assert joiner.post(f"{match}/rematch")["rematch"]["offered_by"] == 1


def test_either_player_may_call_a_match_off_until_the_first_deal(site):
    match, first, second = seat_two(site, accounts=True, rated=True)
    Client.account(site).refused(403, f"{match}/call-off", {})
    second.move(match)
    for _ in range(2):
        view = second.post(f"{match}/call-off")
        assert (view["status"], view["no_shows"], view["can_call_off"]) == ("abandoned", [], False)
    assert second.get("/me")["rating"] is None

    match, first, second = seat_two(site)
    first.move(match), second.move(match)
    assert "first deal" in first.refused(409, f"{match}/call-off", {})
    first.refused(409, f"{first.create(opponent='cpu')}/call-off", {})


def test_the_lobby_shows_whether_a_host_is_at_the_table(either_site):
    host = Client.account(either_site)

    def host_is(connected):
        return lambda page: any(
            (offer["host"], offer["fast"], offer["host_connected"]) == (host.name, True, connected)
            for offer in page["matches"]
        )

    with Client(either_site).stream("/lobby") as lobby:
        match = host.create()
        assert receive(lobby, host_is(False))
        with host.stream(match):
            assert receive(lobby, host_is(True))
        assert receive(lobby, host_is(False))


def test_there_is_no_rematch_against_a_deleted_account(either_site):
    match, leaver, other = seat_two(either_site, accounts=True, rated=True)
    leaver.post(f"{match}/resign")
    leaver.post(f"{match}/rematch")
    leaver.post("/me/delete", {"password": PASSWORD})
    view = other.get(match)
    assert (view["rematch"], view["players"][0]["gone"]) == (None, True)
    assert "left the site" in other.refused(409, f"{match}/rematch", {})
    assert other.get("/me/matches")["matches"] == []


def test_a_banned_accounts_offers_cannot_be_taken_until_the_ban_is_lifted(site):
    match, banned, other = seat_two(site, accounts=True, rated=True)
    banned.post(f"{match}/resign")
    banned.post(f"{match}/rematch")
    invitation = banned.create(private=True, rated=True)
    run("ban", banned.name, "--database", site.database)
    wait_for(lambda: other.get(match)["players"][0]["gone"])
    other.refused(409, f"{match}/rematch", {})
    other.refused(409, f"{invitation}/join", {})
    run("ban", banned.name, "--undo", "--database", site.database)
    wait_for(lambda: other.get(match)["rematch"])
    assert other.post(f"{invitation}/join")["status"] == "playing"
