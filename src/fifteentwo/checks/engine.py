"""Whether the engine loads and plays. It is tried in a process of its own, as the site runs it."""

import asyncio
import logging
from random import Random

from fifteentwo.engine.levels import choose_move
from fifteentwo.rules import DECK, Deal, Game
from fifteentwo.site.coaching import load_engine
from fifteentwo.site.engine_pool import ProcessLost, run_apart

from .findings import Finding

MOST_SECONDS = 300
_WITHOUT_IT = "Games between people, Easy and Medium still work. Install Fifteen-Two again."


async def check_engine() -> Finding:
    try:
        async with asyncio.timeout(MOST_SECONDS):
            cache, why_unwritable = await run_apart(play_a_game)
    except TimeoutError:
        detail = "It was still compiling when time ran out."
        return Finding("warning", "slow", detail, "Check again: it goes on from where it was.")
    except ProcessLost as lost:
        return Finding("wrong", "broken", f"Its process {lost}.", _WITHOUT_IT)
    except Exception as error:
        detail = f"It does not work: {type(error).__name__}: {' '.join(str(error).split())}"
        return Finding("wrong", "broken", f"{detail[:300].rstrip('.')}.", _WITHOUT_IT)
    if why_unwritable:
        return Finding(
            "warning",
            "cache_unwritable",
            f"It plays, but may compile at every start: {cache} cannot be written: "
            f"{why_unwritable}.",
            "Name another folder with the variable FIFTEENTWO_CACHE.",
        )
    return Finding("ok", "ok", "It loads, and Master played a game against Hard.")


def play_a_game() -> tuple[str, str | None]:
    """Gives the cache's folder, and why that cannot be written, if it cannot."""
    from fifteentwo.engine.core.cache import cache_folder

    logging.disable(logging.WARNING)  # The finding says it instead.
    why_unwritable, rng, game = load_engine(), Random(0), Game.start()
    while game.winner is None:
        if game.phase == "deal":
            game, _ = game.apply(Deal(tuple(rng.sample(DECK, len(DECK)))))
        else:
            seat = game.waiting[0]
            game, _ = game.apply(choose_move(("master", "hard")[seat], game.view(seat), rng))
    return str(cache_folder().path.parent), why_unwritable
