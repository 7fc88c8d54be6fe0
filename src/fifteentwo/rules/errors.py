"""What the rules raise. Nothing has changed when one of these is raised."""


class CribbageError(ValueError):
    """Input that cribbage has no place for. The message names the cause."""


class CardError(CribbageError):
    """Text that is not a card, or cards that no pack could deal."""


class IllegalMoveError(CribbageError):
    """A readable move that the rules do not allow now."""


class RecordError(CribbageError):
    """A game record that cannot be read, or that does not check out."""


def quote(text: object, limit: int = 40) -> str:
    """Someone's input, made short for a one-line message. What cannot be seen is escaped."""
    shown = str(text)
    cut = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in shown[:limit])
    return f"“{cut}{'…' if len(shown) > limit else ''}”"
