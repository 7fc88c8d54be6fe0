"""Reading one game back out of a match's log: its record, and a seat's choices."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from fifteentwo.engine.coach.grades import has_choice
from fifteentwo.refusals import Refusal
from fifteentwo.rules import Card, Cards, Record, View
from fifteentwo.rules.records import (
    Departure,
    FirstDeal,
    RecordedDeal,
    RecordedMove,
    RecordedPlayer,
)

from . import log
from .answers import cards_chosen, to_move
from .events import DealtEvent, GameEndedEvent, StarterEvent
from .match import Match
from .players import cpu_name, name_in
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
    from_pack: list[Cards] = []
    departures: list[Departure] = []
    players: tuple[RecordedPlayer, ...] = ()
    first_deal: FirstDeal = "cut" if match.settings.first_deal == "cut" else "chosen"
    replayed = 0
    for at, action, _, told in walk(match, bodies):
        if isinstance(action, log.SetDealAction):
            first_deal, replayed = "set", len(action.moves)
        if match.game_number != number:
            continue
        if isinstance(action, log.BeginAction):
            players = _players(match, action.cpu_version)
        elif isinstance(action, log.LeaveAction):
            step = sum(1 + len(deal.moves) for deal in deals)
            departures.append(Departure(action.seat, action.ending, step, action.cpu))
        elif isinstance(action, log.GameAction):
            move = RecordedMove(to_move(action), bool(action.timed_out))
            deals[-1] = deals[-1]._replace(moves=(*deals[-1].moves, move), scores=match.scores)
        for event, _ in told:
            if isinstance(event, DealtEvent) and match.game:
                deals.append(RecordedDeal(event.dealer, match.game.hands, None, (), match.scores))
                from_pack += [match.game.from_pack] * event.from_pack
            elif isinstance(event, StarterEvent):
                deals[-1] = deals[-1]._replace(starter=Card(event.card))
            elif isinstance(event, GameEndedEvent):
                # Only an offer is cancelled or expires, and an offer has no game.
                assert event.ending != "cancelled" and event.ending != "expired"
                record = Record(
                    match=match.id,
                    game=event.game,
                    finished=iso(at),
                    rules=match.settings.rules,
                    players=players,
                    commitment=match.commitment or "",
                    secret=match.secret,
                    cuts=tuple(cut or "" for cut in match.cuts),
                    deals=tuple(deals),
                    winner=event.winner,
                    scores=match.scores,
                    ending=event.ending,
                    from_pack=tuple(from_pack),
                    departures=tuple(departures),
                    start=tuple(match.settings.start or ()),
                    first_deal=first_deal,
                    replayed=replayed,
                    assisted=number in match.assisted_in,
                )
                return RecordedGame(record, event)
    raise Refusal("no_such_game", number=number)


def choices_made(
    match: Match, bodies: Iterable[str], number: int, seat: int
) -> Iterator[ChoiceMade]:
    """What a seat chose for itself in game `number`, wherever it had more than one option."""
    match = at_the_start(match)
    for _, action, before, told in walk(match, bodies):
        if not (isinstance(action, log.DiscardAction | log.PlayAction) and before):
            continue
        own = action.seat in match.seats_played_from(seat) and not action.timed_out
        if own and match.game_number == number:
            view = before.view(action.seat)
            if has_choice(view):
                yield ChoiceMade(told[0].public.seq, before.deal, view, cards_chosen(action))


def _players(match: Match, cpu_version: int | None) -> tuple[RecordedPlayer, ...]:
    """As a game begins. A seat that was left in an earlier game is simply the CPU's."""
    return tuple(
        RecordedPlayer(cpu_name(match.settings, seat), match.cpu, cpu_version)
        if seat in match.cpu_seats
        else RecordedPlayer(name_in(match.settings, match.people, seat) or "")
        for seat in range(len(match.prompts))
    )
