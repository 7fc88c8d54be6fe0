"""The record of a finished game, and how it is replayed and checked."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ..actions import Action, Deal, Move
from ..cards import DECK, Card, Cards, codes
from ..errors import CribbageError, RecordError
from ..events import Event
from ..fair_deal import FairDeal, commitment
from ..game import Game
from ..house import Rules

Ending = Literal["played", "resigned", "forfeited", "deserted"]


class RecordedPlayer(NamedTuple):
    name: str
    cpu: str | None = None
    version: int | None = None
    """Which version of that CPU level played."""


class RecordedMove(NamedTuple):
    move: Move
    timed_out: bool = False


class RecordedDeal(NamedTuple):
    dealer: int
    hands: tuple[Cards, Cards]
    starter: Card | None
    """None if the game stopped before it was cut."""
    moves: tuple[RecordedMove, ...]
    scores: tuple[int, int]
    """After the deal's last move."""


@dataclass(frozen=True, kw_only=True)
class Record:
    """Everything about one game, hidden cards included. Pairs are by seat."""

    match: str
    game: int
    """Its number in the match. Only the first game's dealer is decided by the cut."""
    finished: str
    rules: Rules
    players: tuple[RecordedPlayer, RecordedPlayer]
    commitment: str
    secret: str
    cuts: tuple[str, str]
    deals: tuple[RecordedDeal, ...]
    winner: int | None
    scores: tuple[int, int]
    ending: Ending


class Step(NamedTuple):
    before: Game
    action: Action
    after: Game
    events: list[Event]
    timed_out: bool


def replay(record: Record) -> Iterator[Step]:
    """Each deal and move of the record in turn. Raises `RecordError` where it breaks the rules."""
    game = Game.start(record.deals[0].dealer if record.deals else 0, record.rules)
    for number, deal in enumerate(record.deals, 1):
        if deal.dealer != game.dealer and game.phase == "deal":
            raise RecordError(f"deal {number}: seat {game.dealer} deals, not seat {deal.dealer}")
        actions: list[tuple[Action, bool]] = [(Deal(_stack(deal)), False), *deal.moves]
        for place, (action, timed_out) in enumerate(actions):
            try:
                after, events = game.apply(action)
            except CribbageError as error:
                where = f"deal {number}, move {place}" if place else f"deal {number}"
                raise RecordError(f"{where}: {error}") from None
            yield Step(game, action, after, events, timed_out)
            game = after
        if game.starter != deal.starter:
            raise RecordError(
                f"deal {number}: a starter belongs after both discards, and only then"
            )
        if game.scores != deal.scores:
            raise RecordError(
                f"deal {number}: the moves score {_pair(game.scores)}, not {_pair(deal.scores)}"
            )
    if game.scores != record.scores:
        raise RecordError(
            f"result: the moves score {_pair(game.scores)}, not {_pair(record.scores)}"
        )
    if game.winner is not None and (record.winner, record.ending) != (game.winner, "played"):
        raise RecordError(
            f"result: seat {game.winner} won by reaching {record.rules.target}, "
            f'so "winner" should be {game.winner} and "ending" should be "played"'
        )
    if game.winner is None and record.ending == "played":
        raise RecordError("result: the moves stop before anyone has won")
    if (record.winner is None) != (record.ending == "deserted"):
        raise RecordError("result: a game has a winner unless both players deserted it")


def verify(record: Record) -> None:
    """Check the fair deal and every move. Raises `RecordError`, naming the first fault."""
    if commitment(record.secret) != record.commitment:
        raise RecordError("the secret does not match the commitment shown before the game")
    fair = FairDeal(record.secret, record.cuts)
    for number, deal in enumerate(record.deals, 1):
        honest, _ = Game.start(deal.dealer).apply(Deal(fair.shuffle(number)))
        for seat, (held, due) in enumerate(zip(deal.hands, honest.hands, strict=True)):
            if sorted(held) != list(due):
                extra = [card for card in held if card not in due] or held
                lacking = [card for card in due if card not in held]
                raise RecordError(
                    f"deal {number}: seat {seat} holds {' '.join(codes(extra))}, "
                    f"where the secret and cuts deal {' '.join(codes(lacking))}"
                )
        if deal.starter not in (None, honest.top_card):
            raise RecordError(
                f"deal {number}: the starter is {deal.starter}, "
                f"where the secret and cuts give {honest.top_card}"
            )
    if record.game == 1 and record.deals and record.deals[0].dealer != fair.cut_for_deal()[0]:
        raise RecordError("deal 1: the cut gave the deal to the other seat")
    for _ in replay(record):
        pass


def _stack(deal: RecordedDeal) -> Cards:
    """A deck that deals these hands and this starter."""
    pone, dealer = deal.hands[1 - deal.dealer], deal.hands[deal.dealer]
    dealt = [card for pair in zip(pone, dealer, strict=True) for card in pair]
    return (*dealt, deal.starter or next(card for card in DECK if card not in dealt))


def _pair(scores: tuple[int, int]) -> str:
    return f"{scores[0]}-{scores[1]}"
