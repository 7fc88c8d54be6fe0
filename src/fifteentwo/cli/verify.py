"""`fifteentwo verify`."""

from fifteentwo import rules
from fifteentwo.rules.errors import quote

from .options import RecordFile
from .output import say


def verify(file: RecordFile) -> None:
    """Check that a game was dealt fairly, and that every move was legal."""
    record = rules.load_record(file)
    rules.verify(record)
    moves = sum(len(deal.moves) for deal in record.deals)
    shuffled = len(record.deals[record.first_deal == "set" :])
    dealt = "1 deal follows" if shuffled == 1 else f"{shuffled} deals follow"
    moved = "1 move is" if moves == 1 else f"{moves} moves are"
    say(f"Verified: {dealt} from the secret and {moved} legal.")
    if shuffled < len(record.deals):
        say("The first deal was taken from another game, and could not be checked.")
    say("Compare these with what you saw before the game:")
    say(f"  commitment  {record.commitment}")
    for player, cut, score in zip(record.players, record.cuts, record.scores, strict=True):
        say(f"  {quote(player.name)} (scored {score}) cut with {quote(cut, 1024)}")
