"""What a choice changes: one way for the game to end, the deals to come, or a skunk."""

from typing import NamedTuple

from fifteentwo.rules import View

from ...analysis import DiscardOption, Endings, PlayOption
from ...core.from_view import needs_of
from ...core.jit import Array
from ...objectives import SKUNKED_NEEDING
from ..findings import AnotherDeal, Ending, Finding, Needs, Pegs, Skunk, Versus, Way
from .credit import Side

Option = DiscardOption | PlayOption

MOST = 0.5
"""The part of a difference for which findings must account before they are given as its reason."""
CHIEF = 1 / 3
"""The part that the largest cause must have, to be named after an ending that accounts for most."""
IN_SIGHT = 21
"""Points to go at which a reason says who needs what, even if this deal will not end the game."""
POSSIBLE = 0.05
"""The chance of the game ending in this deal at which a reason says so from further out."""
EXPECTED = 0.75
"""Another deal that is likelier than this goes without saying."""
NEGLIGIBLE = 0.005
CLEAR = 0.02
WORTH_SAYING = 0.05
"""In points: less than this would be shown as 0.0."""
OVERSTATED = 2
"""A change in pegging out that is this many times the difference is mostly made up in the show."""
_SIDES: dict[bool, Side] = {True: "mine", False: "theirs"}


class Stakes(NamedTuple):
    findings: list[Finding]
    points_decide: bool
    """Whether a point more or less matters about equally wherever it falls."""
    unexplained: bool = False
    race: bool = False
    """Whether it is only a matter of who pegs out first."""

    @property
    def endings(self) -> list[Ending]:
        return [finding for finding in self.findings if isinstance(finding, Ending)]

    @property
    def wordy(self) -> bool:
        """Whether it takes more words than who needs what."""
        return not all(isinstance(finding, Needs) for finding in self.findings)

    @property
    def side(self) -> Side:
        """Whose pegging bears on it. In a race, each player's pegging bears on the other's."""
        mine = {each.mine for each in self.findings if isinstance(each, Ending)}
        mine |= {not each.mine for each in self.findings if isinstance(each, Skunk)}
        return "both" if self.race or self.points_decide or len(mine) != 1 else _SIDES[mine.pop()]


def needs(view: View, *options: Option) -> list[Finding]:
    """Who needs what, if the finish is near."""
    may_end = any(option.endings.another_deal <= 1 - POSSIBLE for option in options)
    near = may_end or min(needs_of(view)) <= IN_SIGHT
    return [_needs(view)] if near else []


def _needs(view: View) -> Needs:
    return Needs(*needs_of(view), count_first=not view.is_dealer)


def skunk(view: View, pair: Versus[Option]) -> Skunk:
    """Whichever chance of a skunk the better choice improves more."""
    better, worse = pair
    need, their_need = needs_of(view)
    if better.skunk - worse.skunk > worse.skunked - better.skunked:
        return Skunk(True, their_need - SKUNKED_NEEDING + 1, Versus(better.skunk, worse.skunk))
    return Skunk(False, need - SKUNKED_NEEDING + 1, Versus(better.skunked, worse.skunked))


def skunk_stakes(view: View, pair: Versus[Option]) -> Stakes:
    goes_on = min(option.endings.another_deal for option in pair) >= MOST
    return Stakes([*needs(view, *pair), skunk(view, pair)], goes_on)


def stakes(view: View, pair: Versus[Option]) -> Stakes:
    """What accounts for most of the difference in value."""
    better, worse = pair
    gap = better.win - worse.win
    if gap < MOST * (better.value - worse.value):
        return skunk_stakes(view, pair)
    said = needs(view, *pair)
    shares = _shares(better.endings, worse.endings, view.is_dealer)
    if gap - sum(shares.values()) >= MOST * gap:
        chance = better.endings.another_deal
        return Stakes([*said, AnotherDeal(chance)] if chance <= EXPECTED else said, True)
    endings: list[Ending] = []
    for mine, way in sorted(shares, key=lambda key: -shares[key]):
        ending = _ending(pair, mine, way, gap)
        if shares[mine, way] > 0 and _change(ending) > 0:
            endings = [*(other for other in endings if other.mine != mine), ending]
        if sum(map(_change, endings)) >= MOST * gap:
            return Stakes([_needs(view), *endings], False, race=_is_race(pair, endings))
    return Stakes(said, False, unexplained=True)


def _is_race(pair: Versus[Option], endings: list[Ending]) -> bool:
    """Whether what one player gains in pegging out, the other mostly loses in the same way."""
    if any(each.ways != ("peg_out",) for each in endings):
        return False
    changes = [
        _change(
            Ending(mine, ("peg_out",), Versus(*(_chance(o.endings, mine, "peg_out") for o in pair)))
        )
        for mine in (True, False)
    ]
    return min(changes) >= MOST * max(changes)


def pegs(view: View, at_stake: Stakes, totals: Versus[Array]) -> list[Finding]:
    """The pegging total of the side at stake that the choice changes most, if it changes enough."""
    mine = at_stake.side == "mine"
    # An ending already gives the chance of pegging out, beside which fewer pegs are no matter.
    if any(ending.ways == ("peg_out",) for ending in at_stake.endings):
        return []
    need = needs_of(view)[not mine]
    better, worse = (1 - chances.cumsum()[:need] for chances in totals)
    gaps = better - worse if mine else worse - better
    at = int(gaps.argmax())
    found = Pegs(mine, at + 1, Versus(float(better[at]), float(worse[at])))
    telling = gaps[at] >= max([CLEAR, *map(_change, at_stake.endings)])
    return [found] if telling and found.points < need else []


def _shares(better: Endings, worse: Endings, dealer: bool) -> dict[tuple[bool, Way], float]:
    """The winning chance that is due to each player's ways of going out. Later deals have the rest.

    The game can end in the play, then at the pone's count, then at the dealer's. At each stage, an
    ending is worth only what it changes: pegging out gains nothing for a hand that would have
    counted out anyway.
    """
    mine: tuple[bool, Way] = (True, "count_out")
    theirs: tuple[bool, Way] = (False, "count_out")
    stages: list[list[tuple[bool, Way]]] = [[(True, "peg_out"), (False, "peg_out")]]
    stages += [[theirs], [mine]] if dealer else [[mine], [theirs]]
    pair, shares, reach = (better, worse), {}, 1.0
    left = [1.0, 1.0]
    wins = [each.peg_out + each.count_out + each.another_deal * each.win_later for each in pair]
    for stage in stages:
        # Each chance is taken among the games that get this far.
        ends = {key: _ratios([_chance(each, *key) for each in pair], left, 0) for key in stage}
        for at, each in enumerate(pair):
            left[at] -= sum(_chance(each, *key) for key in stage)
            wins[at] -= sum(_chance(each, *key) for key in stage if key[0])
        otherwise = sum(_ratios(wins, left, 0.5)) / 2
        for key, (first, second) in ends.items():
            shares[key] = reach * (first - second) * (key[0] - otherwise)
        reach *= 1 - sum(map(sum, ends.values())) / 2
    return shares


def _ratios(parts: list[float], wholes: list[float], default: float) -> list[float]:
    """Each part of its whole. A choice that never gets this far is taken to be like the other."""
    known = [part / whole for part, whole in zip(parts, wholes, strict=True) if whole > 1e-4]
    return known if len(known) == 2 else (known or [default]) * 2


def _chance(endings: Endings, mine: bool, way: Way) -> float:
    if way == "peg_out":
        return endings.peg_out if mine else endings.they_peg_out
    return endings.count_out if mine else endings.they_count_out


def _ending(pair: Versus[Option], mine: bool, way: Way, gap: float) -> Ending:
    def by(*ways: Way) -> Ending:
        chances = [sum(_chance(option.endings, mine, way) for way in ways) for option in pair]
        return Ending(mine, ways, Versus(*chances))

    pegging, counting, either = by("peg_out"), by("count_out"), by("peg_out", "count_out")
    if way == "peg_out":
        made_up = _change(pegging) > OVERSTATED * gap and MOST * gap <= _change(either)
        return either if made_up and _change(either) < _change(pegging) else pegging
    # Counting out is given together with pegging out, since more of one means less of the other.
    return either if max(pegging.chances) >= NEGLIGIBLE else counting


def _change(ending: Ending) -> float:
    """How much the better choice improves this ending for me."""
    better, worse = ending.chances
    return better - worse if ending.mine else worse - better
