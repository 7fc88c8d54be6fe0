"""Playing the games of a contest. Games 2n and 2n + 1 have the same decks, with seats swapped."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from fifteentwo.rules import DECK, Deal, Discard, Game, Play, Rules, View
from fifteentwo.rules.errors import quote
from fifteentwo.rules.house import STANDARD
from fifteentwo.rules.referee import CARDS_NEEDED

from ..levels import Studious, playing_for
from ..objectives import Objective
from .entrants import Entrant, EntrantError


@dataclass(frozen=True)
class Contest:
    names: tuple[str, str]
    games: int = 1000
    seed: int = 0
    scores: tuple[int, int] = (0, 0)
    """Where the first dealer and the first pone start."""
    rules: Rules = STANDARD
    timeout: float = 30
    """Seconds that an outside engine has for each reply."""
    objectives: tuple[Objective, Objective] = ("win", "win")
    study: int | None = None
    """If given, Rival studies so many other games first, and then learns no more."""


class Batch(NamedTuple):
    """Some games for one process to play."""

    numbers: range
    """Those of the games that Rival only studies are negative."""
    models: tuple[bytes | None, bytes | None] = (None, None)
    """By entrant: what Rival knows of the other one."""
    watched: bool = False
    """Whether Rival is to study these games."""


@dataclass
class Totals:
    """The results of some games. Pairs are by entrant."""

    leads: list[int] = field(default_factory=list)
    """The first entrant's final score less the second's, game by game."""
    game_points: list[int] = field(default_factory=list)
    """The first entrant's: 2 for a win, 3 for a skunk, and minus the same for a loss."""
    seconds: tuple["array[float]", "array[float]"] = field(
        default_factory=lambda: (array("f"), array("f"))
    )
    """The time taken over each move that offered a choice."""
    studying: list[float] = field(default_factory=lambda: [0.0, 0.0])
    """The seconds that Rival took to learn from these games."""
    choices: list[list[tuple[View, Discard | Play]]] = field(default_factory=list)
    """Those moves, game by game, if the batch was watched. Sums of batches leave them out."""

    def add(self, other: "Totals") -> None:
        self.leads += other.leads
        self.game_points += other.game_points
        for mine, theirs in zip(self.seconds, other.seconds, strict=True):
            mine.extend(theirs)
        self.studying = [sum(both) for both in zip(self.studying, other.studying, strict=True)]


def play_games(contest: Contest, entrants: Sequence[Entrant], batch: Batch) -> Totals:
    totals = Totals()
    for number in batch.numbers:
        _play_game(contest, entrants, batch, number, totals)
    return totals


def _play_game(
    contest: Contest, entrants: Sequence[Entrant], batch: Batch, number: int, totals: Totals
) -> None:
    # Each entrant keeps its seat. Changing the first dealer gives each the other's cards.
    pair, dealer = divmod(number, 2)
    decks = Random(f"decks {contest.seed} {pair}")
    scores = contest.scores[dealer], contest.scores[1 - dealer]
    game = Game.start(dealer, contest.rules, scores)
    players, choices = [], []
    try:
        for seat, entrant in enumerate(entrants):
            player = entrant.new_player(Random(f"luck {contest.seed} {pair} {seat ^ dealer}"))
            if (model := batch.models[seat]) and isinstance(player, Studious):
                player.recall(model)
            # Someone's own class may use the name `objective`, so it is set only when asked for.
            objective = contest.objectives[seat]
            players.append(player if objective == "win" else playing_for(objective, player))
        while game.winner is None:
            if game.phase == "deal":
                game = game.apply(Deal(decks.sample(DECK, CARDS_NEEDED)))[0]
                continue
            seat = game.waiting[0]
            view, clock = game.view(seat), entrants[seat].clock
            has_choice = game.phase == "discard" or len(view.legal) > 1
            started = clock()
            move: Discard | Play
            if game.phase == "discard":
                move = Discard(seat, players[seat].discard(view))
            else:
                move = Play(seat, players[seat].play(view))
            if has_choice:
                totals.seconds[seat].append(clock() - started)
                choices.append((view, move))
            game = _apply(game, move)
    except Exception as error:
        which = f"game {number + 1}" if number >= 0 else "a game that Rival was to study"
        what = f"{quote(entrants[seat].name, 100)} failed in {which}"
        raise EntrantError.caused_by(error, what) from error
    if batch.watched:
        totals.choices.append(choices)
    totals.leads.append(game.scores[0] - game.scores[1])
    worth = 3 if contest.rules.skunk(min(game.scores)) else 2
    totals.game_points.append(-worth if game.winner else worth)


def _apply(game: Game, move: Discard | Play) -> Game:
    try:
        return game.apply(move)[0]
    except (ValueError, TypeError) as error:
        raise EntrantError(f"illegal move: {error}") from None
