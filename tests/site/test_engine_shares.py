"""Whose job the engine takes next, and whose it refuses."""

import pytest

from fifteentwo.site.engine_pool import Asker, fair_queue, jobs
from fifteentwo.site.engine_pool.jobs import Jobs, Rank
from tests.support.loop import run_async

VICTIM = Asker("club", "victim")


@pytest.fixture(autouse=True)
def nobody_rests(monkeypatch):
    monkeypatch.setattr(fair_queue, "REST_SECONDS", 3600)


def ask(waiting, asker, kind="study", rank=Rank.QUESTION):
    job = waiting.add(rank, kind, asker)
    job.work = int
    return job


def turn(waiting, player):
    job = waiting.add_turn(player)
    job.work = int
    return job


def serve(waiting, slices):
    """The jobs that get the next slices, of 10 ms each. No job ever finishes."""
    served = []
    for _ in range(slices):
        served.append(waiting.next_for("process"))
        waiting.note_slice(served[-1], 0.0101)
    return served


def refusal(job):
    return job.outcome.result()[1].code if job.outcome.done() else None


HOGS = {
    "one player": lambda n: Asker("club", "hog"),
    "many guests": lambda n: Asker("club", f"guest {n}"),
    "many guests elsewhere": lambda n: Asker("den", f"guest {n}"),
    "no token": lambda n: Asker("club", None, 1000 + n),
    "no token, behind a proxy": lambda n: Asker("club", None),
    "many addresses": lambda n: Asker(f"den {n}", None),
}


@pytest.mark.parametrize("hog", HOGS)
@pytest.mark.parametrize("victim", [VICTIM, Asker("club", None, 1)], ids=["token", "no token"])
@pytest.mark.parametrize("kind", ["study", "hint"])
@run_async
async def test_beside_a_hog_another_is_let_in_and_served_within_two_slices(hog, victim, kind):
    waiting = Jobs()
    flood = [ask(waiting, HOGS[hog](n)) for n in range(300)]
    serve(waiting, 600)
    question = ask(waiting, victim, kind)
    assert not refusal(question)
    assert question in serve(waiting, 2)
    assert any(map(refusal, flood))


@run_async
async def test_each_limit_refuses_at_once_and_says_whose_it_is():
    for hog, most, code in [
        ("one player", jobs.MOST_FOR_AN_ASKER, "too_many_questions"),
        ("many guests", jobs.MOST_FOR_AN_ADDRESS, "too_many_questions_here"),
        ("many addresses", jobs.MOST_IN_ALL, "engine_busy"),
    ]:
        waiting = Jobs()
        flood = [ask(waiting, HOGS[hog](n)) for n in range(most + 1)]
        assert list(map(refusal, flood)) == [None] * most + [code]


@pytest.mark.parametrize("member", ["many guests", "no token", "no token, behind a proxy"])
@run_async
async def test_a_club_of_fifty_is_let_in_and_gets_half_beside_a_hog(member):
    waiting = Jobs()
    for n in range(100):
        ask(waiting, HOGS["many guests elsewhere"](n))
    club = [ask(waiting, HOGS[member](n)) for n in range(50)]
    assert not any(map(refusal, club))
    for _ in range(2 * len(club) + 1):
        waiting.end(waiting.next_for("process"))
    assert all(job.outcome.done() for job in club)


@run_async
async def test_a_flood_of_newcomers_does_not_shut_out_a_long_job():
    waiting = Jobs()
    long = ask(waiting, VICTIM)
    serve(waiting, 1)
    for n in range(20):
        ask(waiting, HOGS["many guests"](n))
    assert serve(waiting, 10).count(long) >= 1


@pytest.mark.parametrize(("rest_seconds", "place"), [(3600, 5), (0, 0)])
@run_async
async def test_only_someone_who_has_paused_goes_to_the_front(monkeypatch, rest_seconds, place):
    waiting = Jobs()
    waiting.end(ask(waiting, VICTIM))
    for n in range(5):
        ask(waiting, HOGS["many guests"](n))
    serve(waiting, 10)
    monkeypatch.setattr(fair_queue, "REST_SECONDS", rest_seconds)
    question = ask(waiting, VICTIM)
    assert serve(waiting, 6).index(question) == place


@run_async
async def test_200_games_of_one_player_hold_up_neither_a_turn_nor_a_hint():
    waiting = Jobs()
    for _ in range(200):
        turn(waiting, "hog")
    serve(waiting, 50)
    other, hint = turn(waiting, "victim"), ask(waiting, VICTIM, "hint")
    served = serve(waiting, 6)
    assert (served[0], served[5]) == (other, hint)


@run_async
async def test_turns_go_first_then_questions_then_the_background_and_none_is_shut_out():
    waiting = Jobs()
    ask(waiting, VICTIM, "review", Rank.BACKGROUND)
    ask(waiting, VICTIM)
    turn(waiting, "victim")
    ranks = [job.rank for job in serve(waiting, 110)]
    assert ranks[:6] == [Rank.TURN] * 5 + [Rank.QUESTION]
    assert ranks.count(Rank.BACKGROUND) == 1
    assert ranks.index(Rank.BACKGROUND) >= 100
