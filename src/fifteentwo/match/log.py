"""The stored form of a match: a log of entries, each a few actions that happened together.

Whatever was decided by chance or by policy (secrets, CPU moves, deadlines, forfeits) is written
down, so a log replays the same whatever later versions decide. These classes are the format of
what is stored: a field may be added with a default, but never renamed or removed.
"""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter, ValidationError

from .terms import LevelName, MatchEnding, Omissible

TimedOut = Omissible[Literal[True]]
"""Marks a move that the turn clock made for a player."""


@dataclass(slots=True)
class JoinAction:
    seat: int
    cpu: Omissible[LevelName] = None
    type: Literal["join"] = "join"


@dataclass(slots=True)
class BeginAction:
    """A game begins. Its secret and the players' cuts fix every shuffle."""

    secret: str
    cpu_version: int | None
    type: Literal["begin"] = "begin"


@dataclass(slots=True)
class CutAction:
    seat: int
    prompt: int
    entropy: str
    timed_out: TimedOut = None
    type: Literal["cut"] = "cut"


@dataclass(slots=True)
class DiscardAction:
    seat: int
    prompt: int
    cards: list[str]
    timed_out: TimedOut = None
    type: Literal["discard"] = "discard"


@dataclass(slots=True)
class PlayAction:
    seat: int
    prompt: int
    card: str
    timed_out: TimedOut = None
    type: Literal["play"] = "play"


@dataclass(slots=True)
class CountAction:
    seat: int
    prompt: int
    points: int
    timed_out: TimedOut = None
    type: Literal["count"] = "count"


@dataclass(slots=True)
class MugginsAction:
    seat: int
    prompt: int
    points: int
    timed_out: TimedOut = None
    type: Literal["muggins"] = "muggins"


@dataclass(slots=True)
class TimeOutAction:
    seat: int
    excused: bool
    """Whether the deadline passed while the site was down."""
    type: Literal["time_out"] = "time_out"


@dataclass(slots=True)
class StopAction:
    """The match ends before it has been played out."""

    winner: int | None
    ending: MatchEnding
    type: Literal["stop"] = "stop"


@dataclass(slots=True)
class CallOffAction:
    """The match ends as if it had never been played."""

    no_shows: list[int]
    """The seats that ran out of time without ever moving. Empty if a player called it off."""
    type: Literal["call_off"] = "call_off"


@dataclass(slots=True)
class ChatAction:
    seat: int
    text: str
    key: str | None
    """Chosen by the sender, so that a message sent twice is stored once."""
    type: Literal["chat"] = "chat"


@dataclass(slots=True)
class OfferRematchAction:
    seat: int
    type: Literal["offer_rematch"] = "offer_rematch"


@dataclass(slots=True)
class DeclineRematchAction:
    seat: int
    type: Literal["decline_rematch"] = "decline_rematch"


@dataclass(slots=True)
class AgreeRematchAction:
    match: str
    type: Literal["agree_rematch"] = "agree_rematch"


GameAction = DiscardAction | PlayAction | CountAction | MugginsAction
"""Those that stand for a move in the rules."""
AnswerAction = CutAction | GameAction
"""Those that answer a prompt."""
LogAction = (
    AnswerAction
    | JoinAction
    | BeginAction
    | TimeOutAction
    | StopAction
    | CallOffAction
    | ChatAction
    | OfferRematchAction
    | DeclineRematchAction
    | AgreeRematchAction
)


@dataclass(slots=True)
class Entry:
    at: int
    deadline: int | None
    """When the turn clock runs out, once these actions are done."""
    actions: list[Annotated[LogAction, Field(discriminator="type")]]
    v: Literal[1] = 1
    """The version of the format."""


_ENTRY = TypeAdapter(Entry)


def write_entry(entry: Entry) -> str:
    return _ENTRY.dump_json(entry).decode()


def read_entry(body: str) -> Entry:
    try:
        return _ENTRY.validate_json(body)
    except ValidationError:
        # Pydantic's own message quotes the entry, which may hold hidden cards.
        raise ValueError("a match's log is damaged, or needs a newer Fifteen-Two") from None


def without_chat(body: str, seat: int) -> str:
    """A stored entry, with what that seat said in it struck out."""
    entry = read_entry(body)
    for action in entry.actions:
        if isinstance(action, ChatAction) and action.seat == seat:
            action.text = "(deleted)"
    return write_entry(entry)
