"""What the two departures from the usual way of doing things are worth, by taking each away."""

import sys

from .trials import Contender, Workload, compare

_WITHOUT = "import fifteentwo.cli, fifteentwo.web.app as app; {}; fifteentwo.cli.main()"


def without(name: str, via: str, change: str) -> Contender:
    return Contender(f"without {name}", via, [sys.executable, "-c", _WITHOUT.format(change)])


if __name__ == "__main__":
    as_it_is = Contender("as it is", "http")
    no_shortcut = without("shortcut.py", "http", "app.Shortcut = lambda inner: inner")
    no_garbage = without("garbage.py", "http", "app.collect_regularly = lambda _: None")
    print("200 games, flat out")
    compare([as_it_is, no_shortcut], Workload("sqlite", 200, pause=0, seconds=6), rounds=3)
    print("2,000 games, a move every 4 s")
    workload = Workload("sqlite", 2000, pause=4, seconds=20)
    compare([as_it_is, no_shortcut, no_garbage], workload, rounds=1)
