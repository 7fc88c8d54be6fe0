"""The CPU levels and the coach. Numba is loaded only when one of them needs it."""

from .levels import Player, create_player

__all__ = ["Player", "create_player"]
