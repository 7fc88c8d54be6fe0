"""`fifteentwo verify`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from fifteentwo import rules
from fifteentwo.rules.errors import quote

from .output import say


def verify(file: Annotated[Path, Argument(help="A game record.")]) -> None:
    """Replay a record, and check its moves and its fair deal."""
    record = rules.load_record(file)
    rules.verify(record)
    moves = sum(len(deal.moves) for deal in record.deals)
    say(f"Verified: {len(record.deals)} deals follow from the secret and {moves} moves are legal.")
    say("Compare these with what you saw before the game:")
    say(f"  commitment  {record.commitment}")
    for player, cut, score in zip(record.players, record.cuts, record.scores, strict=True):
        say(f"  {quote(player.name)} (scored {score}) cut with {quote(cut, 1024)}")
