"""Standings for a spreadsheet, and coming nights for a calendar."""

import csv
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from io import StringIO

from fifteentwo.match.times import SECOND

from .. import wall_clock
from .clubs import ClubView
from .records import SeasonView
from .views import CompetitionView

EVENING = timedelta(hours=3)
_STANDINGS = ("rank", "name", "game_points", "wins", "spread", "plus", "minus", "played", "skunks")
_SEASON = ("rank", "name", "season_points", "nights", "game_points", "wins", "spread")


def standings_csv(view: CompetitionView) -> bytes:
    names = {entrant["id"]: entrant["name"] for entrant in view["entrants"]}
    rows = ({**one, "name": names[one["entrant"]]} for one in view["standings"])
    return _csv(_STANDINGS, rows)


def season_csv(view: SeasonView) -> bytes:
    return _csv(_SEASON, ({**one, "season_points": one["points"]} for one in view["table"]))


def _csv(fields: Sequence[str], rows: Iterable[Mapping[str, object]]) -> bytes:
    writer = csv.writer(text := StringIO())
    writer.writerow(field.replace("_", " ").capitalize() for field in fields)
    writer.writerows([_cell(row[field]) for field in fields] for row in rows)
    # Without the mark at its start, Excel reads it in an older encoding.
    return text.getvalue().encode("utf-8-sig")


def _cell(value: object) -> object:
    """Text that would be run as a formula gets an apostrophe. In some countries ; begins a cell."""
    return (
        re.sub(r"(^|;)(?=[\s\"]*[=+\-@＝＋－＠])", r"\1'", value)
        if isinstance(value, str)
        else value
    )


def calendar_of(club: ClubView, origin: str) -> bytes:
    """Each competition that has a date and is not over, and each round of such a league."""
    from icalendar import Calendar, Event  # It is slow to load, and most sites never need it.

    calendar, now = Calendar(), datetime.fromtimestamp(wall_clock.now() // SECOND, UTC)
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//Fifteen-Two//EN")
    calendar.add("x-wr-calname", club["name"])
    for competition in (one for one in club["competitions"] if one["status"] != "finished"):
        plan, league = competition["plan"], competition["plan"].format == "league"
        for index in range(max(competition["rounds"], 1)):
            if not (starts := plan.time_of(index)) or starts + EVENING < now:
                continue
            event, title = Event(), f"{plan.name}, round {index + 1}" if league else plan.name
            fields = {
                "uid": f"{competition['id']}-{index}@fifteentwo",
                "dtstamp": now,
                "dtstart": starts.astimezone(UTC),
                "dtend": (starts + EVENING).astimezone(UTC),
                "summary": f"{club['name']}: {title}",
                "location": plan.place,
                "url": f"{origin}/competitions/{competition['id']}",
            }
            for name, given in fields.items():
                if given:
                    event.add(name, given)
            calendar.add_component(event)
    ical: bytes = calendar.to_ical()
    return ical
