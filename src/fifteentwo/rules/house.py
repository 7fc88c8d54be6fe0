"""The rules on which households differ."""

from dataclasses import dataclass
from typing import Literal

from .errors import CribbageError, quote

Counting = Literal["auto", "manual", "muggins"]

CHOICES = {"target": (121, 61), "counting": ("auto", "manual", "muggins"), "crib_flush": (5, 4)}


@dataclass(frozen=True, slots=True)
class Rules:
    """House rules. The defaults are the standard game."""

    target: int = 121
    counting: Counting = "auto"
    crib_flush: int = 5
    """How many cards a flush in the crib needs."""

    def __post_init__(self) -> None:
        for name, choices in CHOICES.items():
            value = getattr(self, name)
            if value not in choices or type(value) is not type(choices[0]):
                allowed = " or ".join(map(str, choices))
                raise CribbageError(f"{name} must be {allowed}, not {quote(value)}")

    def skunk(self, losing_score: int) -> int:
        """0, 1 for a skunk, or 2 for a double skunk, which a game to 61 does not have."""
        if self.target == 121 and losing_score <= 60:
            return 2
        return int(losing_score < self.target - 30)


STANDARD = Rules()
