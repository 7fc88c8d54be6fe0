"""Compiling with Numba, cached in the user's cache folder."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from .cache import FunctionCache

Array = NDArray[Any]
Struct = Any
"""A NumPy structure of arrays. Numba passes one as a bare pointer, which keeps recursion cheap."""

as_int64 = cast(Callable[[Any], int], np.int64)
"""Widens a number before it is passed on.

Numba would otherwise compile the receiving function again for each integer width and each literal.
"""

as_index = cast(Callable[[Any], int], np.uint64)
"""Makes an index unsigned, so that Numba leaves out its check for a negative one in a hot loop."""

_Function = TypeVar("_Function", bound=Callable[..., Any])


def compiled(function: _Function) -> _Function:
    """Compile on first use, or load what an earlier process compiled."""
    dispatcher: Any = compiled_each_run(function)
    # This is the attribute that Numba's `cache=True` sets.
    dispatcher._cache = FunctionCache(function)
    return cast(_Function, dispatcher)


def compiled_each_run(function: _Function) -> _Function:
    """Compile without the cache. The solver needs this, as `cache_folder` ignores its sources."""
    loose = {"reassoc", "nsz", "contract"}
    jit = numba.njit(nogil=True, error_model="numpy", fastmath=loose)
    return cast(_Function, jit(function))


def new_struct(layout: np.dtype[Any]) -> Struct:
    """A structure full of zeros. Pages that are never written take no memory."""
    return np.zeros(1, layout)[0]
