"""The coach's speed, and whether its luck and skill mean what they say."""

import argparse
import json
import resource
import subprocess
import sys
import time
from collections.abc import Sequence
from random import Random
from statistics import fmean, median, quantiles, stdev

from fifteentwo import DECK
from fifteentwo.engine.analysis import warm_up
from fifteentwo.engine.coach import analyse_discard, review_game
from tests.support.games import cpu_game

PAIRINGS = [("hard", "easy"), ("hard", "medium"), ("medium", "easy"), ("hard", "hard")]


def time_command(*arguments: str) -> str:
    walls, cpus = [], []
    for _ in range(8):
        before, started = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
        command = [sys.executable, "-m", "fifteentwo", *arguments]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        walls.append(time.perf_counter() - started)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        cpus.append(after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)
    return f"{median(cpus[1:]):.2f} s of CPU, {median(walls[1:]):.2f} s by the clock"


def time_analyser(lowest: int, highest: int, hands: int) -> str:
    rng, times = Random(1), []
    for hand in range(hands):
        cards = " ".join(card.code for card in rng.sample(DECK, 6))
        score = f"{rng.randint(lowest, highest)}-{rng.randint(lowest, highest)}"
        started = time.process_time()
        json.dumps(analyse_discard(cards, hand % 2 == 0, score))
        times.append(1000 * (time.process_time() - started))
    return f"mean {fmean(times):.0f} ms, slowest {max(times):.0f} ms"


def interval(chances: Sequence[float]) -> str:
    """The mean and its 95% interval, in points of winning chance."""
    return f"{100 * fmean(chances):+.1f} ± {196 * stdev(chances) / len(chances) ** 0.5:.1f}"


def review_games(games: int) -> None:
    times, luck = [], []
    for number, levels in enumerate(PAIRINGS):
        splits = []
        for seed in range(number * games, (number + 1) * games):
            record = cpu_game(levels, seed)
            started = time.process_time()
            splits.append(review_game(record)["seats"][0]["split"])
            times.append(time.process_time() - started)
        luck += [sum(split["luck"].values()) for split in splits]
        print(
            f"{levels[0]} against {levels[1]}, {games} games: "
            f"won {fmean(split['outcome'] for split in splits):.1%}, "
            f"lost by skill {interval([-split['skill']['own'] for split in splits])} "
            f"against {interval([split['skill']['opponent'] for split in splits])}, "
            f"luck {interval(luck[-games:])}",
            flush=True,
        )
    print(f"Luck of the first-named in all {len(luck)} games: {interval(luck)}")
    print(
        f"A review of both seats: mean {fmean(times):.2f} s, "
        f"95% within {quantiles(times, n=20)[-1]:.2f} s, slowest {max(times):.2f} s"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each pair of levels")
    games = parser.parse_args().games
    warm_up()
    print("score:", time_command("score", "5H 5C 5D JS 5S"))
    print("discard:", time_command("discard", "5H 5C 6D JS 9C KD", "--dealer"))
    print("Discard analyser, both on 100 or less:", time_analyser(0, 100, 300))
    print("Discard analyser, both over 100:", time_analyser(101, 120, 60))
    review_games(games)
