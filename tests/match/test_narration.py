"""What events add so that a table needs no rules, against what a watcher can work out."""

import pytest

from fifteentwo import DECK, Count, Deal, Discard, Game, Play, Rules, parse_cards
from fifteentwo.match.narration import narrate
from fifteentwo.match.recording import record_game
from fifteentwo.match.replay import replay_steps
from tests.support.sitting import Sitting

SITTINGS = [(seed, ["auto", "manual", "muggins"][seed % 3]) for seed in range(24)]


@pytest.mark.parametrize(("seed", "counting"), SITTINGS)
def test_events_agree_with_a_tally_kept_at_the_table(seed, counting):
    scores, claim, shown = [0, 0], None, []
    for event in Sitting(seed=seed, counting=counting).play_out().events:
        match event.type:
            case "dealt":
                held, shown, pone = [6, 6], [], 1 - event.dealer
                order = [(pone, False), (event.dealer, False), (event.dealer, True)]
                assert [(turn["seat"], turn["crib"]) for turn in event.show_order] == order
            case "discarded":
                held[event.seat] -= 2
                assert event.number == 2
            case "starter":
                newest = event.card
            case "played":
                held[event.seat] -= 1
                newest, count = event.card, event.count
            case "shown":
                shown.append((event.seat, event.crib))
            case "claimed":
                claim = event.points
            case "counted":
                claimed = event.total if counting == "auto" else claim
                assert claimed + event.missed - event.excess == event.total
                assert min(event.missed, event.excess) == 0
                assert ("ended_on_31" in event.notes) == (count == 31 and len(shown) == 1)
            case "pegged":
                assert event.back_peg == scores[event.seat]
                scores[event.seat] = event.score
                lit = {card for item in event.items for card in item["cards"]} or {newest}
                assert set(event.cards) == (set() if shown else lit)
            case "game_ended":
                assert shown + [(turn["seat"], turn["crib"]) for turn in event.uncounted] == order
        if event.type in ("dealt", "discarded", "played"):
            assert event.held == held


def first_notes(hand, starter, crib, rules):
    """The notes on seat 0's hand, or on the crib if that is where these cards are put."""
    four, (starter,) = list(parse_cards(hand)), parse_cards(starter)
    rest = [card for card in DECK if card not in (*four, starter)]
    pone, dealer = (four[:2] + rest[:4], four[2:] + rest[4:8])
    if not crib:
        pone, dealer = rest[:2] + four, rest[2:8]
    game = Game.start(1, rules)
    actions = [Deal([*(card for pair in zip(pone, dealer, strict=True) for card in pair), starter])]
    actions += [Discard(0, pone[:2]), Discard(1, dealer[:2])]
    while True:
        view = game.view(game.waiting[0]) if game.waiting else None
        action = actions.pop(0) if actions else None
        action = action or (Play(view.seat, view.legal[0]) if view.legal else Count(view.seat, 0))
        before, (game, happened) = game, game.apply(action)
        for event in narrate(0, before, game, happened):
            if event.type == "counted" and event.crib == crib:
                return [note for note in event.notes if note != "ended_on_31"]


@pytest.mark.parametrize("counting", ["auto", "manual"])
@pytest.mark.parametrize(
    ("hand", "starter", "crib", "crib_flush", "notes"),
    [
        ("4H 6H 8H TH", "KS", True, 5, ["crib_flush_needs_starter"]),
        ("4H 6H 8H TH", "KS", True, 4, ["house_crib_flush"]),
        ("4H 6H 8H TH", "KH", True, 5, []),
        ("4H 6H 8H TH", "KS", False, 5, []),
        ("4H 6H 8H TS", "KH", False, 5, ["flush_needs_hand"]),
        ("QH KD 8C 6S", "AS", False, 5, ["ace_is_low"]),
        ("QH KD 8C 6S", "2S", False, 5, []),
    ],
)
def test_a_surprising_count_has_a_note(hand, starter, crib, crib_flush, notes, counting):
    assert first_notes(hand, starter, crib, Rules(121, counting, crib_flush)) == notes


@pytest.mark.parametrize(("seed", "counting"), SITTINGS[:3])
def test_a_replay_tells_what_was_told_live_and_uncovers_the_cards(seed, counting):
    table = Sitting(seed=seed, counting=counting).play_out()
    game = record_game(table.match, table.bodies, 1)
    replayed = [event for step in replay_steps(game) for event in step["events"]]
    assert [event.seq for event in replayed] == list(range(1, len(replayed) + 1))
    hands = [event.hands for event in replayed if event.type == "dealt"]
    assert hands == [[list(map(str, hand)) for hand in deal.hands] for deal in game.record.deals]
    assert all(len(event.cards) == 2 for event in replayed if event.type == "discarded")

    live = table.events[table.events.index(table.told("dealt")[0]) : -1]
    for event in replayed:
        event.seq += live[0].seq - 1
        if event.type == "dealt":
            event.hands = None
        if event.type == "discarded":
            event.cards = None
    assert replayed == live
