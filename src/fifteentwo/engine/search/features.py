"""What tempts someone who plays by eye: the features of a card, and their places in the weights.

A card's *appeal* is e to the sum of its features' weights. The first few weights say how keen and
how cautious a player is. The rest are 0 until they are learned from one player's games.
"""

from ..core.hands import RANK_COUNT, SIZE, VALUE
from ..core.jit import as_int64, compiled
from ..core.position import Position
from ..core.tables import Tables

# The first weights multiply `card_measures`, and the next `pair_measures`. Then one multiplies the
# log of the card's chance in the solved strategy, and one is the log-odds of going by eye at all.
# The last multiplies the sum of all the learned features: it falls for an irregular player, whose
# past cards say less about their next.
CARD_MEASURES, PAIR_MEASURES = 7, 2
STRATEGY, BY_EYE, REGULARITY, MEASURES = range(CARD_MEASURES + PAIR_MEASURES, 13)

_PAIRS = RANK_COUNT * RANK_COUNT
_STAGE = MEASURES
_COUNT_MADE = _STAGE + 5 * 5 * 2 * RANK_COUNT
_PAIR_AT_COUNT = _COUNT_MADE + 2 * 32
_COUNT_OF_BOTH = _PAIR_AT_COUNT + 31 * _PAIRS
_GAP = _COUNT_OF_BOTH + 4 * 33
_FOLLOW_UP = _GAP + 4 * 2 * RANK_COUNT
_HASHED = _FOLLOW_UP + 2 * 15
WEIGHTS = 46_000
"""As many as leave a stored model under 200 KB."""

CARD_RATES = (0.2, 0.2, 0.2, 0.34)
PAIR_RATES = (0.12, 0.2, 0.12, 0.3, 0.25)
"""How fast each of `card_features` and `pair_features` is learned."""


@compiled
def card_measures(tables: Tables, at: Position, rank: int, need: int) -> tuple[float, ...]:
    """What anyone sees in a card.

    They are what it pegs, whether it pegs at all, whether it wins the game, what a reply might peg,
    the chance of a go, whether it takes the count past fifteen, and its own size.
    """
    pile, risk = tables.next_pile[at.pile, rank], 0
    for reply in range(RANK_COUNT):
        risk += tables.points[pile, reply]
    points, count = tables.points[at.pile, rank], tables.count[at.pile] + VALUE[rank]
    replies = _replies(at)
    too_high = (RANK_COUNT - (31 - count)) / RANK_COUNT if count > 21 else 0.0
    return (
        1.0 * points,
        1.0 * (points > 0),
        1.0 * (points >= need),
        risk * replies / RANK_COUNT,
        too_high**replies if replies else 0.0,
        1.0 * (count > 15),
        rank / 6,
    )


@compiled
def pair_measures(tables: Tables, at: Position, rank: int, kept: int) -> tuple[float, float]:
    """The trap that a card sets: what one kept back pegs on a reply that scores, and whether it
    makes fifteen or thirty-one on a ten-card, which is the reply that people expect.
    """
    pile, replies, counter = tables.next_pile[at.pile, rank], _replies(at), 0
    if not (pile and replies):
        return 0.0, 0.0
    for reply in range(RANK_COUNT):
        following = tables.next_pile[pile, reply]
        if following > 0 and tables.points[pile, reply]:
            counter += tables.points[following, kept]
    after_a_ten = tables.count[pile] + 10 + VALUE[kept]
    return counter * replies / RANK_COUNT, 1.0 * (after_a_ten in (15, 31))


@compiled
def card_features(tables: Tables, at: Position, rank: int) -> tuple[int, int, int, int]:
    """A rank with the stage of the play, the count it makes, the pile, and all that is known."""
    stage = (as_int64(SIZE[at.played]) * 5 + SIZE[at.their_played]) * 2 + at.role
    return (
        _STAGE + stage * RANK_COUNT + rank,
        _COUNT_MADE + _unopposed(at) * 32 + tables.count[at.pile] + VALUE[rank],
        _hashed(3 * at.pile) + rank,
        _hashed(3 * ((at.pile << 24) + (at.played << 12) + at.their_played) + 1) + rank,
    )


@compiled
def pair_features(
    tables: Tables, at: Position, rank: int, kept: int
) -> tuple[int, int, int, int, int]:
    """A rank played and one kept back.

    They are taken with the count, by the count that both would make, by the gap between them, by
    what the second would peg on the first, and with the pile.
    """
    count, pair = as_int64(tables.count[at.pile]), rank * RANK_COUNT + kept
    made, lead, unopposed = count + VALUE[rank], 2 * (count == 0), _unopposed(at)
    return (
        _PAIR_AT_COUNT + count * _PAIRS + pair,
        _COUNT_OF_BOTH + (lead + unopposed) * 33 + min(made + VALUE[kept], 32),
        _GAP + ((lead + (made > 21)) * 2 + 1) * RANK_COUNT + kept - rank,
        _FOLLOW_UP + unopposed * 15 + tables.points[tables.next_pile[at.pile, rank], kept],
        _hashed(3 * (at.pile * 8 + at.role * 4 + SIZE[at.played]) + 2) + pair,
    )


@compiled
def _replies(at: Position) -> int:
    """How many cards the other player holds, or 0 if they have said go."""
    return 0 if at.passed else 4 - as_int64(SIZE[at.their_played])


@compiled
def _unopposed(at: Position) -> int:
    return 0 if _replies(at) else 1


@compiled
def _hashed(key: int) -> int:
    """The start of a stretch of weights with room for any pair of ranks. Stretches overlap."""
    scrambled = (key * 0x2545F4914F6CDD1D) >> 32 & 0xFFFFFFFF
    return _HASHED + (scrambled * (WEIGHTS - _HASHED - _PAIRS) >> 32)
