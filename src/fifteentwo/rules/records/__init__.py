"""The record of a finished game: what it holds, how it is checked, and its file."""

from .document import RecordDocument, format_record, record_document
from .reading import load_record, parse_record
from .record import Ending, Record, RecordedDeal, RecordedMove, RecordedPlayer, Step, replay, verify

__all__ = [
    "Ending",
    "Record",
    "RecordDocument",
    "RecordedDeal",
    "RecordedMove",
    "RecordedPlayer",
    "Step",
    "format_record",
    "load_record",
    "parse_record",
    "record_document",
    "replay",
    "verify",
]
