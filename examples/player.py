"""A player for the arena: fifteentwo arena python:examples/player.py:Greedy easy"""

from fifteentwo import Card, View, score_play


class Greedy:
    def discard(self, view: View) -> tuple[Card, Card]:
        """Keep the four lowest."""
        *_, first, second = sorted(view.hand)
        return first, second

    def play(self, view: View) -> Card:
        return max(view.legal, key=lambda card: score_play([*view.pile, card]).total)
