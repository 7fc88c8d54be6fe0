"""The whole solve, from an empty table to the files that ship."""

from collections.abc import Callable, Iterator
from pathlib import Path

from ..core.hands import DEALER, PONE
from ..core.jit import new_struct
from ..core.tables import LAYOUT, Tables, check_writable, save
from .cfr import Solver
from .eye_outcomes import fit_eye_outcomes
from .habits import build_show, fit_habits
from .outcomes import fit_outcomes
from .piles import build_piles
from .wins import WinCounter

_FIRST_FITS = 3
_ROUNDS = 30
_REFIT_AFTER = (6, 14)
_BATCHES, _DEALS_A_BATCH = 5, 100_000
_SEED = 1

STEPS = _FIRST_FITS + _ROUNDS + _BATCHES + 2


def build_tables(folder: Path, advance: Callable[[int], None]) -> float:
    """Write every table to `folder`, reporting how many of `STEPS` are done.

    Returns the strategy's exploitability in points a deal.
    """
    check_writable(folder)
    tables = new_struct(LAYOUT)
    build_piles(tables)
    build_show(tables)
    solver = Solver(tables)
    for done, _ in enumerate(_steps(tables, solver), 1):
        advance(done)
    exploitability = solver.exploitability()
    save(tables, folder, {"exploitability": round(exploitability, 4)})
    return exploitability


def _steps(tables: Tables, solver: Solver) -> Iterator[None]:
    tables["tosses"] = 1
    for _ in range(_FIRST_FITS):
        fit_habits(tables)
        yield
    for number in range(1, _ROUNDS + 1):
        solver.improve()
        if number in (*_REFIT_AFTER, _ROUNDS):
            solver.publish()
            fit_outcomes(tables)
        # The best keep depends on how keeps peg, which depends on what is kept, so fit both again.
        if number in _REFIT_AFTER:
            fit_habits(tables)
        yield
    wins = WinCounter(tables, _SEED)
    for _ in range(_BATCHES):
        wins.play(_DEALS_A_BATCH)
        yield
    wins.publish()
    for role in (PONE, DEALER):
        fit_eye_outcomes(tables, role)
        yield
