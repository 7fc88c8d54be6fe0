"""A site with something on every page, and the list of those pages."""

import secrets
import time
from typing import NamedTuple

from playwright.sync_api import expect
from sqlalchemy import create_engine

from fifteentwo.site.accounts import name_key
from fifteentwo.storage.queries import links, users

from .api import PASSWORD, Client, befriend, challenge, new_name, play_until, slow_match
from .drilling import review_of
from .hall import Club, result_route, table_link, to_play
from .pages import markup_name
from .site import run, wait_for

JOIN_CODE = "blue heron"


class Stop(NamedTuple):
    address: str
    """With names in braces, which `Furnished` fills in."""
    who: str
    """Those who are shown something different there. The first is shown the most."""
    content: str = "h1"
    """What the first of them sees once the page has filled itself in."""
    status: int = 200

    @property
    def errors(self):
        """What the browser's console may say."""
        return [f"status of {self.status}"]


EVERYONE = "member stranger guest"
IN_THE_CLUB = "director member stranger"

STOPS = [
    Stop("/", EVERYONE, "[data-inbox] a"),
    Stop("/rules", "stranger"),
    Stop("/board", "stranger"),
    Stop("/offline", "stranger"),
    Stop("/learn", "stranger"),
    Stop("/learn/scores", "stranger", ".card"),
    Stop("/study", "member stranger"),
    Stop("/study/discard?cards=556J9K&role=pone", "stranger", ".discards tbody tr"),
    Stop("/study/pegging?hand=5+6+J&played=4+Q&role=pone", "stranger", ".plays-weighed li"),
    Stop("/study/count?cards=5+5+6+7+8", "stranger", ".counted"),
    Stop("/study/practice?kind=discard&seed=5", "stranger", "#exercise .card"),
    Stop("/study/daily", "stranger", "#exercise .card"),
    Stop("/study/wins", "stranger", "#par dd"),
    Stop("/drills", EVERYONE, "#drill .card"),
    Stop("/progress", "member guest", "#totals dd"),
    Stop("/bests", EVERYONE, "#totals dd"),
    Stop("/rival", EVERYONE, "#studied:not(:has-text('looking'))"),
    Stop("/history", "member guest", ".rows li"),
    Stop("/leaderboard", "member stranger", "tbody tr"),
    Stop("/matches/{match}", EVERYONE, ".hand .card"),
    Stop("/matches/{played}/games/1?key={shared}#step=9", "member stranger", "#split *"),
    Stop("/matches/none", "stranger member", status=404),
    Stop("/nowhere", "stranger", status=404),
    Stop("/login", "guest stranger"),
    Stop("/register", "guest stranger"),
    Stop("/forgot", "stranger"),
    Stop("/reset?key={reset}", "stranger", "#new_password"),
    Stop("/confirm?key={confirm}", "stranger", "main form button"),
    Stop("/unsubscribe?key=00", "stranger", "main form"),
    Stop("/account", "member guest host"),
    Stop("/friends", "member host", ".person"),
    Stop("/player?name={director}", f"{EVERYONE} director host"),
    Stop("/challenge", "member"),
    Stop("/watch", "stranger", ".rows li"),
    Stop("/host", "host", ".report"),
    Stop("/host/account?name={director}", "host"),
    Stop("/clubs", "director stranger", ".rows li"),
    Stop("/clubs/{club}?key={key}", IN_THE_CLUB, ".standings"),
    Stop("/clubs/{club}/roster?key={key}", IN_THE_CLUB, ".rows li"),
    Stop("/clubs/{club}/members/{ann}?key={key}", IN_THE_CLUB, "#rivals-title"),
    Stop("/clubs/{club}/claim?key={claim}", "host stranger", "main form button"),
    Stop("/clubs/{club}/seasons/{season}?key={key}", "director stranger", ".standings"),
    Stop("/clubs/{club}/lobby", "director member", "#offers a"),
    Stop("/clubs/{club}/settings", "director"),
    Stop("/clubs/{club}/new", "director", "#check-in button"),
    Stop("/competitions/{night}?key={key}", IN_THE_CLUB, ".corrections"),
    Stop("/competitions/{night}/entrants/{ann}?key={key}", "member stranger", ".person"),
    Stop("/competitions/{night}/tables/1?key={table}", "stranger director", ".confirm"),
    Stop("/competitions/{night}/screen?key={key}", "stranger", ".seats li"),
    Stop("/competitions/{night}/edit", "director"),
    Stop("/competitions/{night}/print/cards", "director", ".scorecard"),
    Stop("/competitions/{paper}/cards", "director", "#disagree-title"),
    Stop("/competitions/{paper}/cards/{ann}", "director", ".card-line"),
]
"""Every page route, once or for each template that it can give."""

FURTHER_STOPS = [
    Stop("/reset", "stranger"),
    Stop("/confirm", "stranger"),
    Stop("/host?find=nobody", "host"),
    Stop("/host", "member", status=403),
    Stop("/clubs/{club}", "stranger guest", status=404),
    Stop("/clubs/{club}/claim?key=spent", "stranger"),
    Stop("/clubs/{club}/members/{cy}", "director", "input[readonly]"),
    Stop("/competitions/{over}?key={key}", "director stranger", ".winner"),
    Stop("/competitions/{paper}?key={key}", "director stranger", "#disagree-title"),
    Stop("/competitions/{knockout}?key={key}", IN_THE_CLUB, ".pairing"),
    Stop("/competitions/{league}?key={key}", "director stranger"),
    Stop("/competitions/{league}/edit", "director", "#check-in button"),
    Stop("/competitions/{over}/screen?key={key}", "stranger"),
    Stop("/competitions/{night}/print/seating", "director", ".seating-lists"),
    Stop("/competitions/{night}/print/blank-cards", "director", ".scorecard"),
    Stop("/competitions/{night}/print/tables", "director", ".table-card"),
    Stop("/competitions/{night}/print/standings", "director", ".standings"),
    Stop("/competitions/{knockout}/print/bracket", "director", ".tree"),
]
"""The same pages in other states."""


class Furnished:
    """`people` are clients, by the words in `Stop.who`."""

    def __init__(self, site):
        self.site = site
        names = {"member": markup_name(), "director": new_name(), "host": new_name()}
        self.people = {who: self._register(name) for who, name in names.items()}
        self.people |= {"guest": Client.guest(site), "stranger": None}
        run("make-host", names["host"], "--database", site.database).check_returncode()
        self.values = {"director": names["director"], **self._games(), **self._club()}
        self.values |= self._links()

    def visit(self, page, stop, who):
        """Returns once the page has filled itself in, with all that was folded away opened."""
        assert page.goto(stop.address.format(**self.values)).status == stop.status
        if who == stop.who.split()[0]:
            shown = page.locator(stop.content).filter(visible=True)
            expect(shown.first).to_be_visible(timeout=120_000)
        else:
            page.wait_for_load_state("networkidle")
        page.locator("details").evaluate_all("all => all.forEach(one => { one.open = true })")

    def _register(self, name):
        body = {"name": name, "password": PASSWORD, "join_code": JOIN_CODE}
        return Client(self.site, Client(self.site).post("/accounts", body)["token"], name)

    def _games(self):
        member, director, host = (self.people[who] for who in ("member", "director", "host"))
        befriend(member, director)
        host.post("/me/friends", {"name": member.name})
        challenge(host, member)
        rated = slow_match(member, director, rated=True, private=False)
        play_until(rated, member, director, done=lambda view: view["deal"] == 3)
        member.post(f"{rated}/resign")
        review_of(member, rated)
        match = slow_match(member, director, private=False)
        play_until(match, member, director, done=lambda view: view["phase"] == "discard")
        director.post(f"{match}/chat", {"text": "<i>Muggins!</i>"})
        member.post("/reports", {"name": director.name, "reason": "Rude", "match": _id(match)})
        shared = member.post(f"{rated}/games/1/share")["key"]
        return {"match": _id(match), "played": _id(rated), "shared": shared}

    def _club(self):
        member, director = self.people["member"], self.people["director"]
        names = ["<i>Ann</i>", "Bo Ray", "Cy Featherstonehaugh", "Di Fox", "Ed Núñez"]
        club = Club(self.site, names, "The <i>Red Lion</i> Cribbage Club", director)
        ann, bo, cy = club.members[:3]
        club.claim(ann, member)
        director.post(f"{club.path}/change", {"lobby": True})
        director.post(f"{club.path}/hands", {"member": ann, "points": 29, "day": "2026-11-03"})
        member.post(f"{club.path}/lobby", {"turn_seconds": 86400})
        club.play_out(over := club.start(games=2))

        night = club.start(games=3)
        corrected = to_play(director.get(night))[0]
        club.play_out(night, lambda: (121, 100), rounds=1)
        club.enter(night, corrected, (88, 121))
        table = table_link(club, night, 1).partition("key=")[2]
        pairing = next(one for one in to_play(director.get(night)) if one["table"] == 1)
        proposal = {"scores": [121, 97], "device": "another phone at the table"}
        Client(self.site).post(f"{result_route(night, pairing)}?key={table}", proposal)

        paper = club.start(name="On paper", paper=True, games=2)
        for one, other in ((ann, bo), (bo, ann)):
            card = {"lines": [{"opponent": other, "spread": 12}, None]}
            director.post(f"{paper}/entrants/{one}/card", card)
        knockout = club.start(name="Christmas cup", format="knockout", best_of=3)
        club.play_out(knockout, rounds=1)
        league = club.create(name="Winter league", format="league", starts="2099-01-06T19:00")
        view = director.get(club.path)
        paths = {"club": club.path, "over": over, "night": night, "paper": paper}
        paths |= {"knockout": knockout, "league": league}
        return {name: _id(path) for name, path in paths.items()} | {
            "key": view["key"],
            "season": view["seasons"][0]["id"],
            "ann": ann,
            "cy": cy,
            "table": table,
            "claim": director.get(f"{club.path}/members/{cy}/link")["url"].partition("key=")[2],
        }

    def _links(self):
        member, host = self.people["member"], self.people["host"]
        wait_for(lambda: host.send("GET", "/host/reports").is_success)
        reset = host.post("/host/reset-link", {"name": member.name})["url"].partition("key=")[2]
        # The site may have no mail, so this key is stored as it would be when its mail is sent.
        confirm, engine = secrets.token_hex(20), create_engine(self.site.database)
        with engine.begin() as connection:
            next_year = round((time.time() + 365 * 86400) * 1000)
            holder = users.user_named(connection, name_key(member.name))
            links.add_key(connection, confirm, holder.id, "confirm", next_year)
        engine.dispose()
        return {"reset": reset, "confirm": confirm}


def _id(path):
    return path.rpartition("/")[2]
