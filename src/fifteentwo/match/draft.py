"""Deciding a match's next entry: who may do what, what the CPU does, and what the clock does."""

from random import Random

from fifteentwo.engine.levels import LEVELS, choose_move
from fifteentwo.refusals import Refusal
from fifteentwo.rules import Move

from . import log
from .answers import Answer, to_action, to_answer
from .deadlines import GRACE, awaits_engine, runs_out_at, turn_deadline
from .match import CPU_SEAT, TIME_OUTS_TO_FORFEIT, Match, Told
from .settings import Settings, stored_settings
from .terms import People, Person
from .times import SECOND

TIME_OUTS_TO_DESERT = 2

# A game always ends, since every deal pegs a point. These bound everything else that a log holds.
MOST_CHATS = 500
MOST_REMATCH_OFFERS = 20
MOST_EXTENSIONS = 200


def new_id(chance: Random) -> str:
    """An id too long to guess, since whoever knows a private match's id may join it."""
    return chance.randbytes(12).hex()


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
        draft._do(log.JoinAction(0))
        if people[1]:
            draft._do(log.JoinAction(1))
        elif settings.opponent == "cpu":
            draft.seat_cpu()
        return draft

    def join(self, person: Person) -> None:
        if self.match.seat_of(person) is None:
            self._require_open()
            if self.match.someone_gone:
                raise Refusal("offer_gone")
            self.match.people = (self.match.people[0], person)
            self._do(log.JoinAction(1))

    def seat_cpu(self) -> None:
        if self.match.settings.rated:
            raise Refusal("rated_needs_people")
        if not self.match.cpu:
            self._require_open()
            self._do(log.JoinAction(CPU_SEAT, self.match.settings.cpu))

    def cancel(self) -> None:
        if self.match.ending != "cancelled":
            self._require_open()
            self._do(log.StopAction(None, "cancelled"))

    def call_off(self) -> None:
        if self.match.can_call_off:
            self._do(log.CallOffAction([]))
        elif not self.match.called_off:
            raise Refusal("match_over") if self.match.over else Refusal("already_dealt")

    def answer(self, seat: int, answer: Answer) -> None:
        if answer.prompt != self.match.prompts[seat]:
            raise Refusal("prompt_closed")
        self._do(to_action(self.match.asking, seat, answer))

    def engine_moves(self, prompt: int, move: Move) -> None:
        """Make the move that the engine chose, unless the match has gone on without it."""
        if self.match.prompts[CPU_SEAT] == prompt:
            self.answer(CPU_SEAT, to_answer(prompt, move))

    def resign(self, seat: int) -> None:
        match = self.match
        if match.status == "playing":
            self._do(log.StopAction(1 - seat, "resigned"))
        elif match.status == "open" or match.ending == "cancelled":
            self.cancel()
        elif (match.ending, match.winner) != ("resigned", 1 - seat):
            raise Refusal("match_over")

    def chat(self, seat: int, text: str, key: str | None) -> None:
        if self.match.cpu or not self.match.number:
            raise Refusal("nobody_to_talk_to")
        if self.match.chats >= MOST_CHATS:
            raise Refusal("chat_full", most=MOST_CHATS)
        if key is None or key != self.match.chat_keys[seat]:
            self._do(log.ChatAction(seat, text, key))

    def answer_rematch(self, seat: int, accept: bool) -> None:
        """Offer or accept a rematch, or else withdraw or decline one."""
        match = self.match
        if not (match.over and match.number):
            raise Refusal("rematch_too_early")
        if match.rematch:
            return
        if not accept:
            if match.rematch_offered_by is not None:
                self._do(log.DeclineRematchAction(seat))
            return
        if match.someone_gone:
            raise Refusal("opponent_gone")
        if match.rematch_offered_by is None:
            if match.rematch_offers >= MOST_REMATCH_OFFERS:
                raise Refusal("too_many_rematch_offers", most=MOST_REMATCH_OFFERS)
            self._do(log.OfferRematchAction(seat))
        if match.cpu or match.rematch_offered_by == 1 - seat:
            opponent = {"opponent": "cpu" if match.cpu else "human"}
            again = Settings.model_validate(match.settings.model_dump() | opponent)
            self.rematch = Draft.new_match(again, match.people, self.now, self._chance)
            self._do(log.AgreeRematchAction(self.rematch.match.id))

    def keep_time(self, started_at: int = 0, trouble_until: int = 0) -> None:
        """Do whatever is overdue.

        A turn that was cut short by trouble with the database gets more time. One that was cut
        short by the site's being down, until `started_at`, runs out but counts against nobody.
        """
        match, due = self.match, runs_out_at(self.match)
        if due is None or due > self.now:
            return
        late = match.people_waiting
        grace = min((match.settings.turn_seconds or 0) * SECOND, GRACE)
        if match.status == "open":
            self._do(log.StopAction(None, "expired"))
        elif grace and self.now < trouble_until + grace and match.extensions < MOST_EXTENSIONS:
            self._do(log.ExtendAction(trouble_until + grace))
        elif match.deadline is None or match.waits_for_players:
            self._give_up_on(late)
        else:
            excused = due < max(started_at, trouble_until) + grace
            for seat in late:
                self._do(log.TimeOutAction(seat, excused))
            if min(match.time_outs) >= TIME_OUTS_TO_DESERT:
                self._give_up_on([0, 1])
            elif max(match.time_outs) >= TIME_OUTS_TO_FORFEIT:
                self._give_up_on([match.time_outs.index(max(match.time_outs))])
            else:
                # The clock never plays above Medium, so that letting it run out buys no help.
                level = "easy" if match.settings.cpu == "easy" else "medium"
                for seat in late:
                    self._move_for(seat, level, timed_out=True)

    def finish(self) -> log.Entry:
        """Carry on until a person or the engine must move, and set the turn clock."""
        match = self.match
        while match.status == "playing":
            if not match.in_game:
                version = LEVELS[match.cpu].version if match.cpu else None
                self._do(log.BeginAction(new_secret(self._chance), version))
            elif match.cpu and match.prompts[CPU_SEAT] and not awaits_engine(match):
                self._move_for(CPU_SEAT, match.cpu)
            else:
                break
        deadline = turn_deadline(self.before, match, self.told, self.now)
        entry = log.Entry(self.now, deadline, self.actions)
        match.close_entry(entry)
        return entry

    def _do(self, action: log.LogAction) -> None:
        self.told += self.match.apply(action)
        self.actions.append(action)

    def _require_open(self) -> None:
        if self.match.number:
            raise Refusal("seat_taken")
        if self.match.over:
            raise Refusal("offer_gone")

    def _give_up_on(self, seats: list[int]) -> None:
        # Someone who never moved may never have known of the match, so they cannot lose it.
        no_shows = [seat for seat in seats if not self.match.has_moved[seat]]
        if no_shows and not self.match.cpu:
            self._do(log.CallOffAction(no_shows))
        elif len(seats) == 1:
            self._do(log.StopAction(1 - seats[0], "forfeited"))
        else:
            self._do(log.StopAction(None, "deserted"))

    def _move_for(self, seat: int, level: str, timed_out: bool = False) -> None:
        game, prompt = self.match.game, self.match.prompts[seat]
        assert prompt
        if game:
            # A person who runs out of time must not also lose points to the level's miscounting.
            move = choose_move(level, game.view(seat), self._chance, careful=bool(timed_out))
            answer = to_answer(prompt, move)
        else:
            # The site knows the secret, so if it chose a cut's text it could choose the cards.
            answer = Answer(prompt, entropy="")
        self._do(to_action(self.match.asking, seat, answer, timed_out))
