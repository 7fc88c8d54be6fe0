"""Every finding is true of its position, as a plain checker works it out from the rules."""

from collections import Counter
from functools import cache
from random import Random
from typing import get_args

import pytest

from fifteentwo import Deal, Game
from fifteentwo.engine.analysis import opponent_range
from fifteentwo.engine.coach import findings as found
from fifteentwo.engine.coach.choices import Choices
from fifteentwo.engine.coach.wording import reasoned
from tests.coach.checkers import CHECKERS, Case
from tests.coach.checkers.pegging import replay
from tests.support.games import stacked_deck, staged
from tests.support.positions import HOUSE_RULES, position
from tests.support.sweeps import slow

KINDS = set(get_args(found.Finding))
SLIPS = ("None", "nan", "  ", "..", " .", ",,", "-0.0", " 0.0 ", "100%", " 0%", "{")


def case_for(choices, place):
    view, explainer = choices.view, choices.explainer

    @cache
    def lines(rank, objective):
        traced = explainer.lines(rank, objective)
        rows = zip(traced.mine.tolist(), traced.rank.tolist(), traced.chance.tolist(), strict=True)
        replayed = [
            replay(view, [turn for turn in zip(mine, ranks, strict=True) if turn[1]], chance)
            for mine, ranks, chance in rows
        ]
        assert sum(line.chance for line in replayed) == pytest.approx(1, abs=1e-4)
        return replayed

    holdings = cache(lambda: opponent_range(view))
    return Case(view, choices.objective, choices.options, explainer.explain(place), holdings, lines)


def check_positions(seed, plays, discards):
    """Check reasons in so many positions of each sort, and count the kinds of finding."""
    rng, seen = Random(seed), Counter()
    for number, phase in enumerate(["play"] * plays + ["discard"] * discards):
        game, seat = position(rng, phase, number % 2, rng.choice(HOUSE_RULES))
        choices = Choices(game.view(seat), rng.choice(["win", "win", "skunks"]))
        for place in rng.sample(range(len(choices.options)), 1 if phase == "play" else 4):
            case = case_for(choices, place)
            reason, plain = (reasoned(case.told)[form] for form in ("reason", "plain"))
            try:
                case.check()
                assert reason[0].isupper() and reason.endswith(".") and len(reason) <= 400
                assert not [slip for slip in SLIPS if slip in reason]
                assert not plain[0].islower() and 1 <= plain.count(".") <= 2 and "%" not in plain, (
                    plain
                )
                assert not [slip for slip in SLIPS if slip in plain]
                if number % 2 and case.pair[0].win - case.pair[1].win >= 0.003:
                    assert case.found(found.Needs | found.WinsNow), "no word on who needs what"
            except AssertionError as error:
                error.add_note(f"{case.view}\n{case.told}\n{reason}")
                raise
            seen.update(map(type, case.told.findings))
    return seen


def test_every_kind_of_finding_has_a_checker():
    assert set(CHECKERS) == KINDS


@pytest.mark.parametrize(
    ("seed", "plays", "discards"), [(9, 110, 10), *(slow(seed, 235, 15) for seed in range(10, 18))]
)
def test_no_claim_fails(seed, plays, discards):
    assert len(check_positions(seed, plays, discards)) > len(KINDS) / 2


def test_a_forced_card_is_checked_too():
    game = staged("KC QC AS 2S 9C QD", "KD 9D 8D 4D 2H 3H", "6C", "KC 9D 2S 8D")
    case = case_for(Choices(game.view(0)), 0)
    assert case.found(found.Forced)
    case.check()


def test_a_safe_lead_is_checked_too():
    deck = stacked_deck("3S 6H 7D TS QD KC", "KD 9D 8D 4D 2H 3H", "6C")
    game = Game.start(1)._replace(scores=(114, 72)).apply(Deal(deck))[0]
    case = case_for(Choices(game.view(0)), 13)
    assert case.found(found.SafeLead) == [found.SafeLead(3)]
    case.check()


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2, 6))
def test_no_claim_fails_in_many_more(seed):
    # Every position here has a choice, and a safe lead is too rare to turn up for every seed.
    assert set(check_positions(seed, 2000, 500)) >= KINDS - {found.Forced, found.SafeLead}
