"""A match as one party may see it: the public facts, and what one seat's own view adds to them.

docs/api.md explains each field.
"""

from collections.abc import Collection
from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypeAliasType, TypedDict

from fifteentwo.rules import Game, View
from fifteentwo.rules.cards import codes
from fifteentwo.rules.events import Shown
from fifteentwo.rules.scoring import BEST_HAND, MAX_COUNT

from .match import CPU_SEAT, Match
from .narration import held
from .settings import Settings
from .terms import MatchEnding, Person, PromptType, Status
from .times import iso


class OnShow(TypedDict):
    seat: int
    cards: list[str]
    crib: bool


class CardOnTable(TypedDict):
    seat: int
    card: str


class CutPrompt(TypedDict):
    id: int
    type: Literal["cut"]


class DiscardPrompt(TypedDict):
    id: int
    type: Literal["discard"]
    number: int


class PlayPrompt(TypedDict):
    id: int
    type: Literal["play"]
    legal: list[str]
    limit: int


class CountPrompt(TypedDict):
    id: int
    type: Literal["count"]
    cards: list[str]
    crib: bool
    most: int


class MugginsPrompt(TypedDict):
    id: int
    type: Literal["muggins"]
    cards: list[str]
    crib: bool
    claim: int
    most: int


Prompt = TypeAliasType(
    "Prompt",
    Annotated[
        CutPrompt | DiscardPrompt | PlayPrompt | CountPrompt | MugginsPrompt,
        Field(discriminator="type"),
    ],
)


class Opponent(TypedDict):
    """A person, or the CPU at some level."""

    name: str
    cpu: str | None
    guest: bool


class SeatView(Opponent):
    connected: bool
    gone: bool


class RematchView(TypedDict):
    offered_by: int
    match: str | None


class FaceUp(TypedDict):
    """What anyone can see of a game."""

    deal: int
    dealer: int | None
    scores: tuple[int, ...]
    back_pegs: tuple[int, ...]
    held: list[int]
    crib_size: int
    starter: str | None
    plays: list[CardOnTable]
    pile: list[str]
    count: int
    shown: OnShow | None
    claim: int | None


class PublicView(FaceUp):
    id: str
    settings: Settings
    status: Status
    ending: MatchEnding | None
    called_off: bool
    no_shows: tuple[int, ...]
    can_call_off: bool
    awaits_first_cuts: bool
    players: list[SeatView | None]
    seq: int
    game: int
    games_won: tuple[int, ...]
    games_needed: int
    winner: int | None
    rematch: RematchView | None
    preparing: bool
    commitment: str | None
    phase: PromptType | Literal["over"] | None
    waiting: list[int]
    deadline: str | None
    now: str


class OwnView(TypedDict):
    seat: int | None
    hand: list[str]
    discards: list[str]
    prompt: Prompt | None


class MatchView(PublicView, OwnView):
    """A match as the caller may see it."""


class TurnView(TypedDict):
    """The fields of a view that a move changes, less those that its events give."""

    seq: int
    phase: PromptType | Literal["over"] | None
    waiting: list[int]
    deadline: str | None
    now: str
    preparing: bool
    prompt: Prompt | None


_NO_GAME = Game.start()


def face_up(game: Game, dealer: int | None) -> FaceUp:
    return {
        "deal": game.deal,
        "dealer": dealer,
        "scores": game.scores,
        "back_pegs": game.back_pegs,
        "held": held(game),
        "crib_size": len(game.discards[0]) + len(game.discards[1]),
        "starter": game.starter.code if game.starter else None,
        "plays": [{"seat": seat, "card": card.code} for seat, card in game.plays],
        "pile": codes(game.pile),
        "count": sum([card.value for card in game.pile]),
        "shown": _on_show(game.shown) if game.shown else None,
        "claim": game.claim,
    }


def public_view(
    match: Match, now: int, connected: Collection[int] = (), preparing: bool = False
) -> PublicView:
    """What anyone at or beside the table sees. Only the site knows the last two arguments."""
    first, second = match.people
    players = [_seat_view(first, 0 in connected), _seat_view(second, 1 in connected)]
    if match.cpu:
        players[CPU_SEAT] = {**cpu_as_opponent(match.cpu), "connected": True, "gone": False}
    game = match.game
    return {
        "id": match.id,
        "settings": match.settings,
        "status": match.status,
        "ending": match.ending,
        "called_off": match.called_off,
        "no_shows": match.no_shows,
        "can_call_off": match.can_call_off,
        "awaits_first_cuts": match.awaits_first_cuts,
        "players": players,
        "seq": match.seq,
        "game": match.game_number,
        "games_won": match.games_won,
        "games_needed": match.settings.games_needed,
        "winner": match.winner,
        "rematch": _rematch(match),
        "preparing": preparing,
        "commitment": match.commitment,
        "phase": match.phase,
        "waiting": match.waiting,
        **face_up(game or _NO_GAME, game.dealer if game else match.first_dealer),
        "deadline": iso(match.deadline) if match.deadline else None,
        "now": iso(now),
    }


def own_view(match: Match, seat: int | None) -> OwnView:
    """What one seat sees besides, read only from the view that the rules give that seat."""
    if seat is None:
        return {"seat": None, "hand": [], "discards": [], "prompt": None}
    view, prompt = (match.game or _NO_GAME).view(seat), match.prompts[seat]
    return {
        "seat": seat,
        "hand": codes(view.hand),
        "discards": codes(view.discards),
        "prompt": _prompt(prompt, view) if prompt else None,
    }


def turn_view(match: Match, seat: int | None, now: int, preparing: bool) -> TurnView:
    prompt = None if seat is None else match.prompts[seat]
    game = match.game or _NO_GAME
    return {
        "seq": match.seq,
        "phase": match.phase,
        "waiting": match.waiting,
        "deadline": iso(match.deadline) if match.deadline else None,
        "now": iso(now),
        "preparing": preparing,
        "prompt": _prompt(prompt, game.view(seat)) if prompt and seat is not None else None,
    }


def as_opponent(person: Person) -> Opponent:
    return {"name": person.name, "cpu": None, "guest": person.guest}


def cpu_as_opponent(level: str) -> Opponent:
    return {"name": "CPU", "cpu": level, "guest": False}


def _seat_view(person: Person | None, connected: bool) -> SeatView | None:
    if not person:
        return None
    name, guest, gone = person.name, person.guest, person.gone
    return {"name": name, "cpu": None, "guest": guest, "connected": connected, "gone": gone}


def _rematch(match: Match) -> RematchView | None:
    if match.rematch_offered_by is None or (match.someone_gone and not match.rematch):
        return None
    return {"offered_by": match.rematch_offered_by, "match": match.rematch}


def _on_show(shown: Shown) -> OnShow:
    return {"seat": shown.seat, "cards": codes(shown.cards), "crib": shown.crib}


def _prompt(id_: int, view: View) -> Prompt:
    if view.phase == "play":
        return PlayPrompt(id=id_, type="play", legal=codes(view.legal), limit=MAX_COUNT)
    if view.phase == "discard":
        return DiscardPrompt(id=id_, type="discard", number=2)
    if not view.shown:
        return CutPrompt(id=id_, type="cut")
    cards, crib = codes(view.shown.cards), view.shown.crib
    if view.claim is None:
        return CountPrompt(id=id_, type="count", cards=cards, crib=crib, most=BEST_HAND)
    return MugginsPrompt(
        id=id_, type="muggins", cards=cards, crib=crib, claim=view.claim, most=BEST_HAND
    )
