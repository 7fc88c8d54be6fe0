"""A match, as its log of actions leaves it."""

from dataclasses import dataclass, fields
from itertools import compress
from operator import attrgetter
from typing import Literal, assert_never

from fifteentwo.rules import Action, Deal, Game
from fifteentwo.rules.cards import codes
from fifteentwo.rules.events import Won
from fifteentwo.rules.fair_deal import FairDeal, commitment
from fifteentwo.rules.seats import with_seat

from . import events, log
from .answers import to_move
from .events import Announcement, MatchEvent
from .narration import narrate, with_own_cards
from .settings import Settings
from .show import uncounted
from .terms import LevelName, MatchEnding, People, Person, PromptType, Status

CPU_SEAT = 1
TIME_OUTS_TO_FORFEIT = 3

Told = list[Announcement]


@dataclass(slots=True)
class Match:
    """Tuples are indexed by seat. Every field is immutable, so a shallow copy is safe."""

    id: str
    settings: Settings
    people: People = (None, None)
    """Kept outside the log, because a guest's seat passes to the account that they log in to."""
    length: int = 0
    """How many entries its log has."""
    seq: int = 0
    """The number of its newest event."""
    changed_at: int = 0
    status: Status = "open"
    ending: MatchEnding | None = None
    winner: int | None = None
    called_off: bool = False
    no_shows: tuple[int, ...] = ()
    games_won: tuple[int, int] = (0, 0)
    cpu: LevelName | None = None
    """The level in `CPU_SEAT`, if the CPU plays."""

    game_number: int = 0
    """The number of the current or last game, from 1."""
    in_game: bool = False
    secret: str = ""
    commitment: str | None = None
    cuts: tuple[str | None, str | None] = (None, None)
    first_dealer: int | None = None
    """Who deals first in this game or, between games, in the next. None until the first cut."""
    game: Game | None = None
    """None until both have cut."""

    prompts: tuple[int | None, int | None] = (None, None)
    """The id of the prompt that each seat has yet to answer."""
    prompts_opened: int = 0
    deadline: int | None = None
    time_outs: tuple[int, int] = (0, 0)
    """How many turns in a row each seat has let run out."""
    has_moved: tuple[bool, bool] = (False, False)
    """Whether each seat has ever answered a prompt for itself."""
    extensions: int = 0
    chats: int = 0
    chat_keys: tuple[str | None, str | None] = (None, None)
    rematch_offers: int = 0
    rematch_offered_by: int | None = None
    rematch: str | None = None

    def copy(self) -> "Match":
        return Match(*_FIELDS(self))

    @property
    def begun(self) -> bool:
        return self.game_number > 0

    @property
    def over(self) -> bool:
        return self.status in ("finished", "abandoned")

    @property
    def asking(self) -> PromptType:
        """What the seats that must move are asked for."""
        phase = self.game.phase if self.game else "cut"
        assert phase != "deal" and phase != "over"
        return phase

    @property
    def phase(self) -> PromptType | Literal["over"] | None:
        if self.in_game:
            return self.asking
        return "over" if self.over else None

    @property
    def waiting(self) -> list[int]:
        return [*compress((0, 1), self.prompts)]

    @property
    def people_waiting(self) -> list[int]:
        return [seat for seat in self.waiting if seat != CPU_SEAT] if self.cpu else self.waiting

    @property
    def scores(self) -> tuple[int, int]:
        return self.game.scores if self.game else (0, 0)

    @property
    def can_call_off(self) -> bool:
        """Whether two people have sat down, and no card has been dealt."""
        return self.in_game and self.game_number == 1 and not (self.game or self.cpu)

    @property
    def awaits_first_cuts(self) -> bool:
        """True until both have made a fast match's first cut, which shows that they are there."""
        return self.can_call_off and self.settings.fast

    @property
    def someone_gone(self) -> bool:
        return any(person.gone for person in self.people if person)

    def seat_of(self, person: Person | None) -> int | None:
        if person:
            for seat, seated in enumerate(self.people):
                if seated and seated.id == person.id:
                    return seat
        return None

    def apply(self, action: log.LogAction) -> Told:
        """Change the match by one action, and return what there is to announce."""
        told: Told = []
        seq = self.seq + 1
        match action:
            case log.PlayAction() | log.DiscardAction() | log.CountAction() | log.MugginsAction():
                self._act(to_move(action), told)
                self._close_prompt(action, told)
            case log.CutAction(seat):
                self.cuts = with_seat(self.cuts, seat, action.entropy)
                self._tell(told, events.CutEvent(seq, seat))
                if None not in self.cuts:
                    self._decide_first_dealer(told)
                self._close_prompt(action, told)
            case log.JoinAction(seat):
                self.cpu, self.status = action.cpu, "playing" if seat else "open"
                self._tell(told, events.JoinedEvent(seq, seat))
            case log.BeginAction(secret):
                self.game_number += 1
                self.in_game, self.game, self.cuts = True, None, (None, None)
                self.secret, self.commitment = secret, commitment(secret)
                self._tell(told, events.GameStartedEvent(seq, self.game_number, self.commitment))
                self._open_prompts((0, 1))
            case log.TimeOutAction(seat, excused):
                # An excused time-out leaves the seat's count as it was, and is announced as 0.
                in_a_row = 0 if excused else self.time_outs[seat] + 1
                self.time_outs = with_seat(self.time_outs, seat, in_a_row or self.time_outs[seat])
                self._tell(told, events.TimedOutEvent(seq, seat, in_a_row, TIME_OUTS_TO_FORFEIT))
            case log.ExtendAction(until):
                self.extensions += 1
                self.deadline = until
            case log.StopAction(winner, ending):
                self._stop(winner, ending, told)
            case log.CallOffAction(no_shows):
                self.called_off, self.no_shows = True, tuple(no_shows)
                self._stop(None, "deserted", told)
            case log.ChatAction(seat, text, key):
                self.chats += 1
                self.chat_keys = with_seat(self.chat_keys, seat, key)
                said = events.ChatEvent(seq, seat, text)
                self._tell(told, events.ChatEvent(seq, seat), said, said)
            case log.OfferRematchAction(seat):
                self.rematch_offers += 1
                self.rematch_offered_by = seat
                self._tell(told, events.RematchOfferedEvent(seq, seat))
            case log.DeclineRematchAction(seat):
                self.rematch_offered_by = None
                self._tell(told, events.RematchDeclinedEvent(seq, seat))
            case log.AgreeRematchAction(rematch):
                self.rematch = rematch
                self._tell(told, events.RematchAgreedEvent(seq, rematch))
            case _:
                assert_never(action)
        return told

    def close_entry(self, entry: log.Entry) -> None:
        """Count an entry whose actions have all been applied."""
        self.length += 1
        self.changed_at, self.deadline = entry.at, entry.deadline

    def _tell(self, told: Told, public: MatchEvent, *by_seat: MatchEvent) -> None:
        self.seq = public.seq
        told.append(Announcement(public, by_seat))

    def _close_prompt(self, action: log.AnswerAction, told: Told) -> None:
        """After an answer, deal if a deal is due, and ask whoever must move next."""
        if not action.timed_out:
            self.time_outs = with_seat(self.time_outs, action.seat, 0)
            self.has_moved = with_seat(self.has_moved, action.seat, True)
        self.prompts = with_seat(self.prompts, action.seat, None)
        if self.game and self.in_game:
            if self.game.phase == "deal":
                self._act(Deal(self._fair_deal().shuffle(self.game.deal + 1)), told)
            self._open_prompts(self.game.waiting)

    def _open_prompts(self, seats: tuple[int, ...]) -> None:
        for seat in seats:
            if not self.prompts[seat]:
                self.prompts_opened += 1
                self.prompts = with_seat(self.prompts, seat, self.prompts_opened)

    def _fair_deal(self) -> FairDeal:
        return FairDeal(self.secret, (self.cuts[0] or "", self.cuts[1] or ""))

    def _decide_first_dealer(self, told: Told) -> None:
        if self.first_dealer is None:
            self.first_dealer, cuts = self._fair_deal().cut_for_deal()
            pairs = [codes(pair) for pair in cuts]
            self._tell(told, events.CutForDealEvent(self.seq + 1, pairs, self.first_dealer))
        self.game = Game.start(self.first_dealer, self.settings.rules)

    def _act(self, action: Action, told: Told) -> None:
        before = self.game
        assert before
        self.game, happened = before.apply(action)
        for event in narrate(self.seq, before, self.game, happened):
            told.append(with_own_cards(event, self.game))
            self.seq += 1
        if isinstance(won := happened[-1], Won):
            self._end_game(won.seat, won.skunk, "played", told)
            if self.games_won[won.seat] >= self.settings.games_needed:
                self._end_match(won.seat, "played", told)

    def _stop(self, winner: int | None, ending: MatchEnding, told: Told) -> None:
        if self.in_game:
            skunk, rules = 0, self.settings.rules
            # Quitting is no escape from a skunk once the other player is past the skunk line.
            if winner is not None and not rules.skunk(self.scores[winner]):
                skunk = rules.skunk(self.scores[1 - winner])
            self._end_game(winner, skunk, ending, told)
        self._end_match(winner, ending, told)

    def _end_game(self, winner: int | None, skunk: int, ending: MatchEnding, told: Told) -> None:
        self.in_game, self.prompts = False, (None, None)
        if winner is not None:
            worth = 2 if skunk and self.settings.skunks_count_double else 1
            self.games_won = with_seat(self.games_won, winner, self.games_won[winner] + worth)
            if self.first_dealer is not None:
                alternate = self.settings.next_dealer == "alternate"
                self.first_dealer = 1 - (self.first_dealer if alternate else winner)
        left = uncounted(self.game) if self.game and ending == "played" else []
        result = winner, self.scores, skunk, self.games_won, ending, left
        self._tell(told, events.GameEndedEvent(self.seq + 1, self.game_number, *result))

    def _end_match(self, winner: int | None, ending: MatchEnding, told: Told) -> None:
        self.status = "abandoned" if winner is None else "finished"
        self.winner, self.ending = winner, ending
        ended = events.MatchEndedEvent(self.seq + 1, winner, ending, self.called_off, self.no_shows)
        self._tell(told, ended)


_FIELDS = attrgetter(*(field.name for field in fields(Match)))
