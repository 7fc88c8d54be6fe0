"""What Rival knows of one player: a model fitted to their finished games, and what it shows."""

from typing_extensions import TypedDict


class Noticed(TypedDict):
    """A habit in which the player plainly differs from Hard."""

    habit: str
    chances: int
    """How often the player could have done it, and could also have done otherwise."""
    taken: int
    expected: int
    """How many of those same chances Hard would have taken."""
    text: str
