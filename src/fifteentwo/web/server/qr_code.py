"""An address as a QR code, drawn in the terminal for a phone to scan."""

import sys
from itertools import zip_longest

import segno
from rich.console import Console
from rich.text import Text

# A terminal's theme may change its first 16 colours, but leaves this white and black alone.
_SHADES = ("color(231)", "color(16)")
_LOWER_HALF = "▄"


def show_qr_code(address: str) -> None:
    """It is black on white whatever the theme. A log, which cannot hold colours, gets nothing."""
    console = Console(no_color=False)  # NO_COLOR is passed over, as the colours are the message.
    if not sys.stdout.isatty() or not console.color_system:
        return
    rows = [list(row) for row in segno.make_qr(address).matrix_iter()]
    if _LOWER_HALF.encode(console.encoding, "ignore"):
        pairs = zip_longest(rows[::2], rows[1::2], fillvalue=rows[0])
        lines = [Text.assemble(*map(_two_squares, upper, lower)) for upper, lower in pairs]
    else:
        lines = [Text.assemble(*(("  ", f"on {_SHADES[dark]}") for dark in row)) for row in rows]
    console.print("To join, point a phone's camera at this:")
    console.print(*lines, sep="\n", no_wrap=True, overflow="crop")


def _two_squares(upper: int, lower: int) -> tuple[str, str]:
    # A background fills its whole cell, where a font's blocks may leave gaps between the lines.
    return " " if upper == lower else _LOWER_HALF, f"{_SHADES[lower]} on {_SHADES[upper]}"
