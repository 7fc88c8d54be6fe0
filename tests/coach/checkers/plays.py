"""Checkers for findings about a card."""

from fifteentwo.engine.coach import findings as found

from .case import checks, near
from .pegging import chance_of, count, fits, pegs, points

RANKS = range(1, 14)
PAIRS = {2: "a pair", 6: "three of a kind", 12: "four of a kind"}


def piles(case):
    """The pile after each of the two cards."""
    return [(*(card.rank for card in case.view.pile), card.rank) for (card,) in case.told.cards]


def both_lines(case):
    # A tie for the win that skunks decide is explained by a search that plays for skunks.
    objective = "skunks" if case.found(found.Skunk) else case.objective
    return [case.lines(card.rank, objective) for (card,) in case.told.cards]


def holds_any(case, ranks):
    return sum(chance for held, chance in case.holdings() if not ranks.isdisjoint(held))


def could_hold(case):
    """The ranks that are not all in sight, and that no go of theirs has ruled out."""
    view, pile, lacks, mine_last = case.view, (), 0, False
    if sum(seat != view.seat for seat, _ in view.plays) == 4:
        return set()
    plays = [(seat == view.seat, card.rank) for seat, card in view.plays]
    for mine, rank in [*plays, (True, case.told.cards.better[0].rank)]:
        if not fits(pile, rank) or (mine and mine_last and pile):
            lacks = max(lacks, 31 - count(pile))
        pile, mine_last = (*pile, rank) if fits(pile, rank) else (rank,), mine
    return {card.rank for card in case.unseen if card.value > lacks}


def is_score_of(score, pile):
    made = {item.kind: item.points for item in score.items}
    return made == pegs(pile) and score.total == points(pile)


def copies(case, rank):
    return [card.rank for card in case.view.hand].count(rank)


@checks(found.WinsNow)
def wins_now(finding, case):
    assert is_score_of(finding.score, piles(case)[0])
    assert finding.score.total >= case.needs[0]


@checks(found.Forced)
def forced(finding, case):
    assert is_score_of(finding.score, piles(case)[0])
    assert len({card.rank for card in case.view.hand if case.view.count + card.value <= 31}) == 1


@checks(found.Scores)
def scores(finding, case):
    assert all(map(is_score_of, finding.scores, piles(case)))
    assert finding.scores.better.total > finding.scores.worse.total


@checks(found.Forgoes)
def forgoes(finding, case):
    better, worse = piles(case)
    assert is_score_of(finding.score, worse)
    assert points(worse) > points(better)


@checks(found.Opens)
def opens(finding, case):
    for pile, replies, held in zip(piles(case), finding.replies, finding.held, strict=True):
        ranks = {
            r for r in could_hold(case) if fits(pile, r) and points((*pile, r)) >= finding.points
        }
        assert set(replies) == ranks
        assert near(held, holds_any(case, ranks))
    worse = piles(case)[1]
    assert finding.held.worse > finding.held.better
    assert finding.count == count(worse)
    assert finding.wins == (finding.points >= case.needs[1])
    names = {"run": "a run", "fifteen": "fifteen", "thirty_one": "thirty-one"}
    made = {
        frozenset(names.get(kind) or PAIRS[size] for kind, size in pegs((*worse, rank)).items())
        for rank in finding.replies.worse
    }
    assert {frozenset(each.split(" and ")) for each in finding.makes} == made


@checks(found.SetsUp)
def sets_up(finding, case):
    pile, lines = piles(case)[0], both_lines(case)[0]
    assert finding.rank in [card.rank for card in case.told.kept.better]
    assert set(finding.replies) <= could_hold(case)
    assert finding.sure == (not any(fits(pile, rank) for rank in could_hold(case)))
    sequences = [[(False, reply), (True, finding.rank)] for reply in finding.replies]
    sequences = sequences or [[(True, finding.rank)]]
    for sequence in sequences:
        after = (*pile, *(rank for _, rank in sequence))
        assert count(after) <= 31 and is_score_of(finding.score, after) and points(after)
    size = len(sequences[0])
    chance = chance_of(lines, lambda line: [t[:2] for t in line.turns[1 : 1 + size]] in sequences)
    assert near(finding.chance, chance) and chance > 0


@checks(found.ShutsOut)
def shuts_out(finding, case):
    for pile, total, stuck in zip(piles(case), finding.counts, finding.stuck, strict=True):
        assert total == count(pile) < 31
        assert near(stuck, 1 - holds_any(case, {rank for rank in RANKS if fits(pile, rank)}))
    assert finding.stuck.better > finding.stuck.worse


@checks(found.TakesGo)
def takes_go(finding, case):
    def closer(line):
        """The rank with which I take it, if I do."""
        if finding.last:
            turn = line.turns[-1] if len(case.view.plays) + len(line.turns) == 8 else None
        else:
            turn = line.turns[line.closers[0]] if line.closers else None
        return turn.rank if turn and turn.mine else None

    lines = both_lines(case)
    assert all(map(near, finding.chances, [chance_of(each, closer) for each in lines]))
    assert finding.chances.better > finding.chances.worse
    if finding.rank:
        assert finding.rank == case.told.cards.worse[0].rank and copies(case, finding.rank) == 1
        by_it = chance_of(lines[0], lambda line: closer(line) == finding.rank)
        assert by_it >= finding.chances.better / 2 - 1e-6


def later_scores(finding, case, counts, side):
    """Check the chances of the turns that `counts`, and what they most often make on one side."""

    def chance(lines, kind=None):
        return chance_of(
            lines,
            lambda line: any(
                counts(place, turn) and (kind in turn.made if kind else turn.made)
                for place, turn in enumerate(line.turns)
            ),
        )

    lines = both_lines(case)
    assert all(map(near, finding.chances, map(chance, lines)))
    assert finding.chances[side] > finding.chances[1 - side]
    most = max(chance(lines[side], kind) for kind in ("fifteen", "pair", "run", "thirty_one"))
    assert near(chance(lines[side], finding.makes), most)


@checks(found.Keeps)
def keeps(finding, case):
    later_scores(finding, case, lambda at, turn: at and turn[:2] == (True, finding.rank), 0)


@checks(found.Exposes)
def exposes(finding, case):
    def on_it(place, turn):
        return place > 1 and not turn.mine and turn.on_mine == finding.rank

    later_scores(finding, case, on_it, 1)
    assert finding.shed == (finding.rank not in [card.rank for card in case.told.kept.better])


def average_pegs(case):
    """For each card, the average points that I peg and that they do."""
    return [
        [sum(line.chance * line[side] for line in lines) for side in (3, 4)]
        for lines in both_lines(case)
    ]
