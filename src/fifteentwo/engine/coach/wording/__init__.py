"""Findings in a club player's words. Nothing here looks at the position or decides what is true."""

from dataclasses import replace

from ..answers import Reasoned
from ..findings import AboutCards, AboutDiscards, Explanation, Finding, kind_of
from ..words import sentence
from . import discards, plain, plays, stakes
from .names import Face, Names

__all__ = ["Face", "reasoned"]

LONGEST_REASON = 400


def reasoned(told: Explanation, face: Face = lambda card: card.face) -> Reasoned:
    """The reason as a few sentences. `face` writes a card, without a suit if none was typed."""
    names = Names(told, face)
    clauses = [_clause(finding, names) for finding in told.findings]
    reason = " ".join(sentence(clause) for clause in clauses if clause)
    if len(reason) > LONGEST_REASON:
        # The last finding matters least. The rest are worded again, as their words may refer to it.
        return reasoned(replace(told, findings=told.findings[:-1]), face)
    return {
        "reason": reason,
        "plain": plain.told(names, clauses),
        "findings": list(dict.fromkeys(map(kind_of, told.findings))),
    }


def _clause(finding: Finding, names: Names) -> str:
    """One finding's words, or none if they are part of another's."""
    if isinstance(finding, AboutDiscards):
        return discards.clause(finding, names)
    if isinstance(finding, AboutCards):
        return plays.clause(finding, names)
    return stakes.clause(finding, names)
