"""Who meets whom, with no thought of tables or results."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import combinations
from random import Random

Pair = tuple[str, str]
"""Two entrants in order of id. One that begins with `BYE` sits out."""

BYE = ""
FEW = 64
"""Among more than these, a sample of each entrant's possible opponents is weighed."""
SAMPLE = 8

# Each of these outweighs any number of the next.
_BYE_AGAIN, _REPEAT, _CHANGE, _LUCK = 10**15, 10**10, 10**6, 10**2


def pair_of(one: str, other: str | None) -> Pair:
    other = other or BYE
    return (one, other) if one < other else (other, one)


def round_robin(seated: Sequence[str], rounds: int) -> list[list[Pair]]:
    """One stays put and the rest move a seat on, so that all meet before any two meet again."""
    ring = [BYE] * (len(seated) % 2) + list(seated)
    drawn = []
    for _ in range(rounds):
        drawn.append([pair_of(ring[at], ring[-1 - at]) for at in range(len(ring) // 2)])
        ring.insert(1, ring.pop())
    return drawn


def pair_round(
    free: Sequence[str],
    met: Counter[Pair],
    sat_out: Counter[str],
    keep: Collection[Pair],
    rng: Random,
) -> list[Pair]:
    """The bye goes to one who has sat out least. Then come fewest repeats, then fewest changes."""
    players = [BYE] * (len(free) % 2) + list(free)

    def cost(pair: Pair) -> int:
        harm = sat_out[pair[1]] * _BYE_AGAIN if pair[0] == BYE else met[pair] * _REPEAT
        return harm + _CHANGE * (pair not in keep) + int(rng.random() * _LUCK)

    if len(players) <= FEW:
        return cheapest(combinations(sorted(players), 2), cost)
    here = set(players)
    order = rng.sample(players, len(players))
    # The first of these pairs everyone, so that whatever is sampled there is an answer.
    possible = {pair_of(*two) for two in zip(order[::2], order[1::2], strict=True)}
    possible |= {pair for pair in keep if here.issuperset(pair)}
    possible |= {pair_of(one, None) for one in free if BYE in here}
    for one in free:
        strangers = (two for two in rng.sample(free, 4 * SAMPLE) if not met[pair_of(one, two)])
        possible |= {
            pair_of(one, two)
            for two, _ in zip(strangers, range(SAMPLE), strict=False)
            if two != one
        }
    return cheapest(sorted(possible), cost)


def cheapest(possible: Iterable[Pair], cost: Callable[[Pair], int]) -> list[Pair]:
    """As many of these pairs as can play at once, and of all such sets the cheapest."""
    # This loads NumPy, which a site whose clubs never draw again can do without.
    import rustworkx

    costs = {pair: cost(pair) for pair in possible}
    players = sorted({one for pair in costs for one in pair})
    ceiling = max(costs.values(), default=0) + 1
    graph: rustworkx.PyGraph[str, int] = rustworkx.PyGraph()
    node = dict(zip(players, graph.add_nodes_from(players), strict=True))
    graph.add_edges_from([(node[a], node[b], ceiling - each) for (a, b), each in costs.items()])
    matched = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted(pair_of(players[a], players[b]) for a, b in matched)
