"""One player's reviews, added up."""

from collections.abc import Mapping, Sequence
from math import hypot
from typing import Any

from pydantic_core import from_json

from . import clock
from .events import Json


def report(rows: Sequence[Mapping[Any, Any]]) -> Json:
    """`rows` are results, newest first, each with its review's summary or None."""
    reviewed = [
        (row, from_json(row["summary"])[row["seat"]]) for row in reversed(rows) if row["summary"]
    ]
    summaries = [summary for _, summary in reviewed]
    luck = [summary["luck"] for summary in summaries]
    return {
        "played": len(rows),
        "pending": len(rows) - len(reviewed),
        "won": sum(row["won"] is True for row in rows),
        "skunks_won": sum(row["skunk"] > 0 and row["won"] is True for row in rows),
        "skunks_lost": sum(row["skunk"] > 0 and row["won"] is False for row in rows),
        "luck": sum(luck),
        # Luck averages zero, so these are two standard deviations of its sum.
        "ordinary_luck": 2 * hypot(*luck),
        "dealer": _averages([summary["dealer"] for summary in summaries]),
        "pone": _averages([summary["pone"] for summary in summaries]),
        "games": [
            {
                "match": row["match_id"],
                "game": row["game"],
                "finished": clock.iso(row["finished_at"]),
                "won": row["won"],
                **{name: summary[name] for name in ("luck", "discard", "play", "count")},
            }
            for row, summary in reviewed
        ],
    }


def _averages(tallies: Sequence[Json]) -> Json:
    deals = sum(tally["deals"] for tally in tallies)
    return {"deals": deals} | {
        name: sum(tally[name] for tally in tallies) / deals if deals else None
        for name in ("pegging", "hand", "crib")
    }
