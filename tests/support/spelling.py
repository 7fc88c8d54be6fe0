"""Writes a known position in one of the many ways that a player might."""

from fifteentwo.rules.cards import SUIT_SYMBOLS

NAMES = "ace two three four five six seven eight nine ten jack queen king".split()  # noqa: SIM905
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


class Writer:
    """One player's habits, drawn from `rng`."""

    def __init__(self, rng):
        self.rng, self.pick = rng, lambda *ways: rng.choice(ways)
        self.suits = self.pick("", "", "", "letter", "letter", "sign", "first", "word")
        self.spelled = self.suits in ("", "word") and rng.random() < 0.3
        self.ten = self.pick("10", "10", "T")
        self.case = self.pick(str, str, str.lower, str.upper, str.capitalize)

    def code(self, card):
        """What a reader can know of a card that this player wrote."""
        return card.code if self.suits else card.code[0]

    def card(self, card):
        rank = NAMES[card.rank - 1] if self.spelled else card.code[0].replace("T", self.ten)
        return {
            "": rank,
            "letter": rank + card.suit.lower(),
            "sign": rank + SUIT_SYMBOLS[card.suit] + self.pick("", "\ufe0f"),
            "first": SUIT_SYMBOLS[card.suit] + rank,
            "word": f"{rank} of {SUIT_NAMES[card.suit]}",
        }[self.suits]

    def one(self, card):
        return self.pick("", "the ", "an " if card.rank in (1, 8) else "a ") + self.card(card)

    def cards(self, cards):
        if self.rng.random() < 0.3:
            return self._sentence(cards)
        glued = [""] * (not self.spelled and self.suits != "word")
        return self.pick(" ", " ", "-", ",", ", ", "\u00a0", "–", *glued).join(
            map(self.card, cards)
        )

    def _sentence(self, cards):
        parts, left = [], list(cards)
        while left:
            alike = [card for card in left if card.rank == left[0].rank and not self.suits]
            if len(alike) > 1:
                many = self.pick(
                    NAMES[len(alike) - 1], "a pair of" if len(alike) == 2 else len(alike)
                )
                parts.append(f"{many} {self.card(left[0])}{self.pick('s', chr(39) + 's')}")
            else:
                parts.append(self.one(left[0]))
            left = [card for card in left[1:] if card not in alike]
        return " and ".join(filter(None, [", ".join(parts[:-1]), parts[-1]]))

    def hand(self, cards):
        ways = "{}", "{}", "hand {}", "Hand: {}", "I have {}", "my hand is {}", "holding {}"
        return self.pick(*ways).format(self.cards(cards))

    def starter(self, card):
        return self.pick(
            *("cut {0}", "starter: {0}", "{1} cut", "the cut is {1}", "{0} (starter)"),
            *("with {1} as the starter", "he cut {1}", "{1} was cut", "with {1} turned up"),
        ).format(self.card(card), self.one(card))

    def discards(self, cards):
        ways = "threw {}", "discards: {}", "{} discarded", "I tossed {}", "with the discards {}"
        return self.pick(*ways).format(self.cards(cards))

    def standing(self, mine, theirs, dealer):
        """The clauses that give the score and who deals."""
        if self.rng.random() < 0.4:
            score = f"{mine}*-{theirs}" if dealer else f"{mine}-{theirs}*"
            return [self.pick("({})", "{}", "score {}", "[{}]").format(score)]
        lead = f"up {mine}-{theirs}" if mine > theirs else f"down {theirs}-{mine}"
        ways = "score {}-{}", "at {} to {}", "me {}, opp {}", "he has {1} and I have {0}", lead
        roles = {
            True: ("dealer", "my crib", "I deal", "as dealer", "I'm the dealer", "he is pone"),
            False: ("pone", "their crib", "she deals", "as pone", "non-dealer", "not my crib"),
        }
        return [self.pick(*ways).format(mine, theirs), self.pick(*roles[dealer])]

    def play(self, steps):
        """`steps` has, for each card: whether mine, the card, the count, the points, and any go."""
        named, counted, said = self.rng.random() < 0.3, self.rng.random() < 0.6, []
        for mine, card, count, points, go in steps:
            text = f"{'I' if mine else 'he'} played {self.one(card)}" if named else self.card(card)
            if counted and points:
                text += self.pick(f" ({count}-{points})", f" ({count} for {points})", f" [{count}]")
            elif counted:
                text += self.pick(f" ({count})", f"({count})", f" for {count}", "")
            said.append(text + self.pick(" go", ", go", " (go)", "") * go)
        return self.pick(" ", ", ", " - ", "\n").join(said) + self.pick("", "", " ?")

    def line(self, *clauses):
        clauses = self.rng.sample(clauses, len(clauses))
        # With no punctuation at all, three lists of cards can truly be divided in two ways.
        unpunctuated = [" "] * (len(clauses) < 4)
        joined = self.pick(", ", ", ", ". ", "; ", " | ", "\n", " - ", *unpunctuated).join(clauses)
        return self.case(joined + self.pick("", "", ".", "?"))
