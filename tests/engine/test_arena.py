"""`fifteentwo arena` and `fifteentwo engine`, as real processes."""

import json
import shlex
import sys
from pathlib import Path
from random import Random

import pytest

from fifteentwo import Rules
from fifteentwo.engine.arena.contest import run_contest
from fifteentwo.engine.arena.games import Contest
from fifteentwo.engine.arena.protocol import answer_requests, read_request, write_request
from fifteentwo.engine.levels import create_player
from tests.support.games import random_game
from tests.support.site import COMMAND, complaint, run

GREEDY = f"python:{Path(__file__).parents[2] / 'examples/player.py'}:Greedy"
DISCARD = {
    "phase": "discard",
    "hand": ["5H", "5C", "6D", "JS", "9C", "KD"],
    "dealer": True,
    "scores": [0, 0],
    "target": 121,
}
PLAY = DISCARD | {
    "phase": "play",
    "hand": ["5H", "5C", "6D", "JS"],
    "discards": ["9C", "KD"],
    "starter": "4C",
    "plays": [{"card": "QH", "mine": False}],
    "pile": ["QH"],
    "count": 10,
    "legal": ["5H", "5C", "6D", "JS"],
}


def arena(*arguments):
    result = run("arena", *arguments, "--json")
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def test_the_seed_alone_decides_the_games():
    one, two = (arena("medium", GREEDY, "--games", 30, "--workers", n) for n in (1, 2))
    assert (one["games"], one["wins"], one["points"]) == (30, two["wins"], two["points"])
    assert one["win_rate"] > 0.6
    assert arena("medium", GREEDY, "--games", 30, "--seed", 1)["points"] != one["points"]


def test_duplicate_deals_cancel_the_luck():
    results = run_contest(Contest(("hard", "hard"), 40), workers=1)
    assert (results.win_rate, results.points, results.points_margin) == (0.5, 0, 0)


def test_starting_scores_shorten_the_game():
    short, full = (arena("easy", "easy", "--games", 10, "--start", s) for s in ("115-110", "0-0"))
    assert short["timing"][0]["decisions"] < full["timing"][0]["decisions"] / 4


def test_an_outside_engine_plays_through_the_protocol():
    outside = "exec:" + shlex.join([*COMMAND, "engine", "medium"])
    report = run("arena", outside, "easy", "--games", 20, "--workers", 1).stdout
    assert "of 20 games against easy" in report
    assert "95% interval" in report


@pytest.mark.parametrize(
    ("program", "cause"),
    [
        ("raise SystemExit('out of cheese')", "exited with status 1, saying “out of cheese”"),
        ("import time; time.sleep(600)", "no reply within 1 s"),
        ("input(); print('hello')", "not JSON"),
        ("""input(); print('{"cards": ["5H", "5H"]}')""", "illegal move"),
    ],
)
def test_a_faulty_engine_ends_the_run_with_one_line(program, cause):
    outside = "exec:" + shlex.join([sys.executable, "-c", program])
    line = complaint("arena", "easy", outside, "--games", 40, "--timeout", 1)
    assert cause in line


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("arena easy grand", "is not a player"),
        ("arena easy exec:no-such-program --workers 1", "cannot be started"),
        ("arena easy easy --start 121-0", "from 0 to 120"),
        ("engine grand", "is not a level"),
    ],
)
def test_a_mistaken_command_is_named(arguments, cause):
    assert cause in complaint(*arguments.split(), input="")


def test_the_engine_answers_each_line_and_outlives_nonsense():
    lines = [json.dumps(DISCARD), "nonsense", "", json.dumps(PLAY)]
    output = run("engine", "master", input="\r\n".join(lines)).stdout
    discard, error, play = map(json.loads, output.splitlines())
    assert set(discard["cards"]) < set(DISCARD["hand"])
    assert "JSON" in error["error"]
    assert play["card"] in ("5H", "5C")


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        (DISCARD | {"phase": "cut"}, "phase must be"),
        (DISCARD | {"hand": ["5H"] * 6}, "5H"),
        (DISCARD | {"hand": ["5H"]}, "six cards"),
        (DISCARD | {"scores": [121, 0]}, "from 0 to 120"),
        (DISCARD | {"dealer": "yes"}, "dealer"),
        (PLAY | {"count": 12}, "count must be 10"),
        (PLAY | {"dealer": False}, "cannot have been played"),
        (PLAY | {"starter": "1Z"}, "1Z"),
    ],
)
def test_a_request_that_makes_no_sense_is_named(request_, cause):
    (reply,) = answer_requests(create_player("easy"), [json.dumps(request_).encode()])
    assert cause in json.loads(reply)["error"]


def test_a_request_holds_all_that_its_seat_knows():
    for seed in range(10):
        for step in random_game(Random(seed), Rules(crib_flush=4)):
            for seat in step.before.waiting:
                request = write_request(step.before.view(seat))
                assert write_request(read_request(request.encode())) == request
