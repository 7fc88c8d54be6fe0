"""Whole games for tests."""

from itertools import takewhile
from pathlib import Path
from random import Random

from fifteentwo import DECK, Count, Deal, Discard, Game, Muggins, Play, Record, Rules, parse_cards
from fifteentwo.engine.levels import choose_move
from fifteentwo.rules.house import STANDARD
from fifteentwo.rules.records import RecordedDeal, RecordedMove, RecordedPlayer, Step

RECORD = Path(__file__).parents[1] / "compatibility/0.1/against-the-cpu.record.json"


def random_action(game, rng):
    form = game.rules.form
    if game.phase == "deal":
        return Deal(rng.sample(DECK, form.cards_needed))
    view = game.view(rng.choice(game.waiting))
    if game.phase == "discard":
        return Discard(view.seat, rng.sample(view.hand, form.laid_away))
    if game.phase == "play":
        return Play(view.seat, rng.choice(view.legal))
    if game.phase == "count":
        return Count(view.seat, rng.randrange(12))
    return Muggins(view.seat, rng.choice([0, 0, 2, 4]))


def random_game(rng, rules=None):
    """Every step of a game of random moves."""
    rules = rules or Rules()
    game = Game.start(rng.randrange(rules.form.seats), rules)
    while game.winner is None:
        action = random_action(game, rng)
        after, events = game.apply(action)
        yield Step(game, action, after, events, False)
        game = after


def cpu_steps(levels, seed, rules=STANDARD, first_deck=None):
    """Every step of a game between CPU levels. Seat 1 deals first if the seed is odd."""
    rng, game = Random(seed), Game.start(seed % 2, rules)
    while game.winner is None:
        if game.waiting:
            action = choose_move(levels[game.waiting[0]], game.view(game.waiting[0]), rng)
        else:
            stacked = None if game.deal else first_deck
            action = Deal(stacked or rng.sample(DECK, rules.form.cards_needed))
        after, events = game.apply(action)
        yield Step(game, action, after, events, False)
        game = after


def cpu_game(levels, seed, rules=STANDARD):
    """The record of a game between CPU levels, by seat."""
    return record_of(cpu_steps(levels, seed, rules))


def first_deals(steps, deals):
    """The record of a game that seat 0 resigns after so many deals, which is quick to review."""
    kept = takewhile(lambda step: step.after.deal <= deals, steps)
    return record_of(kept, winner=1, ending="resigned")


def record_of(steps, **result):
    """The record of these steps. A game that they leave unfinished needs a winner and an ending."""
    deals, from_pack = [], []
    for _, action, game, _, timed_out in steps:
        if isinstance(action, Deal):
            deals.append(RecordedDeal(game.dealer, game.hands, None, (), game.scores))
            from_pack += [game.from_pack] * bool(game.from_pack)
        else:
            moves = (*deals[-1].moves, RecordedMove(action, timed_out))
            deals[-1] = deals[-1]._replace(starter=game.starter, moves=moves, scores=game.scores)
    return Record(
        match="cpu",
        game=1,
        finished="",
        rules=game.rules,
        players=tuple(map(RecordedPlayer, ("Ann", "Bo", "Cy", "Di")[: len(game.scores)])),
        commitment="",
        secret="",
        cuts=("",) * len(game.scores),
        from_pack=tuple(from_pack),
        deals=tuple(deals),
        scores=game.scores,
        **{"winner": game.winner, "ending": "played"} | result,
    )


def stacked_deck(pone, dealer, starter):
    hands = zip(parse_cards(pone), parse_cards(dealer), strict=True)
    return [*(card for pair in hands for card in pair), *parse_cards(starter)]


def staged(pone, dealer, starter, plays="", scores=(0, 0), rules=STANDARD):
    """Seat 0 is the pone. Each lays away the last two of six cards; `scores` are as of the end."""
    hands = parse_cards(pone), parse_cards(dealer)
    game = Game.start(1, rules).apply(Deal(stacked_deck(pone, dealer, starter)))[0]
    for seat in (0, 1):
        game = game.apply(Discard(seat, hands[seat][4:]))[0]
    for card in parse_cards(plays):
        game = game.apply(Play(game.waiting[0], card))[0]
    return game._replace(scores=scores)
