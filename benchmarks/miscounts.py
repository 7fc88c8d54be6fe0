"""How often each level miscounts in games with muggins, and what a perfect caller takes."""

from fifteentwo import Rules
from fifteentwo.rules.events import Claimed, Counted
from tests.support.games import cpu_steps

GAMES = 2000
FIRST_SEED = 2027_000


def measure(level: str) -> str:
    missed, games_with_a_miss = [], 0
    for seed in range(FIRST_SEED, FIRST_SEED + GAMES):
        steps = cpu_steps((level, "medium"), seed, Rules(counting="muggins"))
        own = [event for step in steps for event in step.events if getattr(event, "seat", 1) == 0]
        claims = [event.points for event in own if isinstance(event, Claimed)]
        counts = [event.score.total for event in own if isinstance(event, Counted)]
        short = [count - claim for count, claim in zip(counts, claims, strict=True)]
        missed += short
        games_with_a_miss += any(short)
    return (
        f"{level}: {sum(map(bool, missed)) / len(missed):.1%} of {len(missed):,} counts are short, "
        f"by {sum(missed) / GAMES:.1f} points a game; "
        f"{games_with_a_miss / GAMES:.0%} of games have a miss"
    )


if __name__ == "__main__":
    for name in ("easy", "medium"):
        print(measure(name))
