"""Collecting garbage by the clock, since each collection pauses every player.

Python collects when objects have grown in number. A busy site replaces them without growing, so
young ones would pile up for seconds and then take long to look through. docs/architecture.md has
what this saves, as benchmarks/side_doors.py measures it.
"""

import gc
from functools import partial

from fifteentwo.site.background import Background

SECONDS_BY_GENERATION = (0.25, 1.5, 300)


def collect_regularly(background: Background) -> None:
    gc.freeze()  # The code just loaded is never garbage.
    gc.set_threshold(20_000, 20, 10_000)
    for generation, seconds in enumerate(SECONDS_BY_GENERATION):
        background.every(seconds, partial(_collect, generation))


async def _collect(generation: int) -> None:
    gc.collect(generation)
