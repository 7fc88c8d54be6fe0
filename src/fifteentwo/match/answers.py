"""A player's answer to a prompt, and how it becomes an action in the log and a move in the game."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from fifteentwo.refusals import Refusal
from fifteentwo.rules import Card, Count, Discard, Move, Muggins, Play
from fifteentwo.rules.cards import codes

from . import log
from .terms import PromptType


class Answer(NamedTuple):
    """The id of a prompt, and the one other field that its type takes."""

    prompt: int
    entropy: str | None = None
    cards: list[str] | None = None
    """In order of rank, so that the same discard sent twice is seen to be the same."""
    card: str | None = None
    points: int | None = None


_FIELD_FOR: dict[PromptType, str] = {
    "cut": "entropy",
    "discard": "cards",
    "play": "card",
    "count": "points",
    "muggins": "points",
}


def to_action(
    asked: PromptType, seat: int, answer: Answer, timed_out: Literal[True] | None = None
) -> log.AnswerAction:
    match asked, *answer:
        case "play", int(prompt), None, None, str(card), None:
            return log.PlayAction(seat, prompt, card, timed_out)
        case "discard", int(prompt), None, list(cards), None, None:
            return log.DiscardAction(seat, prompt, cards, timed_out)
        case "cut", int(prompt), str(entropy), None, None, None:
            return log.CutAction(seat, prompt, entropy, timed_out)
        case "count", int(prompt), None, None, None, int(points):
            return log.CountAction(seat, prompt, points, timed_out)
        case "muggins", int(prompt), None, None, None, int(points):
            return log.MugginsAction(seat, prompt, points, timed_out)
    raise Refusal("wrong_field", prompt=asked, field=_FIELD_FOR[asked])


def to_move(action: log.GameAction) -> Move:
    match action:
        case log.PlayAction():
            return Play(action.seat, Card(action.card))
        case log.DiscardAction():
            return Discard(action.seat, [Card(code) for code in action.cards])
        case log.CountAction():
            return Count(action.seat, action.points)
        case log.MugginsAction():
            return Muggins(action.seat, action.points)


def to_answer(prompt: int, move: Move) -> Answer:
    match move:
        case Play():
            return Answer(prompt, card=move.card.code)
        case Discard():
            return Answer(prompt, cards=codes(sorted(move.cards)))
        case Count() | Muggins():
            return Answer(prompt, points=move.points)


def was_given(seat: int, answer: Answer, actions: Iterable[log.LogAction]) -> bool:
    """Whether that seat has itself given this very answer, in one of these actions."""
    for action in actions:
        if isinstance(action, log.AnswerAction) and action.prompt == answer.prompt:
            try:
                return action == to_action(action.type, seat, answer)
            except Refusal:
                return False
    return False
