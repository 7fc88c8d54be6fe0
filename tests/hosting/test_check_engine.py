"""What `fifteentwo check` says of the engine."""

import asyncio
import json
import logging
import multiprocessing
import os
from functools import partial

import pytest

from fifteentwo.checks import engine
from tests.support.commands import call


@pytest.mark.parametrize("apart", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_the_real_engine_plays(tmp_path, monkeypatch, apart):
    async def run_here(job):
        try:
            return job()
        finally:
            logging.disable(logging.NOTSET)

    if not apart:  # Other tests have loaded the engine in this process already.
        monkeypatch.setattr(engine, "run_apart", run_here)
    flags = ["--database", f"sqlite:///{tmp_path}/site.db", "--port", 0, "--json"]
    status, out, _ = call("check", *flags)
    assert (status, json.loads(out)["checks"]["engine"]["state"]) == (0, "ok")


@pytest.mark.parametrize(
    ("instead", "expected", "said"),
    [
        (partial(__import__, "no_numba"), ("wrong", "broken"), "No module named 'no_numba'"),
        (partial(os._exit, 1), ("wrong", "broken"), "process died"),
    ],
)
def test_an_engine_that_fails_is_wrong(monkeypatch, instead, expected, said):
    monkeypatch.setattr(engine, "play_a_game", instead)
    found = asyncio.run(engine.check_engine())
    assert found[:2] == expected and said in found.detail


def test_an_engine_that_takes_too_long_is_stopped(monkeypatch):
    monkeypatch.setattr(engine, "MOST_SECONDS", 0.01)
    before = set(multiprocessing.active_children())
    assert asyncio.run(engine.check_engine())[:2] == ("warning", "slow")
    assert set(multiprocessing.active_children()) <= before


@pytest.mark.slow
@pytest.mark.timeout(600)
def test_a_cache_that_cannot_be_written_is_a_warning(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("FIFTEENTWO_CACHE", str(tmp_path / "file"))
    found = asyncio.run(engine.check_engine())
    assert found[:2] == ("warning", "cache_unwritable") and "Not a directory" in found.detail
