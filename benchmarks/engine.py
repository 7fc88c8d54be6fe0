"""The engine's speed and memory, through the arena on one core."""

import resource
import time

from fifteentwo.engine.analysis import warm_up
from fifteentwo.engine.arena.contest import run_contest
from fifteentwo.engine.arena.games import Contest

if __name__ == "__main__":
    warm_up()
    started = time.process_time()
    games = run_contest(Contest(("hard", "hard"), 3000), workers=1).games
    print(f"Hard against itself: {games / (time.process_time() - started):.0f} games a CPU-second")
    for level in ("master", "rival"):
        took = run_contest(Contest((level, "hard"), 500), workers=1).timing[0]
        print(f"{level}: {took.game_ms:.0f} ms a game, 99% of decisions in {took.p99_ms:.0f} ms")
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e3:.0f} MB")
