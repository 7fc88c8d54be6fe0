"""`score`, `discard` and `review`."""

import json
import os

import pytest

from tests.support.games import RECORD
from tests.support.site import complaint, run


def answer(*arguments):
    result = run(*arguments, "--json")
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def test_score():
    best = answer("score", "5H", "5C", "5D", "JS", "5S")
    assert best["total"] == sum(item["points"] for item in best["items"]) == 29
    assert answer("score", "2h 4h 6h 8h ks", "--crib")["total"] == 0
    assert answer("score", "2h 4h 6h 8h ks", "--crib", "--crib-flush", 4)["total"] == 4


def test_score_shows_the_cards_as_understood():
    assert run("score", "DJ S0 H5 C5 DA").stdout.startswith("Hand: J♦ 10♠ 5♥ 5♣, with starter A♦")
    assert "no flush or nobs" in run("score", "A-2-7-9-J").stdout
    plain = run("score", "DJ S0 H5 C5 DA", env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert plain.stdout.startswith("Hand: JD 10S 5H 5C")


def test_discard():
    options = answer("discard", "5H 5C 6D JS 9C KD", "--pone", "--score", "20-30")["options"]
    assert len(options) == 15
    assert {"keep", "discard", "hand", "crib", "pegging", "win"} < set(options[0])
    assert min(option["crib"] for option in options) > 0
    assert "as dealer at 108-97" in run("discard", "556J9K", "--score", "108*-97").stdout


def test_review_reads_a_record_saved_on_windows(tmp_path):
    saved = tmp_path / "game.json"
    saved.write_bytes(RECORD.read_text().replace("\n", " \r\n\r\n").encode("utf-16"))
    review = answer("review", saved)
    assert review == answer("review", RECORD)
    assert {"seat", "chosen", "best", "loss"} < set(review["decisions"][0])
    assert "Luck: starters" in run("review", saved).stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("score 5H 5H 6C 7D 8S", "5H appears twice"),
        ("score 5H 6C 7D 8S 1Z", "1Z"),
        ("discard 556J9K", "--dealer or --pone"),
        ("discard 556J9K --dealer --pone", "not both"),
        ("discard 556J9K --pone --score 130-0", "130"),
        ("review no-such-file", "No such file"),
    ],
)
def test_a_mistake_gets_one_line(arguments, cause):
    assert cause in complaint(*arguments.split())
