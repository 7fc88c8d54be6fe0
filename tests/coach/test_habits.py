"""A habit is named when it is there, and only on enough evidence."""

from itertools import combinations
from random import Random

import pytest

from fifteentwo import DECK, Deal, Game, Play, Rules
from fifteentwo.engine.coach import judge, review_game
from fifteentwo.engine.coach.drills import position_of
from fifteentwo.engine.coach.grades import is_fault
from fifteentwo.engine.coach.habits import Shown, costliest_habits, habit_of, habits_shown
from fifteentwo.engine.levels import choose_move
from fifteentwo.rules.scoring import rank_points
from tests.support import games

GAMES = 6


def seat_0s_decisions():
    records = (games.cpu_game(["master", "medium"], seed, Rules(61)) for seed in range(GAMES))
    return [[d for d in review_game(r)["decisions"] if d["seat"] == 0] for r in records]


@pytest.mark.slow
def test_a_sound_player_is_told_nothing():
    assert costliest_habits([habits_shown(game) for game in seat_0s_decisions()]) == []


def test_a_sound_player_who_leads_fives_is_told_so_and_what_it_costs(monkeypatch):
    def with_the_habit(level, view, rng):
        fives = [card for card in view.legal if card.rank == 5]
        if view.seat == 0 and fives and not view.pile:
            return Play(0, fives[0])
        return choose_move(level, view, rng)

    monkeypatch.setattr(games, "choose_move", with_the_habit)
    played = seat_0s_decisions()
    (habit,) = costliest_habits([habits_shown(game) for game in played])
    assert habit["name"] == "Leading a five"
    faults = [d for game in played for d in game if is_fault(d["grade"])]
    leads = [d for d in faults if d["kind"] == "play" and not d["position"]["pile"]]
    lost = sum(lead["loss"] for lead in leads if lead["chosen"][0][0] == "5")
    assert habit["cost"] == pytest.approx(lost / GAMES)
    by_the_clock = [[{**decision, "timed_out": True} for decision in game] for game in played]
    assert costliest_habits([habits_shown(game) for game in by_the_clock]) == []


def test_keeping_the_most_points_with_three_to_go_is_holding_for_points():
    rng, decisions = Random(0), []
    for _ in range(20):
        view = Game.start(0, scores=(118, 116)).apply(Deal(rng.sample(DECK, 13)))[0].view(0)
        keep = max(combinations(view.hand, 4), key=rank_points)
        verdict = judge(view, [card for card in view.hand if card not in keep])
        decisions.append({**verdict, "timed_out": False, "position": position_of(view)})
    habits = costliest_habits([habits_shown([decision]) for decision in decisions])
    assert habits[0]["id"] == "holds_for_points", [habit_of(each) for each in decisions]


@pytest.mark.parametrize(
    ("shown", "named"),
    [
        ([(2, 0.04), (2, 0.04), (1, 0.02), None, None], True),
        ([(2, 0.04), (2, 0.04), (1, 0.02), None], False),  # Too few games.
        ([(2, 0.04), (1, 0.04), (1, 0.02), None, None], False),  # Too few times.
        ([(3, 0.09), (3, 0.09), None, None, None], False),  # In too few games.
        ([(2, 0.5), (2, 0.01), (1, 0.01), None, None], False),  # Nearly all in one game.
    ],
)
def test_nothing_is_said_until_the_evidence_is_enough(shown, named):
    played = [{"leads_five": Shown(*each)} if each else {} for each in shown]
    assert bool(costliest_habits(played)) == named


def test_only_the_three_costliest_are_named():
    costs = {"leads_five": 0.02, "takes_bait": 0.05, "miscounts": 0.01, "leads_high": 0.03}
    habits = costliest_habits([{habit: Shown(1, loss) for habit, loss in costs.items()}] * 5)
    assert [(habit["id"], habit["cost"]) for habit in habits] == [
        ("takes_bait", 0.05),
        ("leads_high", 0.03),
        ("leads_five", 0.02),
    ]
