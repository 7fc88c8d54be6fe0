"""Paper scorecards, entered whole. Each game is on two of them, and counts unless they disagree."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from fifteentwo.refusals import Refusal

from .competition import Competition, Correction, Game, Line, Pairing, Scores
from .results import note_correction, record
from .standings import SKUNK, WIN, skunk_margin


class Disagreement(NamedTuple):
    round: int
    entrant: str
    line: Line
    other: str | None
    """Whose card says otherwise, or None if it is a result that was entered by itself."""
    other_line: Line | None
    """None if that card has no game there."""


def check_line(
    competition: Competition, entrant: str, index: int, line: Line, points: int | None
) -> None:
    """`points` are the game points, if those on the card have been given too."""
    plan, game = competition.plan, index + 1
    if line.opponent is not None and (
        line.opponent == entrant or line.opponent not in competition.entrants
    ):
        raise Refusal("card_opponent_unknown", game=game)
    drawn = [set(one.entrants) for one in competition.rounds[index] if entrant in one.entrants]
    if not plan.paper and drawn != [{entrant, line.opponent or entrant}]:
        raise Refusal("card_against_the_draw", game=game)
    if line.opponent:
        if not 0 < abs(line.spread) <= plan.target:
            raise Refusal("card_spread_impossible", game=game, target=plan.target)
        due = 0 if line.spread < 0 else SKUNK if line.spread >= skunk_margin(plan.target) else WIN
        if points not in (None, due):
            raise Refusal(
                "card_points_wrong", game=game, spread=f"{line.spread:+}", due=due, points=points
            )


def merged(
    seen: Sequence[Line | None], mine: Sequence[Line | None], theirs: Sequence[Line | None]
) -> list[Line | None]:
    """Of two who have changed one card at once, each keeps their games, unless those clash."""
    lines = []
    for game, (was, one, other) in enumerate(zip_longest(seen, mine, theirs), 1):
        if was != one != other != was:
            raise Refusal("card_changed", game=game)
        lines.append(other if one == was else one)
    return lines


def enter_card(
    competition: Competition, entrant: str, lines: Sequence[Line | None], by: str, now: int
) -> None:
    competition.cards[entrant], made_before = list(lines), competition.pairings_made
    for index in range(len(competition.rounds)):
        if competition.plan.paper:
            _pair_as_the_cards_say(competition, index, by, now)
        for pairing in competition.rounds[index]:
            old = pairing.games[0] if pairing.games else None
            if not pairing.second or pairing.match or (old and old.source != "cards"):
                continue
            # Other people's cards are not read again, or a result taken away would come back.
            if entrant not in pairing.entrants and pairing.id <= made_before:
                continue
            said = _scores_said(competition, index, pairing)
            scores = said.pop() if len(said) == 1 else None
            if scores != (old.scores if old else None):
                game = Game(scores, "cards", by, now) if scores else None
                record(competition, index, pairing, 0, game, by, now)


def disagreements(competition: Competition) -> list[Disagreement]:
    found = []
    for index, pairings in enumerate(competition.rounds if competition.cards else []):
        lines = _lines(competition, index)
        entered = {
            one: pairing for pairing in pairings for one in pairing.entrants if pairing.games
        }
        named: dict[str, str] = {}
        for entrant, line in lines.items():
            if not (opponent := line.opponent):
                continue
            theirs, pairing = lines.get(opponent), entered.get(entrant)
            if pairing and pairing.games[0].source != "cards" and opponent in pairing.entrants:
                if _scores(competition, pairing, entrant, line) != pairing.games[0].scores:
                    scores, side = pairing.games[0].scores, pairing.entrants.index(entrant)
                    entry = Line(opponent, scores[side] - scores[1 - side])
                    found.append(Disagreement(index, entrant, line, None, entry))
            elif theirs or (opponent in competition.cards and competition.plan.paper):
                mutual = theirs and theirs.opponent == entrant
                if theirs != Line(entrant, -line.spread) and not (mutual and opponent < entrant):
                    found.append(Disagreement(index, entrant, line, opponent, theirs))
            elif (rival := named.setdefault(opponent, entrant)) != entrant:
                found.append(Disagreement(index, entrant, line, rival, lines[rival]))
    return found


def _lines(competition: Competition, index: int) -> dict[str, Line]:
    cards = sorted(competition.cards.items())
    return {entrant: line for entrant, card in cards if card[index:] and (line := card[index])}


def _scores(competition: Competition, pairing: Pairing, entrant: str, line: Line) -> Scores:
    target = competition.plan.target
    margin = line.spread if entrant == pairing.first else -line.spread
    return (target, target - margin) if margin > 0 else (target + margin, target)


def _scores_said(competition: Competition, index: int, pairing: Pairing) -> set[Scores]:
    cards = ((one, competition.cards.get(one, [])[index : index + 1]) for one in pairing.entrants)
    return {
        _scores(competition, pairing, one, line)
        for one, lines in cards
        for line in lines
        if line and line.opponent in pairing.entrants
    }


def _pair_as_the_cards_say(competition: Competition, index: int, by: str, now: int) -> None:
    lines, named_by = _lines(competition, index), defaultdict(list)
    for entrant, line in lines.items():
        named_by[line.opponent].append(entrant)
    before = {frozenset(one.entrants): one for one in competition.rounds[index]}
    pairings = []
    for entrant, line in lines.items():
        if (opponent := line.opponent) in competition.cards:
            agreed = opponent in named_by[entrant] and entrant < opponent
        else:
            agreed = not opponent or len(named_by[opponent]) == 1
        if agreed:
            known = before.pop(frozenset({entrant, opponent or entrant}), None)
            pairings.append(known or competition.new_pairing(entrant, opponent))
    for dropped in before.values():
        for game in dropped.games:
            note_correction(competition, Correction(index, dropped.entrants, game, None, by, now))
    competition.rounds[index] = pairings
