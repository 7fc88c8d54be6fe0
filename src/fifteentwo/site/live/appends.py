"""What the database is to store for a draft."""

from fifteentwo.match.deadlines import due_at
from fifteentwo.match.draft import Draft
from fifteentwo.match.events import GameEndedEvent
from fifteentwo.match.log import Entry, write_entry
from fifteentwo.match.summary import write_summary
from fifteentwo.storage.queries.entries import Append, MatchColumns
from fifteentwo.storage.queries.log_rows import LogRow
from fifteentwo.storage.queries.outcomes import Outcome
from fifteentwo.storage.queries.ratings import RatedResult, RatingRule
from fifteentwo.storage.queries.results import GameResult


def to_append(draft: Draft, entry: Entry, previous: str | None, rating_rule: RatingRule) -> Append:
    """Gather a finished draft's entry, and all that must be committed with it.

    `previous` is the last entry of the log that the draft was made from.
    """
    body = write_entry(entry)
    before, match = draft.before, draft.match
    summary = None if match.over else write_summary(match)
    append = Append(LogRow(match.id, before.length, body, previous, due_at(match), summary))
    if not before.length or match.status != before.status:
        append.columns = _changed_columns(draft)
    for event, _ in draft.told:
        if isinstance(event, GameEndedEvent) and not match.called_off:
            result = event.winner, event.scores, event.skunk, event.ending
            append.results.append(
                GameResult(event.game, draft.now, *result, match.cpu, match.settings.rated)
            )
    if match.ending and not before.ending:
        append.outcome = Outcome(match.id, draft.now, match.winner, match.ending)
        if match.settings.rated and match.winner is not None:
            winner, loser = match.people[match.winner], match.people[1 - match.winner]
            assert winner and loser
            append.rated = RatedResult(
                winner.id, loser.id, match.id, match.game_number, rating_rule
            )
    if draft.rematch:
        append.rematch = to_append(draft.rematch, draft.rematch.finish(), None, rating_rule)
    return append


def _changed_columns(draft: Draft) -> MatchColumns:
    match = draft.match
    host, joiner = match.people
    assert host
    columns: MatchColumns = {"status": match.status}
    if not draft.before.length:
        settings = match.settings.as_json
        columns.update({"settings": settings, "player0": host.id, "created_at": draft.now})
    if draft.before.status == "open":
        columns["player1"] = joiner.id if joiner else None
        if match.settings.listed:
            columns["listed_at"] = draft.now if match.status == "open" else None
    return columns
