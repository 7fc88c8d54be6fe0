"""The CPU may miscount its own cards, but the clock never miscounts a person's."""

import pytest

from tests.support.sitting import PEOPLE, Sitting


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_the_clock_counts_and_calls_truly_while_the_cpu_slips(level):
    missed, taken = [0, 0], 0
    for seed in range(12):
        table = Sitting(
            (PEOPLE[0], None), seed, opponent="cpu", cpu=level, counting="muggins", turn_seconds=60
        )
        while not table.match.over:
            if table.match.phase in ("count", "muggins"):
                # The time-outs are excused, as after a restart, so that they never forfeit.
                table.let_time_out(0, started_at=table.match.deadline)
            else:
                table.move()
        for event in table.told("counted"):
            missed[event.seat] += event.missed
        taken += sum(event.points for event in table.told("pegged") if event.reason == "muggins")
        # The CPU pegs first, so if its short count wins the game the call is never pegged.
        if table.told("pegged")[-1].reason in ("hand", "crib"):
            missed[1] -= table.told("counted")[-1].missed
    assert missed[0] == 0
    assert missed[1] == taken > 0
