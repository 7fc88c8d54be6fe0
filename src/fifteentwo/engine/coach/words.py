"""Figures, cards and scores as players say them."""

from collections.abc import Sequence

from fifteentwo.rules import Item

_SMALL = (
    *("nothing", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    *("nineteen", "twenty"),
)
_RANKS = {1: "ace", 11: "jack", 12: "queen", 13: "king"}
_KINDS = {"fifteen": "fifteen", "thirty_one": "thirty-one", "flush": "a flush", "nobs": "nobs"}


def number(points: int) -> str:
    """A number from 0 to 29 in words."""
    return _SMALL[points] if points <= 20 else f"twenty-{_SMALL[points - 20]}"


def percent(chance: float) -> str:
    """A chance as a percentage. Only what is impossible or certain is called 0% or 100%."""
    if 1e-6 < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 - 1e-6 else f"{chance:.0%}"


def rank_name(rank: int) -> str:
    return _RANKS.get(rank, str(rank))


def a_rank(rank: int) -> str:
    return f"{'an' if rank in (1, 8) else 'a'} {rank_name(rank)}"


def item_name(item: Item) -> str:
    size = len(item.cards)
    if item.kind == "pair":
        return "a pair" if size == 2 else f"{number(size)} of a kind"
    return f"a run of {number(size)}" if item.kind == "run" else _KINDS[item.kind]


def listed(parts: Sequence[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def all_but_over(win: float) -> str | None:
    """Words for a game that is nearly decided, or None if it is still open."""
    if 0.03 < win < 0.97:
        return None
    return f"the game is all but {'won' if win > 0.5 else 'lost'}"
