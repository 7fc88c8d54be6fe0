"""Finding out whether a folder can be written, by trying it."""

import secrets
from contextlib import suppress
from pathlib import Path


def why_unwritable(folder: Path, create: bool = False) -> str | None:
    """The system's reason, or None if a file can be written there."""
    # On Windows, os.access says yes to any folder, and so tempfile keeps trying for hours.
    trial = folder / f".fifteentwo-{secrets.token_hex(8)}"
    try:
        if create:
            with suppress(FileExistsError):  # If it is a file, the trial says so more clearly.
                folder.mkdir(parents=True)
        trial.write_bytes(b"15-2")
    except OSError as error:
        return error.strerror
    finally:
        with suppress(OSError):
            trial.unlink()
    return None


def nearest(folder: Path) -> Path:
    """The folder itself, or if it has yet to be made, the one in which making it would begin."""
    for one in (folder, *folder.parents):
        with suppress(OSError):
            if one.exists():
                return one
    return folder
