"""Words that may or may not be cards: "a", "as", "at", and the "two" of "two 8s".

The words around one usually settle it. Otherwise it becomes a `Doubt`, which is settled by the
number of cards that are needed, or refused.
"""

import re
from dataclasses import replace

from ..errors import CardError, quote
from .tokens import Crib, Doubt, End, Label, Remark, Role, Several, Suit, Token, TypedCard
from .words import NUMBERS

_NOUNS = r".*(?:hand|cards|discards?|pile|plays|:)"
_RANK = r"(?:10|[2-9atjqk])"
_TIMES = {"2": 2, "3": 3, "4": 4, "two": 2, "three": 3, "four": 4}


def has_words(tokens: list[Token]) -> bool:
    """Whether the line is more than a plain list of cards."""
    return any(
        isinstance(token, Label | Role | Crib | Several)
        or (token.after_words and not isinstance(token, Suit))
        for token in tokens
    )


def settle(tokens: list[Token], field: str, mixed_case: bool) -> list[Token]:
    """The tokens with articles moved into gaps, "two 8s" made two cards, and doubts marked."""
    line = _Line(tokens, field, mixed_case)
    settled: list[Token] = []
    at, carried = 0, ""
    while at < len(tokens):
        used, new = line.several(at) or line.small_word(at) or (1, [tokens[at]])
        if not new:
            carried += tokens[at].gap + tokens[at].text.lower()
        elif carried:
            new, carried = [_after(carried, new[0]), *new[1:]], ""
        settled += new
        at += used
    return settled


def _after(words: str, token: Token) -> Token:
    if isinstance(token, Doubt):
        first, second = ([_after(words, one[0]), *one[1:]] for one in token.meanings)
        return replace(token, meanings=(first, second))
    return replace(token, gap=words + token.gap)


class _Line:
    """Each method gives how many tokens it used and what they become, or None to leave them."""

    def __init__(self, tokens: list[Token], field: str, mixed_case: bool) -> None:
        self.tokens = tokens
        self.field = field
        self.has_words = has_words(tokens)
        # Phones type the pages' fields in capitals, where case then says nothing.
        self.mixed_case = mixed_case

    def __getitem__(self, at: int) -> Token:
        return self.tokens[at] if 0 <= at < len(self.tokens) else End("", "")

    def several(self, at: int) -> tuple[int, list[Token]] | None:
        number, card = self[at], self[at + 1]
        word = number.text.lower()
        if isinstance(number, TypedCard) and number.plural:
            raise CardError(f"{quote(number.text)} does not say how many: write “two {word}”")
        self._refuse_multiplying(at)
        if self._may_be_as(at + 1):
            return None
        times = number.times if isinstance(number, Several) else _TIMES.get(word, 0)
        if not (times and isinstance(card, TypedCard) and card.gap in (" ", "-")):
            if isinstance(number, Several):
                raise CardError(f"{quote(number.text)} needs a rank, as in “a pair of 5s”")
            return None
        text = f"{number.text}{card.gap}{card.text}"
        ends_in_s = bool(re.fullmatch(rf"(?:{_RANK}|x)s", card.text, re.I))
        copy = replace(card, suit="", plural=True, any_ten=card.any_ten or card.text[0] in "xX")
        copies: list[Token] = [replace(copy, gap=" " if n else number.gap) for n in range(times)]
        if isinstance(number, Several):
            two_pair = self[at - 1].text.lower() in ("2", "two") and number.runs_on
            if (
                two_pair
                or (card.suit and not ends_in_s)
                or (self[at + 2].text and not self[at + 2].gap)
            ):
                raise CardError(f"{quote(text)} is unclear: name each card, as in “5h 5c”")
            return 2, copies
        if card.plural:
            return 2, copies
        spelled = word.isalpha() and card.gap == " "
        if spelled and ends_in_s and not (number.runs_on and self[at - 1].text.lower() == "ace"):
            return 2, copies
        if not self._might_be_a_number(at, ends_in_s, spelled):
            return None
        both = f"{number.face} and {card.face}" if isinstance(number, TypedCard) else ""
        plural = f"{NUMBERS[times]} {copy.face}s"
        meanings = (
            [number, card, Remark(f"{quote(text)} is read as {both}.", "")],
            [*copies, Remark(f"{quote(text)} is read as {plural}.", "")],
        )
        advice = (
            f"{quote(text)} could be {plural}, or {both}: write “{plural}” or “{word}, {card.text}”"
        )
        return 2, [Doubt(text, number.gap, meanings, advice)]

    def _might_be_a_number(self, at: int, ends_in_s: bool, spelled: bool) -> bool:
        """Whether the "2" of "2 8s", or the "two" of "two 8", could say how many."""
        number, card, after = self[at], self[at + 1], self[at + 2]
        assert isinstance(card, TypedCard)
        if spelled:
            return ends_in_s or (not card.suit and bool(re.fullmatch(_RANK, card.text, re.I)))
        if not ends_in_s or card.gap != " ":
            return False
        starts = not (number.runs_on and isinstance(self[at - 1], TypedCard | Suit))
        if starts and self.has_words and not (after.runs_on and isinstance(after, TypedCard)):
            return not isinstance(self[at - 1], Label) or not self._suits_are_given()
        return not self._suits_are_given() and (starts or self._plurals() > 1)

    def _plurals(self) -> int:
        return sum(map(self._follows_a_number, range(len(self.tokens))))

    def _follows_a_number(self, at: int) -> bool:
        after_number = self[at - 1].text.lower() in _TIMES
        return after_number and self[at].gap == " " and self[at].text[-1:] in ("s", "S")

    def _suits_are_given(self, besides: int = -1) -> bool:
        return any(
            isinstance(token, Suit)
            or (isinstance(token, TypedCard) and token.suit and not self._follows_a_number(at))
            for at, token in enumerate(self.tokens)
            if at != besides
        )

    def _refuse_multiplying(self, at: int) -> None:
        word, after = self[at].text, self[at + 1]
        among_others = any(isinstance(t, TypedCard) and t.text != word for t in self.tokens)
        if (re.fullmatch(rf"[234]x{_RANK}|{_RANK}x[234]", word, re.I) and among_others) or (
            re.fullmatch("[234]x", word, re.I) and re.fullmatch(rf"{_RANK}'?s", after.text, re.I)
        ):
            raise CardError(
                f"the x in {quote(word)} could be “times” or a ten-card: write out each card"
            )

    def small_word(self, at: int) -> tuple[int, list[Token]] | None:
        token = self[at]
        word = token.text.lower()
        if not isinstance(token, TypedCard) or word not in ("a", "one", "as", "at"):
            return None
        if word == "at":
            number_follows = self[at + 1].text.isdigit() and len(self[at + 1].text) > 1
            in_a_sentence = self.has_words and not (token.text == "AT" and self.mixed_case)
            if token.rank == 10 and (in_a_sentence or (number_follows and token.text != "AT")):
                raise CardError("“at” needs both scores, as in “at 104-99”; for cards write “A T”")
            return None
        is_word = self._as_is_a_word(at) if word == "as" else self._is_an_article(at)
        if is_word is not None:
            return (1, []) if is_word else None
        after, shown = self[at + 1], quote(f"{token.text} {self[at + 1].text}")
        ace = "the ace of spades" if token.suit else "an ace"
        meanings = (
            [token, after, Remark(f"{shown} is read as starting with {ace}.", "")],
            [_after(token.gap + word, after), Remark(f"{shown} is not read as {ace}.", "")],
        )
        advice = f"{shown} could start with {ace}: write “{ace}”, or leave out {quote(token.text)}"
        return 2, [Doubt(token.text, token.gap, meanings, advice)]

    def _as_is_a_word(self, at: int) -> bool | None:
        token, after = self[at], self[at + 1]
        if after.text.lower().startswith(("in ", "is ", "was ", "to ")):
            return False
        names_a_part = isinstance(after, Label) and after.part != "played"
        if not ((names_a_part or isinstance(after, Role | Crib)) and after.gap in (" ", " the ")):
            return False
        if not self._suits_are_given(besides=at) and not (self.mixed_case and token.text == "AS"):
            return True
        if token.text == "AS" and self.mixed_case:
            return False
        if after.gap == " the " or not (
            token.runs_on and isinstance(self[at - 1], TypedCard | Suit)
        ):
            return True if after.gap == " the " or isinstance(after, Role | Crib) else None
        if isinstance(after, Role):
            return True if token.text == "as" else None
        named_singly = isinstance(self[at - 1], TypedCard) and self[at - 1].after_words
        return True if named_singly and token.gap == " " else None

    def _is_an_article(self, at: int) -> bool | None:
        """True for the "a" of "with a 7 cut", False for that of "a 2 3 4 5", None if unsure."""
        before, token, card = self[at - 1], self[at], self[at + 1]
        if not isinstance(card, TypedCard) or card.gap != " " or self._may_be_as(at + 1):
            return False
        if token.text.lower() == "one" and card.text.lower() in NUMBERS and not token.after_words:
            return False
        end = at + 2 + isinstance(self[at + 2], Suit)
        after = self[end]
        single = self._may_be_as(end) or not (isinstance(after, TypedCard) and after.runs_on)
        capital = token.text == "A" and (self.mixed_case or not self.has_words)
        if isinstance(before, TypedCard | Suit) and token.runs_on:
            return None if single and self._closes_a_clause(end) and not capital else False
        if single and self._closes_a_clause(end) and not isinstance(before, Label):
            return True
        if capital and self.mixed_case and at > 0 and not re.search(r"[.!?\n]", token.gap):
            return False
        another = after.text.lower() in ("a", "one") or re.search(r"\b(?:an|the)\b", after.gap)
        if single and another and re.match(", | and ", after.gap):
            return True
        if not self.has_words:
            commas = ", " in token.gap or ", " in after.gap or self.field == "starter"
            return None if single and commas and not capital else False
        after_a_verb = not (
            isinstance(before, TypedCard | Suit | End) or re.fullmatch(_NOUNS, before.text, re.I)
        )
        in_a_sentence = token.after_words or (after_a_verb and token.gap == " ")
        if not single:
            return None if in_a_sentence else False
        if in_a_sentence or (", " in token.gap and not capital):
            return True
        return None if "," in after.gap or not capital else False

    def _closes_a_clause(self, at: int) -> bool:
        """Whether a label such as "cut" or "is led" is here, with no card of its own after it."""
        label, after = self[at], self[at + 1]
        return self._may_be_as(at) or (
            isinstance(label, Label)
            and (label.part == "starter" or label.text.lower().endswith("led"))
            and label.gap in (" ", " (")
            and not (isinstance(after, TypedCard) and after.gap in (" ", ": "))
        )

    def _may_be_as(self, at: int) -> bool:
        return self[at].text.lower() == "as" and self._as_is_a_word(at) is not False
