"""What happens when a turn, or an offer of a match, runs out."""

from . import log
from .deadlines import GRACE, runs_out_at
from .draft import Draft
from .match import TIME_OUTS_TO_FORFEIT
from .times import SECOND

TIME_OUTS_TO_DESERT = 2
MOST_EXTENSIONS = 200


def keep_time(draft: Draft, started_at: int = 0, trouble_until: int = 0) -> None:
    """Do whatever is overdue.

    A turn that was cut short by trouble with the database gets more time. One that was cut
    short by the site's being down, until `started_at`, runs out but counts against nobody.
    """
    match, due = draft.match, runs_out_at(draft.match)
    if due is None or due > draft.now:
        return
    late = match.people_waiting
    grace = min((match.settings.turn_seconds or 0) * SECOND, GRACE)
    if match.status == "open":
        draft.add(log.StopAction(None, "expired"))
    elif grace and draft.now < trouble_until + grace and match.extensions < MOST_EXTENSIONS:
        draft.add(log.ExtendAction(trouble_until + grace))
    elif match.deadline is None or match.awaits_first_cuts:
        _give_up_on(draft, late)
    else:
        excused = due < max(started_at, trouble_until) + grace
        for seat in late:
            draft.add(log.TimeOutAction(seat, excused))
        if min(match.time_outs) >= TIME_OUTS_TO_DESERT:
            _give_up_on(draft, [0, 1])
        elif max(match.time_outs) >= TIME_OUTS_TO_FORFEIT:
            _give_up_on(draft, [match.time_outs.index(max(match.time_outs))])
        else:
            # The clock never plays above Medium, so that letting it run out buys no help.
            level = "easy" if match.settings.cpu == "easy" else "medium"
            for seat in late:
                draft.move_for(seat, level, timed_out=True)


def _give_up_on(draft: Draft, seats: list[int]) -> None:
    # Someone who never moved may never have known of the match, so they cannot lose it.
    no_shows = [seat for seat in seats if not draft.match.has_moved[seat]]
    if no_shows and not draft.match.cpu:
        draft.add(log.CallOffAction(no_shows))
    elif len(seats) == 1:
        draft.add(log.StopAction(1 - seats[0], "forfeited"))
    else:
        draft.add(log.StopAction(None, "deserted"))
