"""Compiling with Numba, cached in the user's cache folder."""

import hashlib
import os
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
import platformdirs
from numpy.typing import NDArray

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
_ENGINE = Path(__file__).parent.parent
_CACHED_PACKAGES = ("core", "search")


def compiled(function: _Function) -> _Function:
    """Compile on first use, or load what an earlier process compiled."""
    folder = cache_folder()
    # Numba reads its cache folder as it wraps a function. The setting is put back afterwards, so
    # that other code in this process which uses Numba is not affected.
    settings: Any = numba.config
    theirs = settings.CACHE_DIR
    settings.CACHE_DIR = str(folder or theirs)
    try:
        return _wrap(function, cache=folder is not None)
    finally:
        settings.CACHE_DIR = theirs


def compiled_each_run(function: _Function) -> _Function:
    """Compile without the cache. The solver needs this, as `cache_folder` ignores its sources."""
    return _wrap(function, cache=False)


def _wrap(function: _Function, cache: bool) -> _Function:
    loose = {"reassoc", "nsz", "contract"}
    jit = numba.njit(cache=cache, nogil=True, error_model="numpy", fastmath=loose)
    return cast(_Function, jit(function))


@cache
def cache_folder() -> Path | None:
    """Where compiled code is kept, or None if nothing can be written there.

    It is named after the sources because Numba misses a change to a function in another file.
    """
    digest = hashlib.sha256(numba.__version__.encode())
    for package in _CACHED_PACKAGES:
        for source in sorted((_ENGINE / package).glob("*.py")):
            digest.update(source.read_bytes())
    root = os.environ.get("FIFTEENTWO_CACHE") or platformdirs.user_cache_dir("fifteentwo")
    folder = Path(root) / f"engine-{digest.hexdigest()[:16]}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return None
    return folder


def new_struct(layout: np.dtype[Any]) -> Struct:
    """A structure full of zeros. Pages that are never written take no memory."""
    return np.zeros(1, layout)[0]
