"""Numbers that are not cards: the score of the game, and counts called during the play."""

import re
from dataclasses import replace

from ..errors import CribbageError, quote
from ..scoring import MAX_COUNT
from .tokens import Count, Score, Token
from .words import IS, ME, NUMBERS, SUIT_SIGNS, THEM

_FLAGS = re.IGNORECASE | re.ASCII
# A number that runs on into a suit, or into a dash and more, is part of a list of cards.
_ENDS = rf"(?![a-z0-9{SUIT_SIGNS}]|\*?-[a-z0-9])"
_SCORE_IS = r"scores?(?: is| was| of| are|'s)?(?: ?[:=])?"
_PAIR = (
    r"(?P<open>[(\[{] ?)?(?P<star1>\* ?)?(?P<first>\d{1,3})(?P<star2> ?\*)?"
    r"(?P<link> ?(?:[-:/,]|to|vs?\.?) ?| )"
    rf"(?P<star3>\* ?)?(?P<second>\d{{1,3}})(?P<star4> ?\*(?!\d))?{_ENDS}(?P<close> ?[)\]}}])?"
)
_SCORE = (
    rf"(?P<lead>(?:{_SCORE_IS} ?)?(?:(?:{ME}{IS}? |(?P<they>{THEM}){IS}? )?"
    r"(?:(?P<up>up|ahead|leading|winning)|(?P<down>down|behind|trailing|losing)) ?)?"
    rf"(?:(?:we{IS} )?(?:tied )?(?:at |@ ?)|tied )?){_PAIR}"
)
_STANDS = rf"(?:{IS}? (?:at|on)|{IS}| has| have| ?[:=])? ?"
_NAMED_SCORE = (
    rf"(?P<lead>{_SCORE_IS} ?)?(?:(?P<me>{ME})|{THEM}){_STANDS}(?P<first>\d{{1,3}})(?P<star1>\*)?"
    rf"[,;/ \n-]+(?:and |to |vs )?(?(me){THEM}|{ME}){_STANDS}(?P<second>\d{{1,3}})(?P<star3>\*)?"
    + _ENDS
)
_TO_WIN = r"(?: (?:points?|pts|holes?|pegs?|more))?(?: to (?:win|go out|peg out))?"
_NEEDS = (
    rf"(?:(?P<me>{ME})|{THEM}) needs? (?P<first>\d{{1,3}})(?P<star1>\*)?{_TO_WIN}[,;. \n]+(?:and )?"
    rf"(?(me){THEM}|{ME}) needs? (?P<second>\d{{1,3}})(?P<star3>\*)?{_ENDS}{_TO_WIN}"
)
_LEVEL_SCORE = (
    rf"(?:{_SCORE_IS} ?)?(?:(?:(?:we{IS} )?(?:tied|both) (?:at|on) )(\d{{1,3}}){_ENDS}"
    rf"|(?:at )?(\d{{1,3}})[- ](?:all|each|apiece)(?![a-z]| (?:in |of )?[cdhs{SUIT_SIGNS}]))"
)

_SPOKEN = {**{word: n for n, word in enumerate(NUMBERS)}, "twelve": 12, "fifteen": 15}
_POINTS = rf"(?P<points>\d\d?|{'|'.join(NUMBERS[1:])}|twelve)(?: ?(?:points?|pts?))?"
_HIGH = r"1[1-9]|2\d|3[01]|fifteen|thirty[- ]?one"
_COUNT_IS = r"(?:count|total)(?: is| was| of| at|'s)?(?: now| at)?:? ?"
_COUNTS = (
    rf"[(\[{{] ?(?:{_COUNT_IS})?(?P<count>\d\d?|{_HIGH})"
    rf"(?:(?: ?[-/,:+] ?| for |(?<=\d\d|[a-z]{{2}})(?<!10) ){_POINTS})?(?: ?[)\]}}]|(?=,? go))",
    rf"[(\[{{] ?\+{_POINTS} ?[)\]}}]",
    rf"(?:for |mak(?:es|ing) |to make |= ?)?(?P<count>{_HIGH})(?:-| for ){_POINTS}{_ENDS}",
    rf"(?:for )?(?P<count>fifteen|thirty[- ]?one|15) (?=[a-z]){_POINTS}{_ENDS}",
    rf"(?:for )?(?=\w+ ?p){_POINTS}(?<=[st]){_ENDS}",
    rf"for (?P<either>\d\d?|{_HIGH}|{'|'.join(NUMBERS[1:])}){_ENDS}",
    rf"(?:{_COUNT_IS}|mak(?:es|ing) |to make |= ?)(?P<count>\d\d?|{_HIGH}){_ENDS}",
    r"(?P<count>1[4-9]|2\d|3[01]|fifteen|thirty[- ]?one)(?P<bare>)"
    rf"(?![a-z0-9]| ?[{SUIT_SIGNS}])",
)


def score_at(text: str, at: int, gap: str, alone: bool, in_play: bool) -> tuple[Score, bool] | None:
    """The score that starts at `at`, and whether it is sure to be one and not a few cards.

    With `alone` the text is a field for the score, where any two numbers make one.
    """
    if level := re.compile(_LEVEL_SCORE, _FLAGS).match(text, at):
        both = int(level[1] or level[2])
        return Score(level[0], gap, both, both), True
    if needs := re.compile(_NEEDS, _FLAGS).match(text, at):
        score = replace(_score(needs, gap), to_go=True)
        return score if needs["me"] else _reversed(score), True
    if named := re.compile(_NAMED_SCORE, _FLAGS).match(text, at):
        score = _score(named, gap)
        # "I have 10, he has 5" could as well be two cards.
        if alone or named["lead"] or max(score.mine, score.theirs) > 10:
            return score if named["me"] else _reversed(score), True
    found = re.compile(_SCORE, _FLAGS).match(text, at)
    if not found:
        return None
    numbers = found["first"], found["second"]
    said = alone or bool(found["lead"])
    long = [number for number in numbers if len(number) > 1 and number != "10"]
    stars = found["star1"] or found["star2"] or found["star3"] or found["star4"]
    is_called_a_score = alone or (long and "score" in found["lead"].lower())
    if found["link"].strip() in ("", ",") and not is_called_a_score:
        return None
    # In the play, "5/15" is more likely to be a card and the count.
    like_a_count = in_play and max(map(int, numbers)) <= MAX_COUNT
    if not (said or stars) and (gap == "-" or like_a_count):
        return None
    if not (said or stars or long or numbers == ("0", "0") or (found["open"] and found["close"])):
        return None
    score = _score(found, gap)
    if found["up"] or found["down"]:
        ahead = bool(found["up"]) != bool(found["they"])
        if score.mine != score.theirs and (score.mine > score.theirs) != ahead:
            score = _reversed(score)
    # Nobody who runs cards together, as in 55-66, also writes a 1 for an ace or a 0 for a ten.
    unlike_cards = any({*number} & {*"01"} and int(number) <= 121 for number in long)
    marked = found["open"] or any(map(str.isalpha, found["link"]))
    return score, bool(said or stars or unlike_cards or (long and marked))


def _score(found: re.Match[str], gap: str) -> Score:
    parts = found.groupdict()
    first, second = parts["star1"] or parts.get("star2"), parts["star3"] or parts.get("star4")
    if first and second:
        raise CribbageError(f"{quote(found[0])} has two stars: only one player deals")
    dealer = bool(first) if first or second else None
    return Score(found[0], gap, int(found["first"]), int(found["second"]), dealer)


def _reversed(score: Score) -> Score:
    dealer = None if score.dealer is None else not score.dealer
    return replace(score, mine=score.theirs, theirs=score.mine, dealer=dealer)


def count_at(text: str, at: int, gap: str, before: Token) -> Count | None:
    """The running count or the points that are called at `at`, after the token `before`."""
    for pattern in _COUNTS:
        if found := re.compile(pattern, _FLAGS).match(text, at):
            break
    else:
        return None
    parts = found.groupdict()
    count, points = _number(parts.get("count") or parts.get("either")), _number(parts.get("points"))
    # Among cards that are run together, as in "45 23", a bare number is more of them.
    if found[0][0].isdigit() and not before.gap and len(before.text) > 1 and count not in (15, 31):
        return None
    if points is not None and points > 14:
        return None
    if count in (15, 31) and "bare" in parts and re.match(r"[ -]2\b", text[found.end() :]):
        raise CribbageError(
            f"the 2 after {quote(found[0])} could be points or a card: "
            f"write “({count}-2)” for points, or “({count}) 2” for a card"
        )
    return Count(found[0], gap, count, points, or_points="either" in parts)


def _number(text: str | None) -> int | None:
    if text is None:
        return None
    return int(text) if text.isdigit() else _SPOKEN.get(text.lower(), 31)
