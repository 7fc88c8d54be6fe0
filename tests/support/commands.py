"""`fifteentwo` commands run in the test's own process, which saves importing everything again."""

import io
import json
from typing import NamedTuple

import pytest

from fifteentwo import cli


class Finished(NamedTuple):
    status: int
    out: str
    errors: str


def call(*arguments, typed="", encoding="utf-8"):
    """Run a command with `typed` as its input, on a terminal that has that encoding."""
    streams = {
        name: io.TextIOWrapper(io.BytesIO(data), encoding, write_through=True)
        for name, data in (("stdin", typed.encode(encoding)), ("stdout", b""), ("stderr", b""))
    }
    with pytest.MonkeyPatch.context() as patch, pytest.raises(SystemExit) as end:
        patch.setattr("sys.argv", ["fifteentwo", *map(str, arguments)])
        for name, stream in streams.items():
            patch.setattr(f"sys.{name}", stream)
        cli.main()
    out, errors = (streams[name].buffer.getvalue() for name in ("stdout", "stderr"))
    return Finished(end.value.code or 0, out.decode(encoding), errors.decode(encoding))


def printed(*arguments, **options):
    """What a command that must succeed prints."""
    status, out, errors = call(*arguments, **options)
    assert not status, errors
    return out


def answer(*arguments):
    return json.loads(printed(*arguments, "--json"))


def refusal(*arguments, **options):
    """The one line with which a command must fail."""
    status, _, errors = call(*arguments, **options)
    assert status
    (line,) = errors.splitlines()
    return line
