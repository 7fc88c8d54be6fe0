"""Findings: the claims of which a reason is made. They hold values, and `wording` has the words.

An `Explanation` sets a better choice against a worse one, and its findings are about that pair. A
chance is from 0 to 1. It is what the search expects, unless it is said to be of holding a card.
Ranks run from 1 for an ace to 13 for a king. Importing this does not load Numba.
"""

import re
from dataclasses import dataclass
from typing import Generic, Literal, NamedTuple, TypeVar

from fifteentwo.rules import Cards, PlayScore
from fifteentwo.rules.scoring import Kind

T_co = TypeVar("T_co", covariant=True)


class Versus(NamedTuple, Generic[T_co]):
    """The same thing for each of the two choices."""

    better: T_co
    worse: T_co


Way = Literal["peg_out", "count_out"]
Part = Literal["hand", "crib", "pegging"]
CribFeature = Literal["pair", "fifteen", "five", "makes_five", "touching", "near", "jack"]


# What is at stake


@dataclass(frozen=True)
class Needs:
    """The points that each player needs to win, and whose hand is counted first."""

    mine: int
    theirs: int
    count_first: bool


@dataclass(frozen=True)
class HandCounts:
    """What my hand will count, and how far `short` of the finish that leaves me, or 0."""

    points: int
    short: int
    dealing: bool


@dataclass(frozen=True)
class Ending:
    """The chance that one player goes out in this deal, in any of these `ways`."""

    mine: bool
    ways: tuple[Way, ...]
    chances: Versus[float]


@dataclass(frozen=True)
class AnotherDeal:
    """The choice matters mainly if there is another deal. `chance` is after the better one."""

    chance: float


@dataclass(frozen=True)
class Skunk:
    """The chance of skunking them, if `mine`, or of being skunked.

    Whoever is in danger is `short` by so many points of being safe.
    """

    mine: bool
    short: int
    chances: Versus[float]


@dataclass(frozen=True)
class Pegs:
    """The chance that one player pegs at least `points` in what is left of the play."""

    mine: bool
    points: int
    chances: Versus[float]


# Where a difference between two discards comes from


@dataclass(frozen=True)
class Source:
    """The part of the deal that makes the difference, when average points would mislead."""

    part: Part


@dataclass(frozen=True)
class Average:
    """The average points of one part. `gain` is what the better discard gains there, or loses."""

    part: Part
    points: Versus[float]
    gain: float
    my_crib: bool


@dataclass(frozen=True)
class Flush:
    """Only the better discard keeps a flush."""


@dataclass(frozen=True)
class Holds:
    """What the four cards kept are worth before the cut."""

    points: Versus[int]


@dataclass(frozen=True)
class Reaches:
    """How many of the 46 starters bring the hand to at least `points`.

    If the finish or the skunk line is at stake and in reach, that count is so many `short`.
    """

    points: int
    starters: Versus[int]
    short: int
    my_crib: bool


@dataclass(frozen=True)
class CribCards:
    """What the throw that makes the richer crib has, and the other throw lacks."""

    feature: CribFeature
    my_crib: bool


@dataclass(frozen=True)
class AnswersLead:
    """The leads on which only the better keep can peg."""

    leads: tuple[int, ...]


@dataclass(frozen=True)
class SafeLead:
    """Only the better keep has a card below 5, and it would lead this one."""

    rank: int


@dataclass(frozen=True)
class LowCards:
    """How many cards below 5 each keep has, when the goes make the difference."""

    cards: Versus[int]


@dataclass(frozen=True)
class KeepsPair:
    """Only the better keep has a pair of this rank, when pegging with it makes the difference."""

    rank: int


# Where a difference between two cards comes from


@dataclass(frozen=True)
class Scores:
    """What each card pegs as it is played, when the better one pegs more."""

    scores: Versus[PlayScore]


@dataclass(frozen=True)
class Forgoes:
    """What the worse card pegs as it is played, when that is more than the better one does."""

    score: PlayScore


@dataclass(frozen=True)
class Opens:
    """The ranks that would peg at least `points` on each card, and the chance that they hold one.

    `makes` is what those ranks would score on the worse card. `wins` is whether that is the game.
    """

    points: int
    count: int
    """The count that the worse card makes."""
    replies: Versus[tuple[int, ...]]
    held: Versus[float]
    makes: tuple[str, ...]
    wins: bool


@dataclass(frozen=True)
class SetsUp:
    """If they answer the better card with one of `replies`, then my `rank` pegs `score`.

    With no replies, it is if they cannot play. `chance` is that of the whole sequence.
    """

    replies: tuple[int, ...]
    rank: int
    score: PlayScore
    chance: float
    sure: bool
    """Whether it is known that they cannot play."""


@dataclass(frozen=True)
class ShutsOut:
    """The count that each card makes, and the chance that they hold nothing that fits."""

    counts: Versus[int]
    stuck: Versus[float]


@dataclass(frozen=True)
class TakesGo:
    """The chance that I play the last card of this count or, if `last`, of the whole play.

    `rank` is the card that is held back to do it, if there is one.
    """

    last: bool
    chances: Versus[float]
    rank: int | None


@dataclass(frozen=True)
class Keeps:
    """The chance that my `rank` pegs later, not counting a go, and what it most often makes."""

    rank: int
    chances: Versus[float]
    makes: Kind


@dataclass(frozen=True)
class Exposes:
    """The chance that they peg on my `rank` when I play it later, and what they most often make.

    `shed` is whether the better choice is to play my only card of that rank now.
    """

    rank: int
    chances: Versus[float]
    makes: Kind
    shed: bool


# The sum of it


@dataclass(frozen=True)
class Points:
    """The average net points that the better card gains over the rest of the play."""

    gain: float


@dataclass(frozen=True)
class Position:
    """The better choice gains no points on average, and is better because of the score.

    It `defends` if it holds them back, and otherwise it pushes on.
    """

    scores: tuple[int, int]
    cost: float
    defends: bool


@dataclass(frozen=True)
class Figures:
    """The chances of winning, for a difference that no other finding explains.

    `game_points` is given as well when skunks count.
    """

    wins: Versus[float]
    game_points: Versus[float] | None


# When there is no difference to explain


@dataclass(frozen=True)
class WinsNow:
    """The better card pegs the points that win the game."""

    score: PlayScore


@dataclass(frozen=True)
class Forced:
    """Only one rank can be played."""

    score: PlayScore


@dataclass(frozen=True)
class Close:
    """The two choices differ by less than the engine's own error."""


@dataclass(frozen=True)
class AgainstSolver:
    """The worse choice is as good as any against an opponent who pegs by the solved strategy."""


@dataclass(frozen=True)
class AllAlike:
    """No choice differs from the best by more than the engine's own error."""

    win: float


@dataclass(frozen=True)
class Decided:
    """The game is all but won, or all but lost, whatever is chosen."""

    won: bool


AboutStakes = (Needs | Ending | AnotherDeal | Skunk | Pegs | Position | Figures) | (
    Close | AgainstSolver | AllAlike | Decided
)
AboutDiscards = (Source | Average | Flush | Holds | Reaches | CribCards) | (
    AnswersLead | SafeLead | LowCards | KeepsPair
)
AboutCards = (
    HandCounts | Scores | Forgoes | Opens | SetsUp | ShutsOut | TakesGo | Keeps | Exposes
) | (Points | WinsNow | Forced)
Finding = AboutStakes | AboutDiscards | AboutCards


def kind_of(finding: Finding) -> str:
    """The name by which the API knows a kind of finding, such as ``sets_up``."""
    return re.sub(r"\B([A-Z])", r"_\1", type(finding).__name__).lower()


@dataclass(frozen=True)
class Explanation:
    """Why one choice is better than another. With nothing to set against it, both are the same."""

    cards: Versus[Cards]
    """The two cards laid away, or the one played."""
    kept: Versus[Cards]
    praises: bool
    """Whether the choice that was asked about is the better one."""
    findings: tuple[Finding, ...]
    """In the order in which they are best told: what is at stake, then the chief cause, then any
    lesser one."""
