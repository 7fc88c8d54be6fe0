"""The engine's processes, with light jobs in place of the engine's own."""

import asyncio
import multiprocessing
import os
import signal
import time
from functools import partial

import psutil
import pytest

from fifteentwo.refusals import Refusal
from fifteentwo.site.engine_pool import EnginePool, pool
from tests.support.loop import run_async

NOTHING_TO_LOAD = partial(time.sleep, 0)


async def refusal_of(job):
    with pytest.raises(Refusal) as refused:
        await job
    return refused.value.code


@run_async
async def test_jobs_run_in_one_other_process_at_a_lower_priority():
    engine = EnginePool(1, NOTHING_TO_LOAD)
    assert not engine.ready
    pid = await engine.take_turn(os.getpid)
    assert engine.ready
    assert await engine.analyse(os.getpid) == pid != os.getpid()
    assert psutil.Process(pid).nice() > psutil.Process().nice()
    with pytest.raises(ValueError, match="five"):
        await engine.analyse(int, "five")
    assert await engine.analyse(os.getpid) == pid
    await engine.close()


@run_async
async def test_closing_ends_a_busy_engine_and_no_other_child():
    bystander = multiprocessing.get_context("spawn").Process(target=time.sleep, args=[60])
    bystander.start()
    try:
        engine = EnginePool(1, NOTHING_TO_LOAD)
        pid = await engine.take_turn(os.getpid)
        busy = asyncio.create_task(engine.take_turn(time.sleep, 600))
        await asyncio.sleep(0.05)
        await engine.close()
        busy.cancel()
        assert not psutil.pid_exists(pid)
        assert bystander.is_alive()
    finally:
        bystander.kill()
        bystander.join()


@run_async
async def test_a_process_that_dies_in_a_job_is_replaced():
    engine = EnginePool(1, NOTHING_TO_LOAD)
    first = await engine.take_turn(os.getpid)
    assert await refusal_of(engine.take_turn(os.kill, first, signal.SIGKILL)) == "engine_restarting"
    assert await engine.take_turn(os.getpid) != first
    await engine.close()


@run_async
async def test_a_turn_goes_ahead_of_waiting_analyses_and_too_many_are_refused(monkeypatch):
    monkeypatch.setattr(pool, "MOST_ANALYSES_WAITING", 3)
    engine = EnginePool(1, NOTHING_TO_LOAD)
    await engine.start()
    slow = asyncio.create_task(engine.analyse(time.sleep, 0.3))
    analyses = [asyncio.create_task(engine.analyse(time.monotonic)) for _ in range(2)]
    await asyncio.sleep(0.05)
    assert await refusal_of(engine.analyse(os.getpid)) == "engine_busy"
    assert await engine.take_turn(time.monotonic) < min(await asyncio.gather(*analyses))
    await slow
    await engine.close()
