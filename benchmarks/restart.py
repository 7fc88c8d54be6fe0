"""How soon after start-up the site acts on deadlines that passed while it was down."""

import tempfile
import time
from pathlib import Path

from tests.support.api import seat_two
from tests.support.site import COMMAND, Site, wait_for

MATCHES, TURN_SECONDS = 200, 20

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        with Site(Path(folder), command=COMMAND) as site:
            seated = [seat_two(site, turn_seconds=TURN_SECONDS) for _ in range(MATCHES)]
            for match, *players in seated:
                for player in players:
                    player.move(match)  # A match in which nobody has moved would be called off.
        time.sleep(TURN_SECONDS)
        launched = time.perf_counter()
        with site:
            # The newest deadline is acted on last.
            match, player, _ = seated[-1]
            wait_for(lambda: player.events(match, "timed_out"))
            print(f"{MATCHES} matches: {time.perf_counter() - launched:.1f} s from the command")
