"""A record as JSON, laid out for people to read. docs/api.md describes the format."""

import json
import re
from dataclasses import asdict, dataclass
from typing import Final, Literal

from ..actions import Count, Discard, Play
from ..cards import codes
from ..house import Counting
from .record import Ending, Record, RecordedDeal, RecordedMove

FORMAT: Final = "fifteentwo-record"
VERSION = 1
TIMED_OUT = " (timed out)"


@dataclass
class DocumentSettings:
    target: int
    counting: Counting
    crib_flush: int


@dataclass
class DocumentPlayer:
    name: str
    cpu: str | None
    version: int | None


@dataclass
class DocumentResult:
    winner: int | None
    scores: list[int]
    ending: Ending


@dataclass
class DocumentDeal:
    dealer: int
    hands: list[str]
    starter: str | None
    moves: list[str]
    scores: list[int]


@dataclass
class RecordDocument:
    """A game's record, field for field as in its file. Lists of players' things are by seat."""

    format: Literal["fifteentwo-record"]
    version: int
    match: str
    game: int
    finished: str
    settings: DocumentSettings
    players: list[DocumentPlayer]
    result: DocumentResult
    commitment: str
    secret: str
    cuts: list[str]
    deals: list[DocumentDeal]


def record_document(record: Record) -> RecordDocument:
    """The record in the shape of its file. `dataclasses.asdict` makes that plain JSON data."""
    return RecordDocument(
        format=FORMAT,
        version=VERSION,
        match=record.match,
        game=record.game,
        finished=record.finished,
        settings=DocumentSettings(**asdict(record.rules)),
        players=[DocumentPlayer(*player) for player in record.players],
        result=DocumentResult(record.winner, list(record.scores), record.ending),
        commitment=record.commitment,
        secret=record.secret,
        cuts=list(record.cuts),
        deals=[_deal(deal) for deal in record.deals],
    )


def format_record(record: Record) -> str:
    """The text of a record's file."""
    text = json.dumps(asdict(record_document(record)), indent=2, ensure_ascii=False)
    # A pair of scores is easier to read on one line than on four.
    return re.sub(r"\[\n +(\d+),\n +(\d+)\n +\]", r"[\1, \2]", text) + "\n"


def _deal(deal: RecordedDeal) -> DocumentDeal:
    return DocumentDeal(
        dealer=deal.dealer,
        hands=[" ".join(codes(hand)) for hand in deal.hands],
        starter=deal.starter.code if deal.starter else None,
        moves=[_move(move) for move in deal.moves],
        scores=list(deal.scores),
    )


def _move(recorded: RecordedMove) -> str:
    move = recorded.move
    if isinstance(move, Discard):
        text = f"discards {' '.join(codes(move.cards))}"
    elif isinstance(move, Play):
        text = f"plays {move.card}"
    else:
        text = f"{'counts' if isinstance(move, Count) else 'calls'} {move.points}"
    return f"{move.seat} {text}{TIMED_OUT * recorded.timed_out}"
