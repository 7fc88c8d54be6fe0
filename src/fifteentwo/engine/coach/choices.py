"""Weighing a discard or a play from one seat's view: hints, and grades after the event."""

from collections.abc import Callable, Sequence
from functools import cached_property

from fifteentwo.rules import Card, Cards, CribbageError, View
from fifteentwo.rules.cards import codes, faces

from ..analysis import DiscardOption, PlayOption, discard_options, opponent_range, play_options
from .answers import Hint, ReviewOption, Verdict
from .discard_reasons import DiscardReasons
from .grades import grade, graded, loss_from
from .play_reasons import PlayReasons


class Choices:
    """Everything that a seat could do now, best first."""

    def __init__(self, view: View) -> None:
        self.view = view
        self._discards: Sequence[DiscardOption] = ()
        self._plays: Sequence[PlayOption] = ()
        if view.phase == "discard":
            self._discards = discard_options(view)
        else:
            self._plays = play_options(view)
        self.cards: list[Cards] = [option.discard for option in self._discards]
        self.cards += [(option.card,) for option in self._plays]
        self.wins = [option.win for option in self._discards or self._plays]

    @cached_property
    def reason(self) -> Callable[[int], str]:
        if self._discards:
            return DiscardReasons(self.view, self._discards, lambda card: card.face).reason
        return PlayReasons(self.view, self._plays, opponent_range(self.view)).reason

    def place_of(self, cards: Sequence[Card]) -> int:
        for place, choice in enumerate(self.cards):
            if sorted(choice) == sorted(cards):
                return place
        raise CribbageError(f"{faces(cards) or 'nothing'} is not one of the choices here")

    def option(self, place: int) -> ReviewOption:
        loss = loss_from(self.wins[0], self.wins[place])
        cards = codes(self.cards[place])
        return {"cards": cards, "win": self.wins[place], "loss": loss, "grade": grade(loss)}

    def verdict(self, place: int) -> Verdict:
        worth = graded(self.wins[0], self.wins[place])
        return {
            "kind": "discard" if self._discards else "play",
            "chosen": codes(self.cards[place]),
            "best": codes(self.cards[0 if worth["loss"] else place]),
            **worth,
            "reason": self.reason(place),
        }


def hint(view: View) -> Hint:
    """The best discard or card for this seat, and why."""
    choices = Choices(view)
    return {"cards": codes(choices.cards[0]), "win": choices.wins[0], "reason": choices.reason(0)}


def judge(view: View, cards: Sequence[Card]) -> Verdict:
    """Grade the two cards laid away, or the one played, on what the seat knew before the move."""
    choices = Choices(view)
    return choices.verdict(choices.place_of(cards))
