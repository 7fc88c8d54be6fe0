"""The declared shapes of the coach's answers are the shapes that it really gives."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest
from pydantic import TypeAdapter, ValidationError

from fifteentwo import Rules
from fifteentwo.engine import coach
from fifteentwo.engine.coach import answers, practice
from tests.support.games import cpu_game, staged

HANDS = "TH 3C 4D KS 9C QD", "5S 9D 2C AC 2H KD", "5C"


def check(shape, answer):
    """Fails on a missing field, an extra one, or a value that would have to be converted."""
    checked = TypeAdapter(shape).validate_python(answer, strict=True, extra="forbid")
    assert checked == answer == json.loads(json.dumps(answer))


def test_hints_and_verdicts():
    view = staged(*HANDS, "TH").view(1)
    six = replace(view, phase="discard", hand=view.hand + view.discards, discards=(), plays=())
    for asked, cards in ((view, view.hand[:1]), (six, six.hand[:2])):
        check(answers.Hint, coach.hint(asked))
        check(answers.Verdict, coach.judge(asked, cards))


def test_counts_problems_and_analyses():
    check(answers.HandCount, coach.count_hand("4H 5H 5C JH 6H"))
    check(answers.DiscardProblem, practice.discard_problem("1"))
    check(answers.CountProblem, practice.count_problem("1"))
    check(answers.DiscardAnalysis, coach.analyse_discard("5 5 6 J 9 K", dealer=True))
    for starter in ("", "2C"):
        check(answers.PeggingAnalysis, coach.analyse_play("5 5 6 J", "Q", starter, dealer=True))


def test_a_review_with_every_kind_of_decision():
    review = coach.review_game(cpu_game(("easy", "easy"), 3, Rules(61, "muggins")))
    assert {each["kind"] for each in review["decisions"]} >= {"discard", "play", "count"}
    assert review["seats"][0]["costliest"]
    check(answers.Review, review)

    review["decisions"][0]["options"][0]["undeclared"] = 1
    with pytest.raises(ValidationError, match="undeclared"):
        check(answers.Review, review)


def test_the_shapes_are_there_without_numba():
    code = "import sys, fifteentwo.engine.coach.answers; sys.exit('numba' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
