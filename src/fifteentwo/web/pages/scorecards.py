"""A competition, rearranged for its pages: each entrant's games, and the bracket in pieces."""

from typing import NamedTuple

from fifteentwo.clubs.standings import game_points, skunk_margin
from fifteentwo.site.clubs import BracketRound, CompetitionView, PairingView

ROUNDS_ON_A_PAGE = 5


class CardRow(NamedTuple):
    round: int
    pairing: PairingView
    opponent: str | None
    points: int | None
    """None until it has been played."""
    spread: int


def scorecards(view: CompetitionView) -> dict[str, list[CardRow]]:
    cards: dict[str, list[CardRow]] = {entrant["id"]: [] for entrant in view["entrants"]}
    skunk = skunk_margin(view["plan"].target)
    for number, each in enumerate(view["rounds"], 1):
        for pairing in each["pairings"]:
            scores = pairing["scores"]
            for side, entrant in enumerate(filter(None, pairing["entrants"])):
                spread = scores[side] - scores[1 - side] if scores else 0
                points = game_points(pairing["winner"] == entrant, spread, skunk)
                row = CardRow(
                    number,
                    pairing,
                    pairing["entrants"][1 - side],
                    points if scores else None,
                    spread,
                )
                cards[entrant].append(row)
    return cards


def bracket_blocks(rounds: list[BracketRound]) -> list[list[BracketRound]]:
    """Trees of up to 32 entrants, each of which fits a page. Their winners meet in later ones."""
    blocks = []
    for first in range(0, len(rounds), ROUNDS_ON_A_PAGE):
        some = rounds[first : first + ROUNDS_ON_A_PAGE]
        trees = len(some[-1]["slots"])
        for tree in range(trees):
            sizes = [len(each["slots"]) // trees for each in some]
            blocks.append(
                [
                    BracketRound(
                        name=each["name"], slots=each["slots"][tree * size : (tree + 1) * size]
                    )
                    for each, size in zip(some, sizes, strict=True)
                ]
            )
    return blocks
