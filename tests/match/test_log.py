"""The stored log, against the logs that the first release wrote."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from fifteentwo.match.log import read_entry, write_entry

RELEASED = Path(__file__).parents[1] / "compatibility/0.1/site.db"


def test_an_entry_is_written_as_the_first_release_wrote_it(tmp_path):
    with closing(sqlite3.connect(shutil.copy(RELEASED, tmp_path))) as database:
        bodies = [body for (body,) in database.execute("SELECT body FROM entries")]
    assert len(bodies) > 100
    for body in bodies:
        assert json.loads(write_entry(read_entry(body))) == json.loads(body)


@pytest.mark.parametrize(
    "body",
    [
        '{"v": 2, "at": 1, "deadline": null, "actions": []}',
        '{"v": 1, "at": 1, "deadline": null, "actions": [{"type": "swap", "card": "5H"}]}',
    ],
)
def test_a_later_versions_entry_is_refused_without_quoting_it(body):
    with pytest.raises(ValueError, match="newer Fifteen-Two") as refusal:
        read_entry(body)
    assert "5H" not in str(refusal.value)
    assert refusal.value.__suppress_context__
