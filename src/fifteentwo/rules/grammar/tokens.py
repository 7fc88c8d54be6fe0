"""The pieces that a typed line is cut into."""

import re
from dataclasses import dataclass
from typing import Literal

from ..cards import RANKS, SUIT_SYMBOLS, rank_face
from ..errors import CribbageError, quote

Part = Literal["hand", "kept", "discards", "starter", "played"]
Who = Literal["me", "them", "dealer", "pone"]


@dataclass(frozen=True)
class Token:
    text: str
    """As typed, for messages."""
    gap: str
    """The punctuation and small words, such as "and", between the last token and this one."""

    @property
    def runs_on(self) -> bool:
        """Whether it follows the last token as one card of a plain list follows another."""
        return bool(re.fullmatch(r" ?|[-_,./+&*]", self.gap))

    @property
    def after_words(self) -> bool:
        return any(map(str.isalpha, self.gap))


@dataclass(frozen=True)
class TypedCard(Token):
    rank: int
    suit: str = ""
    any_ten: bool = False
    """Whether it stands for a 10, J, Q or K without saying which."""
    plural: bool = False
    """Whether it was named along with others of its rank, as in "fives"."""
    part: Part = "hand"
    by: Who | None = None
    """Who is said to have played it."""

    @property
    def code(self) -> str:
        """``TH``, or ``T`` without a suit, or ``X`` for any ten-card."""
        return "X" if self.any_ten else RANKS[self.rank - 1] + self.suit

    @property
    def face(self) -> str:
        return "x" if self.any_ten else rank_face(self.rank) + SUIT_SYMBOLS.get(self.suit, "")

    def could_be(self, other: "TypedCard") -> bool:
        if self.any_ten or other.any_ten:
            return min(self.rank, other.rank) >= 10
        return self.code.startswith(other.code) or other.code.startswith(self.code)


@dataclass(frozen=True)
class Suit(Token):
    """A suit that stands apart from any rank. With `every`, as in "all hearts", it has several."""

    suit: str
    every: bool = False


@dataclass(frozen=True)
class Several(Token):
    """A phrase such as "a pair of"."""

    times: int


@dataclass(frozen=True)
class Label(Token):
    """Words that say what the cards beside them are."""

    part: Part
    by: Who | None = None


@dataclass(frozen=True)
class Role(Token):
    dealer: bool


@dataclass(frozen=True)
class Crib(Token):
    """A mention of the crib. `dealer` is whether it is mine, if that was said."""

    dealer: bool | None = None


@dataclass(frozen=True)
class Score(Token):
    mine: int
    theirs: int
    dealer: bool | None = None
    to_go: bool = False
    """Whether the numbers are what each player needs, and not what they have."""

    def points(self, target: int) -> tuple[int, int]:
        """The two scores in a game to `target`, which must not be over."""
        mine, theirs = (target - n if self.to_go else n for n in (self.mine, self.theirs))
        if min(mine, theirs) < 0 or max(mine, theirs) >= target:
            raise CribbageError(f"{quote(self.text)}: the game is over at {target}")
        return mine, theirs


@dataclass(frozen=True)
class Count(Token):
    """What is called after a card. With `or_points`, as in "for 2", `count` may be the points."""

    count: int | None
    points: int | None = None
    or_points: bool = False


@dataclass(frozen=True)
class Go(Token):
    by: Who | None = None


@dataclass(frozen=True)
class Question(Token):
    """A request for the answer. With `to_play` it says that the next card is mine to play."""

    to_play: bool = False


@dataclass(frozen=True)
class Remark(Token):
    """A note for the reader on how something was taken."""


@dataclass(frozen=True)
class Doubt(Token):
    """Text that has two meanings, the plainer first. `advice` says how to write each."""

    meanings: tuple[list[Token], list[Token]]
    advice: str


@dataclass(frozen=True)
class End(Token):
    """The end of the line, which has the last gap."""
