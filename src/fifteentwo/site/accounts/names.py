"""Names and chat in any script, with nothing invisible, such as a change of direction."""

import unicodedata

from fifteentwo.refusals import Refusal

LONGEST_NAME = 32
LONGEST_CHAT = 300

_JOINERS = "\u200c\u200d"  # Persian, Indic scripts and emoji need them.
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_RESERVED = {"cpu", "guest", "former player", "you"}


def name_key(name: str) -> str:
    """Equal for names that differ only by case, Unicode form or invisible marks."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return " ".join("".join(char for char in folded if char.isspace() or not _unseen(char)).split())


def clean_name(name: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if any(_forbidden(char) for char in name):
        raise Refusal("name_invisible")
    if not name_key(name) or len(name) > LONGEST_NAME:
        raise Refusal("name_length", most=LONGEST_NAME)
    return name


def is_reserved(name: str) -> bool:
    return name_key(name) in _RESERVED


def clean_chat(text: str) -> str:
    line = "".join(char for char in " ".join(text.split()) if not _forbidden(char))
    if not line.strip():
        raise Refusal("chat_empty")
    return line


def _forbidden(char: str) -> bool:
    hidden = unicodedata.category(char) in ("Cc", "Cf", "Cs") or char in _BLANK_LETTERS
    return hidden and char not in _JOINERS


def _unseen(char: str) -> bool:
    selector = "VARIATION SELECTOR" in unicodedata.name(char, "")
    return selector or char in _JOINERS or char == "\u034f" or _forbidden(char)
