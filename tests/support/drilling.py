"""Players who have drills, and answers to those."""

from fifteentwo import Rules, score_hand
from fifteentwo.engine.coach.choices import Choices
from fifteentwo.engine.coach.drills import cards_of, view_of
from fifteentwo.rules.cards import codes

from .api import play_deals, play_until
from .site import wait_for


def reviewed_game(player, **settings):
    """The review of a game against the CPU, in which the player moves at random."""
    match = player.create(opponent="cpu", target=61, **settings)
    play_until(match, player)
    return review_of(player, match)


def reviewed_deals(player, **settings):
    """The same for a game that is resigned after three deals, in a third of the time."""
    match = player.create(opponent="cpu", **settings)
    play_deals(match, player)
    return review_of(player, match)


def review_of(player, match):
    """On a busy machine, a new site's coach may at first say that it is still getting ready."""
    path = f"{match}/games/1/review"
    wait_for(lambda: player.send("GET", path).status_code != 503, 120)
    return player.get(path)


def due(player):
    return player.get("/me/drills")["drills"]


def answer_to(drill, right):
    """The coach's best answer or its worst, worked out without the site."""
    position = drill["position"]
    if shown := position["shown"]:
        (starter,) = cards_of([position["starter"]])
        total = score_hand(cards_of(shown["cards"]), starter, shown["crib"]).total
        return {"round": drill["round"], "points": total if right else abs(total - 1)}
    choices = Choices(view_of(position, Rules(drill["target"])))
    return {"round": drill["round"], "cards": codes(choices.cards[0 if right else -1])}


def send(player, drill, right):
    return player.post(f"/me/drills/{drill['id']}/answers", answer_to(drill, right))
