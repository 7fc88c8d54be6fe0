"""Every error is a problem document, with a code and a whole sentence."""

import ast
from pathlib import Path
from string import Formatter
from typing import get_args

import fifteentwo
from fifteentwo.refusals import Code
from fifteentwo.web.http.sentences import SENTENCES
from tests.support.api import Client, random_answer, seat_two
from tests.support.faults import break_moves
from tests.support.site import Site


def test_each_refusal_is_raised_with_the_values_that_its_sentence_needs():
    raised = {}
    for file in Path(fifteentwo.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "Refusal":
                values = {keyword.arg for keyword in node.keywords} - {"retry_seconds"}
                assert raised.setdefault(node.args[0].value, values) == values
    needed = {
        code: {name for _, name, _, _ in Formatter().parse(sentence) if name}
        for code, (_, sentence) in SENTENCES.items()
    }
    assert raised == needed
    assert needed.keys() == set(get_args(Code))


def test_a_problem_has_a_code_and_the_same_title_on_every_python(site):
    match, first, _ = seat_two(site)
    problem = first.send("POST", f"{match}/moves", {"prompt": 1, "card": "5H"}).json()
    assert problem == {
        "type": "about:blank",
        "title": "Unprocessable Entity",
        "status": 422,
        "code": "wrong_field",
        "detail": 'A cut prompt is answered with "entropy" alone.',
    }
    assert Client(site).send("GET", match).json()["code"] == "no_such_match"


def test_a_fault_in_a_move_is_a_problem_document_and_is_logged(tmp_path):
    site = Site(tmp_path, prepare=break_moves).start()
    try:
        match, first, _ = seat_two(site)
        assert "went wrong" in first.refused(500, f"{match}/moves", random_answer(first.get(match)))
    finally:
        site.stop()
    assert "ZeroDivisionError" in site.log
