"""Every decision of one of the other games, graded in points."""

from collections.abc import Sequence

from fifteentwo.rules import Count, Discard, Game, Muggins, Play, Record, replay
from fifteentwo.rules.events import Pegged
from fifteentwo.rules.records import Step

from ...steps import Steps
from ..answers import LossTally
from ..counts import count_reason, right_answer, settled
from ..grades import GRADES, POINT_STEPS, grade, has_choice, is_fault
from .answers import PointsDecision, PointsReview, PointsSeat, PointsVerdict
from .choices import PointsChoices

COSTLIEST = 3
NOTE = (
    "Choices are measured in points, averaged over simulated deals, because winning chances are "
    "not known for this game until its last deal. So luck and skill are not told apart."
)


def review_in_points(record: Record) -> Steps[PointsReview]:
    steps = list(replay(record))
    # Once a player has left, the moves in their seat are the CPU's.
    until = {departure.seat: departure.step for departure in record.departures}
    decisions: list[PointsDecision] = []
    for number, step in enumerate(steps):
        yield
        seat = getattr(step.action, "seat", None)
        if seat is not None and number < until.get(seat, len(steps)) and (verdict := _judge(step)):
            deal, timed_out = step.before.deal, step.timed_out
            decisions.append(
                {"step": number, "deal": deal, "seat": seat, "timed_out": timed_out, **verdict}
            )
    return {
        "measure": "points",
        "note": NOTE,
        "variant": record.rules.variant,
        "winner": record.winner,
        "scores": list(record.scores),
        "ending": record.ending,
        "seats": [_seat(decisions, seat) for seat in range(record.rules.form.seats)],
        "decisions": decisions,
    }


def _judge(step: Step) -> PointsVerdict | None:
    match move := step.action:
        case Discard() | Play() if has_choice(view := step.before.view(move.seat)):
            return PointsChoices(view).verdict(
                [move.card] if isinstance(move, Play) else move.cards
            )
        case Count() | Muggins():
            return _judge_count(step.before, move, step.timed_out)
    return None


def _judge_count(game: Game, move: Count | Muggins, timed_out: bool) -> PointsVerdict | None:
    if (right := right_answer(game, move)) is None:
        return None

    def net(points: int) -> int:
        pegs = (event for event in settled(game, move, points)[1] if isinstance(event, Pegged))
        ours = game.rules.form.together
        return sum(peg.points if ours(peg.seat, move.seat) else -peg.points for peg in pegs)

    loss = max(net(right) - net(move.points), 0)
    return {
        "measure": "points",
        "kind": "count" if isinstance(move, Count) else "muggins",
        "chosen": move.points,
        "best": right,
        "loss": loss,
        "grade": grade(loss, POINT_STEPS) if loss or move.points == right else "equal",
        "reason": count_reason(game, move, right, timed_out),
        "options": [],
    }


def _seat(decisions: Sequence[PointsDecision], seat: int) -> PointsSeat:
    own = {
        at: one for at, one in enumerate(decisions) if one["seat"] == seat and not one["timed_out"]
    }

    def losses(*kinds: str) -> LossTally:
        made = [one for one in own.values() if one["kind"] in kinds]
        lost = sum(one["loss"] for one in made if is_fault(one["grade"]))
        return {"decisions": len(made), "loss": round(lost, 2)}

    faults = [at for at, one in own.items() if is_fault(one["grade"])]
    faults.sort(key=lambda at: (-GRADES.index(own[at]["grade"]), -own[at]["loss"]))
    return {
        "costliest": faults[:COSTLIEST],
        "discard": losses("discard"),
        "play": losses("play"),
        "count": losses("count", "muggins"),
    }
