"""Setting a game up part of the way through a deal, without dealing up to that point."""

from collections.abc import Iterator
from dataclasses import replace

from .actions import Play
from .cards import DECK, Card, Cards
from .errors import IllegalMoveError
from .game import Game
from .house import Rules
from .seats import with_seat
from .view import Plays, View

# Counting by hand stops a staged game at the show, whose cards may not all be known.
_PLAY_ALONE = Rules(counting="manual")


class ImpossiblePlayError(IllegalMoveError):
    """The play at `place` in a list of plays cannot have been made in `game`."""

    def __init__(self, cause: str, place: int, game: Game) -> None:
        super().__init__(cause)
        self.place, self.game = place, game


def game_at_lead(dealer: int, hands: tuple[Cards, Cards], starter: Card | None = None) -> Game:
    """A game at 0-0 in which the pone is about to lead. It can be played as far as the show."""
    game = Game.start(dealer, _PLAY_ALONE)
    return game._replace(phase="play", waiting=(1 - dealer,), hands=hands, starter=starter)


def view_after(view: View, plays: Plays) -> View:
    """`view` with the pile and the turn that follow from `plays`. Its hand is what is still held.

    Raises `ImpossiblePlayError` if no cards in the other hand would allow those plays.
    """
    *_, game = games_during(view, plays)
    return replace(
        view, phase="play", to_move=view.seat in game.waiting, plays=plays, pile=game.pile
    )


def games_during(view: View, plays: Plays) -> Iterator[Game]:
    """The game before the first of `plays`, and after each. Raises as `view_after` does."""
    mine = (*view.hand, *(card for seat, card in plays if seat == view.seat))
    theirs = tuple(card for seat, card in plays if seat != view.seat)
    known = {*mine, *theirs, *view.discards, view.starter}
    # Their unknown cards are taken to be the highest left, which allows every go that is possible.
    theirs = (*theirs, *(card for card in reversed(DECK) if card not in known))[:4]
    game = game_at_lead(view.dealer, with_seat((theirs, theirs), view.seat, mine))
    yield game
    for place, (seat, card) in enumerate(plays):
        try:
            game, _ = game.apply(Play(seat, card))
        except IllegalMoveError as error:
            raise ImpossiblePlayError(str(error), place, game) from None
        yield game
