"""The review of a game: every decision graded, and the result split into luck and skill."""

from fifteentwo.rules import Count, Deal, Discard, Game, Muggins, Play, Record, View, replay
from fifteentwo.rules.events import Starter
from fifteentwo.rules.records import Step

from ..analysis import win_chance
from ..objectives import Objective, check_objective
from ..steps import Steps, all_at_once
from .answers import (
    CardDecision,
    CountDecision,
    Decision,
    DecisionContext,
    Review,
    ReviewLuck,
    ReviewOption,
    ReviewSplit,
)
from .choices import Choices
from .drills import position_of
from .grades import has_choice, is_fault, without_noise
from .points.answers import PointsReview
from .points.review import review_in_points
from .show import chance_in_show, judge_count, settled_chance, starter_luck
from .stopped import chance_when_stopped
from .tally import tally

COSTLIEST = 3
ALTERNATIVES = 4
SEATS = (0, 1)


def review_game(record: Record, objective: Objective = "win") -> Review | PointsReview:
    """Grade every seat. Raises `RecordError` if the record breaks the rules."""
    if record.rules.variant != "standard":
        return all_at_once(review_in_points(record))
    return all_at_once(review_in_steps(record, objective))


def review_in_steps(record: Record, objective: Objective = "win") -> Steps[Review]:
    steps = list(replay(record))
    review = _Reviewer(check_objective(objective), record.replayed)
    for step in steps:
        yield
        review.follow(step)
    if steps and steps[-1].after.waiting:
        review.stop_within_deal(steps[-1].after)
    costliest = []
    for seat in SEATS:
        costliest.append((yield from review.costliest(seat)))
    # With no winner, the game ends as it began: even.
    outcome = 0.5 if record.winner is None else float(record.winner == 0)
    return {
        "winner": record.winner,
        "scores": list(record.scores),
        "ending": record.ending,
        "target": record.rules.target,
        "crib_flush": record.rules.crib_flush,
        "objective": objective,
        "deals": [at for at, step in enumerate(steps) if isinstance(step.action, Deal)],
        "seats": [
            {
                "split": review.split(seat, outcome),
                "costliest": costliest[seat],
                "chances": [round(chance, 4) for chance in review.chances[seat]],
                "tally": tally(steps, review.decisions, seat),
            }
            for seat in SEATS
        ],
        "decisions": review.decisions,
    }


class _Reviewer:
    def __init__(self, objective: Objective, replayed: int) -> None:
        self._objective = objective
        self._replayed = replayed
        self.decisions: list[Decision] = []
        self.chances: tuple[list[float], list[float]] = ([], [])
        """Each seat's chance after each step, on what that seat had seen."""
        self._luck = dict.fromkeys(("first_deal", "deals", "starters", "unseen_cards"), 0.0)
        """In seat 0's favour."""
        self._lost = [0.0, 0.0]
        self._lost_by_clock = [0.0, 0.0]
        self._dealt: list[Choices] = []
        self._choices: dict[int, Choices] = {}

    def follow(self, step: Step) -> None:
        before, action, after = step.before, step.action, step.after
        for chances in self.chances:
            chances.append(chances[-1] if chances else 0.5)
        if isinstance(action, Deal):
            self._deal(step)
        elif isinstance(action, Discard):
            self._choose(step, self._dealt[action.seat], action)
        elif isinstance(action, Play):
            choices = Choices(before.view(action.seat), self._objective)
            self.chances[action.seat][-2] = choices.wins[0]
            self._choose(step, choices, action)
        else:
            self._count(step, action)
        if any(isinstance(event, Starter) for event in step.events):
            self._luck["starters"] += starter_luck(before, after)
        if after.phase in ("deal", "over") or (after.phase == "count" and after.shown):
            for seat in SEATS:
                self.chances[seat][-1] = chance_in_show(after, seat)
        if after.phase in ("deal", "over"):
            self._close_deal(settled_chance(after, 0))

    def stop_within_deal(self, game: Game) -> None:
        """Account for an unfinished deal, so that its luck is not put down to stopping early."""
        chance = chance_when_stopped(game)
        self.chances[0][-1], self.chances[1][-1] = chance, 1 - chance
        self._close_deal(chance)

    def _close_deal(self, chance: float) -> None:
        """Whatever the deal, the starter and the choices do not explain was due to unseen cards."""
        self._luck["unseen_cards"] += chance - self._accounted_for()

    def _deal(self, step: Step) -> None:
        game = step.after
        start = win_chance(game.scores, game.dealer, 0, game.rules)
        if game.deal == 1:
            self._luck["first_deal"] = start - 0.5
        self._dealt = [Choices(game.view(seat), self._objective) for seat in SEATS]
        first, second = (choices.wins[0] for choices in self._dealt)
        self.chances[0][-1], self.chances[1][-1] = first, second
        self._luck["deals"] += (first - start) - (second - (1 - start))

    def _choose(self, step: Step, choices: Choices, move: Discard | Play) -> None:
        place = choices.place_of(move.cards if isinstance(move, Discard) else [move.card])
        self.chances[move.seat][-1] = choices.wins[place]
        if has_choice(choices.view):
            self._choices[len(self.decisions)] = choices
            shown = sorted({*range(min(ALTERNATIVES, len(choices.wins))), place})
            options = [choices.option(at) for at in shown]
            context = self._context(step, choices.view, options)
            decision = CardDecision(**choices.verdict(place), **context)
            self._note(decision, choices.wins[0] - choices.wins[place])

    def _count(self, step: Step, move: Count | Muggins) -> None:
        if verdict := judge_count(step.before, move, step.timed_out, self._objective):
            to_win = verdict if self._objective == "win" else judge_count(step.before, move)
            lost = (to_win or verdict)["loss"]
            if not step.before.shown:  # In the play, the chance also rests on the cards held.
                verdict["win"] = without_noise(max(self.chances[move.seat][-1] - lost, 0))
            self.chances[move.seat][-1] = verdict["win"]
            context = self._context(step, step.before.view(move.seat), [])
            self._note(CountDecision(**verdict, **context), lost)

    def _context(self, step: Step, view: View, options: list[ReviewOption]) -> DecisionContext:
        return {
            "step": len(self.chances[0]) - 1,
            "deal": step.before.deal,
            "seat": view.seat,
            "options": options,
            "timed_out": step.timed_out,
            "position": position_of(view),
        }

    def _note(self, decision: Decision, chance_lost: float) -> None:
        """`chance_lost` is of winning alone, and so is the decision's loss unless skunks count."""
        if decision["step"] <= self._replayed:
            # It was made in another game, so it is part of the position that this one began from.
            self._choices.clear()
            self._luck["first_deal"] += chance_lost if decision["seat"] else -chance_lost
            return
        lost = self._lost_by_clock if decision["timed_out"] else self._lost
        lost[decision["seat"]] += chance_lost
        self.decisions.append(decision)

    def _accounted_for(self) -> float:
        lost, by_clock = self._lost, self._lost_by_clock
        return 0.5 + sum(self._luck.values()) + (lost[1] - lost[0]) + (by_clock[1] - by_clock[0])

    def split(self, seat: int, outcome: float) -> ReviewSplit:
        """Parts that take `seat` from an even chance to its outcome."""
        sign = 1 if seat == 0 else -1
        return {
            "outcome": outcome if seat == 0 else 1 - outcome,
            "luck": ReviewLuck(
                first_deal=without_noise(sign * self._luck["first_deal"]),
                deals=without_noise(sign * self._luck["deals"]),
                starters=without_noise(sign * self._luck["starters"]),
                unseen_cards=without_noise(sign * self._luck["unseen_cards"]),
            ),
            "skill": {
                "own": without_noise(-self._lost[seat]),
                "opponent": without_noise(self._lost[1 - seat]),
                "own_clock": without_noise(-self._lost_by_clock[seat]),
                "opponent_clock": without_noise(self._lost_by_clock[1 - seat]),
            },
            "stopped": without_noise(sign * (outcome - self._accounted_for())),
        }

    def costliest(self, seat: int) -> Steps[list[int]]:
        """The places of this seat's worst decisions, which get every option so as to be retried."""
        faults = [
            at
            for at, decision in enumerate(self.decisions)
            if decision["seat"] == seat
            and is_fault(decision["grade"])
            and not decision["timed_out"]
        ]
        worst = sorted(faults, key=lambda at: -self.decisions[at]["loss"])[:COSTLIEST]
        for at in worst:
            if choices := self._choices.get(at):
                options = self.decisions[at]["options"] = []
                for place in range(len(choices.wins)):
                    yield
                    options.append({**choices.option(place), **choices.reason(place)})
        return worst
