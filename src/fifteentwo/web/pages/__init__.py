"""The pages. Lists are rendered here; whatever moves is a frame that a script fills."""

from . import accounts, lists, play, site_files, study  # noqa: F401 (each adds its routes)
from .render import render, router

__all__ = ["render", "router"]
