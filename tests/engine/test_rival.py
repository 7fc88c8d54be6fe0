"""What Rival learns from finished games, and how it learns in the arena."""

import zlib
from random import Random

import numpy as np
import pytest

from fifteentwo import CribbageError, Discard, Play, replay
from fifteentwo.engine.arena.contest import play_contest
from fifteentwo.engine.arena.games import Contest
from fifteentwo.engine.arena.learning import rounds
from fifteentwo.engine.levels import choose_move
from fifteentwo.engine.rival.model import MOST_BYTES, Model
from fifteentwo.engine.rival.noticed import noticed
from tests.support.commands import answer, refusal
from tests.support.games import cpu_game, cpu_steps, random_game, record_of
from tests.support.sweeps import slow


class HighestFirst:
    """A player with one glaring habit."""

    def discard(self, view):
        return choose_move("medium", view, Random(0)).cards

    def play(self, view):
        return max(view.legal)


HABITUAL = f"python:{__file__}:HighestFirst"


def studied(records, seat=0):
    model = Model()
    for record in records:
        model = model.after_record(record, seat)
    return model


@pytest.fixture(scope="module")
def of_random_play():
    return studied(record_of(random_game(Random(seed))) for seed in range(30))


def test_with_nothing_studied_it_plays_as_master():
    for step in cpu_steps(("medium", "medium"), 1):
        if isinstance(step.action, Discard | Play):
            view = step.before.view(step.action.seat)
            master = choose_move("master", view, Random(0))
            assert choose_move("rival", view, Random(0), model=Model().to_bytes()) == master


@pytest.mark.parametrize(("games", "studied"), [(10, 10), slow(40, 20)])
def test_it_punishes_a_habit(games, studied):
    master, rival = (
        sum(play_contest(Contest((level, HABITUAL), games, study=study), workers=1).leads)
        for level, study in (("master", None), ("rival", studied))
    )
    assert rival > master + games


def test_only_the_players_own_choices_teach_it():
    steps = list(cpu_steps(("medium", "easy"), 2))
    by_the_clock = record_of(
        step._replace(timed_out=getattr(step.action, "seat", None) == 0) for step in steps
    )
    assert sum(step.timed_out for step in replay(by_the_clock)) > 20
    assert studied([by_the_clock]).to_bytes() == Model().after_game([]).to_bytes()
    assert studied([by_the_clock], 1).to_bytes() == studied([record_of(steps)], 1).to_bytes()
    assert studied([record_of(steps)]).to_bytes() != Model().after_game([]).to_bytes()


def test_storing_a_model_between_games_changes_nothing():
    first, second = (cpu_game(("medium", "easy"), seed) for seed in (1, 2))
    resumed = Model(studied([first]).to_bytes()).after_record(second, 0)
    assert (resumed.games, resumed.to_bytes()) == (2, studied([first, second]).to_bytes())


def test_no_model_can_pass_the_size_limit():
    size = len(zlib.decompress(Model().to_bytes()))
    noise = np.random.default_rng(0).bytes(size)
    assert len(zlib.compress(noise, 1)) < MOST_BYTES


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda stored: stored[:-9], "damaged"),
        (lambda _: b"hello", "not a model"),
        (lambda stored: zlib.compress(zlib.decompress(stored) + b"!"), "not a model"),
        (lambda stored: zlib.compress(b"\x09" + zlib.decompress(stored)[1:]), "version 9"),
    ],
)
def test_a_spoilt_model_is_refused(spoil, cause):
    with pytest.raises(CribbageError, match=cause):
        Model(spoil(Model().to_bytes()))


def test_it_notices_true_habits_with_their_true_counts(of_random_play):
    chances = taken = 0
    for seed in range(30):
        for step in random_game(Random(seed)):
            move = step.action
            if isinstance(move, Discard) and move.seat == 0 and step.before.dealer == 1:
                fives = sum(card.rank == 5 for card in step.before.hands[0])
                chances += fives > 0
                taken += any(card.rank == 5 for card in move.cards)
    found = {each["habit"]: each for each in noticed(of_random_play.habits)}["five_to_mine"]
    assert (found["chances"], found["taken"]) == (chances, taken)
    assert found["text"].startswith(
        f"You put a 5 in my crib more often than Hard does: {taken} times in {chances}"
    )


def test_it_notices_nothing_in_play_like_hards():
    assert noticed(studied(cpu_game(("hard", "hard"), seed) for seed in range(30)).habits) == []


def test_in_the_arena_it_never_learns_from_decks_that_it_will_play_again():
    taken = list(rounds(range(5001)))
    assert [number for each in taken for number in each] == list(range(5001))
    assert all(each.start % 2 == 0 for each in taken)


def test_in_the_arena_it_learns_as_the_run_goes_on_whatever_the_cores():
    one, two, master = (
        play_contest(Contest((level, HABITUAL), 6), workers).leads
        for level, workers in (("rival", 1), ("rival", 2), ("master", 1))
    )
    assert one == two
    assert one[:2] == master[:2]
    assert one != master


def test_games_that_are_only_studied_are_not_counted():
    assert answer("arena", "rival", "easy", "--games", 2, "--study", 2)["games"] == 2
    assert "only rival studies" in refusal("arena", "hard", "easy", "--study", 2)
