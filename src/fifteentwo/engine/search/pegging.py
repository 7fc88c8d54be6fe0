"""Searching the cards that a seat may play."""

import numpy as np

from fifteentwo.rules import CribbageError, View
from fifteentwo.rules.cards import require_distinct

from ..core.counting import UNSEEN, note_unseen
from ..core.from_view import indices, my_turn, plays_of, position_after
from ..core.hands import WITHOUT, hand_of
from ..core.jit import Array, Struct, new_struct
from ..core.position import Position, after_card
from ..core.tables import shipped_tables
from ..objectives import Objective
from .endings import TALLIES, clear_stops, follow, tally
from .opponent import infer_range
from .pictures import GENERAL, Picture
from .plays import POINTS, WIN, prepare_lanes
from .walk import search, start_search
from .work import work_for

QUICK, THOROUGH = 1 / 600, 1 / 3000
"""The opponent's hands that are less likely than this are sampled: for a CPU, and for the coach."""


class PlaySearch:
    """It lives in this thread's scratch space, and so lasts only until another search begins."""

    def __init__(
        self, view: View, objective: Objective, picture: Picture = GENERAL, quick: bool = False
    ) -> None:
        if not view.legal or not view.starter or len(view.discards) != 2:
            raise CribbageError("it is not this seat's turn to play a card")
        self.tables, self.hand = shipped_tables(), _ranks(view)
        self.work, unseen, self.at = read_range(view, objective, picture)
        played = tuple(card for seat, card in view.plays if seat == view.seat)
        cards = indices((*view.hand, *played, *view.discards, view.starter))
        prepare_lanes(self.tables, self.work, unseen, cards)
        start_search(self.work, QUICK if quick else THOROUGH)

    def worth(self, rank: int) -> tuple[float, float]:
        """The value of playing that rank, from 1 for an ace, and its net pegging."""
        search(self.tables, self.work, *self._after(rank))
        values = self.work["value"][0]
        return float(values[WIN]), float(values[POINTS])

    def tallies(self, rank: int) -> Array:
        """The chances that make up that value."""
        tallies = np.zeros(TALLIES)
        clear_stops(self.work)
        follow(self.tables, self.work, *self._after(rank), 0, 0, 0, 1 << WIN)
        tally(self.tables, self.work, WIN, tallies)
        return tallies

    def _after(self, rank: int) -> tuple[Position, int, int]:
        """The position, my hand and my pegging once I have played that rank."""
        pegs = int(self.tables["points"][self.at.pile, rank - 1])
        return after_card(self.tables, self.at, rank - 1), int(WITHOUT[self.hand, rank - 1]), pegs


def read_range(
    view: View, objective: Objective = "win", picture: Picture = GENERAL
) -> tuple[Struct, Struct, Position]:
    """The scratch space with the opponent's range in it, the unseen cards, and the position."""
    tables, work, unseen = shipped_tables(), work_for(view, objective, picture), new_struct(UNSEEN)
    role, plays = int(view.is_dealer), plays_of(view)
    starter = (view.starter,) if view.starter else ()
    seen = (*view.hand, *view.discards, *starter, *(card for _, card in view.plays))
    require_distinct(seen)
    note_unseen(tables, unseen, indices(seen), 1 - role)
    picture.adjust_tosses(unseen, 1 - role)
    if view.legal:
        at = my_turn(tables, plays, role, _ranks(view))
    else:
        at = position_after(tables, plays, role)
    infer_range(tables, work, unseen, plays, at, view.starter.index if view.starter else -1)
    if not work["holdings"]:
        raise CribbageError("no hand could have been played that way")
    return work, unseen, at


def _ranks(view: View) -> int:
    return hand_of(card.rank - 1 for card in view.hand)
