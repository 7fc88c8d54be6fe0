"""`fifteentwo verify`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from fifteentwo import rules
from fifteentwo.rules.errors import quote


def verify(file: Annotated[Path, Argument(help="A game record.")]) -> None:
    """Replay a record, and check its moves and its fair deal."""
    record = rules.load_record(file)
    rules.verify(record)
    moves = sum(len(deal.moves) for deal in record.deals)
    print(
        f"Verified: {len(record.deals)} deals follow from the secret and {moves} moves are legal."
    )
    print("Compare these with what you saw before the game:")
    print(f"  commitment  {record.commitment}")
    for player, cut, score in zip(record.players, record.cuts, record.scores, strict=True):
        print(f"  {quote(player.name)} (scored {score}) cut with {quote(cut, 1024)}")
