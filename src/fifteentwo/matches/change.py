"""A change to a match, and what the database stores for it."""

import re
import secrets

from pydantic_core import to_json

from fifteentwo.storage.entries import Entry
from fifteentwo.storage.players import Player
from fifteentwo.storage.ratings import RatedResult
from fifteentwo.storage.results import GameResult

from .draft import Draft, due_at
from .match import Match
from .ratings import rate
from .settings import Settings, stored_settings

Seats = tuple[Player | None, Player | None]


def new_id() -> str:
    """Unguessable, since a private match is known by its id alone."""
    return secrets.token_hex(12)


def is_id(text: str) -> bool:
    return bool(re.fullmatch("[0-9a-f]{24}", text))


class Change(Draft):
    """A draft, along with who sits where and any match that it gives rise to."""

    def __init__(self, match_id: str, match: Match, seats: Seats, now: int) -> None:
        super().__init__(match, now)
        self.match_id = match_id
        self.seats = seats
        self.rematch: Change | None = None

    @classmethod
    def new_match(cls, settings: Settings, seats: Seats, now: int) -> "Change":
        change = cls(new_id(), Match(stored_settings(settings.model_dump_json())), seats, now)
        change.do(type="join", seat=0)
        if seats[1]:
            change.do(type="join", seat=1)
        elif settings.opponent == "cpu":
            change.seat_cpu()
        return change

    def seat_player(self, player: Player) -> None:
        self.seats = (self.seats[0], player)
        self.do(type="join", seat=1)

    def entry(self) -> Entry:
        body = self.finish()
        match = self.match
        glance = {"game": match.number, "scores": match.scores, "waiting": match.waiting}
        entry = Entry(
            self.match_id,
            self.before.position,
            body,
            due_at(match),
            None if match.over else to_json(glance).decode(),
        )
        if entry.position == 0 or match.status != self.before.status:
            entry.row = self._row()
        for event, _ in self.events:
            if event["type"] == "game_ended":
                outcome = (event["winner"], event["scores"], event["skunk"], event["ending"])
                entry.results.append(
                    GameResult(event["game"], self.now, *outcome, match.cpu, match.settings.rated)
                )
        if match.settings.rated and match.winner is not None and not self.before.over:
            winner, loser = self.seats[match.winner], self.seats[1 - match.winner]
            assert winner and loser
            entry.rated = RatedResult(winner.id, loser.id, rate)
        entry.rematch = self.rematch.entry() if self.rematch else None
        return entry

    def _row(self) -> dict[str, object]:
        host, guest = self.seats
        assert host
        settings = self.match.settings
        row: dict[str, object] = {"status": self.match.status}
        if self.before.position == 0:
            row |= {
                "settings": settings.model_dump_json(),
                "player0": host.id,
                "created_at": self.now,
            }
        if self.before.status == "open":
            row["player1"] = guest and guest.id
            if settings.listed:
                row["listed_at"] = self.now if self.match.status == "open" else None
        return row
