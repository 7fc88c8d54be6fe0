"""A player's totals for one game, from which the site draws their progress."""

from collections.abc import Sequence

from fifteentwo.rules import Deal
from fifteentwo.rules.events import Counted, Pegged
from fifteentwo.rules.records import Step

from .answers import Decision, LossTally, PointsTally, ReviewTally
from .grades import without_noise


def tally(steps: Sequence[Step], decisions: Sequence[Decision], seat: int) -> ReviewTally:
    """Moves that the clock made are left out, since the player did not choose them."""
    own = [each for each in decisions if each["seat"] == seat and not each["timed_out"]]

    def losses(*kinds: str) -> LossTally:
        lost = [decision["loss"] for decision in own if decision["kind"] in kinds]
        return {"decisions": len(lost), "loss": without_noise(sum(lost))}

    return {
        "discard": losses("discard"),
        "play": losses("play"),
        "count": losses("count", "muggins"),
        "dealer": _points(steps, seat, dealer=seat),
        "pone": _points(steps, seat, dealer=1 - seat),
    }


def _points(steps: Sequence[Step], seat: int, dealer: int) -> PointsTally:
    """What `seat` scored in the deals that `dealer` dealt.

    A deal counts only once its crib is counted, since one cut short would drag the averages down.
    """
    total = PointsTally(deals=0, pegging=0, hand=0, crib=0)
    pegging = hand = 0
    for step in steps:
        if isinstance(step.action, Deal):
            pegging = hand = 0
        for event in step.events:
            if isinstance(event, Pegged) and event.reason in ("heels", "play", "go", "last_card"):
                pegging += event.points if event.seat == seat else 0
            elif isinstance(event, Counted) and not event.crib and event.seat == seat:
                hand = event.score.total
            elif isinstance(event, Counted) and event.crib and event.seat == dealer:
                total["deals"] += 1
                total["pegging"] += pegging
                total["hand"] += hand
                total["crib"] += event.score.total if seat == dealer else 0
    return total
