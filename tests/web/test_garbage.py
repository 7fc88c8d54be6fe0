"""The site's own schedule for collecting garbage must still collect it."""

import subprocess
import sys

# The schedule changes the whole interpreter, so it is tried in a process of its own.
PROGRAM = """
import asyncio, sys, weakref
from fifteentwo.site.background import Background
from fifteentwo.web.server import garbage

class Cycle:
    def __init__(self):
        self.itself = self

async def main():
    garbage.LOOK_SECONDS = 0
    garbage.collect_regularly(Background())
    first = weakref.ref(Cycle())
    start = peak = sys.getallocatedblocks()
    for _ in range(3 * start // 1000):
        for _ in range(1000):
            Cycle()
        peak = max(peak, sys.getallocatedblocks())
        await asyncio.sleep(0)
    print(first() is None, peak / start)

asyncio.run(main())
"""


def test_cycles_are_collected_before_memory_has_grown_by_half():
    collected, growth = subprocess.check_output([sys.executable, "-c", PROGRAM], text=True).split()
    assert collected == "True"
    assert float(growth) < 1.5
