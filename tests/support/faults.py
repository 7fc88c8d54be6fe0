"""Faults to plant in a forked site, as its `prepare`."""

from fifteentwo.match.draft import Draft


def break_moves():
    Draft.answer = lambda *_: 1 / 0
