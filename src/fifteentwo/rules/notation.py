"""Cards and scores as people type or paste them. `grammar` finds what the words mean."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from .cards import JACK, SUITS, Card, Cards, card_of, rank_face, require_distinct
from .errors import CardError, CribbageError, quote
from .grammar import MAX_TEXT as MAX_TEXT
from .grammar import Statement, TypedCard, understand
from .grammar.words import NUMBERS, plain_text

_CODES = re.compile(r"(?:[A2-9TJQK][CDHS](?: |\Z)){1,52}")


class _Suited(NamedTuple):
    cards: Cards
    unsuited: frozenset[Card]


class Reading(_Suited):
    """Cards as understood. Each that was typed without a suit is given one that scores nothing."""

    # This is no field of the tuple, because programs unpack a reading into two names.
    remarks: tuple[str, ...] = ()
    """Notes on anything that might have been taken another way."""

    def remarking(self, remarks: Iterable[str]) -> "Reading":
        reading = Reading(*self)
        reading.remarks = tuple(dict.fromkeys((*self.remarks, *remarks)))
        return reading

    def code(self, card: Card) -> str:
        """``TH``, or ``T`` if it came without a suit."""
        return card.code[0] if card in self.unsuited else card.code

    def face(self, card: Card) -> str:
        return rank_face(card.rank) if card in self.unsuited else card.face

    def faces(self, cards: Iterable[Card]) -> str:
        return " ".join(map(self.face, cards))

    @property
    def notes(self) -> list[str]:
        """What to tell the reader about missing suits, and then the remarks."""
        if not self.unsuited:
            return [*self.remarks]
        if len(self.unsuited) == len(self.cards):
            return ["No suits were given, so no flush or nobs is counted.", *self.remarks]
        return ["Some cards have no suit: they make no flush or nobs.", *self.remarks]

    @property
    def note(self) -> str | None:
        return " ".join(self.notes) or None


def parse_cards(text: str) -> Cards:
    """The cards in `text`, in order. Each needs its suit; `read_cards` does without."""
    if isinstance(text, str) and _CODES.fullmatch(text):
        # Records hold hundreds of plain codes, which need no grammar.
        require_distinct(cards := tuple(map(Card, text.split())))
        return cards
    typed = _only_cards(understand(text, "hand", _only_cards))
    for card in typed:
        if not card.suit:
            raise CardError(f"{quote(card.text)} has no suit: add one of {SUITS}")
    return make_cards(typed).cards


def read_cards(text: str, need: int | None = None) -> Reading:
    """The cards in `text`, with or without suits; exactly `need` of them, if given.

    A card that is named as the starter comes last.
    """
    said = understand(text, "five" if need == 5 else "hand", lambda said: _only_cards(said, need))
    return make_cards(_only_cards(said)).remarking(said.remarks)


def _only_cards(said: Statement, need: int | None = None) -> list[TypedCard]:
    """The cards of a line that says nothing else, since nothing else could be handed back."""
    for extra in (said.score, said.crib, *said.roles):
        if extra:
            raise CardError(f"{quote(extra.text)} is not a card: only cards are read here")
    if said.play or said.cards["discards"] or (said.cards["hand"] and said.cards["kept"]):
        raise CardError("only one hand and its starter are read here")
    cards = [*said.cards["hand"], *said.cards["kept"], *one_starter(said)]
    if need is not None:
        require_size(cards, need)
    return cards


def one_starter(said: Statement) -> list[TypedCard]:
    """The starter, if the line names one."""
    if len(starters := said.cards["starter"]) > 1:
        raise CardError(f"both {starters[0].face} and {starters[1].face} are named as the starter")
    return starters


def require_size(cards: Sequence[TypedCard], need: int) -> None:
    if len(cards) != need:
        noun = "card" if len(cards) == 1 else "cards"
        raise CardError(f"{in_words(len(cards))} {noun}, {in_words(need)} needed{read_as(cards)}")


def read_as(cards: Sequence[TypedCard]) -> str:
    """The end of a message, which shows the cards as they were understood."""
    return f" (read as {' '.join(card.face for card in cards)})" * (0 < len(cards) <= 13)


def in_words(number: int) -> str:
    return NUMBERS[number] if 0 <= number < len(NUMBERS) else str(number)


def choose_ranks(typed: Sequence[TypedCard]) -> tuple[list[int], list[str]]:
    """Each card's rank, and a remark if any was an x. An x makes no pair or run if it can help."""
    ranks = [0 if card.any_ten else card.rank for card in typed]

    def points_made(rank: int, at: int) -> tuple[int, bool, bool, bool]:
        run = any({*range(low, low + 3)} <= {*ranks, rank} for low in range(rank - 2, rank + 1))
        beside = rank in ranks[max(at - 1, 0) : at + 2]
        return ranks.count(rank), beside, run, rank == 10 and 9 in ranks

    for at in (at for at, card in enumerate(typed) if card.any_ten):
        ranks[at] = min((10, 13, 12, JACK), key=lambda rank: points_made(rank, at))
    for rank in ranks:
        if ranks.count(rank) > 4:
            raise CardError(f"{rank_face(rank)} appears {ranks.count(rank)} times: a pack has four")
    chosen = [rank_face(rank) for rank, card in zip(ranks, typed, strict=True) if card.any_ten]
    if len(chosen) < 2:
        return ranks, [f"An x is any ten-card. Here it is taken as {one}." for one in chosen]
    taken = f"{', '.join(chosen[:-1])} and {chosen[-1]}"
    return ranks, [f"An x is any ten-card, and two need not be a pair. Here they are {taken}."]


def make_cards(typed: Sequence[TypedCard]) -> Reading:
    """Real cards for those typed. Missing suits make no flush, and no nobs with the last card."""
    cards = [card_of(part.rank, part.suit) if part.suit else None for part in typed]
    require_distinct(card for card in cards if card)
    ranks, remarks = choose_ranks(typed)
    blanks = [at for at, card in enumerate(cards) if card is None]

    def fill(suits: tuple[str, ...]) -> Cards:
        chosen = iter(suits)
        return tuple(card or card_of(r, next(chosen)) for card, r in zip(cards, ranks, strict=True))

    def suit_points(hand: Cards) -> tuple[bool, int, int]:
        last = len(hand) - 1
        nobs = sum(
            card.rank == JACK and card.suit == hand[last].suit and bool({at, last} & {*blanks})
            for at, card in enumerate(hand[:last])
        )
        longest_suit = max(sum(card.suit == suit for card in hand) for suit in SUITS)
        return len(set(hand)) < len(hand), nobs, longest_suit

    if 0 < len(cards) <= 6:
        used = {card.suit for card in cards if card}
        filled = min(map(fill, _ways_to_suit(len(blanks), used)), key=suit_points)
    else:  # Too many for a hand, so suits cannot score.
        for at in blanks:
            cards[at] = next(c for s in SUITS if (c := card_of(ranks[at], s)) not in cards)
        filled = fill(())
    return Reading(filled, frozenset(filled[at] for at in blanks)).remarking(remarks)


def _ways_to_suit(blanks: int, used: set[str]) -> Iterator[tuple[str, ...]]:
    """Suits that no card has yet are all alike, so only the first of them is ever tried.

    That leaves 187 ways for six cards out of 4,096, which would hold up a site for too long.
    """
    if not blanks:
        yield ()
        return
    unused = [suit for suit in SUITS if suit not in used]
    for suit in SUITS:
        if suit not in unused[1:]:
            yield from ((suit, *rest) for rest in _ways_to_suit(blanks - 1, used | {suit}))


class TypedScore(NamedTuple):
    mine: int
    theirs: int
    dealer: bool | None
    """Whether I deal, if a star or a word said so."""


def parse_score(text: str, target: int = 121) -> TypedScore:
    """A score as ``108-97``, mine first. A star marks the dealer: ``108*-97``."""
    said = read_score(text)
    if not said.score:
        raise _not_a_score(text)
    return TypedScore(*said.score.points(target), who_deals([said]))


def read_score(text: str) -> Statement:
    """What was typed where a score belongs, which may also say who deals."""

    def check(said: Statement) -> None:
        negative = said.score and said.score.gap.endswith("-")
        if (
            negative
            or any(said.cards.values())
            or (text.strip() and not (said.score or said.roles))
        ):
            raise _not_a_score(text)

    try:
        return understand(" ".join(plain_text(text).split()), "score", check)
    except CardError:
        raise _not_a_score(text) from None


def _not_a_score(text: str) -> CribbageError:
    return CribbageError(f"{quote(text)} is not a score: write yours first, as in 108-97")


def who_deals(lines: Iterable[Statement], dealer: bool | None = None) -> bool | None:
    """Whether I deal, going by `dealer` and by the lines, which must all agree."""
    for role in (role for said in lines for role in said.roles):
        if dealer is not None and role.dealer != dealer:
            source = "the score's star" if "*" in role.text else quote(role.text)
            raise CribbageError(
                f"you are {'dealer' if dealer else 'pone'}, but {source} says otherwise"
            )
        dealer = role.dealer
    return dealer
