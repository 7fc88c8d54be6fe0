"""A match, as its log of actions leaves it."""

from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Literal

from fifteentwo.rules import Action, Deal, Game
from fifteentwo.rules.cards import codes
from fifteentwo.rules.events import Won
from fifteentwo.rules.fair_deal import FairDeal, commitment
from fifteentwo.rules.seats import with_seat

from .actions import read_entry, to_move
from .events import NOTHING, Json, MatchEvent, Private, describe, own_cards
from .settings import Settings

Status = Literal["open", "playing", "finished", "abandoned"]
CPU_SEAT = 1


@dataclass(slots=True)
class Match:
    """Pairs are by seat. Every field holds an unchanging value, so a copy is cheap and safe."""

    settings: Settings
    position: int = 0
    """How many entries its log has."""
    seq: int = 0
    changed_at: int = 0
    status: Status = "open"
    ending: str | None = None
    winner: int | None = None
    games_won: tuple[int, int] = (0, 0)
    cpu: str | None = None
    """The level in `CPU_SEAT`, if the CPU plays."""

    number: int = 0
    """Of the current or last game, from 1."""
    in_game: bool = False
    secret: str = ""
    commitment: str | None = None
    cuts: tuple[str | None, str | None] = (None, None)
    first_dealer: int | None = None
    """Of this game, or between games of the next. None until the first cut."""
    game: Game | None = None
    """None until both have cut."""

    prompts: tuple[int | None, int | None] = (None, None)
    prompts_opened: int = 0
    deadline: int | None = None
    time_outs: tuple[int, int] = (0, 0)
    """In a row."""
    chats: int = 0
    chat_keys: tuple[str | None, str | None] = (None, None)
    rematch_offered_by: int | None = None
    rematch: str | None = None

    def copy(self) -> "Match":
        return Match(*_FIELDS(self))

    @property
    def over(self) -> bool:
        return self.status in ("finished", "abandoned")

    @property
    def phase(self) -> str | None:
        if self.in_game:
            return self.game.phase if self.game else "cut"
        return "over" if self.over else None

    @property
    def waiting(self) -> list[int]:
        return [seat for seat in (0, 1) if self.prompts[seat]]

    @property
    def people_waiting(self) -> list[int]:
        return [seat for seat in self.waiting if not (self.cpu and seat == CPU_SEAT)]

    @property
    def scores(self) -> tuple[int, int]:
        return self.game.scores if self.game else (0, 0)

    def replay(self, body: str) -> list[MatchEvent]:
        """Apply the log's next entry."""
        entry = read_entry(body)
        events: list[MatchEvent] = []
        for action in entry["actions"]:
            self.apply(action, events)
        self.close_entry(entry["at"], entry["deadline"])
        return events

    def close_entry(self, at: int, deadline: int | None) -> None:
        self.position += 1
        self.changed_at, self.deadline = at, deadline

    def apply(self, action: Json, events: list[MatchEvent]) -> None:
        """Apply one action, and add what happened to `events`."""
        seat = action.get("seat", -1)
        match action["type"]:
            case "play" | "discard" | "count" | "muggins" | "cut":
                self._move(seat, action, events)
            case "join":
                self.cpu = action.get("cpu")
                self.status = "playing" if seat else "open"
                self._tell(events, {"type": "joined", "seat": seat})
            case "begin":
                self._begin(action["secret"], events)
            case "time_out":
                in_a_row = 0 if action["excused"] else self.time_outs[seat] + 1
                self.time_outs = with_seat(self.time_outs, seat, in_a_row or self.time_outs[seat])
                self._tell(events, {"type": "timed_out", "seat": seat, "in_a_row": in_a_row})
            case "stop":
                self._stop(action["winner"], action["ending"], events)
            case "chat":
                self.chats += 1
                self.chat_keys = with_seat(self.chat_keys, seat, action["key"])
                said = {"text": action["text"]}
                self._tell(events, {"type": "chat", "seat": seat}, (said, said))
            case "offer_rematch":
                self.rematch_offered_by = seat
                self._tell(events, {"type": "rematch_offered", "seat": seat})
            case "decline_rematch":
                self.rematch_offered_by = None
                self._tell(events, {"type": "rematch_declined", "seat": seat})
            case "agree_rematch":
                self.rematch = action["match"]
                self._tell(events, {"type": "rematch_agreed", "match": self.rematch})
            case unknown:
                raise ValueError(f"the action {unknown!r} needs a newer Fifteen-Two")

    def _tell(self, events: list[MatchEvent], public: Json, private: Private = NOTHING) -> None:
        self.seq += 1
        events.append(MatchEvent({"seq": self.seq, **public}, private))

    def _begin(self, secret: str, events: list[MatchEvent]) -> None:
        self.number += 1
        self.in_game, self.game, self.cuts = True, None, (None, None)
        self.secret, self.commitment = secret, commitment(secret)
        started = {"type": "game_started", "game": self.number, "commitment": self.commitment}
        self._tell(events, started)
        self._prompt((0, 1))

    def _move(self, seat: int, action: Json, events: list[MatchEvent]) -> None:
        if action["type"] == "cut":
            self.cuts = with_seat(self.cuts, seat, action["entropy"])
            self._tell(events, {"type": "cut", "seat": seat})
            if None not in self.cuts:
                self._first_deal(events)
        else:
            self._act(to_move(action), events)
        if not action.get("timed_out"):
            self.time_outs = with_seat(self.time_outs, seat, 0)
        self.prompts = with_seat(self.prompts, seat, None)
        if self.game and self.in_game:
            if self.game.phase == "deal":
                self._act(Deal(self._fair_deal().shuffle(self.game.deal + 1)), events)
            self._prompt(self.game.waiting)

    def _fair_deal(self) -> FairDeal:
        return FairDeal(self.secret, (self.cuts[0] or "", self.cuts[1] or ""))

    def _first_deal(self, events: list[MatchEvent]) -> None:
        if self.first_dealer is None:
            self.first_dealer, cuts = self._fair_deal().cut_for_deal()
            cut = {"cuts": [codes(pair) for pair in cuts], "dealer": self.first_dealer}
            self._tell(events, {"type": "cut_for_deal", **cut})
        self.game = Game.start(self.first_dealer, self.settings.rules)

    def _act(self, action: Action, events: list[MatchEvent]) -> None:
        assert self.game
        self.game, happened = self.game.apply(action)
        for event in happened:
            if isinstance(event, Won):
                self._end_game(event.seat, event.skunk, "played", events)
                if self.games_won[event.seat] > self.settings.best_of // 2:
                    self._end_match(event.seat, "played", events)
            else:
                self._tell(events, describe(event), own_cards(event, self.game))

    def _prompt(self, seats: tuple[int, ...]) -> None:
        for seat in seats:
            if not self.prompts[seat]:
                self.prompts_opened += 1
                self.prompts = with_seat(self.prompts, seat, self.prompts_opened)

    def _stop(self, winner: int | None, ending: str, events: list[MatchEvent]) -> None:
        """End the match early."""
        if self.in_game:
            skunk, rules = 0, self.settings.rules
            # Quitting is no escape from a skunk once the other player is past the skunk line.
            if winner is not None and not rules.skunk(self.scores[winner]):
                skunk = rules.skunk(self.scores[1 - winner])
            self._end_game(winner, skunk, ending, events)
        self._end_match(winner, ending, events)

    def _end_game(
        self, winner: int | None, skunk: int, ending: str, events: list[MatchEvent]
    ) -> None:
        self.in_game, self.prompts = False, (None, None)
        if winner is not None:
            worth = 2 if skunk and self.settings.skunks_count_double else 1
            self.games_won = with_seat(self.games_won, winner, self.games_won[winner] + worth)
            if self.first_dealer is not None:
                alternate = self.settings.next_dealer == "alternate"
                self.first_dealer = 1 - (self.first_dealer if alternate else winner)
        result = {"winner": winner, "scores": self.scores, "skunk": skunk, "ending": ending}
        tally = {"game": self.number, "games_won": self.games_won}
        self._tell(events, {"type": "game_ended", **result, **tally})

    def _end_match(self, winner: int | None, ending: str, events: list[MatchEvent]) -> None:
        self.status = "abandoned" if winner is None else "finished"
        self.winner, self.ending = winner, ending
        self._tell(events, {"type": "match_ended", "winner": winner, "ending": ending})


_FIELDS = attrgetter(*(field.name for field in fields(Match)))
