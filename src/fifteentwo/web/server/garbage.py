"""Looking for garbage only when memory grows, since each search pauses every player.

Moves and streams leave no cycles, so counting references frees all that they use. Python's own
schedule would still search each new state of each match, and now and then every match at once.
docs/architecture.md has what this saves, as benchmarks/side_doors.py measures it.
"""

import gc
import sys

from fifteentwo.site.background import Background

LOOK_SECONDS = 1
GROWTH = 1.4
"""A search is made once memory has grown by this factor."""


def collect_regularly(background: Background) -> None:
    least = sys.getallocatedblocks()

    async def look() -> None:
        nonlocal least
        blocks = sys.getallocatedblocks()
        least = min(least, blocks)
        if blocks > least * GROWTH:
            gc.collect()
            least = sys.getallocatedblocks()

    if least:  # With another allocator it is 0, and Python's schedule stays.
        gc.disable()
        gc.freeze()  # The code just loaded is never garbage.
        background.every(LOOK_SECONDS, look)
