"""Running a contest on every core. The games depend on the seed, not on the number of cores."""

import atexit
import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack
from functools import cache, partial
from multiprocessing import get_context

from fifteentwo.rules import CribbageError, Game

from ..objectives import check_objective
from .entrants import Entrant, EntrantError, check_name, enter
from .games import Contest, Totals, play_games
from .results import Results, summarise

_BATCH = 10


def run_contest(
    contest: Contest, workers: int | None = None, played: Callable[[int], None] = lambda _: None
) -> Results:
    """Play every game. `played` is called from time to time with the number that are done."""
    for name in contest.names:
        check_name(name)
    for objective in contest.objectives:
        check_objective(objective)
    # Starting a game here refuses impossible scores before any worker is launched.
    Game.start(0, contest.rules, contest.scores)
    if contest.games < 1:
        raise CribbageError(f"a contest needs at least one game, not {contest.games}")
    batches = [range(contest.games)[at : at + _BATCH] for at in range(0, contest.games, _BATCH)]
    workers = min(workers or _cores(), len(batches))
    totals = Totals()
    alone = workers == 1
    for batch in (
        _in_this_process(contest, batches) if alone else _in_workers(contest, batches, workers)
    ):
        totals.add(batch)
        played(len(totals.leads))
    return summarise(totals)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _enter_both(contest: Contest, stack: ExitStack) -> list[Entrant]:
    return [stack.enter_context(enter(name, contest.timeout)) for name in contest.names]


def _in_this_process(contest: Contest, batches: list[range]) -> Iterator[Totals]:
    with ExitStack() as stack:
        yield from map(partial(play_games, contest, _enter_both(contest, stack)), batches)


def _in_workers(contest: Contest, batches: list[range], workers: int) -> Iterator[Totals]:
    # The workers ignore Ctrl-C, so that this process can stop them and their engines in order.
    ignore_interrupts = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
    pool = ProcessPoolExecutor(workers, get_context("spawn"), ignore_interrupts)
    try:
        yield from pool.map(partial(_in_worker, contest), batches)
    except BrokenProcessPool:
        raise EntrantError("a worker process died while playing") from None
    finally:
        pool.shutdown(cancel_futures=True)


_failures: list[EntrantError] = []


def _in_worker(contest: Contest, numbers: range) -> Totals:
    # Batches already queued must not each wait again for an engine that has hung.
    if not _failures:
        try:
            return play_games(contest, _worker_entrants(contest), numbers)
        except EntrantError as error:
            _failures.append(error)
    raise _failures[0]


@cache
def _worker_entrants(contest: Contest) -> list[Entrant]:
    stack = ExitStack()
    atexit.register(stack.close)
    return _enter_both(contest, stack)
