"""A site that has been used, through the API alone, until every table has rows."""

import uuid
from contextlib import contextmanager

from .api import PASSWORD, Client, befriend, challenge, play_until, slow_match
from .commands import printed
from .couriers import MailServer, PushService, site_with
from .drilling import due, review_of, send
from .hall import Club, to_play
from .site import wait_for

NAME = "Wilhelmina Quill"
CHAT, REPORT = "Ring me on 555 0152", "He pegs backwards"
REPORT_ABOUT_ME = "She hums when she counts"
ZONE, NEW_ADDRESS = "Asia/Tokyo", "quill@example.org"


@contextmanager
def full_site(folder, database=None):
    with (
        MailServer() as mail,
        PushService() as push,
        site_with(folder, mail, push, database) as site,
    ):
        yield FullSite(site, mail, push)


class FullSite:
    """`me` has done some of everything. The others are there for her to do it with."""

    def __init__(self, site, mail, push):
        self.site, self.mail, self.push = site, mail, push
        self.me, self.friend = (
            mail.account(site, name, kinds=["turn", "challenge"]) for name in (NAME, "Osric")
        )
        self.pest, self.host = Client.account(site, "Pest"), Client.account(site, "Host")
        printed("make-host", "Host", "--database", site.database)
        Client.guest(site, name=NAME).post("/tokens", {"name": NAME, "password": PASSWORD})
        self.device = push.subscribe(self.me)
        mail.answer = "451 Not now"  # From here on, mail stays in the outbox.
        self._play_friends()
        self._run_a_club()
        self._be_coached()
        self._choose_and_complain()
        wait_for(lambda: self.me.get("/me/data")["activity"]["last_online"])

    def _play_friends(self):
        me, friend = self.me, self.friend
        befriend(me, friend)
        challenge(me, friend)
        for one, other in ((friend, me), (me, self.pest)):
            body = {"challenge": [other.name], "private": True, "turn_seconds": 86400}
            once = {"Idempotency-Key": uuid.uuid4().hex}
            one.send("POST", "/matches", body, once).raise_for_status()
        wait_for(lambda: friend.get("/me/data")["activity"]["unsent"])
        self.rated, self.slow = slow_match(me, friend, rated=True), slow_match(friend, me)
        for match in (self.rated, self.slow):
            for player in (me, friend, me, friend):
                player.move(match)
        me.post(f"{self.rated}/chat", {"text": CHAT})
        friend.post(f"{self.rated}/resign")
        self.share_key = me.post(f"{self.rated}/games/1/share")["key"]

    def _run_a_club(self):
        me = self.me
        self.club = club = Club(self.site, director=me)
        me.post(f"{club.path}/members/{club.members[0]}/change", {"mine": True})
        club.claim(club.members[1], self.friend)
        me.post(f"{club.path}/change", {"lobby": True})
        self.season = me.post(f"{club.path}/seasons", {"name": "Winter"})["id"]
        club.play_out(club.start(games=1))
        self.night = club.start(games=2)
        club.enter(self.night, to_play(me.get(self.night))[0])
        me.post(f"{club.path}/hands", {"member": club.members[0], "points": 29})
        self.offer = me.post(f"{club.path}/lobby", {"turn_seconds": 86400})["id"]
        self.online = club.start(
            format="knockout", online=True, entrants=club.members[:2], wait_seconds=86400
        )
        wait_for(lambda: to_play(me.get(self.online))[0]["match"])
        self.former_club = former = Club(self.site, name="The Heels", director=self.friend)
        former.claim(former.members[0], me)
        self.friend.post(f"{former.path}/members/{former.members[0]}/change", {"active": False})

    def _be_coached(self):
        me = self.me
        while len(due(me)) < 2:
            # A game's end is the slow part to review, so this one stops well short of it.
            play_until(match := me.create(opponent="cpu"), me, done=lambda view: view["deal"] > 2)
            me.post(f"{match}/resign")
            review_of(me, match)
        send(me, due(me)[0], right=False)
        self.solo = f"/matches/{due(me)[0]['match']}"
        self.let_the_coach_catch_up()

    def let_the_coach_catch_up(self):
        wait_for(lambda: not any(self.me.get(f"/me/{it}")["pending"] for it in ("rival", "bests")))

    def _choose_and_complain(self):
        me, pest = self.me, self.pest
        me.post("/reports", {"name": pest.name, "reason": REPORT})
        pest.post("/reports", {"name": me.name, "reason": REPORT_ABOUT_ME})
        me.post("/me/blocks", {"name": pest.name})
        pest.post("/me/blocks", {"name": me.name})
        me.post("/me/holiday", {"days": 3})
        me.post("/me/notices", {"quiet": {"start": "01:00", "end": "01:01", "zone": ZONE}})
        me.post("/me/email", {"address": NEW_ADDRESS, "password": PASSWORD})
        self.host.post("/host/reset-link", {"name": me.name})
