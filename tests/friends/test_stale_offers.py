"""An offer that has gone bad must not mislead, or stand in the way of, anyone else."""

from fifteentwo.match import seating
from fifteentwo.match.rematch import answer_rematch
from fifteentwo.site.notices.gathering import _still_so
from fifteentwo.storage.queries.notices import Notice
from fifteentwo.storage.queries.users import User
from tests.support.api import Client
from tests.support.site import Site
from tests.support.sitting import PEOPLE, Sitting


def _allow_one_seat_change():
    seating.MOST_SEAT_CHANGES = 1


def test_pairing_passes_over_a_match_whose_seats_were_given_up_too_often(tmp_path):
    with Site(tmp_path, prepare=_allow_one_seat_change) as site:
        host, other = Client.account(site), Client.account(site)
        spoiled = host.create(variant="three_hand")
        other.post(f"{spoiled}/join")
        other.post(f"{spoiled}/cancel")
        other.refused(429, f"{spoiled}/join", {})
        own = other.post("/pairing", {"variant": "three_hand"})
        assert (own["status"], own["seat"]) == ("open", 0)


def test_a_late_notice_of_a_challenge_tells_only_the_players_of_a_rematch():
    table = Sitting().begin()
    table.do(lambda draft: seating.resign(draft, 0))
    table.do(lambda draft: answer_rematch(draft, 0, accept=True))
    notice = Notice("", table.match.id, "challenge", 0)
    people = (*PEOPLE, User("c", "C", guest=False))
    assert [_still_so(notice, table.match, one, False) for one in people] == [False, True, False]
