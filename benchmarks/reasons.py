"""Reasons to be read against their positions, as a table. Every other one is from an endgame.

Each is for a choice that the coach faults, or for the best choice where some other is a fault.
"""

import argparse
import csv
import sys
from random import Random

from fifteentwo.engine.coach.choices import Choices
from fifteentwo.engine.coach.grades import is_fault
from fifteentwo.rules.cards import faces
from tests.support.positions import position

COLUMNS = ["number", "score", "objective", "hand", "played", "count", "starter", "discards"]
COLUMNS += ["choice", "grade", "figures", "reason"]


def row(rng: Random, number: int) -> list[object]:
    phase, endgame = ("play", "discard")[number // 2 % 2], number % 2 == 1
    faults: list[int] = []
    while not faults:
        game, seat = position(rng, phase, endgame)
        view = game.view(seat)
        choices = Choices(view, "skunks" if number % 10 == 0 else "win")
        places = range(len(choices.options))
        faults = [place for place in places if is_fault(choices.option(place)["grade"])]
    # People seldom make the worst of 15 discards, so a fault is one of the five smallest.
    place = rng.choice([0, *rng.choices(faults[:5], k=2)])
    mine, theirs = (f"{view.scores[s]}{'*' * (s == view.dealer)}" for s in (seat, 1 - seat))
    compared = map(choices.place_of, choices.explainer.explain(place).cards)
    figures = [f"{faces(choices.cards[at])} {choices.wins[at]:.1%}" for at in compared]
    return [
        *(number, f"{mine}-{theirs}", choices.objective, faces(view.hand)),
        " ".join(card.face if by == seat else f"({card.face})" for by, card in view.plays),
        *(view.count, view.starter.face if view.starter else "", faces(view.discards)),
        *(faces(choices.cards[place]), choices.option(place)["grade"], ", ".join(figures)),
        choices.reason(place)["reason"],
    ]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--reasons", type=int, default=100)
    given = parser.parse_args()
    chance, table = Random(given.seed), csv.writer(sys.stdout, "excel-tab", lineterminator="\n")
    table.writerow(COLUMNS)
    table.writerows(row(chance, number) for number in range(1, given.reasons + 1))
