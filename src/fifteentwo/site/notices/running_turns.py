"""Notices of turns that began before a player had anywhere for notices to go."""

from fifteentwo.match.settings import stored_settings
from fifteentwo.match.summary import read_summary
from fifteentwo.storage.database.database import Transaction
from fifteentwo.storage.queries import matches, notices
from fifteentwo.storage.queries.notices import Notice

from ..live import hurry_from


def owe_running_turns(transaction: Transaction, player_id: str, due_at: int) -> None:
    for match in matches.unfinished_matches(transaction, player_id):
        waiting = [match.seats.get(seat) for seat in read_summary(match.summary)["waiting"]]
        if len(match.seats) > 1 and any(one and one.id == player_id for one in waiting):
            settings = stored_settings(match.settings)
            owed = [Notice(player_id, match.id, "turn", due_at)]
            if match.due_at and settings.turn_seconds and not settings.fast:
                owed.append(
                    Notice(player_id, match.id, "hurry", hurry_from(match.due_at, settings))
                )
            notices.owe(transaction, owed)
