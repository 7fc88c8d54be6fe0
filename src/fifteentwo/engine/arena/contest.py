"""Running a contest on every core. The games depend on the seed, not on the number of cores."""

import atexit
import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from math import ceil
from multiprocessing import get_context

from fifteentwo.rules import CribbageError

from ..levels import LEVELS, check_variant
from ..objectives import check_objective
from .entrants import Entrant, EntrantError, check_name, enter
from .games import Batch, Contest, Totals, play_games
from .results import Results, summarise

_BATCH = 10
_MOST_ON_WINDOWS = 61  # Python refuses a larger pool of processes there.

_Play = Callable[[list[Batch]], Iterator[Totals]]


def run_contest(
    contest: Contest, workers: int | None = None, played: Callable[[int], None] = lambda _: None
) -> Results:
    """Play every game. `played` is called from time to time with the number that are done."""
    return summarise(play_contest(contest, workers, played), contest.sides)


def play_contest(
    contest: Contest, workers: int | None = None, played: Callable[[int], None] = lambda _: None
) -> Totals:
    """The same, giving each game's result."""
    for name in contest.names:
        check_name(name)
        if name in LEVELS:
            check_variant(name, contest.rules.variant)
    for objective in contest.objectives:
        check_objective(objective)
    # Starting a game here refuses impossible scores before any worker is launched.
    contest.start(0)
    if contest.games < 1:
        raise CribbageError(f"a contest needs at least one game, not {contest.games}")
    if contest.study is not None and "rival" not in contest.names:
        raise CribbageError("only rival studies games, and it is not playing")
    workers = min(workers or _cores(), ceil((contest.games + (contest.study or 0)) / _BATCH))
    if os.name == "nt":
        workers = min(workers, _MOST_ON_WINDOWS)
    totals = Totals()
    with _in_this_process(contest) if workers == 1 else _in_workers(contest, workers) as play:
        for batch in _counted(contest, play):
            totals.add(batch)
            played(len(totals.leads))
    return totals


def _counted(contest: Contest, play: _Play) -> Iterator[Totals]:
    """The results of the games that count, in order."""
    if "rival" not in contest.names:
        yield from play(_split(Batch(range(contest.games))))
        return
    from ..analysis import warm_up
    from .learning import Student, rounds

    warm_up()
    students = {seat: Student(seat) for seat in (0, 1) if contest.names[seat] == "rival"}

    def play_round(numbers: range, watched: bool) -> Iterator[Totals]:
        first, second = (students[seat].stored() if seat in students else None for seat in (0, 1))
        for played in play(_split(Batch(numbers, (first, second), watched))):
            for student in students.values():
                student.study(played)
            yield played

    if contest.study is None:
        for numbers in rounds(range(contest.games)):
            yield from play_round(numbers, watched=True)
    else:
        for numbers in rounds(range(-contest.study, 0)):
            list(play_round(numbers, watched=True))
        yield from play_round(range(contest.games), watched=False)


def _split(batch: Batch) -> list[Batch]:
    starts = range(0, len(batch.numbers), _BATCH)
    return [batch._replace(numbers=batch.numbers[at : at + _BATCH]) for at in starts]


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _enter_both(contest: Contest, stack: ExitStack) -> list[Entrant]:
    return [stack.enter_context(enter(name, contest.timeout)) for name in contest.names]


@contextmanager
def _in_this_process(contest: Contest) -> Iterator[_Play]:
    with ExitStack() as stack:
        yield partial(map, partial(play_games, contest, _enter_both(contest, stack)))


@contextmanager
def _in_workers(contest: Contest, workers: int) -> Iterator[_Play]:
    # The workers ignore Ctrl-C, so that this process can stop them and their engines in order.
    ignore_interrupts = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
    pool = ProcessPoolExecutor(workers, get_context("spawn"), ignore_interrupts)
    try:
        yield partial(pool.map, partial(_in_worker, contest))
    except BrokenProcessPool:
        raise EntrantError("a worker process died while playing") from None
    finally:
        pool.shutdown(cancel_futures=True)


_failures: list[EntrantError] = []


def _in_worker(contest: Contest, batch: Batch) -> Totals:
    # Batches already queued must not each wait again for an engine that has hung.
    if not _failures:
        try:
            return play_games(contest, _worker_entrants(contest), batch)
        except EntrantError as error:
            _failures.append(error)
    raise _failures[0]


@cache
def _worker_entrants(contest: Contest) -> list[Entrant]:
    stack = ExitStack()
    atexit.register(stack.close)
    return _enter_both(contest, stack)
