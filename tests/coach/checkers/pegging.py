"""The rules of the play, written out plainly for ranks from 1 to 13."""

from functools import cache
from typing import NamedTuple


@cache
def count(pile):
    return sum(min(rank, 10) for rank in pile)


@cache
def pegs(pile):
    """What the last card of a pile makes, with the points of each."""
    made = {}
    if count(pile) in (15, 31):
        made["fifteen" if count(pile) == 15 else "thirty_one"] = 2
    for size in range(2, len(pile) + 1):
        top = sorted(pile[-size:])
        if top[0] == top[-1]:
            made["pair"] = size * (size - 1)
        elif size >= 3 and top == list(range(top[0], top[0] + size)):
            made["run"] = size
    return made


def points(pile):
    return sum(pegs(pile).values())


def fits(pile, rank):
    return count(pile) + min(rank, 10) <= 31


class Turn(NamedTuple):
    mine: bool
    rank: int
    made: dict
    """What the card pegs, without any go."""
    counts_ended: int
    on_mine: int
    """The rank of the card under it on this count, if that card is mine."""


class Line(NamedTuple):
    chance: float
    turns: list
    closers: list
    """The places in `turns` of the cards that end a count."""
    my_pegs: int
    their_pegs: int


def replay(view, cards, chance):
    """Peg a line of (mine, rank) from the view's position. It must be legal and complete."""
    pile, hand = tuple(card.rank for card in view.pile), [card.rank for card in view.hand]
    needs = [view.rules.target - view.scores[seat] for seat in (1 - view.seat, view.seat)]
    turns, closers, pegged, they_lack = [], [], [0, 0], 0
    for place, (mine, rank) in enumerate(cards):
        assert pegged[0] < needs[0] and pegged[1] < needs[1], "a card after the game was won"
        previous = turns[-1] if turns else None
        if previous and not fits(pile, rank):
            assert not any(fits(pile, own) for own in hand), "I said go with a card that fits"
            they_lack = max(they_lack, 31 - count(pile))
            pegged[previous.mine] += count(pile) < 31
            assert pegged[previous.mine] < needs[previous.mine], "a card after the winning go"
            closers.append(place - 1)
            pile = ()
        if mine:
            hand.remove(rank)
            if pile and previous and previous.mine:
                they_lack = max(they_lack, 31 - count(pile))
        else:
            assert min(rank, 10) > they_lack, "they said go with a card that fits"
            if pile and not previous.mine:
                assert not any(fits(pile, own) for own in hand), "I missed my turn"
        under = previous.rank if previous and previous.mine and pile else 0
        pile += (rank,)
        turns.append(Turn(mine, rank, pegs(pile), len(closers), under))
        pegged[mine] += points(pile)
    if count(pile) == 31:
        closers.append(len(turns) - 1)
    elif pegged[mine] < needs[mine]:
        pegged[mine] += 1
        closers.append(len(turns) - 1)
    assert pegged[mine] >= needs[mine] or len(view.plays) + len(cards) == 8, "the line stops short"
    return Line(chance, turns, closers, pegged[True], pegged[False])


def chance_of(lines, happens):
    return sum(line.chance for line in lines if happens(line))
