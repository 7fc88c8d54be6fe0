"""Options that several commands share."""

import re
from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option

from fifteentwo.rules import CribbageError
from fifteentwo.rules.errors import quote
from fifteentwo.rules.variants import VARIANTS, VariantName

AsJson = Annotated[bool, Option("--json", help="Answer in JSON.")]
CribFlush = Annotated[int, Option(help="Cards needed for a flush in the crib: 5 or 4.")]
PlayingFor = Annotated[
    str,
    Option(metavar="win|skunks", help="Play to win, or for 3 points a skunk and 2 a plain win."),
]
RecordFile = Annotated[Path, Argument(help="A game's record, as downloaded from its replay.")]
VariantOption = Annotated[str, Option(help=f"Which game: {', '.join(VARIANTS)}.")]


def read_variant(text: str) -> VariantName:
    """A game by its name or its title, in any case, as in five_card or Five-card."""
    for name, variant in VARIANTS.items():
        if _letters(text) in (_letters(name), _letters(variant.title)):
            return name
    raise CribbageError(f"{quote(text)} is not a game: choose from {', '.join(VARIANTS)}")


def was_given(context: Context, option: str) -> bool:
    source = context.get_parameter_source(option)
    return source is not None and source.name != "DEFAULT"


def _letters(text: str) -> str:
    return re.sub(r"[\s_-]", "", text).lower()
