"""What shows that a site works, however it was installed."""

import time

from tests.support.api import Client, random_answer


def play_master(site):
    """Play a short game against Master, who needs the compiler. Returns the player and match."""
    player = Client.guest(site)
    match = player.create(opponent="cpu", cpu="master", target=61)
    while (view := player.get(match))["status"] == "playing":
        if view["prompt"]:
            player.post(f"{match}/moves", random_answer(view))
        else:
            assert "Traceback" not in site.log, site.log
            time.sleep(0.2)
    assert view["ending"] == "played"
    assert max(view["scores"]) >= 61
    return player, match
