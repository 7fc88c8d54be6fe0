"""Events as the API gives them."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from fifteentwo.rules import Game
from fifteentwo.rules import events as seen
from fifteentwo.rules.cards import codes

Json = dict[str, Any]
Private = tuple[Json | None, Json | None]
NOTHING: Private = (None, None)


class MatchEvent(NamedTuple):
    public: Json
    private: Private = NOTHING
    """What each seat is told besides."""


def seen_by(seat: int | None, events: Iterable[MatchEvent]) -> list[Json]:
    """The events as that seat, or a spectator, may see them."""
    return [
        public | extra if seat is not None and (extra := private[seat]) else public
        for public, private in events
    ]


def describe(event: seen.Event) -> Json:
    """The type and public fields of one of the game's events."""
    match event:
        case seen.Played(seat, card, count):
            return {"type": "played", "seat": seat, "card": card.code, "count": count}
        case seen.Pegged(seat, points, score, reason, items):
            fields = {"seat": seat, "points": points, "score": score, "reason": reason}
            return {"type": "pegged", **fields, "items": [item.as_json() for item in items]}
        case seen.Go(seat):
            return {"type": "go", "seat": seat}
        case seen.Reset(leader):
            return {"type": "reset", "leader": leader}
        case seen.Shown():
            return {"type": "shown", **on_show(event)}
        case seen.Counted():
            count_ = {"total": event.score.total, "items": [i.as_json() for i in event.score.items]}
            return {"type": "counted", **on_show(event), **count_}
        case seen.Dealt(deal, dealer):
            return {"type": "dealt", "deal": deal, "dealer": dealer}
        case seen.Discarded(seat):
            return {"type": "discarded", "seat": seat}
        case seen.Starter(card):
            return {"type": "starter", "card": card.code}
        case seen.Claimed(seat, points):
            return {"type": "claimed", "seat": seat, "points": points}
        case seen.Called(seat, points):
            return {"type": "called", "seat": seat, "points": points}
        case seen.Won(seat, scores, skunk):
            result = {"winner": seat, "scores": scores, "skunk": skunk, "ending": "played"}
            return {"type": "game_ended", **result}


def on_show(event: seen.Shown | seen.Counted) -> Json:
    return {"seat": event.seat, "cards": codes(event.cards), "crib": event.crib}


def own_cards(event: seen.Event, game: Game) -> Private:
    """What an event tells each seat of its own cards, taken from that seat's view."""
    if isinstance(event, seen.Dealt):
        return {"cards": codes(game.view(0).hand)}, {"cards": codes(game.view(1).hand)}
    if isinstance(event, seen.Discarded):
        own = {"cards": codes(game.view(event.seat).discards)}
        return (None, own) if event.seat else (own, None)
    return NOTHING
