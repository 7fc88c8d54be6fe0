"""Words for the score, the end of the game, and the size of a difference."""

from typing import assert_never

from .. import findings as found
from ..words import percent, sentence
from .discards import exchange
from .names import Names

_WAYS: dict[tuple[found.Way, ...], str] = {("peg_out",): "peg out", ("count_out",): "count out"}


def clause(finding: found.AboutStakes, names: Names) -> str:
    match finding:
        case found.Needs():
            return _needs(finding)
        case found.Ending(mine, ways, chances):
            event = f"{'you' if mine else 'they'} {_WAYS.get(ways, 'peg or count out')}"
            return names.compared(event, chances, again=finding != names.found(found.Ending)[0])
        case found.AnotherDeal(chance):
            return f"the choice matters most if there is another deal ({percent(chance)} likely)"
        case found.Skunk(mine, short, chances):
            line = f"{'they' if mine else 'you'} need {short} to get past the skunk line"
            odds = names.compared("you skunk them" if mine else "you are skunked", chances)
            return f"{line}. {sentence(odds).removesuffix('.')}"
        case found.Pegs(mine, points, chances):
            more = "" if names.discarding else " from here"
            amount = f"{points} or more" if points > 1 else "something"
            event = f"{'you' if mine else 'they'} peg {amount}{more}"
            return names.compared(event, chances, again=names.named_already)
        case found.Position((mine, theirs), cost, defends):
            first, second = ["holding them back", "pushing on"][:: 1 if defends else -1]
            price = f"{names.better} costs {cost:.1f} points on average, but "
            price = "" if names.discarding else price
            return f"{price}at {mine} to their {theirs}, {first} is worth more than {second}"
        case found.Figures():
            return _figures(finding, names)
        case found.Close():
            return _close(names)
        case found.AgainstSolver():
            sound = f"{names.worse} is right against perfect pegging"
            return f"{sound}, but against people {names.better} does better"
        case found.AllAlike(win):
            choice = "throw" if names.discarding else "card"
            return f"there is little to choose: any {choice} wins about {percent(win)} of games"
        case found.Decided(won):
            whichever = "whatever you throw" if names.discarding else "whichever card you play"
            alone = names.told.cards.better == names.told.cards.worse
            state = f"the game is all but {'won' if won else 'lost'}"
            return f"{state} {whichever if alone else 'either way'}"
        case _:
            assert_never(finding)


def _needs(needs: found.Needs) -> str:
    if needs.mine == needs.theirs:
        return (
            f"you each need {needs.mine}, and {'you' if needs.count_first else 'they'} count first"
        )
    if needs.count_first:
        return f"you need {needs.mine} and count first; they need {needs.theirs}"
    return f"you need {needs.mine}; they need {needs.theirs} and count first"


def _figures(figures: found.Figures, names: Names) -> str:
    if figures.game_points:
        first, second = (f"{points:+z.2f}" for points in figures.game_points)
        return f"{names.better} averages {first} game points, against {second} for {names.worse}"
    first, second = (percent(win, digits=1) for win in figures.wins)
    return f"{names.better} wins {first} of games, against {second} for {names.worse}"


def _close(names: Names) -> str:
    if names.found(found.Decided):
        return ""
    if names.found(found.Skunk):
        return f"{names.better} and {names.worse} win about equally often"
    if not names.discarding:
        return f"there is little to choose between {names.worse} and {names.better}"
    averages = names.found(found.Average)
    return f"about as good as {names.better}{f', which {exchange(averages)}' if averages else ''}"
