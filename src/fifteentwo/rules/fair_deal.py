"""Shuffles that are fixed before the first card, chosen by nobody, and checkable afterwards."""

import hashlib
import hmac
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from .cards import DECK, Card, Cards


def commitment(secret: str) -> str:
    """The SHA-256 of the secret's text, shown before anyone cuts."""
    return hashlib.sha256(secret.encode()).hexdigest()


class FairDeal(NamedTuple):
    """The server's secret and the text that each seat cut with."""

    secret: str
    cuts: tuple[str, str]

    def shuffle(self, number: int) -> Cards:
        """Shuffle 0 is cut for the first deal; shuffle n is dealt in deal n."""
        deck = list(DECK)
        stream = self._bytes(number)
        for last in range(51, 0, -1):
            choices = last + 1
            # A byte at or past the last multiple of `choices` is skipped, or low picks would be
            # likelier than high ones.
            fair_below = 256 - 256 % choices
            byte = next(stream)
            while byte >= fair_below:
                byte = next(stream)
            pick = byte % choices
            deck[last], deck[pick] = deck[pick], deck[last]
        return tuple(deck)

    def cut_for_deal(self) -> tuple[int, list[tuple[Card, Card]]]:
        """The first dealer, and each pair of cards cut, by seat. Equal ranks cut again."""
        deck = self.shuffle(0)
        cuts = []
        for first, second in zip(deck[::2], deck[1::2], strict=True):
            cuts.append((first, second))
            if first.rank != second.rank:
                break
        return int(second.rank < first.rank), cuts

    def _bytes(self, number: int) -> Iterator[int]:
        # Each cut is hashed first, so that a colon in one cannot make two pairs of cuts the same.
        first, second = (hashlib.sha256(cut.encode()).hexdigest() for cut in self.cuts)
        for block in count():
            message = f"{first}:{second}:{number}:{block}"
            yield from hmac.digest(self.secret.encode(), message.encode(), "sha256")
