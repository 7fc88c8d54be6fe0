"""The `solve`, `arena` and `engine` commands."""

import json
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated

import typer

from fifteentwo.engine.objectives import check_objective
from fifteentwo.rules import CribbageError, Rules
from fifteentwo.rules.errors import quote

from .options import AsJson, VariantOption, read_variant, was_given

if TYPE_CHECKING:
    from fifteentwo.engine.arena.results import Results

_PLAYER = "A player: a level, exec:COMMAND or python:FILE:CLASS."


def solve(
    out: Annotated[
        Path | None,
        typer.Option(help="The folder to write to.", show_default="the installed tables"),
    ] = None,
) -> None:
    """Rebuild the engine's tables from nothing."""
    from fifteentwo.engine.core.tables import SHIPPED
    from fifteentwo.engine.solver.build import STEPS, build_tables

    with _progress("Solving", STEPS) as advance:
        exploitability = build_tables(out or SHIPPED, advance)
    print(f"Wrote the tables to {out or SHIPPED}")
    print(f"Exploitability: {exploitability:.4f} points a deal")


def arena(
    context: typer.Context,
    a: Annotated[str, typer.Argument(metavar="A", help=_PLAYER)],
    b: Annotated[str, typer.Argument(metavar="B", help=_PLAYER)],
    games: Annotated[
        int, typer.Option(min=1, help="How many games. Each side plays the same cards.")
    ] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    start: Annotated[
        str, typer.Option(help="The scores to start from, the dealer's first, as in 100-95.")
    ] = "0-0",
    target: Annotated[
        int, typer.Option(help="The score that wins: 121, or 61 as in five_card.")
    ] = 121,
    variant: VariantOption = "standard",
    objective: Annotated[str, typer.Option(help="What A plays for: win or skunks.")] = "win",
    b_objective: Annotated[str, typer.Option(help="What B plays for: win or skunks.")] = "win",
    study: Annotated[
        int | None, typer.Option(min=0, help="Have Rival study this many games first, and no more.")
    ] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, help="How many processes play.", show_default="one a core")
    ] = None,
    timeout: Annotated[
        float, typer.Option(min=0.01, max=86_400, help="Seconds that an exec: player has to reply.")
    ] = 30,
    as_json: AsJson = False,
) -> None:
    """Play A against B on duplicate deals. B takes every side but A's."""
    from fifteentwo.engine.arena.contest import run_contest
    from fifteentwo.engine.arena.games import Contest

    scores = re.fullmatch(r"\s*\d{1,3}(\s*[-–:,]\s*\d{1,3}){1,2}\s*", start)
    if not scores:
        raise CribbageError(f"--start takes DEALER-PONE, as in 100-95, not {quote(start)}")
    opening = tuple(map(int, re.findall(r"\d+", start)))
    rules = Rules(variant=read_variant(variant))
    if was_given(context, "target"):
        rules = replace(rules, target=target)
    objectives = check_objective(objective), check_objective(b_objective)
    contest = Contest((a, b), games, seed, opening, rules, timeout, objectives, study)
    with _progress("Playing", games) as advance:
        results = run_contest(contest, workers, advance)
    if as_json:
        timing = [timing._asdict() for timing in results.timing]
        entered = {"a": a, "b": b, "seed": seed, "objective": objective, "b_objective": b_objective}
        print(
            json.dumps({**entered, "variant": rules.variant, **results._asdict(), "timing": timing})
        )
    else:
        print(_describe(a, b, results))


def engine(
    level: Annotated[str, typer.Argument(help="The level: easy, medium, hard, master or rival.")],
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same choices.")] = None,
) -> None:
    """Play as a level for another program, by the engine protocol on standard input."""
    from fifteentwo.engine.arena.protocol import answer_requests
    from fifteentwo.engine.levels import create_player

    for reply in answer_requests(create_player(level, Random(seed)), sys.stdin.buffer):
        print(reply, flush=True)


def _describe(a: str, b: str, results: "Results") -> str:
    def plus_or_minus(margin: float | None, places: int) -> str:
        return "" if margin is None else f" ± {margin:.{places}f}"

    lines = [
        f"{a} won {results.wins:,} of {results.games:,} games against {b}",
        f"Win rate: {results.win_rate:.1%} ± {100 * results.win_rate_margin:.1f} (95% interval)",
        f"Points a game: {results.points:+.2f}{plus_or_minus(results.points_margin, 2)}",
        f"Game points a game: {results.game_points:+.3f}"
        f"{plus_or_minus(results.game_points_margin, 3)}",
    ]
    lines += [
        f"{name}: {timing.mean_ms:.3f} ms a decision, 99% within {timing.p99_ms:.2f} ms, "
        f"{timing.game_ms:.1f} ms a game"
        for name, timing in zip((a, b), results.timing, strict=True)
    ]
    return "\n".join(lines)


@contextmanager
def _progress(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """A bar on standard error, if a person is watching it."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(label, total=total)
        yield lambda done: bar.update(task, completed=done)
