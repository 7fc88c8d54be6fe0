"""Looking for garbage only when memory grows, since each search pauses every player.

Moves and streams leave no cycles, so counting references frees all that they use. Python's own
schedule would still search each new state of each match, and now and then every match at once.
docs/architecture.md has what this saves, as benchmarks/side_doors.py measures it.
"""

import gc
import sys

from fifteentwo.site.background import Background

LOOK_SECONDS = 0.25
SUDDEN_GROWTH = 5000
"""If memory grows by this many blocks between two looks, the newest objects are searched."""
LASTING_GROWTH = 1.4
"""Once it has grown by this factor, every object is."""


class _Collector:
    def __init__(self) -> None:
        self._at_last_look = self._when_clean = sys.getallocatedblocks()

    async def look(self) -> None:
        blocks = sys.getallocatedblocks()
        if blocks > self._when_clean * LASTING_GROWTH:
            gc.unfreeze()
            gc.collect()
            blocks = self._when_clean = sys.getallocatedblocks()
        elif blocks > self._at_last_look + SUDDEN_GROWTH:
            gc.collect()
            blocks = sys.getallocatedblocks()
        # Searches pass over frozen objects, so the next will cover only what is made from now on.
        gc.freeze()
        self._at_last_look, self._when_clean = blocks, min(blocks, self._when_clean)


def collect_regularly(background: Background) -> None:
    if sys.getallocatedblocks():  # With another allocator it is 0, and Python's schedule stays.
        gc.disable()
        gc.freeze()
        background.every(LOOK_SECONDS, _Collector().look)
