"""Which of the cards in a typed line were dealt, which kept and which laid away."""

from .errors import CardError
from .grammar import Statement, TypedCard
from .notation import read_as


def cards_dealt(said: Statement) -> list[TypedCard]:
    kept, away = kept_and_away(said)
    return said.cards["hand"] if len(said.cards["hand"]) == 6 else [*kept, *away]


def kept_and_away(said: Statement) -> tuple[list[TypedCard], list[TypedCard]]:
    """The hand and the discards. Given all six cards, either follows from the other."""
    hand, kept, away = said.cards["hand"], said.cards["kept"], said.cards["discards"]
    if hand and kept:
        if (len(hand), len(kept)) != (6, 4):
            raise CardError("give the six cards dealt and the four kept, or only those kept")
        rest, kept = _split(hand, kept)
        return kept, _split(rest, away, away_from="those not kept")[1] if away else rest
    return _split(hand, away) if len(hand) == 6 and away else (hand or kept, away)


def _split(
    cards: list[TypedCard], named: list[TypedCard], away_from: str = "your six cards"
) -> tuple[list[TypedCard], list[TypedCard]]:
    """The cards that are not `named`, and those that are."""
    rest, found = list(cards), []
    # The most exactly named go first, so that a plain 5 cannot take the place of a 5♥.
    for card in sorted(named, key=lambda card: (not card.suit, card.any_ten)):
        alike = [own for own in rest if own.code == card.code]
        alike = alike or [own for own in rest if own.could_be(card)]
        if not alike:
            raise CardError(f"{card.face} is not among {away_from}{read_as(cards)}")
        wanted = sum(other.code == card.code for other in named)
        if len({own.code for own in alike}) > 1 and len(alike) > wanted:
            raise CardError(f"{card.face} could be {alike[0].face} or {alike[-1].face}: say which")
        rest.remove(alike[0])
        found.append(card if card.suit or alike[0].any_ten else alike[0])
    return rest, found
