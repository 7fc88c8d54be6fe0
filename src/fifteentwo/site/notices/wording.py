"""What notices and mails say. They are given names and times, and so can never name a card."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from fifteentwo.engine.coach.words import listed
from fifteentwo.match.challenges import unanswered
from fifteentwo.match.match import HOST, Match
from fifteentwo.match.terms import Person
from fifteentwo.match.times import DAY, HOUR, MINUTE
from fifteentwo.storage.queries.notices import NoticeKind

LINES_SHOWN = 7
"""With the longest names, more would not fit the 4,096 bytes that a push service must take."""


class Line(NamedTuple):
    text: str
    match_id: str
    kind: NoticeKind


class Letter(msgspec.Struct):
    """One message, in a form that serves for both mail and push."""

    title: str
    lines: list[Line]
    more: int
    """How many lines were left out."""
    waiting: int
    """For the app's badge."""


def letter(lines: Sequence[Line], waiting: int) -> Letter:
    title = lines[0].text if len(lines) == 1 else f"News from {len(lines)} of your games"
    return Letter(title, list(lines[:LINES_SHOWN]), len(lines[LINES_SHOWN:]), waiting)


def line_for(kind: NoticeKind, match: Match, reader: Person, now: int) -> Line:
    seated = [one for one in match.people if one and one.id != reader.id]
    others = _listed(seated or [one.person for one in match.challenged])
    match kind:
        case "turn":
            text = f"Your turn against {others}" if len(seated) == 1 else f"Your turn with {others}"
        case "hurry":
            text = (
                f"{_length((match.deadline or now) - now)} left to move in your game with {others}"
            )
        case "challenge":
            asker = match.people[HOST if unanswered(match) else match.want_rematch[0]]
            what = "challenges you to cribbage" if unanswered(match) else "offers a rematch"
            text = f"{_listed([asker] if asker else [])} {what}"
        case "result":
            text = _result(match, match.seat_of(reader) or HOST, others)
    return Line(text, match.id, kind)


def _result(match: Match, seat: int, others: str) -> str:
    if not match.begun:
        refusers = _listed([one for one, declined in match.challenged if declined])
        return f"{refusers} declined your challenge"
    if seat in match.left:
        return f"You ran out of time in your match with {others}"
    if match.winner is None:
        return f"Your match with {others} ended with no result"
    won = match.settings.form.together(seat, match.winner)
    return f"You {'won' if won else 'lost'} your match with {others}"


def _listed(people: Sequence[Person]) -> str:
    # A guest can choose any name, even an account's.
    names = [one.name + (" (bot)" if one.bot else " (guest)" * one.guest) for one in people]
    return listed(names) or "Someone"


def _length(time: int) -> str:
    size, unit = (
        (DAY, "day")
        if time >= 2 * DAY
        else (HOUR, "hour")
        if time >= 2 * HOUR
        else (MINUTE, "minute")
    )
    number = max(1, round(time / size))
    return f"{number} {unit}{'s' * (number != 1)}"


def notice_mail(letter: Letter, name: str, origin: str, unsubscribe: str) -> str:
    lines = [f"{text}:\n{origin}/matches/{match_id}" for text, match_id, _ in letter.lines]
    lines += [f"There are {letter.more} more:\n{origin}/"] * bool(letter.more)
    choose = f"To choose which notices you get:\n{origin}/account"
    return _mail(name, *lines, choose, f"To stop all notices by mail:\n{unsubscribe}")


def confirm_mail(name: str, site: str, link: str) -> str:
    return _mail(
        name,
        f"To confirm this address for {site}, open this link within a day:\n{link}",
        "You will then be mailed when it is your turn, and can reset a forgotten password.",
        "If you did not ask for this, do nothing. The address will not be used.",
    )


def reset_mail(name: str, site: str, link: str) -> str:
    return _mail(
        name,
        f"To choose a new password for {site}, open this link within an hour:\n{link}",
        f"It works once. The name that you log in with is: {name}",
        "If you did not ask for this, do nothing. Your password stays as it is.",
    )


def _mail(name: str, *paragraphs: str) -> str:
    return "\n\n".join([f"Hello {name},", *paragraphs]) + "\n"
