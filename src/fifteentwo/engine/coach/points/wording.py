"""A simulated option's figures, in sentences."""

from collections.abc import Sequence

from fifteentwo.rules import View
from fifteentwo.rules.cards import faces

from ...simulation.search import Option
from ..words import percent

ALL_BUT_SURE = 0.95
"""When so many simulated deals end the game, the share that are won is a true chance."""
IN_POINTS = "These are averages in points, as winning chances are not known for this game."
_WORTH_SAYING = 0.05


def reason_for(view: View, option: Option, ranked: Sequence[Option]) -> str:
    """What the option does, and how it compares with the best or, if it is that, the next best."""
    said = [_what_it_does(view, option)]
    if option.ends >= ALL_BUT_SURE:
        said.append(
            f"The game should end in this deal, and this wins {percent(option.value)} of the time."
        )
    if option is not ranked[0]:
        said.append(_compared(view, option, ranked[0], better=True))
    elif len(ranked) > 1:
        said.append(_compared(view, option, ranked[1], better=False))
    return " ".join(said)


def _what_it_does(view: View, option: Option) -> str:
    form = view.rules.form
    you = "your side pegs" if len(form.opponents(view.seat)) < form.seats - 1 else "you peg"
    they = "each of the others" if len(set(form.sides)) > 2 else "they do"
    more = f"{abs(option.pegging):.1f} {'more' if option.pegging > 0 else 'less'} than {they}"
    pegging = f"{you} {more if abs(option.pegging) >= _WORTH_SAYING else f'as much as {they}'}"
    if view.phase == "play":
        points = view.points_for(option.cards[0])
        now = f"It pegs {points}. " if points else ""
        return f"{now}From this card to the end of the play, {pegging} on average."
    ours = form.together(view.seat, view.dealer)
    whose = "your" if view.is_dealer else "your partner’s" if ours else "the dealer’s"
    return (
        f"Your hand averages {option.hand:.1f} and {whose} crib {option.crib:.1f}, and {pegging}."
    )


def _compared(view: View, option: Option, other: Option, better: bool) -> str:
    """How `other` compares with `option`, given whether it is the better of the two."""
    best, worse = (other, option) if better else (option, other)
    name, gap = _name(view, other), best.net - worse.net
    if not worse.clearly_worse:
        return f"{name} is about as good."
    if other.ends >= ALL_BUT_SURE:
        return f"{name} wins {percent(other.value)} of the time."
    if option.ends >= ALL_BUT_SURE or gap < _WORTH_SAYING:
        return f"{name} suits the score {'better' if better else 'less well'}."
    return (
        f"{name} is {gap:.1f} points {'better' if better else 'worse'}{_where(view, best, worse)}."
    )


def _where(view: View, better: Option, worse: Option) -> str:
    """The part of the deal that makes most of the difference between two discards."""
    if view.phase != "discard":
        return ""
    form = view.rules.form
    share = 1 if form.together(view.seat, view.dealer) else -1 / (len(set(form.sides)) - 1)
    gains = {
        "hand": better.hand - worse.hand,
        "crib": share * (better.crib - worse.crib),
        "play": better.pegging - worse.pegging,
    }
    return f", mostly in the {max(gains, key=lambda part: form.standing(gains[part]))}"


def _name(view: View, option: Option) -> str:
    return f"{'Laying away' if view.phase == 'discard' else 'Playing'} {faces(option.cards)}"
