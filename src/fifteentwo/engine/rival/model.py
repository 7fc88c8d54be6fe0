"""One player's habits, learned a finished game at a time, and their stored form."""

import zlib
from collections.abc import Iterable
from functools import cached_property, lru_cache

import numpy as np

from fifteentwo.rules import CribbageError, Discard, Move, Play, Record, View, replay

from ..core.counting import ranks_of
from ..core.from_view import indices, my_turn, needs_of, plays_of
from ..core.hands import COPIES, FIRST_KEEP, FIRST_TOSS, KEEPS, TOSSES
from ..core.jit import Array, new_struct
from ..core.tables import shipped_tables
from ..search.features import MEASURES, WEIGHTS
from ..search.learning import learn_card
from ..search.pictures import GENERAL, Picture
from ..search.work import scratch, set_picture
from .noticed import HABITS, count_habits

VERSION = 1
"""Raised whenever the stored form changes, or what a weight means."""
MOST_BYTES = 200_000

# The engine's own habits count as this many deals in each role.
_KEEP_PRIOR, _TOSS_PRIOR = 2000, 150
_WAYS = np.array([1, 4, 6, 4, 1])[COPIES].prod(axis=1)
_MOST_SQUARES, _MOST_SEEN = 1000, 60_000

_STORED = np.dtype(
    [
        ("version", "<u4"),
        ("games", "<u4"),
        # By habit: the chances that they had, how many they took, and how many the engine would.
        ("habits", "<f8", (len(HABITS), 3)),
        # By role: how often each keep and toss has been seen.
        ("keeps", "<u2", (2, KEEPS)),
        ("tosses", "<u2", (2, TOSSES)),
        ("weights", "<f2", (WEIGHTS,)),
        # Each weight's sum of squared slopes, which slows its learning as evidence gathers.
        ("squares", "<f2", (WEIGHTS,)),
    ]
)

Choice = tuple[View, Move]
"""What a player could see, and what they did."""


class Model:
    """It never changes: studying a game gives a new one."""

    def __init__(self, stored: bytes | None = None) -> None:
        """An empty model, or the one whose `to_bytes` is `stored`."""
        if stored is None:
            self._fields = new_struct(_STORED)
            self._fields["version"] = VERSION
            self._fields["weights"][:MEASURES] = GENERAL.weights
        else:
            self._fields = _unpack(stored)

    @property
    def games(self) -> int:
        """How many it has studied."""
        return int(self._fields["games"])

    @property
    def habits(self) -> Array:
        habits: Array = self._fields["habits"]
        return habits

    def to_bytes(self) -> bytes:
        return zlib.compress(self._fields.tobytes(), 1)

    @cached_property
    def picture(self) -> Picture:
        if not self.games:
            return GENERAL
        tables, fields = shipped_tables(), self._fields
        keeps = tables["keeps"] * _WAYS[FIRST_KEEP:]
        tosses = tables["tosses"] * _WAYS[FIRST_TOSS : FIRST_TOSS + TOSSES]
        return Picture(
            fields["weights"].astype(np.float32),
            keep_odds=_odds(fields["keeps"], keeps, _KEEP_PRIOR),
            toss_odds=_odds(fields["tosses"], tosses, _TOSS_PRIOR),
        )

    def after_record(self, record: Record, seat: int) -> "Model":
        """The model once it has studied that seat. The clock's moves are not the player's."""
        steps = [step for step in replay(record) if not step.timed_out]
        moves = [(s.before, s.action) for s in steps if isinstance(s.action, Discard | Play)]
        return self.after_game((game.view(seat), move) for game, move in moves if move.seat == seat)

    def after_game(self, choices: Iterable[Choice]) -> "Model":
        """The model once it has studied one player's discards and plays in a finished game."""
        model, tables = Model(), shipped_tables()
        fields = model._fields = self._fields.copy()
        weights, squares = (fields[name].astype(np.float32) for name in ("weights", "squares"))
        work = scratch()
        set_picture(work, Picture(weights))
        for view, move in choices:
            role = int(view.is_dealer)
            if isinstance(move, Discard):
                keep = tuple(card for card in view.hand if card not in move.cards)
                _count(fields["keeps"][role], ranks_of(indices(keep)) - FIRST_KEEP)
                _count(fields["tosses"][role], ranks_of(indices(tuple(move.cards))) - FIRST_TOSS)
            elif isinstance(move, Play) and len({card.rank for card in view.legal}) > 1:
                hand, need = ranks_of(indices(view.hand)), needs_of(view)[0]
                at = my_turn(tables, plays_of(view), role, hand)
                learn_card(tables, work, squares, at, hand, need, move.card.rank - 1)
            else:
                continue
            count_habits(fields["habits"], view, move)
        # With the squares capped, learning never stops, and follows a player who changes.
        fields["weights"], fields["squares"] = work["weights"], np.minimum(squares, _MOST_SQUARES)
        fields["games"] += 1
        return model


@lru_cache(maxsize=16)
def picture_from(stored: bytes) -> Picture:
    """A model is unpacked once for a whole game, and not for each move."""
    return Model(stored).picture


def _count(seen: Array, place: int) -> None:
    seen[place] += 1
    if seen[place] >= _MOST_SEEN:
        seen //= 2


def _odds(seen: Array, usual: Array, prior: int) -> Array:
    """In proportion to their chance of each hand over the engine's."""
    odds: Array = 1 + seen / (prior * usual / usual.sum(axis=1, keepdims=True))
    return odds


def _unpack(stored: bytes) -> Array:
    unpacker = zlib.decompressobj()
    try:
        content = unpacker.decompress(stored, _STORED.itemsize + 1)
    except zlib.error:
        content = b""
    if len(content) != _STORED.itemsize or not unpacker.eof:
        raise CribbageError("that is not a model of Rival's, or it is damaged")
    fields: Array = np.frombuffer(content, _STORED)[0]
    if fields["version"] != VERSION:
        raise CribbageError(f"that model is version {fields['version']}, not {VERSION}")
    return fields
