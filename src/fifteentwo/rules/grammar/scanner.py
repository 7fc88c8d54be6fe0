"""Cutting a line into tokens. Each character ends up in a token or a gap, or is refused."""

import re
from dataclasses import replace

from ..errors import CardError, quote
from .numbers import count_at, score_at
from .tokens import Count, Doubt, End, Go, Label, Question, Remark, Suit, Token, TypedCard
from .words import (
    ANY_TEN,
    HINTS,
    RANK_WORDS,
    SEPARATORS,
    SMALL_WORDS,
    SUIT_WORDS,
    phrase_at,
)

MAX_TOKENS = 120

_GLUE = {"of", "and", "the", "with", "starter", "cut", "hand"}
_PIECE = re.compile("|".join(sorted({*RANK_WORDS, *SUIT_WORDS, *_GLUE}, key=len, reverse=True)))
_WORD = re.compile(rf"[^{re.escape(SEPARATORS)}?=]+|=")
_SPELLED = "|".join(word for word in RANK_WORDS if word.isalpha() and len(word) > 1)
_SUIT = "|".join(sorted(SUIT_WORDS, key=len, reverse=True))
_PLURAL = rf"(?:({_SPELLED})(?:'?s|(?<=x)es)|(10|[2-9atjqkx])'s)(?![a-z0-9])"
_ALL_ONE_SUIT = rf"all (?:in |of )?({_SUIT})(?![a-z0-9])"
_NUMBERED = r"hand ?#?\d+[:.)]\s|\d[.)]\s(?=[^.)]{6})(?!.*\w[.)] \w)"
_FLAGS = re.IGNORECASE | re.ASCII


def scan(text: str, field: str) -> list[Token]:
    """The tokens of some plain text, ending with `End`. `field` is where it was typed."""
    if found := re.match(_NUMBERED, text, _FLAGS):
        raise CardError(f"{quote(found[0].strip())} could be a card or a number in a list")
    text = re.sub(r"\bw/(?!o) ?", "with ", text, flags=_FLAGS)
    text = _WORD.sub(lambda word: _unglued(word[0]), text)
    tokens: list[Token] = []
    at, gap, in_play = 0, "", field == "played"
    while at < len(text):
        new = _marked(text, at, gap, tokens, in_play, field)
        if new is None and text[at] in SEPARATORS + "?=":
            _check_mark(text, at, tokens)
            at, gap = at + 1, gap + text[at]
            continue
        word = found[0] if (found := _WORD.match(text, at)) else ""
        if new is None and word.lower() in SMALL_WORDS:
            at, gap = at + len(word), gap + word.lower()
            continue
        try:
            tokens += [new] if new else _cards_in(word, gap)
        except CardError as error:
            place = sum(isinstance(token, TypedCard) for token in tokens) + 1
            raise CardError(f"card {place}: {error}") from None
        if len(tokens) > MAX_TOKENS:
            raise CardError(f"too long for a list of cards: over {MAX_TOKENS} cards and words")
        at, gap = at + len(tokens[-1].text), ""
        if isinstance(new, Label) and new.part in ("hand", "kept", "played"):
            in_play = new.part == "played"
    return [*tokens, End("", gap)]


def _marked(
    text: str, at: int, gap: str, tokens: list[Token], in_play: bool, field: str
) -> Token | None:
    """The token at `at`, unless what is there is punctuation, a small word or plain cards."""
    if text[at] == "?" and in_play and not (tokens and isinstance(tokens[-1], Question)):
        return Question("?", gap, to_play=True)
    if text[at] in SEPARATORS and text[at] not in "([{*":
        return None
    after_a_play = in_play and tokens and isinstance(tokens[-1], TypedCard | Suit | Count | Go)
    if after_a_play and (count := count_at(text, at, gap, tokens[-1])):
        return count
    between_cards = tokens and "*" in (gap, gap + text[at]) and field != "score"
    if not between_cards and (found := score_at(text, at, gap, field == "score", in_play)):
        return found[0] if found[1] else _score_or_cards(found[0])
    if ten := re.compile(rf"{ANY_TEN}(s?)(?![a-z])", _FLAGS).match(text, at):
        return TypedCard(ten[0], gap, 10, any_ten=True, plural=bool(ten[1]))
    if many := re.compile(_PLURAL, _FLAGS).match(text, at):
        rank = (many[1] or many[2]).lower()
        return TypedCard(many[0], gap, RANK_WORDS[rank], any_ten=rank == "x", plural=True)
    if suit := re.compile(_ALL_ONE_SUIT, _FLAGS).match(text, at):
        return Suit(suit[0], gap, SUIT_WORDS[suit[1].lower()], every=True)
    word = found_word[0] if (found_word := _WORD.match(text, at)) else ""
    only_cards = not word.isalpha() and word != "1" and _pieces(word)
    return phrase_at(text, at, gap, in_play) if word and not only_cards else None


def _score_or_cards(score: Token) -> Doubt:
    cards: list[Token] = []
    for gap, number in re.findall(r"(\D*)(\d+)", score.text):
        cards += _cards_in(number, gap if cards else score.gap + gap)
    shown = quote(score.text)
    meanings = cards, [score, Remark(f"{shown} is read as the score.", "")]
    advice = f"{shown} could be cards or the score: put “score” before a score, or space the cards"
    return Doubt(score.text, score.gap, meanings, advice)


def _check_mark(text: str, at: int, tokens: list[Token]) -> None:
    """Refuse a ? or an = that may stand for something, and is not mere punctuation."""
    after_card = tokens and isinstance(tokens[-1], TypedCard | Suit)
    if text[at] == "=" and (after_card or not tokens):
        raise CardError("“=” is not a card: give the cards, and leave out what they score")
    # A question mark ends a sentence, but one that stands alone among cards is an unknown card.
    alone = text[at] == "?" and (at == 0 or (after_card and text[at - 1] in " ,-"))
    if alone and re.match(r"[ ,-]*(?:\d|[atjqkx]\w?\b)", text[at + 1 :], _FLAGS):
        raise CardError("“?” is not a card: name each one, or write x for a ten-card")


def _pieces(word: str) -> list[str]:
    """The ranks, suits and small words that are run together in `word`; none if it has more."""
    pieces = _PIECE.findall(word.lower())
    if "".join(pieces) != word.lower() or len(word.lower()) != len(word):
        return []
    # English words such as "done", "often" and "cuts" also come apart into pieces.
    if word.isalpha() and len(pieces) > 1 and max(map(len, pieces)) > 1:
        starts_badly = pieces[0] in ("of", *"cdhs")
        if starts_badly or not any(piece in RANK_WORDS for piece in pieces):
            return []
    return pieces


def _unglued(word: str) -> str:
    """As in "king of diamonds" for "kingofdiamonds"."""
    pieces = _pieces(word)
    if len(pieces) < 2 or not _GLUE & {*pieces}:
        return word
    return " ".join("".join(f" {p} " if p in _GLUE else p for p in pieces).split())


def _cards_in(word: str, gap: str) -> list[Token]:
    """The cards in a word such as ``5h5cJs``, or the suit that it is."""
    pieces = _pieces(word)
    ranks = [piece for piece in pieces if piece in RANK_WORDS]
    suits = [SUIT_WORDS[piece] for piece in pieces if piece in SUIT_WORDS]
    if not ranks and len(suits) == 1:
        return [Suit(word, gap, suits[0])]
    if not pieces:
        hints = (f": {hint}" for key, hint in HINTS.items() if re.fullmatch(key, word.lower()))
        wordy = ", or a word that is understood there" * (word.isalpha() and len(word) > 1)
        raise CardError(f"{quote(word)} is not a card{next(hints, wordy)}")
    if re.fullmatch(r"\D?1[123]\D?", word) and len(ranks) == 2:
        raise CardError(f"{quote(word)} could be one court card or two cards: write J, Q or K")
    pattern = "".join("r" if piece in RANK_WORDS else "s" for piece in pieces)
    if suits and pattern not in ("rs" * len(suits), "sr" * len(suits)):
        raise CardError(f"{quote(word)} is unclear: give each rank its own suit, or none a suit")
    cards: list[Token] = [
        TypedCard(word, "", RANK_WORDS[rank], suit, any_ten=rank == "x" and not suit)
        for rank, suit in zip(ranks, suits or [""] * len(ranks), strict=True)
    ]
    return [replace(cards[0], gap=gap), *cards[1:]]
