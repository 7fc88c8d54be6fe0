"""A forked site on which every deal scores so much that a game to 61 lasts two or three."""

from fifteentwo.rules import parse_cards
from fifteentwo.rules.fair_deal import FairDeal

# Each player holds 4 4 6 6, which is 24 with the five, and two low cards to lay away.
_DECK = parse_cards("AC AD 2C 2D 4C 4D 4H 4S 6C 6D 6H 6S 5H")


def deal_richly():
    fair = FairDeal.shuffle
    FairDeal.shuffle = lambda deal, number: _DECK if number else fair(deal, number)
