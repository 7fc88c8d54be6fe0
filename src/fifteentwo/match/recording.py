"""Reading one game back out of a match's log: its record, and a seat's choices."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from fifteentwo.engine.coach.grades import has_choice
from fifteentwo.refusals import Refusal
from fifteentwo.rules import Card, Cards, Record, View
from fifteentwo.rules.records import RecordedDeal, RecordedMove, RecordedPlayer

from . import log
from .answers import to_move
from .events import DealtEvent, GameEndedEvent, StarterEvent
from .match import Match
from .times import iso
from .walk import at_the_start, walk


class RecordedGame(NamedTuple):
    record: Record
    ended: GameEndedEvent


class ChoiceMade(NamedTuple):
    """A discard or play, with what its seat could see at the time."""

    seq: int
    deal: int
    view: View
    cards: Cards


def record_game(match: Match, bodies: Iterable[str], number: int) -> RecordedGame:
    """Finished game `number`, from the whole of the match's log."""
    match = at_the_start(match)
    deals: list[RecordedDeal] = []
    cpu_version = None
    for at, action, _, told in walk(match, bodies):
        if match.game_number != number:
            continue
        if isinstance(action, log.BeginAction):
            cpu_version = action.cpu_version
        elif isinstance(action, log.GameAction):
            move = RecordedMove(to_move(action), bool(action.timed_out))
            deals[-1] = deals[-1]._replace(moves=(*deals[-1].moves, move), scores=match.scores)
        for event, _ in told:
            if isinstance(event, DealtEvent) and match.game:
                deals.append(RecordedDeal(event.dealer, match.game.hands, None, (), match.scores))
            elif isinstance(event, StarterEvent):
                deals[-1] = deals[-1]._replace(starter=Card(event.card))
            elif isinstance(event, GameEndedEvent):
                return RecordedGame(_record(match, event, at, deals, cpu_version), event)
    raise Refusal("no_such_game", number=number)


def choices_made(
    match: Match, bodies: Iterable[str], number: int, seat: int
) -> Iterator[ChoiceMade]:
    """What a seat chose for itself in game `number`, wherever it had more than one option."""
    match = at_the_start(match)
    for _, action, before, told in walk(match, bodies):
        if not (isinstance(action, log.DiscardAction | log.PlayAction) and before):
            continue
        if (match.game_number, action.seat) == (number, seat) and not action.timed_out:
            view = before.view(seat)
            chosen = action.cards if isinstance(action, log.DiscardAction) else [action.card]
            if has_choice(view):
                yield ChoiceMade(told[0].public.seq, before.deal, view, tuple(map(Card, chosen)))


def _record(
    match: Match, ended: GameEndedEvent, at: int, deals: list[RecordedDeal], cpu_version: int | None
) -> Record:
    # Only an offer is cancelled or expires, and an offer has no game.
    assert ended.ending != "cancelled" and ended.ending != "expired"
    cpu = RecordedPlayer("CPU", match.cpu, cpu_version)
    first, second = (RecordedPlayer(person.name) if person else cpu for person in match.people)
    return Record(
        match=match.id,
        game=ended.game,
        finished=iso(at),
        rules=match.settings.rules,
        players=(first, second),
        commitment=match.commitment or "",
        secret=match.secret,
        cuts=(match.cuts[0] or "", match.cuts[1] or ""),
        deals=tuple(deals),
        winner=ended.winner,
        scores=match.scores,
        ending=ended.ending,
    )
