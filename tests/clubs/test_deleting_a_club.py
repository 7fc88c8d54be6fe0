from tests.support.hall import Club, to_play
from tests.support.site import wait_for


def test_its_competitions_games_are_called_off_and_its_lobbys_are_played_on(either_site):
    club = Club(either_site, 2)
    ann, bo = map(club.claim, club.members)
    club.director.post(f"{club.path}/change", {"lobby": True})
    friendly = f"/matches/{ann.post(f'{club.path}/lobby')['id']}"
    bo.post(f"{friendly}/join")
    path = club.start(online=True, games=1)
    drawn = f"/matches/{wait_for(lambda: to_play(club.director.get(path))[0]['match'])}"
    club.director.post(f"{club.path}/delete")
    assert ann.get(drawn)["called_off"]
    assert ann.get(friendly)["status"] == "playing"
