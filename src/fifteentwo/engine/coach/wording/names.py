"""What the two choices of an explanation are called."""

from collections.abc import Callable
from typing import TypeVar

from fifteentwo.rules import Card, Cards

from ..findings import Average, CribCards, Ending, Explanation, Pegs, Skunk, Source, Versus
from ..words import percents, rank_name

Face = Callable[[Card], str]
T = TypeVar("T")


class Names:
    def __init__(self, told: Explanation, face: Face) -> None:
        self.told, self._face = told, face
        self.discarding = len(told.cards.better) == 2
        self.better, self.worse = map(self._choice, told.cards)
        self.kept = Versus(*map(self.cards, told.kept))

    def found(self, kind: type[T]) -> list[T]:
        return [finding for finding in self.told.findings if isinstance(finding, kind)]

    def cards(self, cards: Cards) -> str:
        faces = [self._face(card) for card in cards]
        return ("-" if "".join(faces).isalnum() else " ").join(faces)

    def _choice(self, cards: Cards) -> str:
        if self.discarding:
            return f"throwing {self.cards(cards)}"
        return f"the {rank_name(cards[0].rank)}"

    def compared(self, event: str, chances: Versus[float], again: bool = False) -> str:
        """How often something happens after each choice. `again` leaves their names out."""
        first, second = percents(chances)
        if again:
            return f"{event} {first} of the time, against {second}"
        better, worse = f"after {self.better}", f"after {self.worse}"
        if self._by_keep:
            better, worse = (f"keeping {cards}" for cards in self.kept)
        elif self.discarding:
            better, worse = self.better, self.worse
        return f"{better}, {event} {first} of the time, against {second} {worse}"

    @property
    def _by_keep(self) -> bool:
        """Whether discards are named by the cards kept, as the crib is no part of the reason."""
        crib = [each for each in self.found(Source) if each.part == "crib"]
        return self.discarding and not any([crib, self.found(CribCards), self.found(Average)])

    @property
    def better_hand(self) -> str:
        """Its cards are not listed again straight after both hands have been."""
        listed = self._by_keep and any(map(self.found, (Ending, Skunk, Pegs)))
        return "the first hand" if listed else self.kept.better

    @property
    def named_already(self) -> bool:
        """Whether the sentence on how the game ends has set the two choices side by side."""
        return bool(self.found(Ending))
