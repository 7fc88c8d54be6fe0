"""Known positions are spelled at random, and must be read as meant or be refused.

`FUZZ_SEED` and `FUZZ_CASES` in the environment give a different or a longer run.
"""

import os
from random import Random

import pytest

from fifteentwo import DECK, CribbageError, Play, events, parse_cards, read_cards, score_play
from fifteentwo.rules.grammar import MAX_TEXT
from fifteentwo.rules.notation import parse_score
from fifteentwo.rules.positions import read_discard, read_hand, read_play, read_so_far
from fifteentwo.rules.staging import game_at_lead
from tests.support.spelling import Writer

SEED, CASES = os.environ.get("FUZZ_SEED", "0"), int(os.environ.get("FUZZ_CASES", "400"))


def known(name, cards):
    return sorted(map(name, cards))


def a_count(rng, writer):
    *hand, starter = rng.sample(DECK, 5)
    crib = rng.random() < 0.2
    cards = writer.pick("crib: {}", "{} in the crib").format(writer.cards(hand))
    text = writer.line(cards if crib else writer.hand(hand), writer.starter(starter))

    def read():
        reading, is_crib = read_hand(text)
        return known(reading.code, reading.cards[:4]), reading.code(reading.cards[4]), is_crib

    return text, read, (known(writer.code, hand), writer.code(starter), crib)


def a_discard(rng, writer):
    six, scores, dealer = rng.sample(DECK, 6), rng.sample(range(121), 2), rng.random() < 0.5
    text = writer.line(writer.hand(six), *writer.standing(*scores, dealer))

    def read():
        view, reading = read_discard(text)
        return known(reading.code, view.hand), list(view.scores), view.is_dealer

    return text, read, (known(writer.code, six), scores, dealer)


def played_until_my_turn(rng, hands, dealer):
    game, steps, turns = game_at_lead(0 if dealer else 1, hands), [], []
    while game.phase == "play":
        seat = game.waiting[0]
        if seat == 0:
            turns.append((game, list(steps)))
        card = rng.choice(game.view(seat).legal)
        pile = (*game.pile, card)
        game, told = game.apply(Play(seat, card))
        go = any(isinstance(event, events.Go) for event in told)
        steps.append((seat == 0, card, told[0].count, score_play(pile).total, go))
    return rng.choice(turns)


def a_play(rng, writer):
    cards, scores, dealer = rng.sample(DECK, 11), rng.sample(range(121), 2), rng.random() < 0.5
    kept, away, starter = cards[:4], cards[8:10], cards[10]
    game, steps = played_until_my_turn(rng, (tuple(kept), tuple(cards[4:8])), dealer)
    shown = writer.pick(kept, game.hands[0], rng.sample(kept + away, 6))
    clauses = writer.hand(shown), writer.starter(starter), writer.discards(away)
    texts = (
        writer.line(*clauses, *writer.standing(*scores, dealer)),
        writer.case(writer.play(steps)),
    )

    def read():
        view, reading = read_play(*texts)
        plays = [(seat == 0, reading.code(card)) for seat, card in view.plays]
        held, laid = known(reading.code, view.hand), known(reading.code, view.discards)
        return held, plays, laid, reading.code(view.starter), list(view.scores), view.is_dealer

    plays = [(mine, writer.code(card)) for mine, card, *_ in steps]
    held, laid = known(writer.code, game.hands[0]), known(writer.code, away)
    return texts, read, (held, plays, laid, writer.code(starter), scores, dealer)


@pytest.mark.parametrize("position", [a_count, a_discard, a_play])
def test_a_position_is_read_as_meant_or_refused(position):
    rng, misread, refused = Random(SEED), [], []
    for _ in range(CASES):
        text, read, meant = position(rng, Writer(rng))
        try:
            if (found := read()) != meant:
                misread.append((text, found, meant))
        except CribbageError as error:
            refused.append((text, str(error)))
    assert misread == []
    # A reader that refused everything would never misread.
    assert len(refused) < 0.1 * CASES, refused


def test_a_word_that_is_not_understood_is_never_dropped():
    rng = Random(SEED)
    for _ in range(CASES):
        words = a_count(rng, Writer(rng))[0].split(" ")
        stray = rng.choice(["not", "no", "without", "except", "or", "if", "red", "done", "5z", "%"])
        words.insert(rng.randint(0, len(words)), stray)
        with pytest.raises(CribbageError):
            read_hand(" ".join(words))


def read_every_way(text):
    readers = [read_cards, parse_cards, parse_score, read_hand, read_so_far, read_play]
    readers += [lambda text: read_discard(text, True), lambda text: read_play("4 5 x K", text)]
    for read in readers:
        try:
            read(text)
        except CribbageError as error:
            assert str(error).isprintable() and len(str(error)) < 250, text


def test_jumbled_positions_are_read_or_refused_in_one_line():
    rng = Random(SEED)
    pieces = [*"()[]*?=-,.:|'x\n\0\ud800İ²🂬🂠", "a", "as", "at", "go", "all hearts", "two", "15"]
    for _ in range(60):
        pieces += " ".join(a_play(rng, Writer(rng))[0]).split(" ")
    for _ in range(CASES):
        words = rng.choices(pieces[: rng.choice([40, len(pieces)])], k=rng.randint(1, 9))
        read_every_way(rng.choice([" ", " ", " ", ""]).join(words))


@pytest.mark.parametrize(
    "piece", ["(", "* ", "5", "a 5, ", "45-67 ", "cut ", "he ", "x ", "ﷺ", "the"]
)
def test_the_longest_text_is_dealt_with(piece):
    read_every_way(piece * (MAX_TEXT // len(piece)))
    with pytest.raises(CribbageError, match="too long"):
        read_hand(piece * (MAX_TEXT + 1))
