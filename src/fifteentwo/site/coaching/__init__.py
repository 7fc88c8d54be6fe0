"""The coach on a site: hints, figures, reviews, study and progress."""

from .coaching import Coaching, MatchHint
from .jobs import MoveFigures, load_engine
from .progress import Progress

__all__ = ["Coaching", "MatchHint", "MoveFigures", "Progress", "load_engine"]
