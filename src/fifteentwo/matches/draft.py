"""Deciding a match's next entry: who may do what, what the CPU does, and what the clock does."""

import secrets
from random import Random

from fifteentwo.engine.levels import LEVELS, choose_move
from fifteentwo.rules import Move

from .actions import ANSWER_FIELD, to_answer, write_entry
from .clock import DAY, HOUR, MINUTE, SECOND
from .events import Json, MatchEvent
from .match import CPU_SEAT, Match
from .refusals import Conflict, Invalid, TooMany

SHOW_ALLOWANCE = 8 * SECOND
"""Added to the next turn for each hand or crib just counted."""
TIME_OUTS_TO_FORFEIT = 3
TIME_OUTS_TO_DESERT = 2
IDLE_LIFE = 30 * DAY
"""How long two people may leave a match that has no clock."""
ENGINE_RETRY = 3 * SECOND
"""When another process takes over a CPU turn, in case this one died."""
MOST_CHATS = 500

_rng = Random()


class ClosedPrompt(Conflict):
    """The prompt is not open. The log knows whether this very move closed it."""


class Draft:
    """Actions tried on a copy of a match. Nobody hears of them until they are committed."""

    def __init__(self, match: Match, now: int) -> None:
        self.before = match
        self.match = match.copy()
        self.now = now
        self.actions: list[Json] = []
        self.events: list[MatchEvent] = []

    def do(self, **action: object) -> None:
        self.match.apply(action, self.events)
        self.actions.append(action)

    def seat_cpu(self) -> None:
        self.do(type="join", seat=CPU_SEAT, cpu=self.match.settings.cpu)

    def answer(self, seat: int, prompt: int, answer: Json) -> None:
        if prompt != self.match.prompts[seat]:
            raise ClosedPrompt("That is not what you are being asked now.")
        kind = self.match.phase or ""
        if answer.keys() != {ANSWER_FIELD[kind]}:
            raise Invalid(f'A {kind} prompt is answered with "{ANSWER_FIELD[kind]}" alone.')
        self.do(type=kind, seat=seat, prompt=prompt, **answer)

    def resign(self, seat: int) -> None:
        match = self.match
        if match.status == "playing":
            self.do(type="stop", winner=1 - seat, ending="resigned")
        elif match.status == "open":
            self.do(type="stop", winner=None, ending="cancelled")
        elif (match.ending, match.winner) not in (("resigned", 1 - seat), ("cancelled", None)):
            raise Conflict("This match is already over.")

    def chat(self, seat: int, text: str, key: str | None) -> None:
        if self.match.cpu or not self.match.number:
            raise Conflict("There is nobody to talk to.")
        if self.match.chats >= MOST_CHATS:
            raise TooMany(f"A match has room for {MOST_CHATS} messages.")
        if key is None or key != self.match.chat_keys[seat]:
            self.do(type="chat", seat=seat, text=text, key=key)

    def engine_moves(self, prompt: int, move: Move) -> None:
        if self.match.prompts[CPU_SEAT] == prompt:
            self.answer(CPU_SEAT, prompt, to_answer(move))

    def keep_time(self, down_until: int) -> None:
        """Do whatever is overdue. A deadline before `down_until` counts against nobody."""
        match, due = self.match, _deadline_or_expiry(self.match)
        if due is None or due > self.now:
            return
        late = match.people_waiting
        if match.status == "open":
            self.do(type="stop", winner=None, ending="expired")
        elif match.deadline is None:
            self._give_up_on(late)
        else:
            for seat in late:
                self.do(type="time_out", seat=seat, excused=due <= down_until)
            if min(match.time_outs) >= TIME_OUTS_TO_DESERT:
                self._give_up_on([0, 1])
            elif max(match.time_outs) >= TIME_OUTS_TO_FORFEIT:
                self._give_up_on([match.time_outs.index(max(match.time_outs))])
            else:
                # Never above Medium, so that waiting buys no help.
                level = "easy" if match.settings.cpu == "easy" else "medium"
                for seat in late:
                    self._move_for(seat, level, timed_out=True)

    def _give_up_on(self, seats: list[int]) -> None:
        if len(seats) == 1:
            self.do(type="stop", winner=1 - seats[0], ending="forfeited")
        else:
            self.do(type="stop", winner=None, ending="deserted")

    def _move_for(self, seat: int, level: str, **marks: bool) -> None:
        game = self.match.game
        # The site knows the secret, so it must never choose a cut's text.
        answer = to_answer(choose_move(level, game.view(seat), _rng)) if game else {"entropy": ""}
        self.do(
            type=self.match.phase, seat=seat, prompt=self.match.prompts[seat], **answer, **marks
        )

    def finish(self) -> str:
        """Carry on until a person or the engine must move, set the clock, and write the entry."""
        match = self.match
        while match.status == "playing":
            if not match.in_game:
                version = LEVELS[match.cpu].version if match.cpu else None
                self.do(type="begin", secret=secrets.token_hex(32), cpu_version=version)
            elif match.cpu and match.prompts[CPU_SEAT] and not awaits_engine(match):
                self._move_for(CPU_SEAT, match.cpu)
            else:
                break
        match.close_entry(self.now, self._deadline())
        return write_entry(self.now, match.deadline, self.actions)

    def _deadline(self) -> int | None:
        seconds, waiting = self.match.settings.turn_seconds, self.match.people_waiting
        if seconds is None or not waiting:
            return None
        if self.match.prompts[waiting[0]] == self.before.prompts[waiting[0]]:
            return self.before.deadline
        counted = sum(event.public["type"] == "counted" for event in self.events)
        return self.now + seconds * SECOND + counted * SHOW_ALLOWANCE


def awaits_engine(match: Match) -> bool:
    """Whether the CPU's move is one that needs the engine's own process."""
    if not (match.cpu and match.prompts[CPU_SEAT]):
        return False
    return LEVELS[match.cpu].compiled and match.phase in ("discard", "play")


def due_at(match: Match) -> int | None:
    """When some process must next look at the match, if nobody moves first."""
    return match.changed_at + ENGINE_RETRY if awaits_engine(match) else _deadline_or_expiry(match)


def _deadline_or_expiry(match: Match) -> int | None:
    if match.status == "open":
        seconds = match.settings.turn_seconds
        slow = seconds is None or seconds * SECOND >= HOUR
        life = 7 * DAY if match.settings.private else 3 * DAY if slow else 30 * MINUTE
        return match.changed_at + life
    if match.status == "playing" and not match.cpu and match.settings.turn_seconds is None:
        return match.changed_at + IDLE_LIFE
    return match.deadline
