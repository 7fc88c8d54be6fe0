"""What a lesson is made of. docs/contributing.md explains how to write one.

In a text, `*stars*` teach a word of the glossary, and `{braces}` hold a fact from `stage.py`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from fifteentwo.rules.scoring import Kind

YOU, SAM = 0, 1


@dataclass(frozen=True)
class NextDeal:
    """Six cards each. Sam lays away those after a slash, and the learner already has."""

    yours: str
    sams: str
    starter: str


@dataclass(frozen=True)
class Table:
    """Clears the table and deals, with some cards already `played`. Sam's score is second."""

    yours: str
    sams: str
    starter: str
    dealer: int = SAM
    scores: tuple[int, int] = (0, 0)
    target: int = 61
    played: str = ""


@dataclass(frozen=True)
class Reply:
    """Sam plays a card. `makes` names all that it scores, as in "fifteen go"."""

    card: str
    makes: str = ""


@dataclass(frozen=True)
class SkipPlay:
    """Goes straight to the counting of hands."""


@dataclass(frozen=True)
class Say:
    text: str


@dataclass(frozen=True)
class Count:
    """Turns up the next hand or crib, and counts it. `makes` names each kind of score in it."""

    text: str
    makes: str


@dataclass(frozen=True)
class Find:
    """The learner taps `number` cards of their hand which score in this way."""

    text: str
    kind: Kind
    number: int
    hint: str
    with_starter: bool = False


@dataclass(frozen=True)
class Ask:
    """A question with buttons. `right` is a fact, and `wrong` says why each other answer is."""

    text: str
    right: str
    wrong: Mapping[str, str]


@dataclass(frozen=True)
class LayAway:
    """The learner lays these cards away. `why` replaces what is said of some other choices."""

    text: str
    cards: str
    hint: str
    why: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Play:
    """The learner plays this card. A `hint` is needed if they could choose another."""

    text: str
    card: str
    makes: str = ""
    hint: str = ""
    why: Mapping[str, str] = field(default_factory=dict)


Spoken = Say | Count | Find | Ask | LayAway | Play
Step = Table | NextDeal | Reply | SkipPlay | Spoken


@dataclass(frozen=True)
class Lesson:
    slug: str
    title: str
    minutes: int
    steps: tuple[Step, ...]
