"""Running the readers of outcomes, which is how anything follows from the end of a match."""

from fifteentwo.storage.database.database import Database
from fifteentwo.storage.queries import outcomes


async def catch_up(database: Database, reader: str, handle: outcomes.Handler) -> None:
    """Have a reader take every outcome that it has not had. Any process may do this at any time."""
    while await database.read(outcomes.any_unread, reader):
        await database.write(outcomes.take, reader, handle)
