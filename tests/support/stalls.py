"""A forked site whose turn clocks do not depend on how busy the machine is."""

from fifteentwo.site.live import Timekeeper


def overlook_stalls():
    Timekeeper._note_trouble = lambda _: None
