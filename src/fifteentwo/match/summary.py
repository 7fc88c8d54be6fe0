"""The little that is stored with each move, so that a list of matches need replay none of them."""

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from .match import Match


class Summary(TypedDict):
    game: int
    scores: tuple[int, ...]
    waiting: list[int]


_SUMMARY = TypeAdapter(Summary)


def write_summary(match: Match) -> str:
    summary = Summary(game=match.number, scores=match.scores, waiting=match.waiting)
    return _SUMMARY.dump_json(summary).decode()


def read_summary(text: str) -> Summary:
    return _SUMMARY.validate_json(text)
