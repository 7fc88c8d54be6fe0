"""Why the site will not do something. Each message is written for the player."""


class Refusal(Exception):
    pass


class NotLoggedIn(Refusal):
    pass


class Forbidden(Refusal):
    pass


class NotFound(Refusal):
    pass


class Conflict(Refusal):
    """Too late, too early, or already taken."""


class Invalid(Refusal):
    pass


class TooMany(Refusal):
    def __init__(self, message: str, retry_seconds: int | None = None) -> None:
        super().__init__(message)
        self.retry_seconds = retry_seconds


class Busy(Refusal):
    """The engine cannot take this on now. Asking again later will do."""
