"""From a contest's games to its figures."""

from collections.abc import Sequence
from math import ceil, sqrt
from statistics import NormalDist, fmean
from typing import NamedTuple

from .games import Totals

_Z = NormalDist().inv_cdf(0.975)


class Timing(NamedTuple):
    """In milliseconds, over the moves that offered a choice."""

    decisions: int
    mean_ms: float
    p99_ms: float
    max_ms: float
    game_ms: float
    """It includes the time that Rival takes to learn."""


class Results(NamedTuple):
    """For the first entrant. A margin is half of a 95% interval."""

    games: int
    wins: int
    win_rate: float
    win_rate_margin: float
    points: float
    """The average lead at the end of a game."""
    points_margin: float | None
    timing: tuple[Timing, Timing]
    game_points: float
    """The average a game: 2 for a win, 3 for a skunk, and minus the same for a loss."""
    game_points_margin: float | None


def summarise(totals: Totals) -> Results:
    games, won = len(totals.leads), [int(lead > 0) for lead in totals.leads]
    first, second = (_timing(totals.seconds[at], totals.studying[at], games) for at in (0, 1))
    return Results(
        games=games,
        wins=sum(won),
        win_rate=fmean(won),
        # Two made-up wins and two losses keep the margin above 0 when one side won every game.
        win_rate_margin=margin([1, 1, 0, 0, *won]),
        points=fmean(totals.leads),
        points_margin=margin(totals.leads) if games > 2 else None,
        timing=(first, second),
        game_points=fmean(totals.game_points),
        game_points_margin=margin(totals.game_points) if games > 2 else None,
    )


def margin(values: Sequence[int]) -> float:
    """Half of a 95% interval. Two games with the same cards count as one sample, not two."""
    mean = fmean(values)
    pairs = [values[at : at + 2] for at in range(0, len(values), 2)]
    squares = sum((sum(pair) - mean * len(pair)) ** 2 for pair in pairs)
    return _Z * sqrt(squares * len(pairs) / (len(pairs) - 1)) / len(values)


def _timing(seconds: Sequence[float], studying: float, games: int) -> Timing:
    times = sorted(1000 * taken for taken in seconds)
    slow = times[ceil(0.99 * len(times)) - 1]
    return Timing(len(times), fmean(times), slow, times[-1], (sum(times) + 1000 * studying) / games)
