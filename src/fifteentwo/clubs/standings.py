"""Each entrant's card, and their order."""

import hashlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import Literal

from fifteentwo.rules import Rules

from .bracket import layout
from .competition import Competition, Game, Pairing

TieBreak = Literal["wins", "spread", "plus", "head_to_head", "level"]
WIN, SKUNK, HALF = 2, 3, 1
_TIE_BREAKS: tuple[TieBreak, ...] = ("wins", "spread", "plus", "head_to_head")


@dataclass(slots=True)
class Standing:
    entrant: str
    rank: int = 0
    played: int = 0
    game_points: int = 0
    wins: int = 0
    plus: int = 0
    minus: int = 0
    skunks: int = 0
    byes: int = 0
    head_to_head: int = 0
    """Wins against those who are level on everything before it."""
    tie_break: TieBreak | None = None
    """What puts it above the next, which has as many game points."""
    out_in: int | None = None
    """The round of the bracket that it lost in, or -1 if it did not qualify."""

    @property
    def spread(self) -> int:
        return self.plus - self.minus

    @property
    def merit(self) -> tuple[int, ...]:
        return self.game_points, self.wins, self.plus - self.minus, self.plus, self.head_to_head


def skunk_margin(target: int) -> int:
    """The least margin that is a skunk."""
    rules = Rules(target=61) if target == 61 else Rules()
    return next(margin for margin in range(1, target) if rules.skunk(target - margin))


def card_line(game: Game, side: int, skunk: int) -> tuple[int, int]:
    """What one side writes down: its game points, and its spread."""
    spread = game.scores[side] - game.scores[1 - side]
    return game_points(game.winner == side, spread, skunk), spread


def game_points(won: bool, spread: int, skunk: int) -> int:
    return 0 if not won else SKUNK if spread >= skunk else WIN


def standings(competition: Competition) -> list[Standing]:
    """Best first. Whoever has gone further in a bracket is above whoever has not."""
    rows = qualifying(competition)
    if not competition.seeds:
        return rows
    out_in: dict[str, int | None] = dict.fromkeys(competition.seeds)
    bracket = layout(competition)
    for index, slots in enumerate(bracket):
        losers = (one for slot in slots if slot.winner for one in slot.sides if one != slot.winner)
        out_in |= dict.fromkeys(filter(None, losers), index)
    for row in rows:
        row.out_in = out_in.get(row.entrant, -1)
    below = {above.entrant: row for above, row in pairwise(rows)}
    rows.sort(key=lambda row: -(len(bracket) if row.out_in is None else row.out_in))
    knockout = competition.plan.format == "knockout"
    rows[0].rank = 1
    for place, (above, row) in enumerate(pairwise(rows), 2):
        if knockout or above.out_in != row.out_in or below.get(above.entrant) is not row:
            above.tie_break = None
        level = above.out_in == row.out_in and (knockout or above.merit == row.merit)
        row.rank = above.rank if level else place
    rows[-1].tie_break = None
    return rows


def qualifying(competition: Competition) -> list[Standing]:
    """By game points, wins, net spread, plus spread, head to head, and then by lot."""
    knockout = competition.plan.format == "knockout"
    rounds = competition.playoffs if knockout else competition.rounds
    games = [one for pairings in rounds for one in pairings if one.games]
    rows = {entrant: Standing(entrant) for entrant in competition.entrants}
    _add_games(rows, games, skunk_margin(competition.plan.target))
    if competition.plan.has_cards:
        _add_games_sat_out(rows, competition)

    def lot(row: Standing) -> bytes:
        return hashlib.sha256(f"{competition.secret} {row.entrant}".encode()).digest()

    order = sorted(sorted(rows.values(), key=lot), key=lambda row: row.merit, reverse=True)
    _add_head_to_head(order, games)
    order.sort(key=lambda row: row.merit, reverse=True)
    for place, row in enumerate(order, 1):
        row.rank = place
    for above, row in pairwise(order):
        if above.game_points == row.game_points:
            differing = zip(_TIE_BREAKS, above.merit[1:], row.merit[1:], strict=True)
            above.tie_break = next((name for name, a, b in differing if a != b), "level")
            row.rank = above.rank if above.tie_break == "level" else row.rank
    return order


def _add_games(rows: dict[str, Standing], games: Iterable[Pairing], skunk: int) -> None:
    for pairing in games:
        for game in pairing.games:
            for side, entrant in enumerate(pairing.entrants):
                row, (points, spread) = rows[entrant], card_line(game, side, skunk)
                row.played += 1
                row.game_points += points
                row.wins += points > 0
                row.skunks += points == SKUNK
                if spread > 0:
                    row.plus += spread
                else:
                    row.minus -= spread


def _add_games_sat_out(rows: dict[str, Standing], competition: Competition) -> None:
    """Byes and missed games count once their round has a result, so nobody leads on one to come."""
    plan = competition.plan
    opposed = {
        one for _, each in competition.all_pairings() if each.second for one in each.entrants
    }
    # Someone who comes too late for any game has missed the last, and earns no bye in it.
    too_late = {id_ for id_, one in competition.entrants.items() if not one.here_for(0)} - opposed
    for drawn in competition.rounds:
        if not any(pairing.games for pairing in drawn):
            continue
        pairings = [pairing for pairing in drawn if pairing.first not in too_late]
        for row in (rows[pairing.first] for pairing in pairings if not pairing.second):
            row.byes += 1
            row.game_points += {"win": WIN, "half": HALF, "nothing": 0}[plan.bye]
            row.wins += plan.bye == "win"
        if plan.missed == "half":
            # On paper, it is not known that someone missed a game until their card is in.
            known = competition.cards.keys() if plan.paper else rows.keys()
            for entrant in known - {one for pairing in pairings for one in pairing.entrants}:
                rows[entrant].game_points += HALF


def _add_head_to_head(order: list[Standing], games: Iterable[Pairing]) -> None:
    level = groupby(order, key=lambda row: row.merit)
    group = {row.entrant: number for number, (_, rows) in enumerate(level) for row in rows}
    wins = Counter(
        pairing.entrants[game.winner]
        for pairing in games
        if group[pairing.first] == group[pairing.second or pairing.first]
        for game in pairing.games
        if game.winner is not None
    )
    for row in order:
        row.head_to_head = wins[row.entrant]
