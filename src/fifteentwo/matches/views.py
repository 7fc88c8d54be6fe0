"""A match as one party may see it, built by adding public facts and that seat's own view."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from fifteentwo.rules import Game
from fifteentwo.rules.cards import codes

from . import clock
from .events import Json, on_show
from .match import Match, Status


class Prompt(TypedDict):
    id: int
    type: Literal["cut", "discard", "play", "count", "muggins"]
    legal: NotRequired[list[str]]
    cards: NotRequired[list[str]]
    crib: NotRequired[bool]
    claim: NotRequired[int]


class SeatView(TypedDict):
    name: str
    cpu: str | None
    guest: bool
    connected: bool


class MatchView(TypedDict):
    """The shape of a view, for the OpenAPI description. docs/api.md explains each field."""

    id: str
    settings: Json
    status: Status
    ending: str | None
    seat: int | None
    players: list[SeatView | None]
    seq: int
    game: int
    games_won: list[int]
    winner: int | None
    rematch: Json | None
    preparing: bool
    commitment: str | None
    phase: str | None
    waiting: list[int]
    deal: int
    dealer: int | None
    scores: list[int]
    back_pegs: list[int]
    hand: list[str]
    discards: list[str]
    held: list[int]
    crib_size: int
    starter: str | None
    plays: list[Json]
    pile: list[str]
    count: int
    shown: Json | None
    claim: int | None
    deadline: str | None
    now: str
    prompt: Prompt | None


_NO_GAME = Game.start()


def table_view(game: Game) -> Json:
    """What lies face up in a game."""
    return {
        "deal": game.deal,
        "dealer": game.dealer,
        "scores": game.scores,
        "back_pegs": game.back_pegs,
        "held": [len(hand) for hand in game.hands],
        "crib_size": len(game.discards[0]) + len(game.discards[1]),
        "starter": game.starter and game.starter.code,
        "plays": [{"seat": seat, "card": card.code} for seat, card in game.plays],
        "pile": codes(game.pile),
        "count": sum([card.value for card in game.pile]),
        "shown": game.shown and on_show(game.shown),
        "claim": game.claim,
    }


def public_view(match: Match) -> Json:
    """What anyone at or beside the table sees."""
    offered_by = match.rematch_offered_by
    return {
        "settings": match.settings.as_json,
        "status": match.status,
        "ending": match.ending,
        "seq": match.seq,
        "game": match.number,
        "games_won": match.games_won,
        "winner": match.winner,
        "rematch": None
        if offered_by is None
        else {"offered_by": offered_by, "match": match.rematch},
        "commitment": match.commitment,
        "phase": match.phase,
        "waiting": match.waiting,
        **table_view(match.game or _NO_GAME),
        "dealer": match.game.dealer if match.game else match.first_dealer,
        "deadline": match.deadline and clock.iso(match.deadline),
        "now": clock.iso(clock.now()),
    }


def own_view(match: Match, seat: int | None) -> Json:
    """What one seat sees besides. A spectator's is empty."""
    if seat is None:
        return {"seat": None, "hand": [], "discards": [], "prompt": None}
    view = (match.game or _NO_GAME).view(seat)
    prompt: Json | None = None
    if match.prompts[seat]:
        prompt = {"id": match.prompts[seat], "type": match.phase}
        if view.phase == "play":
            prompt["legal"] = codes(view.legal)
        if view.shown:
            prompt |= {"cards": codes(view.shown.cards), "crib": view.shown.crib}
        if view.claim is not None:
            prompt["claim"] = view.claim
    return {
        "seat": seat,
        "hand": codes(view.hand),
        "discards": codes(view.discards),
        "prompt": prompt,
    }
