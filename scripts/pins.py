"""The pinned versions: `write` resolves them again, and `check` looks for their wheels.

Options after `write` go to uv, as in `write --upgrade-package numba`.
"""

import os
import re
import subprocess
import sys
from itertools import product
from pathlib import Path

from uv import find_uv_bin

PYTHONS = ("3.11", "3.12", "3.13")
SYSTEMS = {
    "Windows": "x86_64-pc-windows-msvc",
    "Intel Macs": "x86_64-apple-darwin",
    "Apple Macs": "aarch64-apple-darwin",
    "Linux": "x86_64-manylinux_2_28",
    "Arm Linux": "aarch64-manylinux_2_28",
}
OLDEST_MACOS = "12.0"
PROJECT = Path("pyproject.toml")
_PINNED_EXTRA = re.compile(r"^pinned = \[\n.*?^\]\n", re.MULTILINE | re.DOTALL)
_EVERYWHERE = ("--universal", "--python-version", PYTHONS[0])
_AS_PINNED = ("--constraints", "constraints.txt")


def resolve(failure: str, *options: str) -> list[str]:
    command = [find_uv_bin(), "pip", "compile", PROJECT, "--no-annotate", "--no-header", *options]
    environment = os.environ | {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
    done = subprocess.run(command, capture_output=True, text=True, env=environment)
    if done.returncode:
        sys.exit(f"{failure}\n{done.stderr}")
    return done.stdout.splitlines()


def project_with_pins() -> str:
    """The text of pyproject.toml, with its `pinned` extra made from constraints.txt."""
    pins = resolve("The pins do not suit the project: run make pins", *_EVERYWHERE, *_AS_PINNED)
    listed = "".join(f'  "{pin}",\n' for pin in pins)
    return _PINNED_EXTRA.sub(f"pinned = [\n{listed}]\n", PROJECT.read_text("utf-8"))


def write(*options: str) -> None:
    everything = ("--extra", "dev", "--extra", "postgres", "--output-file", "constraints.txt")
    resolve("No versions suit the project.", *_EVERYWHERE, *everything, *options)
    PROJECT.write_text(project_with_pins(), "utf-8")


def check() -> None:
    if project_with_pins() != PROJECT.read_text("utf-8"):
        sys.exit("The `pinned` extra in pyproject.toml is stale: run make pins")
    for (name, system), python in product(SYSTEMS.items(), PYTHONS):
        target = ("--python-platform", system, "--python-version", python)
        wheels = ("--only-binary", ":all:", *_AS_PINNED)
        resolve(f"A pin has no wheel for {name} with Python {python}.", *target, *wheels)
    print(f"The pins have wheels for {', '.join(SYSTEMS)}, with Python {', '.join(PYTHONS)}.")


if __name__ == "__main__":
    {"write": write, "check": check}[sys.argv[1]](*sys.argv[2:])
