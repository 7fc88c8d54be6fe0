"""Running `fifteentwo check` in the test's own process."""

import json
from pathlib import Path

import pytest

from fifteentwo.checks import survey
from fifteentwo.checks.findings import Finding
from tests.support.commands import call

RELEASED = Path(__file__).parents[1] / "compatibility/0.1/site.db"
SECRET = "hunter2"


async def _engine_not_tried():
    return Finding("note", "not_checked", "Loading it takes seconds, so it has tests of its own.")


def check_printing(*flags):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(survey, "check_engine", _engine_not_tried)
        finished = call("check", *flags)
    assert SECRET not in finished.out + finished.errors
    return finished


def check(database, *flags, port=0):
    """The findings by subject. With port 0, no site is looked for on this computer."""
    flags = [*flags, *["--database", database] * bool(database), *["--port", port] * (port != "")]
    status, out, errors = check_printing("--json", *flags)
    assert not errors
    answer = json.loads(out)
    found = {subject: Finding(**one) for subject, one in answer["checks"].items()}
    assert bool(status) == (not answer["ok"]) == any(one.state == "wrong" for one in found.values())
    return found
