"""What can go wrong with the database."""


class StorageError(Exception):
    """The database cannot be used as given. The message is one line for the operator."""


class UnavailableError(StorageError):
    """The database is down, full or too slow. A write may or may not have happened."""


class DamagedError(UnavailableError):
    """Some of the database cannot be read, and will not be until its operator acts."""


def cause(error: BaseException) -> str:
    """The driver's own first line. Later lines can quote rows, and rows hold hidden cards."""
    text = str(getattr(error, "orig", None) or error).strip()
    return text.splitlines()[0] if text else type(error).__name__
