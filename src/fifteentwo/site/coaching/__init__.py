"""The coach on a site: hints, figures, reviews, study and progress, and what Rival learns."""

from .coaching import Coaching, MatchHint
from .jobs import MoveFigures, load_engine
from .progress import Progress
from .rival import RivalData, RivalReport, RivalStudy

__all__ = [
    "Coaching",
    "MatchHint",
    "MoveFigures",
    "Progress",
    "RivalData",
    "RivalReport",
    "RivalStudy",
    "load_engine",
]
