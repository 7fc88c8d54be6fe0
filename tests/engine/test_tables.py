"""The shipped tables, against the rules library."""

import json
import shutil
from itertools import combinations
from math import comb
from random import Random
from statistics import fmean

import numpy as np
import pytest

from fifteentwo import DECK, parse_cards, score_hand, score_play
from fifteentwo.engine.core import counting
from fifteentwo.engine.core.from_view import indices
from fifteentwo.engine.core.hands import FIRST_TOSS, hand_of
from fifteentwo.engine.core.jit import new_struct
from fifteentwo.engine.core.tables import SHIPPED, TableError, load, save, shipped_tables
from tests.support.commands import refusal
from tests.support.site import run


@pytest.mark.parametrize("highest", [3, 6, 8, 13])
def test_the_pile_automaton_scores_as_the_rules_do(highest):
    tables, rng = shipped_tables(), Random(highest)
    for _ in range(4000):
        state, pile = 0, []
        for card in rng.sample(DECK[: 4 * highest], 8):
            pile.append(card)
            count, rank = sum(card.value for card in pile), card.rank - 1
            if count > 31:
                assert tables["next_pile"][state, rank] == -1
                break
            assert tables["points"][state, rank] == score_play(pile).total, pile
            state = tables["next_pile"][state, rank]
            if count == 31:
                assert state == 0
                break
            assert tables["count"][state] == count


@pytest.mark.parametrize("crib_flush", [4, 5])
@pytest.mark.parametrize("cards", ["5C 6C JC KC 4H JH", "2D 2S 9H QS 5D TD"])
def test_hands_and_cribs_are_valued_as_by_counting_every_case(cards, crib_flush):
    tables, unseen, six = shipped_tables(), new_struct(counting.UNSEEN), parse_cards(cards)
    points = np.empty((15, 3))
    counting.average_points(tables, unseen, indices(six), 0, crib_flush, points)
    keep, toss, rest = six[:4], six[4:], [card for card in DECK if card not in six]
    assert counting.SPLITS[14].tolist() == [0, 1, 2, 3, 4, 5]
    hand = fmean(score_hand(keep, starter).total for starter in rest)
    assert points[14, counting.HAND] == pytest.approx(hand)

    plain = np.zeros((52, counting.SCORES))
    for theirs in combinations(rest, 2):
        habit = tables["tosses"][1, hand_of(card.rank - 1 for card in theirs) - FIRST_TOSS]
        for starter in set(rest) - set(theirs):
            count = score_hand((*toss, *theirs), starter, True, crib_flush).total
            plain[starter.index, count] += habit
    average = plain.sum(axis=0) @ np.arange(counting.SCORES) / plain.sum()
    assert points[14, counting.CRIB] == pytest.approx(average, abs=0.003)
    for starter in rest:
        chances = np.zeros(counting.SCORES)
        counting.add_crib_chances(tables, unseen, indices(toss), starter.index, crib_flush, chances)
        assert chances == pytest.approx(plain[starter.index] / plain[starter.index].sum(), abs=1e-6)


def test_being_further_on_never_hurts():
    wins = shipped_tables()["wins"][:, 1:, 1:]
    assert np.diff(wins, axis=1).max() < 0.002
    assert np.diff(wins, axis=2).min() > -0.002


def test_every_keep_is_possible_so_no_play_can_puzzle_the_engine():
    keeps = shipped_tables()["keeps"]
    assert keeps.shape == (2, comb(16, 4))
    assert keeps.min() > 0


def test_they_are_small_and_nearly_unexploitable():
    assert sum(file.stat().st_size for file in SHIPPED.iterdir()) <= 5_000_000
    assert json.loads((SHIPPED / "manifest.json").read_text())["exploitability"] <= 0.09


@pytest.mark.parametrize(
    ("name", "damage", "cause"),
    [
        ("wins.xz", lambda data: data[:-1], "wins.xz fails its checksum"),
        ("manifest.json", lambda data: data.replace(b'"version": 1', b'"version": 9'), "version 9"),
        ("manifest.json", lambda data: b"", "reinstall"),
    ],
)
def test_damaged_tables_are_refused(tmp_path, name, damage, cause):
    folder = shutil.copytree(SHIPPED, tmp_path / "tables")
    (folder / name).write_bytes(damage((folder / name).read_bytes()))
    with pytest.raises(TableError, match=cause):
        load(folder)


def test_tables_that_cannot_be_written_fail_before_the_solve(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(TableError, match="cannot write"):
        save(shipped_tables(), tmp_path / "file", {})
    assert "cannot write" in refusal("solve", "--out", tmp_path / "file")


@pytest.mark.slow
def test_solving_from_nothing_gives_the_shipped_tables(tmp_path):
    """To the bit on the kind of processor that made them; others round differently."""
    assert run("solve", "--out", tmp_path, timeout=1800).returncode == 0
    built, shipped = load(tmp_path), shipped_tables()
    assert np.abs(built["wins"] - shipped["wins"]).max() < 0.005
    assert np.abs(built["pegging"] - shipped["pegging"]).mean() < 0.01
    assert json.loads((tmp_path / "manifest.json").read_text())["exploitability"] <= 0.09
