"""The engine's own processes, so that neither compiling nor thinking holds up a move."""

from .jobs import Asker
from .pool import EnginePool
from .process import ProcessLost, run_apart

__all__ = ["Asker", "EnginePool", "ProcessLost", "run_apart"]
