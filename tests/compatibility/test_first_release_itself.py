"""The first release's own server, programs and tests, taken from git, beside today's code."""

import subprocess
import sys

import pytest

from tests.compatibility.freeze_first import use
from tests.compatibility.frozen import Returning
from tests.support.first_release import export, first_site, using
from tests.support.killing import kill_while_migrating
from tests.support.site import COMMAND, run
from tests.support.stored import StillSite

pytestmark = pytest.mark.slow

PUBLIC_TESTS = [
    *("test_docs.py", "compatibility", "cli/test_coach_commands.py", "coach/test_study.py"),
    *("rules/test_game.py", "rules/test_properties.py", "rules/test_scoring.py"),
    *("rules/test_records.py", "rules/test_notation.py", "storage/test_copies.py"),
    *("web/test_accounts.py", "web/test_coach.py", "web/test_hidden_cards.py"),
    *("web/test_matches.py", "web/test_pages.py"),
]


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    return export(tmp_path_factory.mktemp("first-release"))


def test_a_database_that_it_wrote_survives_a_killed_migration_and_then_a_whole_one(
    source, tmp_path, database
):
    _, frozen = use(source, tmp_path, database)
    kill_while_migrating(tmp_path, database, "DROP COLUMN player0")
    # The time is that of its answers, so the old release finds nothing due either.
    stopped = f"import fifteentwo.matches.clock as clock; clock.now = lambda: {frozen['at']}"
    command = [sys.executable, "-c", f"{stopped}; from fifteentwo import cli; cli.main()"]
    with first_site(source, tmp_path, database, command) as old:
        assert Returning(old, frozen).answers_changed() == []
    with StillSite(tmp_path, database, frozen["at"]) as site:
        players = Returning(site, frozen)
        assert players.answers_changed() == []
        players.carry_on()
    assert (
        "newer Fifteen-Two"
        in run("serve", "--port", 0, "--database", database, env=using(source)).stderr
    )


def test_its_bot_plays_a_game(source, either_site):
    bot = [sys.executable, source / "examples/bot.py", either_site.url]
    assert subprocess.check_output(bot, text=True).split()[0] in ("Won", "Lost")


def test_its_players_meet_todays_in_the_arena(source):
    its_engine = f"exec:env PYTHONPATH={source / 'src'} {' '.join(COMMAND)} engine medium"
    for player in (f"python:{source}/examples/player.py:Greedy", its_engine):
        result = run("arena", player, "easy", "--games", 4, cwd=source)
        assert result.returncode == 0, result.stderr
