"""The grammar of typed hands and positions, which docs/api.md describes.

`scanner` cuts a line into `tokens`, using `words` and `numbers`. `doubts` lists the meanings of
those that have two, `suits` gives cards their suits, and `statement` gives cards their labels.
"""

from .statement import Field, Statement, understand
from .tokens import Count, Go, Score, TypedCard
from .words import MAX_TEXT

__all__ = [
    "MAX_TEXT",
    "Count",
    "Field",
    "Go",
    "Score",
    "Statement",
    "TypedCard",
    "understand",
]
