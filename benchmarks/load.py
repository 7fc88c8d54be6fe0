"""Speed under load: whole games through the public API, with both players' streams open.

It starts a site of its own on loopback, and for PostgreSQL a database server too. Machines are
noisy, so `--against COMMIT` runs that commit's site and this one in turn, and compares them.
"""

import argparse
import tempfile
from pathlib import Path

from tests.support.first_release import export, using

from .trials import Contender, Workload, compare


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=["sqlite", "postgres"], default="sqlite")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--pause", type=float, default=0, help="seconds between a game's moves")
    parser.add_argument("--seconds", type=float, default=10, help="for each trial")
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("--engine", type=int, default=0, help="Master games to run flat out too")
    parser.add_argument("--via", nargs="+", choices=["http", "stream", "browser"], default=["http"])
    parser.add_argument("--against", metavar="COMMIT")
    parser.add_argument("--then-via", nargs="+", default=["http"], help="for that commit")
    options = parser.parse_args()
    workload = Workload(*(getattr(options, name) for name in Workload._fields))
    with tempfile.TemporaryDirectory() as folder:
        contenders = [Contender(f"now, by {via}", via) for via in options.via]
        if commit := options.against:
            then = using(export(Path(folder), commit))
            earlier = [Contender(f"{commit}, by {via}", via, env=then) for via in options.then_via]
            contenders = earlier + contenders
        compare(contenders, workload, options.rounds)


if __name__ == "__main__":
    main()
