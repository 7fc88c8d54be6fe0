"""Windows' Python and wheels, under Wine. `make windows` sets them up and runs this.

It is evidence for Windows, and not proof.
"""

import json
import os
import signal
import socket
import subprocess
from pathlib import Path

import httpx2 as httpx
import psutil
import psycopg
import pytest

from tests.support.api import receive, seat_two
from tests.support.hosting import play_master
from tests.support.site import Site, wait_for
from tests.support.stored import rows_in

FOLDER = Path(os.environ["WINE_FOLDER"]).resolve()
PYTHON = FOLDER / "python/python.exe"
FIFTEENTWO = ["wine", str(PYTHON), "-m", "fifteentwo"]
ENVIRONMENT = {
    **{name: os.environ[name] for name in ("PATH", "HOME")},
    "LC_ALL": "C.UTF-8",
    "WINEPREFIX": str(FOLDER / "prefix"),
    "WINEDEBUG": "-all",
    # Wine's own C library lacks functions that NumPy calls. Its WMI lacks one that Python calls,
    # and Python does without WMI if there is none.
    "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,wbemprox=",
}


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\")


def run(*arguments, program=FIFTEENTWO):
    return subprocess.run(
        [*program, *map(str, arguments)],
        env=ENVIRONMENT,
        input="",
        capture_output=True,
        encoding="cp1252",
    )


def succeed(*arguments, **options):
    done = run(*arguments, **options)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def complaint(*arguments):
    done = run(*arguments)
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    return line


class WindowsSite(Site):
    def __init__(self, folder, database):
        # Under Wine, Python may refuse a Linux file as its output, but it always takes a pipe.
        piped = ["bash", "-c", 'exec "$@" > >(cat) 2>&1', "piped", *FIFTEENTWO]
        super().__init__(folder, database, command=piped, env=ENVIRONMENT)

    @property
    def log(self):
        return self.log_file.read_text("cp1252")

    def stop(self, how=signal.SIGINT):
        """Wine passes this signal on as Ctrl-C."""
        assert super().stop(how) == 0, self.log


@pytest.fixture(scope="module", autouse=True)
def wine_server():
    """It is started first, as otherwise it would hold the first command's output open."""
    subprocess.run(["wineserver", "--persistent"], env=ENVIRONMENT)
    subprocess.run(["wine", "cmd", "/c", "exit"], env=ENVIRONMENT, check=True)
    yield
    subprocess.run(["wineserver", "--kill"], env=ENVIRONMENT)


@pytest.fixture
def folder(tmp_path):
    (awkward := tmp_path / "Zoë's games").mkdir()
    return awkward


def sqlite(file):
    return f"sqlite:///{on_windows(file)}"


def test_a_game_against_master_is_backed_up_and_restored(folder):
    backup, restored = on_windows(folder / "backup.db"), sqlite(folder / "restored.db")
    with WindowsSite(folder, sqlite(folder / "site.db")) as site:
        player, match = play_master(site)
        events = player.events(match)
        with player.stream(match) as stream:
            assert receive(stream)["view"]["ending"] == "played"
        assert httpx.get(f"{site.url}/healthz").json() == {"status": "ok"}
        succeed("backup", backup, "--database", site.database)
        assert "running site" in complaint("serve", "--port", 0, "--database", site.database)
    succeed("restore", backup, "--database", restored)
    with WindowsSite(folder, restored) as site:
        assert player.at(site).events(match) == events


def test_pages_and_files_are_served_whatever_the_registry_says(folder):
    types = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml", "png": "image/png"}
    for suffix in types:
        key = "add", rf"HKCR\.{suffix}", "/v", "Content Type", "/d", "text/plain", "/f"
        succeed(*key, program=["wine", "reg"])
    static = FOLDER / "python/Lib/site-packages/fifteentwo/web/static"
    with WindowsSite(folder, sqlite(folder / "site.db")) as site:
        for page in ("/", "/rules", "/learn", "/board", "/study/count"):
            assert httpx.get(site.url + page).status_code == 200, page
        for suffix, kind in types.items():
            file = next(static.rglob(f"*.{suffix}")).relative_to(static)
            assert httpx.get(f"{site.url}/static/{file}").headers["content-type"].startswith(kind)
        for name in ("a*b.js", "a%22b", "C:/a.js", "..%5C..%5Capp.py", "nul", "js/con"):
            assert httpx.get(f"{site.url}/static/{name}").status_code == 404, name


def test_ctrl_c_stops_it_while_the_engine_is_starting(folder):
    site = WindowsSite(folder, sqlite(folder / "site.db")).start()
    assert httpx.get(f"{site.url}/study/count").is_success
    site.stop()
    assert "Traceback" not in site.log


def test_a_port_in_use_and_a_blocked_folder_get_one_line(folder):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        flags = "--port", taken.getsockname()[1], "--database", sqlite(folder / "site.db")
        assert "in use: choose another" in complaint("serve", *flags)
    (folder / "file").touch()
    blocked = sqlite(folder / "file/site.db")
    assert "cannot write to" in complaint("serve", "--port", 0, "--database", blocked)


def test_the_arena_runs_a_command_with_backslashes_and_quotes(folder):
    (bot := folder / "my bot.py").write_text("from fifteentwo.cli import main\nmain()\n")
    entrant = f'exec:"{on_windows(PYTHON)}" "{on_windows(bot)}" engine medium'
    report = succeed("arena", entrant, "easy", "--games", 20, "--workers", 2, "--json")
    assert json.loads(report)["games"] == 20


def test_the_arena_ends_a_hung_entrant_and_what_it_started(folder):
    (bot := folder / "hang.py").write_text(
        "import subprocess, sys, time\n"
        "if sys.argv[1:]:\n"
        "    open(sys.argv[1], 'w').close()\n"
        "    time.sleep(600)\n"
        "subprocess.run([sys.executable, __file__, __file__ + '.began'])\n"
    )
    entrant = f'exec:"{on_windows(PYTHON)}" "{on_windows(bot)}"'
    assert "no reply" in complaint("arena", entrant, "easy", "--games", 1, "--timeout", 15)
    assert (folder / "hang.py.began").exists()
    began = on_windows(bot) + ".began"
    wait_for(
        lambda: all(
            began not in (p.info["cmdline"] or ()) for p in psutil.process_iter(["cmdline"])
        )
    )


def test_postgresql_tells_it_of_another_process_and_is_backed_up(folder, postgres_site):
    with WindowsSite(folder, postgres_site.database) as site:
        match, first, second = seat_two(postgres_site)
        with second.at(site).stream(match) as stream:
            receive(stream)
            first.post(f"{match}/chat", {"text": "hello"})
            assert receive(stream, lambda message: "hello" in str(message["events"]))
        assert "LISTEN" not in site.log
        with psycopg.connect(postgres_site.database) as admin:
            ended = admin.execute(
                "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE query LIKE 'LISTEN%'"
            )
            assert ended.rowcount == 2
        wait_for(lambda: "LISTEN works again" in site.log)
        assert second.at(site).get(match)
    # libpq grumbles about a function that Wine lacks, so the errors are not looked at.
    backup = folder / "backup.db"
    run("backup", on_windows(backup), "--database", postgres_site.database).check_returncode()
    assert "hello" in str(rows_in(f"sqlite:///{backup}")["entries"])
