"""What it is about four cards that makes them peg better than another four, near the finish."""

from fifteentwo.rules import Cards, View
from fifteentwo.rules.scoring import score_legal_play

from ...analysis import DiscardOption
from ...search.shares import DiscardShares
from ..findings import AnswersLead, Finding, KeepsPair, LowCards, SafeLead, Versus
from .credit import Credit, Side
from .replies import ONE_OF_EACH
from .stakes import MOST

LOW = 4
"""No card makes fifteen on a lead of this rank or lower, and such cards fit late in a count."""


def pegging_feature(
    view: View, search: DiscardShares, pair: Versus[DiscardOption], side: Side
) -> Finding | None:
    """A feature of the better keep, if what it brings about is most of the gain in the play."""
    better, worse = pair
    lines = search.pegging_lines(better.keep, worse.keep, worse.discard)
    credits = Versus(*(Credit(each, side) for each in lines))
    gap = credits.better.total - credits.worse.total
    keeps = Versus(better.keep, worse.keep)
    pair_rank = _own_pair(keeps)

    def opening(credit: Credit) -> float:
        """The worth of the answer to the first lead."""
        return float((credit.worth["reply"] + credit.worth["mine_later"])[:, 1].sum())

    def goes(credit: Credit) -> float:
        return credit.totals["this_go"] + credit.totals["later_goes"]

    def paired(credit: Credit) -> float:
        scores = credit.worth["next"] + credit.worth["mine_later"]
        return float(scores[credit.kinds["pair"] & (credit.lines.rank == pair_rank)].sum())

    first = _answers_lead(keeps) if view.is_dealer else _safe_lead(keeps, credits.better)
    low = Versus(*(sum(card.rank <= LOW for card in keep) for keep in keeps))
    features = [
        (first, opening),
        (LowCards(low) if low.better > low.worse else None, goes),
        (KeepsPair(pair_rank) if pair_rank else None, paired),
    ]
    gains = [(worth(credits.better) - worth(credits.worse), f) for f, worth in features if f]
    gain, feature = max(gains, key=lambda each: each[0], default=(0, None))
    return feature if gain >= MOST * gap > 0 else None


def _answers_lead(keeps: Versus[Cards]) -> AnswersLead | None:
    def answered(keep: Cards) -> set[int]:
        return {
            lead.rank
            for lead in ONE_OF_EACH
            for card in keep
            if score_legal_play((lead, card), lead.value + card.value).total
        }

    leads = answered(keeps.better) - answered(keeps.worse)
    return AnswersLead(tuple(sorted(leads))) if leads else None


def _safe_lead(keeps: Versus[Cards], better: Credit) -> SafeLead | None:
    lead = int(better.lines.rank[0, 0])
    return SafeLead(lead) if lead <= LOW < min(card.rank for card in keeps.worse) else None


def _own_pair(keeps: Versus[Cards]) -> int:
    """A rank of which only the better keep has a pair, or 0."""
    better, worse = ([card.rank for card in keep] for keep in keeps)
    return next((rank for rank in better if better.count(rank) > 1 >= worse.count(rank)), 0)
