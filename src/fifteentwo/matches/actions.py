"""The stored form of a match: a log of entries, each a few actions that happened together.

An entry is ``{"v": 1, "at": TIME, "deadline": TIME, "actions": [...]}``. Whatever was decided by
chance or by policy (secrets, CPU moves, deadlines, forfeits) is written down, so a log replays the
same whatever later versions decide. `Match.apply` lists the actions.
"""

from pydantic_core import from_json, to_json

from fifteentwo.rules import Card, Count, Discard, Move, Muggins, Play
from fifteentwo.rules.cards import codes

from .events import Json

VERSION = 1

ANSWER_FIELD = {
    "cut": "entropy",
    "discard": "cards",
    "play": "card",
    "count": "points",
    "muggins": "points",
}
"""The field of a move that answers each type of prompt."""


def write_entry(at: int, deadline: int | None, actions: list[Json]) -> str:
    return to_json({"v": VERSION, "at": at, "deadline": deadline, "actions": actions}).decode()


def read_entry(body: str) -> Json:
    entry: Json = from_json(body)
    if entry["v"] != VERSION:
        raise ValueError(f"a log entry of version {entry['v']} needs a newer Fifteen-Two")
    return entry


def without_chat(body: str, seat: int) -> str:
    entry = read_entry(body)
    for action in entry["actions"]:
        if action["type"] == "chat" and action["seat"] == seat:
            action["text"] = "(deleted)"
    return to_json(entry).decode()


def to_move(action: Json) -> Move:
    """The move in the game that an action stands for."""
    seat = action["seat"]
    if action["type"] == "play":
        return Play(seat, Card(action["card"]))
    if action["type"] == "discard":
        return Discard(seat, [Card(code) for code in action["cards"]])
    return (Count if action["type"] == "count" else Muggins)(seat, action["points"])


def to_answer(move: Move) -> Json:
    if isinstance(move, Play):
        return {"card": move.card.code}
    if isinstance(move, Discard):
        return {"cards": codes(sorted(move.cards))}
    return {"points": move.points}
