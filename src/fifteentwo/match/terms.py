"""The small types that a match's log, events and views have in common."""

from typing import Literal, Protocol

Status = Literal["open", "playing", "finished", "abandoned"]
MatchEnding = Literal["played", "resigned", "forfeited", "cancelled", "expired", "deserted"]
PromptType = Literal["cut", "discard", "play", "count", "muggins"]
LevelName = Literal["easy", "medium", "hard", "master", "rival"]


class Person(Protocol):
    """What a match needs to know of someone who sits at it."""

    @property
    def id(self) -> str: ...

    @property
    def name(self) -> str: ...

    @property
    def guest(self) -> bool: ...

    @property
    def gone(self) -> bool:
        """Whether they can no longer come to the table, having been deleted or banned."""


People = tuple[Person | None, Person | None]
"""By seat. A seat that is empty, or is the CPU's, has None."""
