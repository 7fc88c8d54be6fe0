"""Forked sites whose luck repeats, so that a test which passes once passes every time."""

import hashlib
import re
from collections import Counter
from random import Random

from fifteentwo.match import draft
from fifteentwo.match.answers import Answer
from tests.support.stacked import allow_stacked_decks
from tests.support.stalls import overlook_stalls

_BROWSERS_CUT = re.compile("[0-9a-f]{32}")


def fix_the_secret():
    """Run within a site: its deals then depend only on the players' cuts."""
    draft.new_secret = lambda _: "5e" * 32


def follow_the_seed(seed):
    """Run within a site: its deals, and the luck of Easy and Medium, follow a shared number."""
    secrets_made, choose_move, take_answer = Counter(), draft.choose_move, draft.Draft.answer

    def new_secret(_):
        secrets_made[seed.value] += 1
        return hashlib.sha256(f"{seed.value} {secrets_made[seed.value]}".encode()).hexdigest()

    def repeatable_move(level, view, _, **options):
        return choose_move(level, view, Random(repr(view)), **options)

    def repeatable_answer(self, seat, answer):
        # A browser's random numbers cannot be seeded, so its cut is left out unless the seed is 0.
        if seed.value and _BROWSERS_CUT.fullmatch(answer.entropy or ""):
            answer = Answer(answer.prompt, entropy="")
        take_answer(self, seat, answer)

    draft.new_secret, draft.choose_move = new_secret, repeatable_move
    draft.Draft.answer = repeatable_answer
    allow_stacked_decks()
    overlook_stalls()
