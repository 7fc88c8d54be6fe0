"""When a turn runs out, an offer expires, or the site must look at a match for another reason."""

from fifteentwo.engine.levels import LEVELS

from .events import CountedEvent
from .match import CPU_SEAT, Match, Told
from .times import DAY, MINUTE, SECOND

SHOW_ALLOWANCE = 8 * SECOND
"""Added to the next turn for each hand or crib just counted, as time to read it."""
GRACE = MINUTE
"""Everyone has this long to move after an outage, or a whole turn if that is shorter."""
IDLE_LIFE = 30 * DAY
"""How long two people may leave a match that has no clock."""
ENGINE_RETRY = 3 * SECOND
"""When any process may take over a CPU turn, in case the one that owed it has died."""


def turn_deadline(before: Match, after: Match, told: Told, now: int) -> int | None:
    """When the turn clock will run out, now that a match has gone from `before` to `after`."""
    seconds, waiting = after.settings.turn_seconds, after.people_waiting
    if seconds is None or not waiting:
        return None
    if after.prompts[waiting[0]] == before.prompts[waiting[0]]:
        return after.deadline
    counted = sum([isinstance(event, CountedEvent) for event, _ in told])
    return now + seconds * SECOND + counted * SHOW_ALLOWANCE


def awaits_engine(match: Match) -> bool:
    """Whether the CPU owes a move that has to be worked out in the engine's own process."""
    if not (match.cpu and match.prompts[CPU_SEAT]):
        return False
    return LEVELS[match.cpu].compiled and match.phase in ("discard", "play")


def due_at(match: Match) -> int | None:
    """When some process must next look at the match, if nobody moves first."""
    return match.changed_at + ENGINE_RETRY if awaits_engine(match) else runs_out_at(match)


def runs_out_at(match: Match) -> int | None:
    """When waiting for a person ends: the turn's deadline, or the expiry of an idle match."""
    if match.status == "open":
        settings = match.settings
        life = 7 * DAY if settings.private else 30 * MINUTE if settings.fast else 3 * DAY
        return match.changed_at + life
    if match.status == "playing" and not match.cpu and match.settings.turn_seconds is None:
        return match.changed_at + IDLE_LIFE
    return match.deadline
