"""Which texts a reader cannot tell apart, by the data of Unicode's report on security, UTS 39."""

import unicodedata

from confusable_homoglyphs import categories, confusables  # type: ignore[import-untyped]
from precis_i18n.unicode import UnicodeData

_UNICODE = UnicodeData()
_LEFT_TO_RIGHT = "\u200e"  # The library's table wraps right-to-left letters in this mark.
# Digits, marks and punctuation go with any script, and East Asian names mix these as a rule.
_MIX_FREELY = {
    "COMMON",
    "INHERITED",
    "Unknown",
    "HAN",
    "HIRAGANA",
    "KATAKANA",
    "HANGUL",
    "BOPOMOFO",
}


def is_invisible(char: str) -> bool:
    return _UNICODE.default_ignorable(ord(char))


def mixes_scripts(word: str) -> bool:
    return len(categories.unique_aliases(word) - _MIX_FREELY) > 1


def skeleton(text: str) -> str:
    """The same for texts that look the same, such as "POP" in Latin letters and in Cyrillic."""
    visible = [char for char in unicodedata.normalize("NFKD", text) if not is_invisible(char)]
    return " ".join(unicodedata.normalize("NFD", "".join(map(_prototype, visible))).split())


def _prototype(char: str) -> str:
    """The one text that stands for all that look like this character."""
    alike = _alike(char)
    if len(alike) != 1:
        return char
    # The table links a prototype to each of its look-alikes, and each of those only back to it.
    return (
        alike[0] if len(_alike(alike[0])) > 1 else min(char, alike[0], key=lambda t: (-len(t), t))
    )


def _alike(text: str) -> list[str]:
    table = confusables.confusables_data
    found = table.get(text) or table.get(f"{_LEFT_TO_RIGHT}{text}{_LEFT_TO_RIGHT}", [])
    return [each["c"].strip(_LEFT_TO_RIGHT) for each in found]
