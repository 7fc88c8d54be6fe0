"""Whole games for tests."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from fifteentwo import DECK, Count, Deal, Discard, Game, Muggins, Play, Record, Rules, parse_cards
from fifteentwo.engine.levels import choose_move
from fifteentwo.rules.house import STANDARD
from fifteentwo.rules.records import RecordedDeal, RecordedMove, RecordedPlayer, Step

RECORD = Path(__file__).parents[1] / "compatibility/0.1/against-the-cpu.record.json"


def random_action(game, rng):
    if game.phase == "deal":
        return Deal(rng.sample(DECK, 13))
    view = game.view(rng.choice(game.waiting))
    if game.phase == "discard":
        return Discard(view.seat, rng.sample(view.hand, 2))
    if game.phase == "play":
        return Play(view.seat, rng.choice(view.legal))
    if game.phase == "count":
        return Count(view.seat, rng.randrange(12))
    return Muggins(view.seat, rng.choice([0, 0, 2, 4]))


def random_game(rng, rules=None):
    """Every step of a game of random moves."""
    game = Game.start(rng.randrange(2), rules or Rules())
    while game.winner is None:
        action = random_action(game, rng)
        after, events = game.apply(action)
        yield Step(game, action, after, events, False)
        game = after


def cpu_game(levels: Sequence[str], seed: int, rules: Rules = STANDARD) -> Record:
    """A game between two CPU levels, by seat. The seats take turns to deal first."""
    rng, game, deals = Random(seed), Game.start(seed % 2, rules), []
    while game.winner is None:
        game = dealt = game.apply(Deal(rng.sample(DECK, 13)))[0]
        moves = []
        while game.waiting:
            move = choose_move(levels[game.waiting[0]], game.view(game.waiting[0]), rng)
            moves.append(RecordedMove(move))
            game, _ = game.apply(move)
        deals.append(
            RecordedDeal(dealt.dealer, dealt.hands, game.starter, tuple(moves), game.scores)
        )
    first, second = (RecordedPlayer(level.title(), level) for level in levels)
    return Record(
        match="cpu",
        game=1,
        finished="",
        rules=rules,
        players=(first, second),
        commitment="",
        secret="",
        cuts=("", ""),
        deals=tuple(deals),
        winner=game.winner,
        scores=game.scores,
        ending="played",
    )


def staged(pone, dealer, starter, plays="", scores=(0, 0), rules=STANDARD):
    """Seat 0 is the pone. Each lays away the last two of six cards; `scores` are as of the end."""
    hands = parse_cards(pone), parse_cards(dealer)
    deck = [card for pair in zip(*hands, strict=True) for card in pair] + [*parse_cards(starter)]
    game = Game.start(1, rules).apply(Deal(deck))[0]
    for seat in (0, 1):
        game = game.apply(Discard(seat, hands[seat][4:]))[0]
    for card in parse_cards(plays):
        game = game.apply(Play(game.waiting[0], card))[0]
    return game._replace(scores=scores)
