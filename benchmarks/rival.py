"""How Rival does against an opponent once it has studied them, beside Master on the same cards.

What Rival learns from a few games depends on which games they were. So each seed is a new Rival,
and the interval is taken over all of them.
"""

import argparse
from dataclasses import replace

from fifteentwo.engine.arena.contest import play_contest
from fifteentwo.engine.arena.games import Contest, Totals
from fifteentwo.engine.arena.results import margin, summarise


def pooled(contest: Contest, seeds: int) -> Totals:
    totals = Totals()
    for more in range(seeds):
        totals.add(play_contest(replace(contest, seed=contest.seed + more)))
    return totals


def report(name: str, totals: Totals) -> None:
    results = summarise(totals)
    print(
        f"{name} wins {results.win_rate:.1%} ± {100 * results.win_rate_margin:.1f} "
        f"of {results.games:,} games"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("opponent", nargs="?", default="medium", help="as the arena names it")
    parser.add_argument("--study", type=int, default=50, help="the games that each Rival studies")
    parser.add_argument("--games", type=int, default=1000, help="the games that it then plays")
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--seed", type=int, default=1226, help="the first of them")
    parser.add_argument("--alone", action="store_true", help="leave Master out")
    given = parser.parse_args()

    contest = Contest(("rival", given.opponent), given.games, given.seed, study=given.study)
    rival = pooled(contest, given.seeds)
    report("Rival", rival)
    if given.alone:
        return
    master = pooled(replace(contest, names=("master", given.opponent), study=None), given.seeds)
    report("Master", master)
    gains = [(a > 0) - (b > 0) for a, b in zip(rival.leads, master.leads, strict=True)]
    print(f"Rival gains {100 * sum(gains) / len(gains):+.1f} ± {100 * margin(gains):.1f} points")


if __name__ == "__main__":
    main()
