"""The pages. Lists are rendered here; whatever moves is a frame that a script fills."""

from . import (  # noqa: F401 (each adds its routes)
    accounts,
    clubs,
    competitions,
    friends,
    hosting,
    learn,
    lists,
    mailed_links,
    play,
    site_files,
    study,
)
from .render import render, router

__all__ = ["render", "router"]
