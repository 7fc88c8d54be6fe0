"""The rules of cribbage, with no input, output, clock or randomness of their own."""

from . import events
from .actions import Action, Count, Deal, Discard, Move, Muggins, Play
from .cards import DECK, Card, Cards
from .errors import CardError, CribbageError, IllegalMoveError, RecordError
from .game import Game
from .house import Rules
from .notation import parse_cards, read_cards
from .records import Record, format_record, load_record, parse_record, replay, verify
from .scoring import HandScore, Item, PlayScore, score_hand, score_play
from .view import View

__all__ = [
    "DECK",
    "Action",
    "Card",
    "CardError",
    "Cards",
    "Count",
    "CribbageError",
    "Deal",
    "Discard",
    "Game",
    "HandScore",
    "IllegalMoveError",
    "Item",
    "Move",
    "Muggins",
    "Play",
    "PlayScore",
    "Record",
    "RecordError",
    "Rules",
    "View",
    "events",
    "format_record",
    "load_record",
    "parse_cards",
    "parse_record",
    "read_cards",
    "replay",
    "score_hand",
    "score_play",
    "verify",
]
