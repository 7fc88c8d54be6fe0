"""Why one card beats another. Every clause is said only if the figures bear it out."""

from collections.abc import Sequence
from functools import cache

from fifteentwo.rules import PlayScore, View

from ..analysis import Holding, PlayOption
from ..core.from_view import needs_of
from .grades import INACCURACY
from .replies import HoldingArrays, Replies, replies_to
from .words import a_rank, all_but_over, item_name, listed, number, percent, rank_name
from .words import sentence as say

WORTH_SAYING = 0.1
"""In points."""
IN_SIGHT = 30
"""Points to go at which the finish is worth a mention."""


class PlayReasons:
    def __init__(
        self, view: View, options: Sequence[PlayOption], holdings: Sequence[Holding]
    ) -> None:
        self._view, self._options = view, options
        self._need, self._their_need = needs_of(view)
        theirs = HoldingArrays(holdings)
        self.replies = cache(lambda option: replies_to(option.card, view, theirs))

    def reason(self, place: int) -> str:
        best, option = self._options[0], self._options[place]
        own = self.replies(option)
        if own.score.total >= self._need:
            return say(f"{_the(own)} pegs {_points(own.score)}, and that is the game")
        if option.win <= best.win - INACCURACY:
            return self._contrast(best, option, missed=True)
        if option.win < best.win:
            return self._as_good(best, option)
        if worse := next((o for o in self._options if o.win <= best.win - INACCURACY), None):
            return self._contrast(option, worse, missed=False)
        pegs = say(f"{_the(own)} pegs {_points(own.score)}") + " " if own.score.total else ""
        if all(other.card.rank == option.card.rank for other in self._options):
            return f"{pegs}You have no other choice."
        if over := all_but_over(best.win):
            return pegs + say(f"{over}, whichever card you play")
        return f"{pegs}There is little to choose between your cards here."

    def _as_good(self, best: PlayOption, option: PlayOption) -> str:
        ahead, name = best.pegging - option.pegging, _the(self.replies(best))
        if ahead < 0.5:
            return say(f"there is little to choose between {_the(self.replies(option))} and {name}")
        cause = all_but_over(best.win) or "at this score that counts for little"
        return say(f"{name} is {ahead:.1f} points better on average, but {cause}")

    def _contrast(self, better: PlayOption, worse: PlayOption, missed: bool) -> str:
        """`missed` is whether the worse card is the one being judged."""
        good, bad = self.replies(better), self.replies(worse)
        if good.score.total >= self._need:
            return say(f"{_the(good)} pegs {_points(good.score)}, and that is the game")
        if bad.pegs_out - good.pegs_out >= max(0.03, (better.win - worse.win) / 2):
            return (
                f"They need {self._their_need}, and can peg out on {_the(bad)} "
                f"{_often(bad.pegs_out)}; on {_the(good)}, {_seldom(good.pegs_out)}."
            )
        gain = better.pegging - worse.pegging
        merits = [
            (good.score.total - bad.score.total, self._scores),
            (bad.points - good.points, self._safer),
            (good.comeback - bad.comeback, self._sets_trap),
            (good.go - bad.go, self._earns_go),
        ]
        weight, merit = max(merits, key=lambda pair: pair[0])
        if weight < max(WORTH_SAYING, gain / 6):
            merit = self._saves
        said = merit(good, bad)
        if bad.score.total > good.score.total and merit != self._safer:
            said = f"{_the(bad)} pegs {number(bad.score.total)} now, but {said}"
        if gain < WORTH_SAYING / 2:
            odds = f"it wins {better.win:.1%} of games, against {worse.win:.1%} for {_the(bad)}"
            cause = odds if merit == self._saves else self._score_merit(merit == self._safer)
            return f"{say(said)} {say(cause)}"
        if merit == self._scores and gain > weight - 0.5:
            return say(said)
        if missed:
            return f"{say(f'{_the(good)} is {gain:.1f} points better')} {say(said)}"
        return f"{say(said)} All told, {_the(good)} is {gain:.1f} points better than {_the(bad)}."

    def _scores(self, good: Replies, bad: Replies) -> str:
        other = f"only {number(bad.score.total)}" if bad.score.total else "nothing"
        return f"{_the(good)} pegs {_points(good.score)}; {_the(bad)} pegs {other}"

    def _safer(self, good: Replies, bad: Replies) -> str:
        tempting = bad.score.total > good.score.total
        if tempting:
            played = f"{_the(bad)} pegs {number(bad.score.total)}, but"
        elif self._view.pile:
            played = f"{_the(bad)} makes {bad.count}, which"
        else:
            played = f"{a_rank(bad.card.rank)} lead"
        threat = bad.threats[bad.worst]
        danger = f"{played} can be answered for {bad.worst} {_often(threat)}"
        if good.scores < 0.005:
            return f"{danger}; {_the(good)} is {'all but ' * (good.scores > 0)}safe"
        if tempting:
            return danger
        if good.scores < threat - 0.02:
            return f"{danger}; {_the(good)} leaves them a score {_seldom(good.scores)} of the time"
        if good.scores < bad.scores - 0.02:
            threats = listed(sorted(bad.threats), "or")
            return (
                f"{_the(bad)} leaves them {threats} {_often(bad.scores)}; "
                f"{_the(good)} leaves them a score {_seldom(good.scores)} of the time"
            )
        return f"{danger}; {_the(good)} risks less"

    def _sets_trap(self, good: Replies, bad: Replies) -> str:
        trap = good.trap
        assert trap
        follow = f"your {'other ' * (trap.card.rank == good.card.rank)}{rank_name(trap.card.rank)}"
        pegs = f"{follow} pegs {_points(trap.score)}"
        if not trap.ranks and good.go > 0.999:
            return f"they cannot play on {_the(good)}, and then {pegs}"
        if not trap.ranks:
            return f"if they say go to {_the(good)}, {pegs}"
        if trap.ranks == [good.card.rank]:
            return f"if they pair {_the(good)}, {pegs}"
        tens = sum(rank >= 10 for rank in trap.ranks) > 2
        answers = [a_rank(rank) for rank in trap.ranks if rank < 10 or not tens]
        answer = listed(answers + ["a ten-card"] * tens, "or")
        if trap.worth > 0.6 * trap.score.total:
            return f"they will probably answer {_the(good)} with {answer}, and then {pegs}"
        return f"if they answer {_the(good)} with {answer}, {pegs}"

    def _earns_go(self, good: Replies, bad: Replies) -> str:
        said = f"{_the(good)} makes {good.count}, where they must say go {_often(good.go)}"
        return f"{said}; after {_the(bad)}, {_seldom(bad.go)}" if bad.go else said

    def _saves(self, good: Replies, bad: Replies) -> str:
        """The reason to give when the better card gains nothing on this turn or the next."""
        rank, hand = bad.card.rank, self._view.hand
        name = rank_name(rank)
        if sum(card.rank == rank for card in hand) == 2:
            return f"{_the(good)} keeps your pair of {name}s together for later"
        if rank <= 4 and rank < good.card.rank:
            return f"{_the(good)} keeps your {name} back for a go or thirty-one"
        return f"{_the(good)} keeps your {name} back for later"

    def _score_merit(self, defends: bool) -> str:
        """Why the score favours a card that does not gain points."""
        if defends and self._their_need <= IN_SIGHT:
            return f"they need {self._their_need}, so every peg you deny them counts"
        if defends:
            return "at this score, holding them back is worth more than pegging yourself"
        if self._need <= IN_SIGHT:
            return f"you need {self._need}, so your own pegs are worth the risk"
        return "at this score, your own pegs are worth the risk"


def _the(replies: Replies) -> str:
    return f"the {rank_name(replies.card.rank)}"


def _points(score: PlayScore) -> str:
    names = ["the run" if item.kind == "run" else item_name(item) for item in score.items]
    return f"{number(score.total)} for {listed(names)}"


def _often(chance: float) -> str:
    return "for certain" if chance > 1 - 1e-6 else f"{percent(chance)} of the time"


def _seldom(chance: float) -> str:
    if chance < 0.005:
        return "hardly ever" if chance > 1e-6 else "never"
    return f"{'only ' * (chance < 0.4)}{percent(chance)}"
