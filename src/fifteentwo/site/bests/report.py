"""A player's games, added up into their bests."""

from collections import Counter
from collections.abc import Sequence
from typing import get_args

from typing_extensions import TypedDict

from fifteentwo.match.players import Opponent
from fifteentwo.match.times import iso
from fifteentwo.storage.queries.bests import Game

from ..history import as_opponent
from .cards import GameCards, ShownHand, read_cards
from .chance import Measure, Tally, added

VICTORS_NAMED = 3


class BestHand(ShownHand):
    """Of equal hands, the first."""

    match: str
    game: int
    finished: str


class Victor(Opponent):
    """`won` and `lost` are the caller's games against them."""

    won: int
    lost: int


class AgainstChance(TypedDict):
    """Totals over `deals` deals. Chance gives from `low` to `high` about 19 times in 20."""

    deals: int
    total: int
    expected: float
    low: int
    high: int


class CardLuck(TypedDict):
    measure: Measure
    mine: AgainstChance
    theirs: AgainstChance


class PersonalBests(TypedDict):
    """`pending` games are in the results, but not yet in the hands or in `luck`."""

    played: int
    won: int
    pending: int
    most_games: int
    streak: int
    longest_streak: int
    skunks_won: int
    skunks_lost: int
    best_hand: BestHand | None
    best_crib: BestHand | None
    beaten_by: list[Victor]
    luck: list[CardLuck]


def report(games: Sequence[Game], most_games: int) -> PersonalBests:
    """`games` are oldest first. One that nobody won neither ends a streak nor adds to it."""
    decided = [game for game in games if game.won is not None]
    streak = longest = 0
    for game in decided:
        streak = streak + 1 if game.won else 0
        longest = max(longest, streak)
    read = [(game, read_cards(game.cards)) for game in games if game.cards]
    return {
        "played": len(games),
        "won": sum(1 for game in decided if game.won),
        "pending": len(games) - len(read),
        "most_games": most_games,
        "streak": streak,
        "longest_streak": longest,
        "skunks_won": sum(1 for game in decided if game.skunk and game.won),
        "skunks_lost": sum(1 for game in decided if game.skunk and not game.won),
        "best_hand": _best([(game, cards.hand) for game, cards in read if cards.hand]),
        "best_crib": _best([(game, cards.crib) for game, cards in read if cards.crib]),
        "beaten_by": _victors(decided),
        "luck": [_luck(measure, [cards for _, cards in read]) for measure in get_args(Measure)],
    }


def _best(hands: Sequence[tuple[Game, ShownHand]]) -> BestHand | None:
    if not hands:
        return None
    game, hand = max(hands, key=lambda each: each[1]["total"])
    return {**hand, "match": game.match_id, "game": game.game, "finished": iso(game.finished_at)}


def _victors(decided: Sequence[Game]) -> list[Victor]:
    """Of those who have won equally often, whoever did so last comes first."""
    latest = {(game.opponent_id, game.cpu): game.opponent for game in decided}
    wins = Counter((game.opponent_id, game.cpu) for game in decided if game.won)
    losses = Counter((game.opponent_id, game.cpu) for game in reversed(decided) if not game.won)
    return [
        {**as_opponent(latest[person, cpu], cpu), "won": wins[person, cpu], "lost": lost}
        for (person, cpu), lost in losses.most_common(VICTORS_NAMED)
    ]


def _luck(measure: Measure, games: Sequence[GameCards]) -> CardLuck:
    mine = added(cards.mine.get(measure, Tally()) for cards in games)
    theirs = added(cards.theirs.get(measure, Tally()) for cards in games)
    return {"measure": measure, "mine": _compared(mine), "theirs": _compared(theirs)}


def _compared(tally: Tally) -> AgainstChance:
    (low, high), expected = tally.ordinary, round(tally.expected, 2)
    return AgainstChance(
        deals=tally.deals, total=tally.total, expected=expected, low=low, high=high
    )
