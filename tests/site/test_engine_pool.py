"""The engine's processes, with light jobs in place of the engine's own."""

import asyncio
import multiprocessing
import os
import signal
import time
from contextlib import aclosing
from functools import partial

import psutil
import pytest

from fifteentwo.refusals import Refusal
from fifteentwo.site.engine_pool import Asker, EnginePool, pool, process
from tests.support import engine_jobs as jobs
from tests.support.loop import run_async


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(process, "LOOK_SECONDS", 0.08)
    monkeypatch.setattr(pool, "IDLE_CHECK_SECONDS", 0.05)
    monkeypatch.setattr(pool, "FIRST_RETRY_SECONDS", 0.01)


class Engine(EnginePool):
    aclose = EnginePool.close

    async def ask(self, job, *arguments, player="someone"):
        with self.place("study", Asker("here", player)) as place:
            return await place.run(job, *arguments)


def running(load=jobs.load_nothing, processes=1):
    return aclosing(Engine(processes, load))


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def refusal_of(job):
    with pytest.raises(Refusal) as refused:
        await job
    return refused.value.code


@run_async
async def test_jobs_run_in_one_other_process_at_a_lower_priority():
    async with running() as engine:
        assert not engine.ready
        pid = await engine.take_turn("someone", os.getpid)
        assert engine.ready
        assert await engine.ask(os.getpid) == pid != os.getpid()
        assert psutil.Process(pid).nice() > psutil.Process().nice()
        with pytest.raises(ValueError, match="five"):
            await engine.ask(int, "five")
        with pytest.raises(Exception, match="local object"):
            await engine.ask(lambda: "cannot be sent")
        assert await engine.ask(os.getpid) == pid


@run_async
async def test_closing_ends_a_busy_engine_and_no_other_child():
    bystander = multiprocessing.get_context("spawn").Process(target=time.sleep, args=[60])
    bystander.start()
    try:
        async with running() as engine:
            pid = await engine.ask(os.getpid)
            busy = asyncio.create_task(engine.ask(jobs.burn, 600))
            await asyncio.sleep(0.05)
        assert await refusal_of(busy) == "engine_restarting"
        assert not psutil.pid_exists(pid)
        assert bystander.is_alive()
    finally:
        bystander.kill()
        bystander.join()


@run_async
async def test_others_are_served_within_a_long_job_which_is_dropped_if_its_caller_goes(tmp_path):
    async with running() as engine:
        pid, dropped = await engine.ask(os.getpid), tmp_path / "dropped"
        endless = asyncio.create_task(
            engine.ask(jobs.steps_until, tmp_path / "never", dropped, player="hog")
        )
        await asyncio.sleep(0)
        for _ in range(3):
            assert await engine.ask(os.getpid) == await engine.take_turn("hog", os.getpid) == pid
        endless.cancel()
        await until(dropped.exists)
        assert (engine.analyses_waiting, engine.processes_lost) == (0, 0)


@run_async
async def test_each_of_several_processes_loads_first_and_finishes_what_it_began(tmp_path):
    loaded, enough = tmp_path / "loaded", tmp_path / "enough"
    async with running(partial(jobs.load_slowly, loaded, 0.1), processes=2) as engine:
        while engine.ready < 2:
            assert str(await engine.ask(os.getpid)) in loaded.read_text().split()
        long = [asyncio.create_task(engine.ask(jobs.steps_until, enough, player=n)) for n in "abc"]
        await asyncio.sleep(0.2)
        enough.touch()
        takers = await asyncio.gather(*long)
        assert [len(pids) for pids in takers] == [1, 1, 1]
        assert set.union(*takers) == set(map(int, loaded.read_text().split()))


@pytest.mark.parametrize(("how", "fault"), [(signal.SIGSTOP, "froze"), (signal.SIGKILL, "died")])
@run_async
async def test_an_idle_process_that_fails_is_replaced_unasked(how, fault, caplog):
    async with running() as engine:
        first = await engine.ask(os.getpid)
        os.kill(first, how)
        await until(lambda: engine.processes_lost and engine.ready)
        assert f"process {fault}, and is being replaced" in caplog.text
        assert not (engine.fault or psutil.pid_exists(first))


@pytest.mark.parametrize("when", ["loading", "in a job"])
@run_async
async def test_a_turn_outlives_a_process_that_freezes(tmp_path, when):
    freeze = partial(jobs.freeze_once, tmp_path / "pid")
    load, job = (freeze, int) if when == "loading" else (jobs.load_nothing, freeze)
    async with running(load) as engine:
        await engine.take_turn("someone", job)
        assert engine.processes_lost == 1
        assert not psutil.pid_exists(int((tmp_path / "pid").read_text()))


@run_async
async def test_a_job_too_large_for_the_pipe_does_not_hang_on_a_frozen_process():
    async with running() as engine:
        os.kill(await engine.ask(os.getpid), signal.SIGSTOP)
        assert await engine.ask(len, bytes(5_000_000)) == 5_000_000


@run_async
async def test_a_slow_load_that_gets_little_cpu_is_not_taken_for_frozen(tmp_path, monkeypatch):
    monkeypatch.setattr(pool, "LOADING_PATIENCE_SECONDS", 0.01)
    pids = tmp_path / "pids"
    async with running(partial(jobs.load_slowly, pids, 600)) as engine:
        assert await refusal_of(engine.ask(os.getpid)) == "engine_loading"
        await until(lambda: pids.exists() and pids.read_text())
        for _ in range(6):  # In all it is stopped for twice as long as it takes to count as frozen.
            os.kill(int(pids.read_text()), signal.SIGSTOP)
            await asyncio.sleep(0.2)
            os.kill(int(pids.read_text()), signal.SIGCONT)
            await asyncio.sleep(0.1)
        assert (engine.processes_lost, engine.fault) == (0, None)


@pytest.mark.parametrize("job", [jobs.die, partial(jobs.burn, 600)], ids=["dies", "loops"])
@run_async
async def test_a_job_that_brings_down_two_processes_is_refused(job, monkeypatch):
    monkeypatch.setattr(pool, "MOST_CPU_SECONDS_A_SLICE", 0.05)
    async with running() as engine:
        assert await refusal_of(engine.ask(job)) == "engine_restarting"
        assert await engine.ask(abs, -1) == 1
        assert engine.processes_lost == 2


@run_async
async def test_a_failed_load_is_tried_again_ever_more_slowly(tmp_path, caplog):
    (obstacle := tmp_path / "obstacle").touch()
    async with running(partial(jobs.load_unless, obstacle)) as engine:
        turn = asyncio.create_task(engine.take_turn("someone", abs, -1))
        assert await refusal_of(engine.ask(os.getpid)) == "engine_unavailable"
        await until(lambda: engine.processes_lost >= 2)
        assert engine.fault == "could not load"
        obstacle.unlink()
        assert await turn == 1
        assert engine.fault is None
    assert caplog.messages[0].endswith("obstacle is in the way). Next try in 0.01 s.")
    assert caplog.messages[1].endswith("Next try in 0.02 s.")
