"""A player's answer to a prompt, and how it becomes an action in the log and a move in the game."""

from collections.abc import Container, Iterable
from typing import NamedTuple

from fifteentwo.refusals import Refusal
from fifteentwo.rules import Card, Cards, Count, Discard, Move, Muggins, Play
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


_ANSWERED_BY: dict[PromptType, tuple[str, type[log.AnswerAction]]] = {
    "cut": ("entropy", log.CutAction),
    "discard": ("cards", log.DiscardAction),
    "play": ("card", log.PlayAction),
    "count": ("points", log.CountAction),
    "muggins": ("points", log.MugginsAction),
}


def to_action(
    asked: PromptType, seat: int, answer: Answer, timed_out: bool = False
) -> log.AnswerAction:
    field, action = _ANSWERED_BY[asked]
    given = getattr(answer, field)
    # Exactly one field besides `prompt` must be set.
    if given is None or answer.count(None) != len(answer) - 2:
        raise Refusal("wrong_field", prompt=asked, field=field)
    return action(seat, answer.prompt, given, timed_out)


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


def cards_chosen(action: log.DiscardAction | log.PlayAction) -> Cards:
    written = action.cards if isinstance(action, log.DiscardAction) else [action.card]
    return tuple(map(Card, written))


def to_answer(prompt: int, move: Move) -> Answer:
    match move:
        case Play():
            return Answer(prompt, card=move.card.code)
        case Discard():
            return Answer(prompt, cards=codes(sorted(move.cards)))
        case Count() | Muggins():
            return Answer(prompt, points=move.points)


def was_given(seats: Container[int], answer: Answer, actions: Iterable[log.LogAction]) -> bool:
    """Whether one of those seats has itself given this very answer, in one of these actions."""
    for action in actions:
        if isinstance(action, log.AnswerAction) and action.prompt == answer.prompt:
            fields = (field for field, kind in _ANSWERED_BY.values() if isinstance(action, kind))
            given = Answer(action.prompt, **{field: getattr(action, field) for field in fields})
            return action.seat in seats and given == answer and not action.timed_out
    return False
