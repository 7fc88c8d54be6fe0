"""What the database is to store for a draft."""

from fifteentwo.match.challenges import unanswered
from fifteentwo.match.deadlines import due_at
from fifteentwo.match.draft import Draft
from fifteentwo.match.events import (
    GameEndedEvent,
    LeftEvent,
    RematchAgreedEvent,
    RematchDeclinedEvent,
    RematchOfferedEvent,
)
from fifteentwo.match.log import Entry, write_entry
from fifteentwo.match.match import Match
from fifteentwo.match.summary import write_summary
from fifteentwo.storage.queries.challenges import ChallengeRow
from fifteentwo.storage.queries.entries import Append, MatchColumns
from fifteentwo.storage.queries.log_rows import LogRow
from fifteentwo.storage.queries.outcomes import Outcome
from fifteentwo.storage.queries.ratings import RatedResult, RatingRule

from .news import news_of, notices_of
from .results import result_of_leaving, results_of


def to_append(
    draft: Draft, entry: Entry, previous: str | None, rating_rule: RatingRule, notice_delay: int = 0
) -> Append:
    """Gather a finished draft's entry, and all that must be committed with it.

    `previous` is the last entry of the log that the draft was made from.
    """
    body = write_entry(entry)
    before, match = draft.before, draft.match
    summary = None if match.over else write_summary(match)
    append = Append(LogRow(match.id, before.length, body, previous, due_at(match), summary))
    if before.status == "open" or match.status != before.status:
        append.columns, append.seats = _changed_columns(draft), _changed_seats(draft)
        append.changes_lobby = before.status == "open" and match.listed
        if before.status == "open" and match.kept_for == "challenged":
            append.challenged = [] if match.begun else _challenged(match)
    for event, _ in draft.told:
        if isinstance(event, GameEndedEvent):
            append.results += results_of(draft, event)
        elif isinstance(event, LeftEvent):
            append.results += result_of_leaving(draft, event)
            append.left += [] if match.settings.local else [event.seat]
            if match.solo:
                append.columns["live_at"] = None
        elif isinstance(event, RematchOfferedEvent | RematchDeclinedEvent | RematchAgreedEvent):
            append.settles_rematch = True
    append.news = news_of(draft)
    append.notices = notices_of(draft, append.news, notice_delay)
    if match.ending and not before.ending:
        append.outcome = Outcome(match.id, draft.now, match.winner, match.ending)
        if match.settings.rated and match.winner is not None:
            winner = match.people[match.winner]
            loser = match.people[match.settings.form.left_of(match.winner)]
            assert winner and loser
            append.rated = RatedResult(
                winner.id, loser.id, match.id, match.game_number, rating_rule
            )
    if draft.rematch:
        append.rematch = to_append(
            draft.rematch, draft.rematch.finish(), None, rating_rule, notice_delay
        )
    return append


def _changed_columns(draft: Draft) -> MatchColumns:
    match, settings = draft.match, draft.match.settings
    columns: MatchColumns = {"status": match.status}
    if not draft.before.length:
        columns["settings"], columns["variant"] = settings.as_json, settings.variant
        columns["created_at"] = draft.now
        columns["listed_at"] = draft.now if match.listed else None
    if match.status != "open":
        watchable = match.status == "playing" and match.between_people and not settings.private
        columns["listed_at"], columns["live_at"] = None, draft.now if watchable else None
    return columns


def _challenged(match: Match) -> list[ChallengeRow]:
    awaited = unanswered(match)
    return [ChallengeRow(one.id, one in awaited, declined) for one, declined in match.challenged]


def _changed_seats(draft: Draft) -> dict[int, str | None]:
    before, people = draft.before, draft.match.people
    return {
        seat: person.id if person else None
        for seat, person in enumerate(people)
        if person != (before.people[seat] if before.length else None)
    }
