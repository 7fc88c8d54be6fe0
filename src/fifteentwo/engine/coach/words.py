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


def percent(chance: float, digits: int = 0) -> str:
    """A chance as a percentage. The coach only estimates, so it never says 0% or 100%."""
    least = 10.0**-digits
    if 100 * chance < least / 2 + 1e-9:
        return f"under {least:g}%"
    return (
        f"over {100 - least:g}%"
        if 100 * chance > 100 - least / 2 - 1e-9
        else f"{chance:.{digits}%}"
    )


def percents(chances: tuple[float, float]) -> tuple[str, str]:
    """Two chances, with a decimal place if whole numbers would hide how they differ."""
    first, second = chances
    digits = int(abs(first - second) < 0.02)
    return percent(first, digits), percent(second, digits)


def rank_name(rank: int) -> str:
    return _RANKS.get(rank, str(rank))


def a_rank(rank: int) -> str:
    return f"{'an' if rank in (1, 8) else 'a'} {rank_name(rank)}"


def any_of(ranks: Sequence[int]) -> str:
    """As in "a 5 or a ten-card"."""
    tens = {10, 11, 12, 13} <= set(ranks)
    names = [a_rank(rank) for rank in ranks if rank < 10 or not tens]
    return listed(names + ["a ten-card"] * tens, "or")


def item_name(item: Item) -> str:
    size = len(item.cards)
    if item.kind == "pair":
        return "a pair" if size == 2 else f"{number(size)} of a kind"
    return f"a run of {number(size)}" if item.kind == "run" else _KINDS[item.kind]


def listed(parts: Sequence[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."
