"""The little that is stored with each move, so that a list of matches need replay none of them."""

from typing import TypedDict

import msgspec

from .match import Match


class Summary(TypedDict):
    game: int
    scores: tuple[int, ...]
    waiting: list[int]


def write_summary(match: Match) -> str:
    summary: Summary = {"game": match.game_number, "scores": match.scores, "waiting": match.waiting}
    return msgspec.json.encode(summary).decode()


def read_summary(text: str) -> Summary:
    return msgspec.json.decode(text, type=Summary)
