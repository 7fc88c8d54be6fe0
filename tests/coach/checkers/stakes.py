"""Checkers for findings about the score, the end of the game, and the size of a difference."""

from operator import attrgetter

from fifteentwo import DECK, score_hand
from fifteentwo.engine.analysis import values_against_solver
from fifteentwo.engine.coach import findings as found
from fifteentwo.engine.coach.grades import INACCURACY
from fifteentwo.rules.scoring import rank_points

from .case import checks, near
from .discards import counts
from .pegging import chance_of
from .plays import average_pegs, both_lines

ROUNDING = 2e-3
BEST_HAND = 29


@checks(found.Needs)
def needs(finding, case):
    assert (finding.mine, finding.theirs) == case.needs
    assert finding.count_first == (case.view.seat != case.view.dealer)


@checks(found.HandCounts)
def hand_counts(finding, case):
    assert finding.points == score_hand(case.my_four, case.view.starter).total
    assert finding.short == max(case.needs[0] - finding.points, 0)
    assert finding.dealing == case.view.is_dealer and case.view.rules.counting == "auto"


@checks(found.Pegs)
def pegs(finding, case):
    better, worse = finding.chances
    assert better > worse if finding.mine else better < worse
    need = case.needs[not finding.mine]
    assert 0 < finding.points <= need
    for side, chance in enumerate(finding.chances):
        if case.discarding:
            # Whoever pegs out has pegged at least this many, unless his heels helped.
            endings = case.pair[side].endings
            out = endings.peg_out if finding.mine else endings.they_peg_out
            assert out - 4 / 46 * (finding.mine == case.view.is_dealer) - ROUNDING <= chance <= 1
        else:
            pegged = attrgetter("my_pegs" if finding.mine else "their_pegs")
            lines = both_lines(case)[side]
            assert near(
                chance, sum(each.chance for each in lines if pegged(each) >= finding.points)
            )


@checks(found.Ending)
def ending(finding, case):
    prefix = "" if finding.mine else "they_"
    bounds = _discard_bounds if case.discarding else _play_bounds
    for side, (chance, option) in enumerate(zip(finding.chances, case.pair, strict=True)):
        assert near(chance, sum(getattr(option.endings, prefix + way) for way in finding.ways))
        least, most = bounds(finding, case, side)
        assert least - ROUNDING <= chance <= most + ROUNDING
    changes = [
        (each.chances.better - each.chances.worse) * (1 if each.mine else -1)
        for each in case.found(found.Ending)
    ]
    assert min(changes) > 0
    assert sum(changes) >= (case.pair[0].win - case.pair[1].win) / 2, "not most of the difference"
    assert case.found(found.Needs), "an ending without who needs what"


def _play_bounds(finding, case, side):
    """The chance, with every count that cannot be seen at its least and then at its most."""
    view, (need, their_need) = case.view, case.needs
    hand = score_hand(case.my_four, view.starter).total
    shown = [card for seat, card in view.plays if seat != view.seat]
    least_crib = rank_points([*view.discards, view.starter])

    def their_hand(line, most):
        ranks = [card.rank for card in shown] + [t.rank for t in line.turns if not t.mine]
        total = rank_points([view.starter, *(DECK[4 * rank - 4] for rank in ranks)])
        flush = len(set(ranks)) == 4 and len({card.suit for card in shown}) <= 1
        return total + most * ((11 in ranks) + 5 * flush)

    def happens(line, mine_most):
        mine, theirs = need - line.my_pegs, their_need - line.their_pegs
        if min(mine, theirs) <= 0:
            return "peg_out" in finding.ways and finding.mine == (mine <= 0)
        mine, theirs = mine - hand, theirs - their_hand(line, not mine_most)
        crib = BEST_HAND if mine_most == view.is_dealer else least_crib
        if view.is_dealer:
            out = False if theirs <= 0 else True if mine <= crib else None
        else:
            out = True if mine <= 0 else False if theirs <= crib else None
        return "count_out" in finding.ways and out == finding.mine

    lines = both_lines(case)[side]
    return [
        chance_of(lines, lambda line, most=most: happens(line, most))
        for most in (not finding.mine, finding.mine)
    ]


def _discard_bounds(finding, case, side):
    """What the starter alone settles. `test_findings.py` also plays these endings out."""
    view, (need, their_need), endings = case.view, case.needs, case.pair[side].endings
    # The dealer pegs two for a jack, and otherwise always at least one.
    heels = sum(card.rank == 11 for card in case.unseen) / 46
    dealers_need = need if view.is_dealer else their_need
    if finding.mine == view.is_dealer and "peg_out" in finding.ways and dealers_need <= 2:
        return heels, 1
    if view.is_dealer:
        return 0, 1
    enough = sum(count >= need for count in counts(case, case.told.kept[side])) / 46
    if finding.mine and finding.ways == ("peg_out", "count_out"):
        return enough - endings.they_peg_out, 1 - heels * (their_need <= 2)
    if finding.mine:
        return ("count_out" in finding.ways) * (enough - endings.they_peg_out - endings.peg_out), 1
    return 0, endings.they_peg_out + ("count_out" in finding.ways) * (1 - enough)


@checks(found.AnotherDeal)
def another_deal(finding, case):
    better, worse = (option.endings for option in case.pair)
    assert finding.chance == better.another_deal > 0
    assert better.win_later > worse.win_later
    if not case.discarding:
        need, their_need = case.needs
        if not case.view.is_dealer:
            need -= score_hand(case.my_four, case.view.starter).total
        lines = both_lines(case)[0]
        goes_on = chance_of(
            lines, lambda line: line.my_pegs < need and line.their_pegs < their_need
        )
        assert finding.chance <= goes_on + ROUNDING


@checks(found.Skunk)
def skunk(finding, case):
    score, rules = case.scores[finding.mine], case.view.rules
    assert finding.short > 0
    assert rules.skunk(score + finding.short - 1) and not rules.skunk(score + finding.short)
    better, worse = finding.chances
    assert better > worse if finding.mine else better < worse
    for chance, option in zip(finding.chances, case.pair, strict=True):
        assert chance == (option.skunk if finding.mine else option.skunked)
        assert chance <= (option.win if finding.mine else 1 - option.win) + 1e-5


@checks(found.Points)
def points(finding, case):
    assert near(finding.gain, case.pair[0].pegging - case.pair[1].pegging)
    assert float(f"{finding.gain:.1f}") > 0
    assert not case.found(found.Ending), "average points, where points do not decide"


@checks(found.Position)
def position(finding, case):
    """Both players must score less after a choice that defends, or more after one that does not."""
    assert finding.scores == case.scores and finding.cost > 0
    better, worse = case.pair
    if case.discarding:
        sign = 1 if case.view.is_dealer else -1
        nets = [option.hand + sign * option.crib + option.pegging for option in case.pair]
        assert near(finding.cost, nets[1] - nets[0])
        if finding.defends:
            assert not case.view.is_dealer and better.crib < worse.crib
        else:
            assert better.hand > worse.hand or (case.view.is_dealer and better.crib > worse.crib)
    else:
        assert near(finding.cost, worse.pegging - better.pegging)
        for first, second in zip(*average_pegs(case), strict=True):
            assert first < second if finding.defends else first > second


@checks(found.Figures)
def figures(finding, case):
    assert list(finding.wins) == [option.win for option in case.pair]
    assert (finding.game_points is not None) == (case.objective == "skunks")
    for claimed, option in zip(finding.game_points or (), case.pair, strict=False):
        won, lost = option.win - option.skunk, 1 - option.win - option.skunked
        assert near(claimed, 2 * won + 3 * option.skunk - 2 * lost - 3 * option.skunked)


@checks(found.Close)
def close(finding, case):
    assert abs(case.pair[0].value - case.pair[1].value) < INACCURACY


@checks(found.AgainstSolver)
def against_solver(finding, case):
    values = values_against_solver(case.view, case.objective)
    assert max(values.values()) - values[case.told.cards.worse] < INACCURACY
    assert case.pair[0].value - case.pair[1].value >= INACCURACY - 1e-6


@checks(found.AllAlike)
def all_alike(finding, case):
    assert all(abs(option.value - case.pair[0].value) < INACCURACY for option in case.options)
    assert finding.win == case.pair[0].win


@checks(found.Decided)
def decided(finding, case):
    alone = case.told.cards.better == case.told.cards.worse
    for option in case.options if alone else case.pair:
        assert near(option.win, finding.won, 0.03 + 1e-9)
