"""The engine's own processes, so that neither compiling nor thinking holds up a move."""

from .pool import EnginePool

__all__ = ["EnginePool"]
