"""A list that is too large costs little to refuse, and a full club's is still read."""

import pytest

from fifteentwo.clubs import roster
from fifteentwo.clubs.roster import read_roster
from fifteentwo.refusals import Refusal
from tests.support.api import Client
from tests.support.hall import Club


@pytest.mark.parametrize(
    "text", ["Ann\n" * 10_001, "Ann," * 500 + "\nBo,1" * 500], ids=["long", "wide"]
)
def test_a_list_past_the_limits_is_refused(text):
    with pytest.raises(Refusal, match="roster_too_large"):
        read_roster(text)


def test_a_full_club_is_read_from_a_wide_sheet():
    text = "Roster 2027\nName" + ",Night" * 40 + ("\nAnn Lee" + ",2" * 40) * 2000
    assert [read.text for read in read_roster(text) if read.is_name] == ["Ann Lee"] * 2000


def test_lines_that_all_look_like_headings_are_not_each_weighed_against_the_rest(monkeypatch):
    cells_read, cell = [], roster._cell
    monkeypatch.setattr(roster, "_cell", lambda *place: cells_read.append(1) or cell(*place))
    read_roster("Name\n" * 500 + "Ann\n" * 3)
    assert len(cells_read) < 20 * 500


def test_names_are_checked_only_for_a_list_that_could_be_added(site):
    club = Club(site, 0)
    route, invisible = f"{club.path}/roster", ["A\u202en"]
    Client.guest(site).refused(404, route, {"names": invisible})
    assert "2,000 members" in club.director.refused(429, route, {"names": invisible * 2001})
    assert "invisible" in club.director.refused(422, route, {"names": invisible})
