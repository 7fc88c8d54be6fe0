"""The site's own schedule for collecting garbage must still collect it."""

import subprocess
import sys

import pytest

# The schedule changes the whole interpreter, so it is tried in a process of its own.
PROGRAM = """
import asyncio, sys, weakref
from fifteentwo.site.background import Background
from fifteentwo.web.server import garbage

class Cycle:
    def __init__(self):
        self.itself = self

async def main(growth):
    garbage.LOOK_SECONDS = 0
    garbage.collect_regularly(Background())
    first = weakref.ref(Cycle())
    start = peak = sys.getallocatedblocks()
    for _ in range(3 * start // growth):
        for _ in range(growth):
            Cycle()
        peak = max(peak, sys.getallocatedblocks())
        await asyncio.sleep(0)
    print(first() is None, peak / start)

asyncio.run(main(int(sys.argv[1])))
"""


@pytest.mark.parametrize("cycles_between_looks", [500, 10_000])
def test_cycles_are_collected_whether_they_trickle_in_or_flood(cycles_between_looks):
    command = [sys.executable, "-c", PROGRAM, str(cycles_between_looks)]
    collected, growth = subprocess.check_output(command, text=True).split()
    assert collected == "True"
    assert float(growth) < 1.5
