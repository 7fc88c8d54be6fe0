"""Deciding a match's next entry: what a player's act adds to it, and the CPU's reply."""

from random import Random

from fifteentwo.engine.levels import LEVELS, choose_move
from fifteentwo.refusals import Refusal
from fifteentwo.rules import Move

from . import log
from .answers import Answer, to_action, to_answer
from .deadlines import awaits_engine, turn_deadline
from .ids import new_id
from .match import CPU_SEAT, Match, Told
from .settings import Settings, stored_settings
from .terms import People, Person

# A game always ends, since every deal pegs a point. These bound what else players can add.
MOST_CHATS = 500
MOST_REMATCH_OFFERS = 20


def new_secret(chance: Random) -> str:
    return chance.randbytes(32).hex()


class Draft:
    """Actions tried on a copy of a match. Nobody hears of them until they are committed.

    A method that is asked for what has already been done adds no action, so a retry is harmless.
    """

    def __init__(self, match: Match, now: int, chance: Random) -> None:
        """`chance` makes the secrets, so outside tests it must be a `SystemRandom`."""
        self.before = match
        self.match = match.copy()
        self.now = now
        self.actions: list[log.LogAction] = []
        self.told: Told = []
        self.rematch: Draft | None = None
        """The start of a new match, to be committed along with this."""
        self._chance = chance

    @classmethod
    def new_match(cls, settings: Settings, people: People, now: int, chance: Random) -> "Draft":
        shared_settings = stored_settings(settings.as_json)
        draft = cls(Match(new_id(chance), shared_settings, people), now, chance)
        draft.add(log.JoinAction(0))
        if people[1]:
            draft.add(log.JoinAction(1))
        elif settings.opponent == "cpu":
            draft.seat_cpu()
        return draft

    def join(self, person: Person) -> None:
        if self.match.seat_of(person) is None:
            self._require_open()
            if self.match.someone_gone:
                raise Refusal("offer_gone")
            self.match.people = (self.match.people[0], person)
            self.add(log.JoinAction(1))

    def seat_cpu(self) -> None:
        if self.match.settings.rated:
            raise Refusal("rated_needs_people")
        if not self.match.cpu:
            self._require_open()
            self.add(log.JoinAction(CPU_SEAT, self.match.settings.cpu))

    def cancel(self) -> None:
        if self.match.ending != "cancelled":
            self._require_open()
            self.add(log.StopAction(None, "cancelled"))

    def call_off(self) -> None:
        if self.match.can_call_off:
            self.add(log.CallOffAction([]))
        elif not self.match.called_off:
            raise Refusal("match_over") if self.match.over else Refusal("already_dealt")

    def answer(self, seat: int, answer: Answer) -> None:
        if answer.prompt != self.match.prompts[seat]:
            raise Refusal("prompt_closed")
        self.add(to_action(self.match.asking, seat, answer))

    def engine_moves(self, prompt: int, move: Move) -> None:
        """Make the move that the engine chose, unless the match has gone on without it."""
        if self.match.prompts[CPU_SEAT] == prompt:
            self.answer(CPU_SEAT, to_answer(prompt, move))

    def resign(self, seat: int) -> None:
        match = self.match
        if match.status == "playing":
            self.add(log.StopAction(1 - seat, "resigned"))
        elif match.status == "open" or match.ending == "cancelled":
            self.cancel()
        elif (match.ending, match.winner) != ("resigned", 1 - seat):
            raise Refusal("match_over")

    def chat(self, seat: int, text: str, key: str | None) -> None:
        if self.match.cpu or not self.match.begun:
            raise Refusal("nobody_to_talk_to")
        if self.match.chats >= MOST_CHATS:
            raise Refusal("chat_full", most=MOST_CHATS)
        if key is None or key != self.match.chat_keys[seat]:
            self.add(log.ChatAction(seat, text, key))

    def answer_rematch(self, seat: int, accept: bool) -> None:
        """Offer or accept a rematch, or else withdraw or decline one."""
        match = self.match
        if not (match.over and match.begun):
            raise Refusal("rematch_too_early")
        if match.rematch:
            return
        if not accept:
            if match.rematch_offered_by is not None:
                self.add(log.DeclineRematchAction(seat))
            return
        if match.someone_gone:
            raise Refusal("opponent_gone")
        if match.rematch_offered_by is None:
            if match.rematch_offers >= MOST_REMATCH_OFFERS:
                raise Refusal("too_many_rematch_offers", most=MOST_REMATCH_OFFERS)
            self.add(log.OfferRematchAction(seat))
        if match.cpu or match.rematch_offered_by == 1 - seat:
            opponent = {"opponent": "cpu" if match.cpu else "human"}
            again = Settings.model_validate(match.settings.model_dump() | opponent)
            self.rematch = Draft.new_match(again, match.people, self.now, self._chance)
            self.add(log.AgreeRematchAction(self.rematch.match.id))

    def finish(self) -> log.Entry:
        """Carry on until a person or the engine must move, and set the turn clock."""
        match = self.match
        while match.status == "playing":
            if not match.in_game:
                version = LEVELS[match.cpu].version if match.cpu else None
                self.add(log.BeginAction(new_secret(self._chance), version))
            elif match.cpu and match.prompts[CPU_SEAT] and not awaits_engine(match):
                self.move_for(CPU_SEAT, match.cpu)
            else:
                break
        deadline = turn_deadline(self.before, match, self.told, self.now)
        entry = log.Entry(self.now, deadline, self.actions)
        match.close_entry(entry)
        return entry

    def add(self, action: log.LogAction) -> None:
        self.told += self.match.apply(action)
        self.actions.append(action)

    def move_for(self, seat: int, level: str, timed_out: bool = False) -> None:
        game, prompt = self.match.game, self.match.prompts[seat]
        assert prompt
        if game:
            # A person who runs out of time must not also lose points to the level's miscounting.
            move = choose_move(level, game.view(seat), self._chance, careful=bool(timed_out))
            answer = to_answer(prompt, move)
        else:
            # The cut's text is left empty. The site knows the secret, so by choosing the text it
            # could choose the deal.
            answer = Answer(prompt, entropy="")
        self.add(to_action(self.match.asking, seat, answer, timed_out))

    def _require_open(self) -> None:
        if self.match.begun:
            raise Refusal("seat_taken")
        if self.match.over:
            raise Refusal("offer_gone")
