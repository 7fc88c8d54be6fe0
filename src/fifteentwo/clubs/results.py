"""Entering, confirming and correcting one game's result."""

from typing import NamedTuple

from fifteentwo.refusals import Refusal

from .competition import Competition, Correction, Game, Pairing, Proposal, Scores, Source

MOST_CORRECTIONS = 5000


class Sender(NamedTuple):
    id: str
    director: bool
    side: int | None = None
    """The sender's side, if they are known to be one of those who played."""


class Entry(NamedTuple):
    """A result as it is sent. One with no scores and nobody absent takes the result away."""

    scores: Scores | None
    absent: tuple[bool, bool] = (False, False)
    game: int | None = None
    """From 1. By default the next, or the only one."""
    revision: int | None = None


def find(competition: Competition, pairing_id: str) -> tuple[int, Pairing]:
    """A game's round, and its pairing."""
    for index, pairing in competition.all_pairings():
        if str(pairing.id) == pairing_id:
            if not pairing.second:
                raise Refusal("bye_has_no_result")
            return index, pairing
    raise Refusal("no_such_pairing")


def check_scores(scores: Scores, target: int) -> None:
    if min(scores) < 0:
        raise Refusal("score_below_nothing")
    if max(scores) > target:
        raise Refusal("score_past_the_end", target=target)
    if max(scores) < target:
        raise Refusal("score_has_no_winner", target=target)
    if min(scores) == target:
        raise Refusal("score_has_two_winners", target=target)


def enter(
    competition: Competition, pairing_id: str, entry: Entry, sender: Sender, now: int
) -> None:
    """A director's word is final. Anyone else's waits until someone else gives the same."""
    index, pairing = find(competition, pairing_id)
    if entry.scores:
        check_scores(entry.scores, competition.plan.target)
    at, new = _place_of(competition, index, pairing, entry.game), None
    if entry.scores or any(entry.absent):
        source: Source = "director" if sender.director else "players"
        new = Game(entry.scores or (0, 0), source, sender.id, now, entry.absent)
    old, proposal = pairing.games[at] if at < len(pairing.games) else None, pairing.proposal
    if _same(old, new) and (old or not proposal):
        return
    agrees = bool(proposal and not old and proposal.scores == entry.scores)
    if not sender.director and (old or pairing.match or not entry.scores):
        raise Refusal("result_is_final") if old else Refusal("directors_only")
    overrules = proposal and not sender.director and proposal.by != sender.id
    if (
        not agrees
        and entry.revision != pairing.revision
        and (entry.revision is not None or overrules)
    ):
        there = old or proposal
        raise Refusal("result_changed", now="{}–{}".format(*there.scores) if there else "no result")
    if sender.director or (agrees and proposal and _is_another(proposal, sender)):
        record(competition, index, pairing, at, new, sender.id, now)
    elif entry.scores and not agrees:
        pairing.proposal = Proposal(entry.scores, sender.id, sender.side)
        pairing.revision += 1


def record(
    competition: Competition,
    index: int,
    pairing: Pairing,
    at: int,
    game: Game | None,
    by: str,
    now: int,
) -> None:
    """Put that game in its place, keeping a note of any that it replaces."""
    if earlier := at < len(pairing.games):
        note_correction(
            competition, Correction(index, pairing.entrants, pairing.games[at], game, by, now)
        )
    pairing.games[at : at + 1] = [game] if game else []
    pairing.revision += 1
    # A correction may have settled a best-of sooner than it was settled before.
    games, pairing.games = pairing.games, []
    for each in games:
        if competition.settled(index, pairing):
            note_correction(competition, Correction(index, pairing.entrants, each, None, by, now))
        else:
            pairing.games.append(each)
    # Correcting an earlier game of a best-of leaves the one in play alone, if it is still needed.
    if not earlier or competition.settled(index, pairing):
        pairing.proposal = pairing.match = None


def note_correction(competition: Competition, correction: Correction) -> None:
    if len(competition.corrections) >= MOST_CORRECTIONS:
        raise Refusal("too_many_corrections", most=MOST_CORRECTIONS)
    competition.corrections.append(correction)


def _place_of(competition: Competition, index: int, pairing: Pairing, game: int | None) -> int:
    settled, played = competition.settled(index, pairing), len(pairing.games)
    if game is None and settled and competition.games_needed(index) > 1:
        raise Refusal("say_which_game", played=played)
    if game is not None and game > played + (not settled):
        raise Refusal("no_such_game", number=game)
    return played - settled if game is None else game - 1


def _same(one: Game | None, other: Game | None) -> bool:
    return (one and (one.scores, one.absent)) == (other and (other.scores, other.absent))


def _is_another(proposal: Proposal, sender: Sender) -> bool:
    """Neither the same person again, nor their partner."""
    return proposal.by != sender.id and (sender.side is None or sender.side != proposal.side)
