"""Limits that a test can reach quickly, as the `prepare` of a forked site."""

from fifteentwo.site.live import limits, streams

UNFINISHED = 12
SPECTATORS = 3


def lower_limits():
    limits.MOST_UNFINISHED = UNFINISHED
    streams.MOST_SPECTATORS = SPECTATORS
