"""The shipped tables: their layout in memory, and their files."""

import hashlib
import json
import lzma
import tempfile
from functools import cache
from pathlib import Path

import numpy as np

from fifteentwo.rules import CribbageError

from .hands import KEEPS, RANK_COUNT, TOSSES
from .jit import Struct, new_struct

VERSION = 1
SHIPPED = Path(__file__).parent.parent / "data"
MANIFEST = "manifest.json"

MAX_PILES = 46_000
MAX_ROWS = 100_000
MAX_SHARES = 16_000_000
SHARES = 15
"""The strategy gives each card a whole number of shares out of this many."""
PEGS = 24
"""The size of an axis of pegging totals. Any larger total is counted as the last."""
TARGET = 121

LAYOUT = np.dtype(
    [
        # The pile automaton. Pile 0 is the empty one; a card that does not fit leads to -1.
        ("next_pile", np.int32, (MAX_PILES, RANK_COUNT)),
        ("points", np.int8, (MAX_PILES, RANK_COUNT)),
        ("count", np.int8, (MAX_PILES,)),
        # The strategy: a row of shares for each situation. See `strategy.py`.
        ("first_row", np.int32, (MAX_PILES + 1,)),
        ("row_key", np.int32, (MAX_ROWS,)),
        ("row_start", np.int32, (MAX_ROWS + 1,)),
        ("shares", np.uint8, (MAX_SHARES,)),
        # Fifteens, pairs and runs, by keep and starter.
        ("show", np.int8, (KEEPS, RANK_COUNT)),
        # By role: the chance that given cards, once dealt, are the keep or the toss.
        ("keeps", np.float32, (2, KEEPS)),
        ("flush_keeps", np.float32, (2, KEEPS)),
        ("tosses", np.float32, (2, TOSSES)),
        # By role and keep: average net pegging, and the chance of each (my points, their points).
        # A chance is stored as 255 times its square root, so that small ones survive rounding.
        ("pegging", np.float32, (2, KEEPS)),
        ("outcomes", np.uint8, (2, KEEPS, PEGS, PEGS)),
        # The same two, when my play is searched against an opponent who partly plays by eye.
        ("eye_pegging", np.float32, (2, KEEPS)),
        ("eye_outcomes", np.uint8, (2, KEEPS, PEGS, PEGS)),
        # The dealer's chance, by crib flush (4, 5), dealer's points to go and pone's.
        ("wins", np.float32, (2, TARGET + 1, TARGET + 1)),
        # The chance of a skunk, by crib flush, the role that wins, and points to go as in `wins`.
        ("skunks", np.float32, (2, 2, TARGET + 1, TARGET + 1)),
    ],
    align=True,
)
FIELDS = LAYOUT.names or ()

Tables = Struct


class TableError(CribbageError):
    """The engine's tables are missing, damaged or of another version."""


@cache
def shipped_tables() -> Tables:
    return load(SHIPPED)


def check_writable(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise TableError(f"cannot write the tables to {folder}: {error.strerror}") from None


def save(tables: Tables, folder: Path, figures: dict[str, float]) -> None:
    """Write each table as compressed little-endian numbers, and a manifest of checksums."""
    check_writable(folder)
    checksums = {}
    for name in FIELDS:
        numbers = np.trim_zeros(tables[name].ravel(), "b")
        packed = lzma.compress(numbers.astype(numbers.dtype.newbyteorder("<")).tobytes())
        (folder / f"{name}.xz").write_bytes(packed)
        checksums[name] = hashlib.sha256(packed).hexdigest()
    manifest = {"version": VERSION, **figures, "sha256": checksums}
    (folder / MANIFEST).write_text(json.dumps(manifest, indent=2) + "\n")


def load(folder: Path) -> Tables:
    try:
        return _load(folder)
    except (OSError, ValueError, KeyError) as error:
        raise TableError(
            f"the engine's tables cannot be read ({error}): reinstall, or run `fifteentwo solve`"
        ) from error


def _load(folder: Path) -> Tables:
    manifest = json.loads((folder / MANIFEST).read_text())
    if manifest["version"] != VERSION:
        raise ValueError(f"they are version {manifest['version']}, not {VERSION}")
    tables = new_struct(LAYOUT)
    for name in FIELDS:
        packed = (folder / f"{name}.xz").read_bytes()
        if hashlib.sha256(packed).hexdigest() != manifest["sha256"][name]:
            raise ValueError(f"{name}.xz fails its checksum")
        table = tables[name].reshape(-1)
        numbers = np.frombuffer(lzma.decompress(packed), table.dtype.newbyteorder("<"))
        table[: len(numbers)] = numbers
    return tables
