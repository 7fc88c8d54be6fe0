"""The first release's own code and server. They come from git, so only slow tests use them."""

import os
import subprocess
import tarfile
from io import BytesIO
from pathlib import Path

from .site import COMMAND, Site

COMMIT = "9e4baf1"


def export(folder, commit=COMMIT):
    """Fill `folder` with that commit's files."""
    archive = subprocess.check_output(["git", "archive", commit], cwd=Path(__file__).parents[2])
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return folder


def using(source):
    """An environment in which `fifteentwo` is the one that was exported to `source`."""
    return os.environ | {"PYTHONPATH": str(source / "src"), "FIFTEENTWO_RATE_LIMITS": "off"}


def first_site(source, folder, database=None, command=COMMAND):
    return Site(folder, database, command=command, env=using(source))
