"""Who belongs to a club, and what each may see and do."""

import re

import httpx2 as httpx
import pytest

from tests.support.api import PASSWORD, Client, fetch
from tests.support.hall import Club, result_route, to_play


@pytest.fixture
def club(either_site):
    return Club(either_site)


def routes_of(club, path):
    """Every route of clubs and competitions that the site describes, with a good body for each."""
    view, (member, other, *_) = club.director.get(club.path), club.members
    pairing = next(one for one in to_play(club.director.get(path)) if member not in one["entrants"])
    ids = {
        "club_id": view["id"],
        "competition_id": path.split("/")[2],
        "member_id": other,
        "entrant": other,
        "season_id": view["seasons"][0]["id"],
        "hand_id": view["hands"][0]["id"],
        "pairing_id": pairing["id"],
        "table": 1,
    }
    bodies = {
        "roster/preview": {"text": "Eve"},
        "roster": {"names": ["Eve"]},
        "hands": {"member": other, "points": 29},
        "entrants": {"entrant": other},
        "card": {"lines": []},
        "result": {"scores": [121, 0]},
        "online": {"online": False},
        "claim": {"key": "a guess"},
        **{end: {} for end in ("delete", "leave", "start", "lobby")},
    }
    for route, methods in club.director.get("/openapi.json")["paths"].items():
        if re.match("/api/v1/(clubs|competitions)/", route):
            body = next(
                (body for end, body in bodies.items() if route.endswith(end)), {"name": "Eve"}
            )
            for method in methods:
                yield (
                    method.upper(),
                    route.removeprefix("/api/v1").format(**ids),
                    body if method == "post" else None,
                )


@pytest.mark.parametrize(
    ("either_site", "public"), [("sqlite", True), ("postgres", False)], indirect=["either_site"]
)
def test_only_directors_change_a_club(either_site, club, public):
    path, director = club.start(), club.director
    director.post(f"{club.path}/hands", {"member": club.members[0], "points": 28})
    director.post(f"{club.path}/change", {"public": public, "lobby": True})
    member, key = club.claim(club.members[0]), director.get(club.path)["key"]
    before, routes = [director.get(club.path), director.get(path)], list(routes_of(club, path))
    assert len(routes) >= 33
    outsiders = [Client.account(club.site), Client.guest(club.site), Client(club.site)]
    for method, route, body in routes:
        for_members = route in (f"{club.path}/lobby", f"{club.path}/leave")
        readable = method == "GET" and not (for_members or route.endswith(("/link", "code.svg")))
        for caller, query in [
            (one, query) for one in outsiders for query in ("", f"?key={key}", "?key=wrong")
        ]:
            status = caller.send(method, route + query, body).status_code
            if readable:
                assert status == (200 if public or key in query else 404), route
            else:
                assert status in (401, 403, 404) or (
                    route.endswith(f"{club.path}/leave") and public
                ), (route, status)
        if not for_members:
            harmless = route.endswith("/claim")
            assert member.send(method, route, body).status_code == (
                200 if readable or harmless else 403
            ), route
    after = [director.get(club.path), director.get(path) | {"version": before[1]["version"]}]
    assert after == before


def test_pages_are_as_private_as_the_routes(site):
    club = Club(site)
    path, member, view = club.start(), club.claim(club.members[0]), club.director.get(club.path)
    one = club.members[1]
    for_readers = [
        *(
            club.path + end
            for end in ("", "/roster", f"/members/{one}", f"/seasons/{view['seasons'][0]['id']}")
        ),
        *(path + end for end in ("", "/screen", "/tables/1", f"/entrants/{one}", "/print/seating")),
    ]
    for_directors = [
        f"{club.path}/new",
        f"{club.path}/settings",
        *(path + end for end in ("/edit", "/cards", f"/cards/{one}", "/print/tables")),
    ]

    def visit(caller, page):
        return fetch(site.url + page, headers=caller.headers)

    stranger = Client.account(site)
    for page in for_readers + for_directors:
        statuses = [visit(caller, page).status_code for caller in (club.director, member, stranger)]
        assert statuses == [200, 200 if page in for_readers else 403, 404], page
    for page in for_readers:
        answer = visit(Client(site), f"{page}?key={view['key']}")
        assert answer.is_success and not re.search("claim.key|data-p(airing|ost)", answer.text), (
            page
        )


@pytest.mark.parametrize(
    "plan",
    [
        {"games": 2, "first_deal": "first_named", "starts": "2099-01-01T19:00", "place": "Here"},
        {"games": 2, "paper": True},
        {"games": 2, "online": True},
        {"format": "league", "starts": "2099-01-01T19:00"},
        {"format": "knockout", "best_of": 3},
        {"format": "tournament", "games": 1, "qualifiers": 3},
    ],
)
def test_every_page_of_every_kind_opens_from_start_to_finish(site, plan):
    club = Club(site, 6)
    member, late = club.claim(club.members[0]), club.members[-1]
    path = club.create(entrants=club.members[:-2], **plan)
    sheets = ("seating", "cards", "blank-cards", "tables", "standings", "bracket")
    ends = ["", "?round=99", "/screen", "/tables/1", "/tables/9", "/edit", "/cards"]
    ends += [f"/{page}/{club.members[0]}" for page in ("entrants", "cards")]
    pages = [path + end for end in [*ends, *(f"/print/{sheet}" for sheet in sheets)]]

    def open_all(*more):
        with httpx.Client(base_url=site.url, verify=False) as web:
            for page in [*pages, *more, club.path, f"{club.path}/members/{club.members[0]}"]:
                assert web.get(page, headers=club.director.headers).status_code == 200, page
                assert web.get(page, headers=member.headers).status_code in (200, 403), page

    open_all()
    club.director.post(f"{path}/start")
    view = club.director.post(f"{path}/entrants", {"entrant": late})
    if plan.get("paper"):
        lines = [{"opponent": club.members[0], "spread": 9}, {"opponent": None}]
        for entrant in (late, club.members[1]):
            club.director.post(f"{path}/entrants/{entrant}/card", {"lines": lines})
    else:
        club.director.post(result_route(path, to_play(view)[0]), {"absent": [True, False]})
    open_all(f"{path}/entrants/{late}", f"{path}/cards/{late}")
    club.play_out(path)
    open_all()


def test_a_place_is_claimed_once_by_its_link(club):
    me, other, (place, second, *_) = (
        Client.account(club.site),
        Client.account(club.site),
        club.members,
    )
    claims = [
        {"key": club.director.get(f"{club.path}/members/{one}/link")["url"].partition("key=")[2]}
        for one in (place, second)
    ]
    route = f"{club.path}/claim"
    Client.guest(club.site).refused(403, route, claims[0])
    for _ in range(2):
        view = me.post(route, claims[0])
    assert (view["role"], view["me"], me.get("/clubs")["clubs"][0]["name"]) == (
        "member",
        place,
        "The Nobs",
    )
    assert "as Member 0" in me.refused(409, route, claims[1])
    other.refused(403, route, claims[0])
    me.post(f"{club.path}/leave")
    me.refused(404, club.path)
    other.refused(403, route, claims[0])


def test_a_club_has_several_directors_and_never_none(club):
    change = f"{club.path}/members/{club.members[0]}/change"
    club.director.refused(409, f"{club.path}/leave", {})
    assert "needs an account" in club.director.refused(409, change, {"director": True})
    second = club.claim(club.members[0])
    club.director.post(change, {"director": True})
    club.director.post(f"{club.path}/leave")
    club.director.refused(404, club.path)
    assert second.post(f"{club.path}/change", {"name": "New"})["directors"] == [second.name]
    second.refused(409, change, {"director": False})


def test_a_preview_adds_nobody_and_marks_those_who_are_members_already(club):
    lines = club.director.post(
        f"{club.path}/roster/preview", {"text": "Name;Fee\nmember 1;2\n\u200bEve;2"}
    )["lines"]
    assert [(line["text"], line["known"]) for line in lines] == [("member 1", True), ("Eve", False)]
    assert "line 2" in club.director.refused(
        422, f"{club.path}/roster/preview", {"text": "Ann\n" + "x" * 61}
    )
    assert len(club.director.get(club.path)["members"]) == 4
    assert (
        club.director.post(f"{club.path}/members", {"name": "member 1"})["label"] == "member 1 (2)"
    )


def test_a_member_who_has_played_can_leave_but_not_be_deleted(club):
    club.start(entrants=club.members[:2])
    played, unplayed = (f"{club.path}/members/{club.members[at]}" for at in (0, 3))
    club.director.refused(409, f"{played}/delete", {})
    club.director.post(f"{unplayed}/delete")
    club.director.post(f"{played}/change", {"active": False})
    assert [one["active"] for one in club.director.get(club.path)["members"]] == [False, True, True]


def test_seasons_and_fine_hands_are_kept(club):
    first = club.play_out(club.start(games=1))["season"]
    second = club.director.post(f"{club.path}/seasons", {"name": "Spring", "scoring": "totals"})
    assert second["table"] == [] and club.play_out(club.start(games=1))["season"] == second["id"]
    club.director.refused(409, f"{club.path}/seasons/{first}/delete", {})
    changed = club.director.post(
        f"{club.path}/seasons/{first}/change", {"name": "Winter", "scoring": "totals"}
    )
    assert changed["table"][0]["points"] >= 2 and len(changed["competitions"]) == 1
    club.director.post(
        f"{club.path}/hands", {"member": club.members[2], "points": 29, "day": "2026-02-03"}
    )
    (hand,) = club.director.get(f"{club.path}/members/{club.members[2]}")["hands"]
    assert (hand["name"], hand["points"], hand["day"]) == ("Member 2", 29, "2026-02-03")


def test_a_clubs_lobby_is_for_its_members_alone(club):
    ann, bo, stranger = *(club.claim(one) for one in club.members[:2]), Client.account(club.site)
    ann.refused(409, f"{club.path}/lobby", {})
    club.director.post(f"{club.path}/change", {"lobby": True})
    offer = ann.post(f"{club.path}/lobby", {"turn_seconds": 60})["id"]
    assert [one["id"] for one in bo.get(f"{club.path}/lobby")["matches"]] == [offer]
    assert offer not in str(stranger.get("/lobby"))
    for outsider in (stranger, Client.guest(club.site)):
        assert "members" in outsider.refused(403, f"/matches/{offer}/join", {})
    assert bo.post(f"/matches/{offer}/join")["status"] == "playing"
    assert bo.get(f"{club.path}/lobby")["matches"] == []


def test_clubs_are_in_a_download_and_outlive_their_director_if_anyone_is_left(club):
    heir, path = club.claim(club.members[1]), club.start(games=1)
    club.play_out(path)
    (own,) = heir.get("/me/data")["clubs"]
    assert (own["role"], own["record"]["name"], len(own["record"]["cards"])) == (
        "member",
        "Member 1",
        1,
    )
    club.director.post("/me/delete", {"password": PASSWORD})
    view = heir.get(club.path)
    assert view["role"] == "director"
    assert heir.get(path)["rounds"][0]["pairings"][0]["games"][0]["by"] == "Former player"
    heir.post("/me/delete", {"password": PASSWORD})
    for gone in (club.path, path):
        Client(club.site).refused(404, f"{gone}?key={view['key']}")
