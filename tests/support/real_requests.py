"""For every route, a request that succeeds: the right caller, real ids and a body that fits."""

import random
import secrets
from typing import NamedTuple

from .api import PASSWORD, Client, challenge, new_name, random_answer, seat_two, slow_match
from .couriers import key_in
from .drilling import answer_to
from .hall import Club, to_play


class Request(NamedTuple):
    caller: Client
    ids: dict
    query: dict
    body: dict | None


def _id(path):
    return path.rpartition("/")[2]


class RealRequests:
    """A route that needs no more than `me` and her ids needs no entry here."""

    def __init__(self, full):
        self.full, self.site = full, full.site
        self.me, self.friend = full.me, full.friend
        full.mail.answer = "250 OK"
        self._ids = {
            "match_id": _id(full.rated),
            "number": 1,
            "season_id": full.season,
            "table": 1,
            "club_id": _id(full.club.path),
            "member_id": full.club.members[2],
            "competition_id": _id(full.night),
        }
        self._makers = self._matches() | self._players() | self._hosts() | self._coach()
        self._makers |= self._clubs() | self._competitions()

    def new(self, operation_id):
        """Whatever the request would use up is made afresh for it."""
        return self._makers.get(operation_id, self._ask)()

    def _ask(self, body=None, by=None, query=None, match=None, **ids):
        ids |= {"match_id": _id(match)} if match else {}
        return Request(by or self.me, self._ids | ids, query or {}, body)

    def _stranger(self):
        return Client.account(self.site)

    def _in_a_deal(self):
        match = self.me.create(opponent="cpu", cpu="easy")
        for _ in range(random.randint(1, 3)):
            view = self.me.move(match)
        return self._ask(random_answer(view), match=match)

    def _matches(self):
        ask, me, friend = self._ask, self.me, self.friend

        def early_cut():
            match = challenge(me, friend)
            sealed = me.post(f"{match}/seal")["commitment"]
            return ask({"commitment": sealed, "entropy": "early"}, match=match)

        def rematch():
            match, one, other = seat_two(self.site)
            other.post(f"{match}/resign")
            return ask({"accept": True}, one, match=match)

        def offer(body=None, by=me):
            return ask(body, by, match=me.create(private=True, variant="three_hand"))

        return {
            "make_move": self._in_a_deal,
            "create_match": lambda: ask({"challenge": [friend.name]}),
            "pair": lambda: ask({}, self._stranger()),
            "join_match": lambda: offer({"seat": 2}, friend),
            "seat_cpu": lambda: offer({"seat": 1}),
            **dict.fromkeys(("cancel_match", "invitation", "invitation_code"), offer),
            "decline_challenge": lambda: ask(match=challenge(friend, me)),
            "seal_next_game": lambda: ask(match=challenge(me, friend)),
            "cut_ahead": early_cut,
            "mark_seen": lambda: ask({"seq": 2}),
            "call_off": lambda: ask(match=slow_match(me, friend)),
            "resign": lambda: ask({}, match=slow_match(me, friend)),
            "chat": lambda: ask({"text": "Hello"}, match=self.full.slow),
            "rematch": rematch,
        }

    def _players(self):
        ask, full, password = self._ask, self.full, {"password": PASSWORD}

        def by_a_stranger(body=None):
            return ask(body, self._stranger())

        def naming_a_friend():
            return by_a_stranger({"name": self.friend.name})

        def set_address():
            return by_a_stranger({"address": f"{secrets.token_hex(6)}@example.org", **password})

        def confirm_address():
            (request := set_address()).caller.post("/me/email", request.body)
            return ask({"key": key_in(full.mail.next(request.body["address"]))})

        def add_device():
            return by_a_stranger(full.push.device(self.me).subscription)

        def complete_reset():
            link = full.host.post("/host/reset-link", {"name": self._stranger().name})["url"]
            body = {"key": link.partition("key=")[2], "new_password": PASSWORD}
            return ask(body, Client(self.site))

        return {
            "start_as_guest": lambda: ask({"name": "Nan"}, Client(self.site)),
            "register": lambda: ask({"name": new_name(), **password}, Client.guest(self.site)),
            "log_in": lambda: ask({"name": self.me.name, **password}, Client.guest(self.site)),
            "log_out": lambda: ask(by=Client.guest(self.site)),
            "rename_guest": lambda: ask({"name": "Nan"}, Client.guest(self.site)),
            "change_password": lambda: by_a_stranger({"new_password": PASSWORD * 2, **password}),
            **dict.fromkeys(("delete_account", "remove_address"), lambda: by_a_stranger(password)),
            "download_data": lambda: ask(by=full.pest),
            "player_profile": lambda: ask(query={"name": self.friend.name}),
            **dict.fromkeys(("befriend", "unfriend", "block", "unblock"), naming_a_friend),
            "change_preferences": lambda: ask({"auto_play": True}, full.pest),
            "set_holiday": lambda: ask({"days": 2}),
            "label_as_bot": by_a_stranger,
            "change_notices": lambda: ask({"mail": ["turn"]}),
            "add_device": add_device,
            "remove_device": lambda: ask({"endpoint": full.device.subscription["endpoint"]}),
            "set_address": set_address,
            "confirm_address": confirm_address,
            "ask_for_reset": lambda: ask({"name": self.me.name}),
            "complete_reset": complete_reset,
        }

    def _hosts(self):
        ask, host = self._ask, self.full.host

        def report():
            match, one, other = seat_two(self.site, accounts=True)
            return ask({"name": other.name, "reason": "Rude", "match": _id(match)}, one)

        def close_report():
            self.friend.post("/reports", {"name": self.me.name, "reason": "Slow"})
            return ask(by=host, report_id=host.get("/host/reports")["reports"][-1]["id"])

        def about_a_stranger(**body):
            return ask({"name": self._stranger().name, **body}, host)

        return {
            "report": report,
            "reports": lambda: ask(by=host),
            "close_report": close_report,
            **dict.fromkeys(("ban_account", "make_reset_link"), about_a_stranger),
            "rename_account": lambda: about_a_stranger(new_name=new_name()),
        }

    def _coach(self):
        ask, me, solo = self._ask, self.me, self.full.solo

        def answer_drill():
            drill = random.choice(me.get("/me/data")["drills"]["drills"])
            return ask(answer_to(drill, right=False), drill_id=drill["id"])

        def play_on():
            decisions = me.get(f"{solo}/games/1/review")["decisions"]
            step = next(decision["step"] for decision in decisions if decision["seat"] == 0)
            return ask({"step": step}, match=solo)

        def study(**query):
            return lambda: ask(query=query)

        return {
            "hint": lambda: self._in_a_deal()._replace(body=None),
            "check_move": self._in_a_deal,
            "play_on_from": play_on,
            "review": lambda: ask(match=solo),
            "progress": lambda: ask(by=self.friend),
            "answer_drill": answer_drill,
            "understand_cards": study(text="5h 5c"),
            "count_cards": study(cards="5H 5C 5D JS 5S"),
            "analyse_discard": study(cards="5H 5C 6D JS 9C KD", role="pone"),
            "analyse_pegging": study(hand="5 5 6 J", played="Q", role="dealer"),
            **{
                f"{it}_problem": study(seed="1")
                for it in ("discard", "count", "pegging", "endgame")
            },
            "daily_hand": study(day="2026-12-25"),
        }

    def _in_a_new_club(self, make):
        """`make` is given the club, and returns what differs about the request."""

        def request():
            club = Club(self.site)
            usual = {"by": club.director, "club_id": _id(club.path), "member_id": club.members[0]}
            return self._ask(**usual | make(club))

        return request

    def _clubs(self):
        ask, in_a_new_club = self._ask, self._in_a_new_club

        def claim(club):
            link = club.director.get(f"{club.path}/members/{club.members[0]}/link")["url"]
            return {"by": self.friend, "body": {"key": link.partition("key=")[2]}}

        def season(club):
            return {"season_id": club.director.post(f"{club.path}/seasons", {"name": "Old"})["id"]}

        def hand():
            return {"member": self._ids["member_id"], "points": 28}

        def delete_hand():
            self.me.post(f"{self.full.club.path}/hands", hand())
            return ask(hand_id=self.me.get(self.full.club.path)["hands"][0]["id"])

        return {
            "create_club": lambda: ask({"name": "The Pegs"}, self._stranger()),
            "change_club": in_a_new_club(lambda _: {"body": {"public": True}}),
            **dict.fromkeys(("delete_club", "delete_member"), in_a_new_club(lambda _: {})),
            "claim_place": in_a_new_club(claim),
            "leave_club": in_a_new_club(lambda club: {"by": club.claim(club.members[0])}),
            "add_member": lambda: ask({"name": new_name()}),
            "preview_roster": lambda: ask({"text": "Ann Lee\nBo Ray"}),
            "add_members": lambda: ask({"names": [new_name()]}),
            "change_member": in_a_new_club(lambda _: {"body": {"active": False}}),
            **dict.fromkeys(("add_season", "change_season"), lambda: ask({"name": "Spring"})),
            "delete_season": in_a_new_club(season),
            "add_hand": lambda: ask(hand()),
            "delete_hand": delete_hand,
            "offer_to_club": lambda: ask({}),
        }

    def _competitions(self):
        def under_way(body, start=True, **plan):
            """`body` is made from the club's members, of whom the last has not entered."""

            def make(club):
                *entrants, _ = members = [*club.members, *club.add(["Latecomer"])]
                path = (club.start if start else club.create)(entrants=entrants, games=3, **plan)
                pairings = to_play(club.director.get(path))
                ids = {"competition_id": _id(path), "pairing_id": pairings and pairings[0]["id"]}
                return {"body": body(members), "entrant": members[0], **ids}

            return self._in_a_new_club(make)

        def card(members):
            return {"lines": [{"opponent": members[1], "spread": 12}]}

        return {
            "create_competition": self._in_a_new_club(
                lambda club: {"body": {"name": "Tuesday", "entrants": club.members}}
            ),
            "start_competition": under_way(lambda _: None, start=False),
            "change_competition": under_way(lambda _: {"place": "The Hall"}),
            "delete_competition": under_way(lambda _: None, start=False),
            "add_entrant": under_way(lambda members: {"entrant": members[-1]}),
            "remove_entrant": under_way(lambda _: {"round": 2}),
            "enter_card": under_way(card, paper=True),
            "enter_result": under_way(lambda _: {"scores": [121, 88]}),
            "play_online": under_way(lambda _: {"online": False}),
        }
