"""When the coach may advise a player in the middle of a game."""

from fifteentwo.refusals import Refusal
from fifteentwo.rules import Cards, View

from . import log
from .answers import Answer, cards_chosen, to_action, to_move
from .draft import Draft
from .match import Match


def view_to_advise(match: Match, seat: int) -> tuple[int, View]:
    """The seat's open prompt, and what it can see. Only the CPU may be played with help."""
    if seat in match.left or match.settings.local or not match.solo:
        raise Refusal("no_hints")
    prompt = match.prompts[seat]
    if not (match.game and prompt and match.phase in ("discard", "play")):
        raise Refusal("no_hint_now")
    return prompt, match.game.view(seat)


def ask_first(draft: Draft, seat: int, answer: Answer) -> tuple[View, Cards]:
    """The move that is to be checked, which is not made. Its game is marked as assisted."""
    match = draft.match
    prompt, view = view_to_advise(match, seat)
    if answer.prompt != prompt:
        raise Refusal("prompt_closed")
    action = to_action(match.asking, seat, answer)
    assert match.game and isinstance(action, log.DiscardAction | log.PlayAction)
    match.game.apply(to_move(action))  # An illegal move is refused as it would be if it were made.
    if match.game_number not in match.assisted_in:
        draft.add(log.AssistAction())
    return view, cards_chosen(action)
