"""A review agrees with itself when the clock made moves, or the game stopped before its end."""

from dataclasses import replace

import pytest

from fifteentwo import Count, Deal, Discard, Game, Muggins, Rules, format_record
from fifteentwo.engine.coach import review_game
from fifteentwo.engine.coach.show import judge_count
from fifteentwo.engine.coach.stopped import chance_when_stopped
from fifteentwo.rules.records import Step
from tests.support.commands import printed
from tests.support.games import cpu_steps, record_of, stacked_deck, staged
from tests.support.sweeps import slow

MUGGINS = Rules(61, "muggins")
RESIGNED = {"winner": 1, "ending": "resigned"}


@pytest.fixture(scope="module")
def steps():
    return list(cpu_steps(("easy", "easy"), 1, MUGGINS))


def until_last(steps, phase):
    """The steps up to the last moment at which the game was in that phase."""
    return steps[: max(at for at, step in enumerate(steps) if step.after.phase == phase) + 1]


@pytest.mark.parametrize(
    ("phase", "winner", "ending", "outcomes"),
    [
        ("discard", 1, "resigned", [0, 1]),
        ("play", 0, "forfeited", [1, 0]),
        ("play", None, "deserted", [0.5, 0.5]),
        ("count", 1, "forfeited", [0, 1]),
        ("muggins", 0, "resigned", [1, 0]),
    ],
)
@pytest.mark.parametrize("deals", [1, slow(99)])
def test_stopping_is_the_step_from_the_end_of_the_chart(
    steps, deals, phase, winner, ending, outcomes
):
    steps = [step for step in steps if step.after.deal <= deals]
    seats = review_game(record_of(until_last(steps, phase), winner=winner, ending=ending))["seats"]
    ends = [seat["chances"][-1] for seat in seats]
    assert sum(ends) == pytest.approx(1, abs=1e-3)
    for seat, end, outcome in zip(seats, ends, outcomes, strict=True):
        assert 0 <= end <= 1
        assert seat["split"]["outcome"] == outcome
        assert seat["split"]["stopped"] == pytest.approx(outcome - end, abs=1e-4)


def test_resigning_a_game_that_is_already_lost_costs_nothing(steps):
    """Only the muggins call is awaited, on a count that wins the game."""
    winner = steps[-1].after.winner
    assert isinstance(steps[-1].action, Muggins)
    review = review_game(record_of(steps[:-1], winner=winner, ending="resigned"))
    assert [seat["split"]["stopped"] for seat in review["seats"]] == [0, 0]


def test_a_stopped_game_is_judged_by_the_cards_that_were_held():
    # The pone holds 12 and counts first, and the dealer needs more than any play could peg.
    hands = "5H 5C JS KD 2C 9D", "AC 3D 7H 9S QC KH", "8D"
    assert chance_when_stopped(staged(*hands, scores=(112, 100))) == 1
    # The dealer can make fifteen on any lead, and needs 2.
    hands = "TH JC QS KD 2C 9D", "5C 5D 7H 9S QC KH", "8D"
    assert chance_when_stopped(staged(*hands, scores=(118, 119))) == 0


def two_fives_thrown(timed_out):
    """As pone, seat 0 gives the dealer two fives from a hand of 20, and then resigns."""
    game, steps = Game.start(1), []
    deck = stacked_deck("5H 5C 5D 5S 2C 9D", "AC 3D 7H 9S QC KH", "8D")
    for action in (Deal(deck), Discard(0, deck[0:4:2])):
        steps.append(Step(game, action, *game.apply(action), timed_out))
        game = steps[-1].after
    return record_of(steps, **RESIGNED)


def test_the_clocks_blunder_is_not_the_players():
    own, clocks = (review_game(two_fives_thrown(late))["seats"] for late in (False, True))
    cost = own[0]["split"]["skill"]["own"]
    assert cost < -0.3
    assert (own[0]["costliest"], own[0]["tally"]["discard"]["decisions"]) == ([0], 1)

    nothing = dict.fromkeys(("own", "opponent", "own_clock", "opponent_clock"), 0)
    assert clocks[0]["split"]["skill"] == nothing | {"own_clock": cost}
    assert clocks[1]["split"]["skill"] == nothing | {"opponent_clock": -cost}
    assert (clocks[0]["costliest"], clocks[0]["tally"]["discard"]["decisions"]) == ([], 0)
    assert clocks[0]["split"]["luck"] == pytest.approx(own[0]["split"]["luck"])


def test_a_call_that_the_clock_made_is_not_said_to_be_yours():
    hands = "TH 3C 4D KS 9C QD", "5S 9D 2C AC 2H KD", "5C"
    game, _ = staged(*hands, "TH 5S 3C 9D 4D 2C KS AC", rules=MUGGINS).apply(Count(0, 5))
    assert judge_count(game, Muggins(1, 2), timed_out=True)["reason"].endswith("the clock took it.")


def review_text(record, folder):
    (folder / "game.json").write_text(format_record(record))
    return printed("review", folder / "game.json")


def test_the_command_blames_nobody_for_the_clocks_move_and_its_column_adds_up(tmp_path):
    text = review_text(two_fives_thrown(timed_out=True), tmp_path)
    assert text.startswith("Ann 0, Bo 0. Ann resigned, so Bo won.")
    assert "Costliest mistakes by Ann: none, as they made no choices" in text
    assert "made by the clock" in text
    assert "blunder" not in text
    *parts, result = (
        float(line.split()[-2].rstrip("%"))
        for line in text.split("Winning chance")[1].splitlines()[1:]
    )
    assert sum(parts) == pytest.approx(result, abs=0.3)
    assert result == 0


@pytest.mark.parametrize(
    ("result", "said"),
    [
        ({"winner": 0, "ending": "forfeited"}, "Bo forfeited, so Ann won."),
        ({"winner": None, "ending": "deserted"}, "Both players left, so nobody won."),
    ],
)
def test_a_game_that_stopped_at_the_cut_has_nothing_to_review(tmp_path, result, said):
    record = replace(two_fives_thrown(timed_out=False), deals=(), **result)
    assert review_text(record, tmp_path).splitlines() == [
        f"Ann 0, Bo 0. {said}",
        "No cards were dealt, so there is nothing to review.",
    ]
