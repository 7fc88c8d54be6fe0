"""Every word that the grammar knows. Any other is refused."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache, partial

from ..cards import JACK, RANKS
from ..errors import CardError
from .tokens import Crib, Go, Label, Question, Role, Several, Token, Who

MAX_TEXT = 2000

NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
RANK_WORDS = {
    **{letter: rank for rank, letter in enumerate(RANKS.lower(), 1)},
    **{word: rank for rank, word in enumerate([*NUMBERS[1:], "jack", "queen", "king"], 1)},
    "1": 1,
    "ace": 1,
    "deuce": 2,
    "trey": 3,
    "10": 10,
    "0": 10,
    "x": 10,
    "knave": JACK,
}
SUIT_WORDS = {
    spelling: suit
    for suit, word, symbols in [
        ("C", "club", "♣♧"),
        ("D", "diamond", "♦♢◆◇◊"),
        ("H", "heart", "♥♡❤"),
        ("S", "spade", "♠♤"),
    ]
    for spelling in (suit.lower(), word, word + "s", *symbols)
}
SUIT_SIGNS = "".join(sign for sign in SUIT_WORDS if not sign.isascii())
SEPARATORS = " \n,;:.|/\\_+&*·•()[]{}<>\"'`“”«»、。-!→"
SMALL_WORDS = {"of", "and", "the", "with", "an", "another", "plus", "then", "please", "thanks"}
ANY_TEN = r"(?:any )?(?:(?:ten|10|tenth|face|court|picture)[- ]?card|picture)"
HINTS = {
    "flush|suited": "name the suit, as in “2 4 6 8 all hearts”",
    "nobs?|nibs|right|matching": "give the suits of the jack and the starter",
    "me|he|she|they|him|her|them|opp|opponent": "write “he played 6”, or “score 9-6”, yours first",
    "or|vs": "ask about one position at a time",
    "runs?|fifteens?|pairs?|points?|pts|total": "give the cards, and leave out what they score",
}

ME = r"(?:i|me|we|you)"
_OTHER = r"(?:(?:my|your|the) )?(?:opponent|oppo?|cpu|computer)"
THEM = rf"(?:he|she|they|him|her|them|{_OTHER})"
IS = r"(?:'?m|'re|'s| am| are| is| was| were)"
_MY = r"(?:(?:my|our|your)(?: own)?|own)"
_THEIR = rf"(?:his|her|their|{_OTHER}(?:'?s'?)?)"
_INTO = r"(?:(?:in|into|to|for|as) (?:the |a )?|it(?:'?s| is| was) (?:the |a )?)?"
_CRIB = r"(?:crib|box|kitty)(?: hand)?(?: is| was| has| had)?"
_DEALER = r"(?:the )?(?:dealer|dealing)"
_PONE = r"(?:the )?(?:pone|non[- ]?dealer)"
_STARTER = r"(?:starter|cut|turn[- ]?up|up[- ]?card|flip)(?:[- ](?:card|starter|cut)){0,2}"
_CUTS = r"(?:cuts|(?:turn(?:ed|s)|flip(?:ped|s))(?: up| over)?)"
_THROW = r"(?:throw|toss|discard|lay away)"
_THREW = (
    r"(?:threw|thrown?|throw(?:s|ing)|toss(?:ed|ing)?|discard(?:s|ed|ing)?|la(?:id|y) away"
    r"|put|gave)"
)
_PLAYS = (
    r"(?:play(?:s|ed)?|le(?:ads?|d)|la(?:ys|id)(?: down)?|repl(?:y|ies|ied)|(?:answer|respond"
    r"|follow)(?:s|ed)?|puts? down)(?: with)?"
)
_WHAT = r"(?:what|which)(?: (?:two|cards?|two cards))?(?: (?:do|should|would) (?:i|you)| to)"
_PLAYERS: dict[Who, str] = {"me": ME, "them": THEM, "dealer": "dealer", "pone": "pone"}

Make = Callable[[str, str], Token]

# What each phrase means, and the ways to say it. The longest that matches is taken.
_PHRASES: dict[Make, list[str]] = {
    partial(Label, part="hand"): [
        rf"(?:(?:in |from )?{_MY} |in )?(?:hand|cards)(?: is| was| are| were)?",
        rf"(?:{ME}(?:'ve| have| had)? )?(?:have|had|hold|held|got)(?: dealt)?",
        rf"(?:{ME}{IS} )?holding",
        "left(?: in (?:my )?hand)?",
        rf"(?:{ME}{IS} |was )?dealt",
        rf"{THEM} (?:dealt|deals) me",
        # This heading names cards in the usual order, with the starter last.
        rf"hand ?(?:and|with|plus|[+&/]) ?(?:the )?{_STARTER}",
    ],
    partial(Label, part="kept"): [rf"(?:{ME}{IS}? )?(?:kept|keep|keeping)"],
    partial(Label, part="discards"): [
        rf"(?:{ME}{IS}? |{_MY} |after )?{_THREW}(?: away)?(?: is| was| are| were)?"
    ],
    partial(Label, part="starter"): [
        rf"(?:(?:is|was|for|on)(?: the| a)? |{_MY} )?{_STARTER}(?: is| was|'s| being)?",
        rf"(?:{ME}|{THEM}) cut(?: me)?",
        rf"(?:(?:{ME}|{THEM}|dealer|pone|was) )?{_CUTS}(?: me)?",
        r"(?:dealer|pone) cut(?= an? )",
        r"turn(?: card)?(?: is| was|(?=:))",
    ],
    partial(Label, part="played"): [
        r"(?:(?:is|was) )?le(?:d|ad)(?: is| was)?",
        r"(?:cards )?(?:play(?:s|ed)?|pegging|pile)(?: so far)?(?: is| was| went| goes)?",
    ],
    **{
        partial(Label, part="played", by=who): [rf"{name}(?: has| have| then)? {_PLAYS}"]
        for who, name in _PLAYERS.items()
    },
    partial(Label, part="played", by="me"): [rf"{ME} {_PLAYS} {_MY}"],
    partial(Label, part="played", by="them"): [rf"{THEM} {_PLAYS} (?:his|her|their)"],
    partial(Role, dealer=True): [
        rf"(?:{ME}{IS}? |{ME} as )?{_DEALER}",
        rf"{ME} (?:deal|dealt|have the crib)",
        rf"(?:it'?s |on )?{_MY} deal",
        rf"{THEM}{IS}? {_PONE}",
        rf"dealer(?::| is) me|pone(?::| is) {THEM}",
    ],
    partial(Role, dealer=False): [
        rf"(?:{ME}{IS}? |{ME} as )?(?:{_PONE}|not {_DEALER})",
        rf"{THEM}{IS}? {_DEALER}",
        rf"{THEM} (?:deals?|dealt|ha(?:s|ve) the crib)",
        rf"(?:it'?s |on )?{_THEIR} deal",
        rf"(?:it'?s )?not {_MY} (?:crib|deal)",
        rf"dealer(?::| is) {THEM}|pone(?::| is) me",
    ],
    Crib: [rf"{_INTO}(?:dealer'?s )?{_CRIB}"],
    partial(Crib, dealer=True): [rf"{_INTO}{_MY} {_CRIB}", r"crib(?: is|:) (?:mine|me|yours)"],
    partial(Crib, dealer=False): [
        rf"{_INTO}{_THEIR} {_CRIB}",
        r"crib(?: is|:) (?:his|hers|theirs)",
    ],
    partial(Several, times=2): [r"(?:a |one )?pair(?: of)?", "double"],
    partial(Several, times=3): [r"trips?|triple", r"(?:a )?pair royal of"],
    partial(Several, times=4): [r"quads?|all four"],
    Question: [
        rf"{_WHAT} (?:{_THROW}|keep|do)(?: from| here)?",
        rf"(?:what'?s the )?best (?:{_THROW}|keep)",
        r"how (?:many(?: points)?|much)(?: is| are| for| in)?(?: this| that| it)?(?: worth)?",
        r"how (?:do|would) (?:i|you) (?:count|score)(?: this| it)?",
        r"what(?:'?s| is) (?:the|my) (?:count|score)(?: for)?",
        r"what(?:'?s| is| does) (?:this|it) (?:worth|score|count)",
        "thoughts|help",
    ],
    partial(Question, to_play=True): [
        rf"{_WHAT} (?:play|lead)(?: next| now)?",
        "what (?:now|next)|now what",
        rf"(?:it'?s )?{_MY} (?:turn|play|lead|move)",
        rf"{ME}{IS}? to (?:play|lead)",
    ],
}
_PHRASES_OF_THE_PLAY: dict[Make, list[str]] = {
    Go: [r"(?:(?:1 |one )?for (?:the |a )?)?go(?: for (?:1|one)| ?\(\+?1\))?"],
    **{
        partial(Go, by=who): [rf"{name}(?: says?| said|:)? \"?go"] for who, name in _PLAYERS.items()
    },
    **{
        partial(Label, part="played", by=who): [rf"{name}(?::|(?= (?:10|[2-9atjqkx])[cdhs]?\b))"]
        for who, name in _PLAYERS.items()
    },
}


def phrase_at(text: str, at: int, gap: str, in_play: bool) -> Token | None:
    """The longest phrase that starts at `at`, if any does."""
    found = [(m[0], make) for make, pattern in _compiled(in_play) if (m := pattern.match(text, at))]
    if not found:
        return None
    words, make = max(found, key=lambda match: len(match[0]))
    return make(words, gap)


@cache
def _compiled(in_play: bool) -> list[tuple[Make, re.Pattern[str]]]:
    # Compiling waits for the first word, as most commands never read one.
    phrases = _PHRASES | _PHRASES_OF_THE_PLAY if in_play else _PHRASES
    return [
        (make, re.compile(rf"(?:{way})(?![a-z]|'s)", re.IGNORECASE | re.ASCII))
        for make, ways in phrases.items()
        for way in ways
    ]


def plain_text(text: str) -> str:
    """The text without what phones and web pages add, such as wide forms and invisible marks."""
    if not isinstance(text, str):
        raise CardError(f"cards are read from text, not from {type(text).__name__}")
    if len(text) > MAX_TEXT:
        raise CardError(f"too long for a list of cards: over {MAX_TEXT} characters")
    kept = "".join(map(_plain_character, unicodedata.normalize("NFKC", text)))
    # Doubled stars are a forum's bold type, and never mark the dealer.
    kept = re.sub(r"\*\*+", " ", kept)
    return re.sub(r"\s+", lambda run: "\n" if {*run[0]} & {*"\r\n"} else " ", kept).strip()


def _plain_character(char: str) -> str:
    if char.isascii():
        return char
    name = unicodedata.name(char, "").lower()
    if name.startswith("playing card "):
        rank, _, suit = name.removeprefix("playing card ").partition(" of ")
        if rank not in RANK_WORDS:
            return char
        return f" {RANKS[RANK_WORDS[rank] - 1]}{'♣♦♥♠'['cdhs'.index(suit[0])]} "
    if unicodedata.category(char) in ("Cf", "Mn", "Me"):
        return ""
    return "-" if char in "−‐‑‒–—―" else {"∗": "*", "‘": "'", "’": "'"}.get(char, char)
