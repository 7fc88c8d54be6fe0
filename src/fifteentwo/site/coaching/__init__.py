"""The coach on a site: hints, figures, reviews, study and progress."""

from .coaching import Coaching, MatchHint, MoveFigures
from .progress import Progress

__all__ = ["Coaching", "MatchHint", "MoveFigures", "Progress"]
