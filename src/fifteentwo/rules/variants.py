"""The games that can be played: who sits where, how many cards they get, and who wins."""

from dataclasses import dataclass, field
from typing import Literal

VariantName = Literal["standard", "three_hand", "partners", "five_card", "lowball"]

CRIB_SIZE = 4


@dataclass(frozen=True, slots=True)
class Variant:
    """Seats are numbered clockwise from 0."""

    name: VariantName
    title: str
    sides: tuple[int, ...] = (0, 1)
    """By seat, the side that it plays for. The seats of one side share a score."""
    dealt: int = 6
    laid_away: int = 2
    target: int = 121
    """What it is usually played to."""
    for_last: int = 0
    """What the pone of a game's first deal pegs at once."""
    one_count: bool = False
    """Whether the play ends at the first go or 31."""
    first_out_loses: bool = False

    # These follow from the rest, and are stored because every move asks for them.
    seats: int = field(init=False)
    _after: tuple[tuple[int, ...], ...] = field(init=False, repr=False)

    def __post_init__(self) -> None:
        seats = range(len(self.sides))
        after = tuple((*seats[seat + 1 :], *seats[: seat + 1]) for seat in seats)
        object.__setattr__(self, "seats", len(seats))
        object.__setattr__(self, "_after", after)

    @property
    def kept(self) -> int:
        return self.dealt - self.laid_away

    @property
    def from_pack(self) -> int:
        """How many cards of the crib come from the pack, unseen by anyone."""
        return CRIB_SIZE - self.seats * self.laid_away

    @property
    def cards_needed(self) -> int:
        """The hands, then the pack's part of the crib, then the starter."""
        return self.seats * self.dealt + self.from_pack + 1

    def left_of(self, seat: int) -> int:
        return self._after[seat][0]

    def round_from(self, seat: int) -> tuple[int, ...]:
        """Every seat clockwise, from the one on the left of `seat` round to `seat` itself."""
        return self._after[seat]

    def together(self, seat: int, other: int) -> bool:
        """Whether they are on one side. A seat is on its own side."""
        return self.sides[seat] == self.sides[other]

    def opponents(self, seat: int) -> tuple[int, ...]:
        """The seats of the other sides, clockwise from `seat`."""
        return tuple(other for other in self._after[seat] if not self.together(seat, other))

    def standing(self, points: float) -> float:
        """Points as a figure that is higher when it is better for whoever has them."""
        return -points if self.first_out_loses else points

    def best_opponent(self, seat: int, scores: tuple[int, ...]) -> int:
        """The opponent who is doing best. Of equals, it is the first to the left."""
        return max(self.opponents(seat), key=lambda other: self.standing(scores[other]))


VARIANTS: dict[VariantName, Variant] = {
    variant.name: variant
    for variant in (
        Variant("standard", "Standard"),
        Variant("three_hand", "Three-handed", sides=(0, 1, 2), dealt=5, laid_away=1),
        Variant("partners", "Partners", sides=(0, 1, 0, 1), dealt=5, laid_away=1),
        Variant("five_card", "Five-card", dealt=5, target=61, for_last=3, one_count=True),
        Variant("lowball", "Lowball", first_out_loses=True),
    )
}
