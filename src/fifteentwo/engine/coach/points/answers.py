"""The shapes of the coach's answers in points. Only these have a `measure`."""

from typing import Literal

from typing_extensions import TypedDict

from fifteentwo.rules.records import Ending
from fifteentwo.rules.variants import VariantName

from ..answers import Grade, LossTally


class PointsWorth(TypedDict):
    """`points` is the average in the player's side's favour by the end of the deal.

    `win` is null unless the game is all but sure to end in this deal.
    """

    points: float
    win: float | None


class PointsOption(PointsWorth):
    """`loss` is in points. When the game may end in this deal, `grade` goes by who would win."""

    cards: list[str]
    loss: float
    grade: Grade


class PointsHint(PointsWorth):
    measure: Literal["points"]
    cards: list[str]
    reason: str


class PointsVerdict(TypedDict):
    """The grade of a decision. For a count or a call, `chosen` and `best` are points."""

    measure: Literal["points"]
    kind: Literal["discard", "play", "count", "muggins"]
    chosen: list[str] | int
    best: list[str] | int
    loss: float
    grade: Grade
    reason: str
    options: list[PointsOption]


class PointsDecision(PointsVerdict):
    step: int
    deal: int
    seat: int
    timed_out: bool


class PointsSeat(TypedDict):
    """`costliest` are places in `decisions`. The tallies' losses are in points."""

    costliest: list[int]
    discard: LossTally
    play: LossTally
    count: LossTally


class PointsReview(TypedDict):
    measure: Literal["points"]
    note: str
    variant: VariantName
    winner: int | None
    scores: list[int]
    ending: Ending
    seats: list[PointsSeat]
    decisions: list[PointsDecision]
