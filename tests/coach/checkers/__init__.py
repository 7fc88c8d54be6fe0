"""A plain checker for every kind of finding.

The checkers use the rules, and none of the code that made the findings. The engine's picture of the
opponent is not a matter of rules, so they are given it: the hands that the opponent may hold, and
the orders in which the cards may fall. Whatever follows from that, they work out for themselves.
"""

from . import discards, plays, stakes
from .case import CHECKERS, Case

__all__ = ["CHECKERS", "Case", "discards", "plays", "stakes"]
