"""A real server process."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx2 as httpx

from tests.support.api import fetch
from tests.support.forked import Forked, shared_number

COMMAND = [sys.executable, "-m", "fifteentwo"]

# No test or benchmark may read the developer's own settings, or leave a note beside them.
os.environ["FIFTEENTWO_SETTINGS"] = os.devnull


def run(*arguments, **options):
    """Run `fifteentwo` to its end. With options for `subprocess.run` it is started afresh."""
    arguments = [str(argument) for argument in arguments]
    if options:
        options = {"timeout": 300} | options
        return subprocess.run([*COMMAND, *arguments], capture_output=True, text=True, **options)
    with tempfile.TemporaryDirectory() as folder:
        outputs = Path(folder, "out"), Path(folder, "errors")
        status = Forked(arguments, dict(os.environ), outputs, shared_number()).wait(300)
        return subprocess.CompletedProcess(arguments, status, *map(Path.read_text, outputs))


def complaint(*arguments, **options):
    """The one line with which `fifteentwo` must fail."""
    result = run(*arguments, **options)
    assert result.returncode
    (line,) = result.stderr.splitlines()
    return line


def wait_for(condition, seconds=30):
    """The first true result of `condition`."""
    give_up, pause = time.monotonic() + seconds, 0.01
    while not (result := condition()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(pause)
        pause = min(2 * pause, 0.1)
    return result


class Site:
    """`fifteentwo serve` on a free port, which it keeps across restarts.

    With a `command` it is started afresh, as a user would start it. Otherwise it is forked, which
    is quicker, and `prepare` may name a function in tests/support for it to call first.
    """

    def __init__(
        self, folder, database=None, *flags, limits=False, command=None, prepare=None, **options
    ):
        self.database = database or f"sqlite:///{folder / 'site.db'}"
        self.log_file = folder / f"site-{id(self)}.log"
        self.port = 0
        self._arguments = ["serve", "--database", self.database, *flags]
        self._command, self._prepare = command, prepare
        self._skipped = shared_number()
        environment = os.environ | {"FIFTEENTWO_RATE_LIMITS": "on" if limits else "off"}
        self._options = {"env": environment} | options

    def skip(self, seconds):
        """Move a forked site's clock on, for good."""
        assert not self._command
        self._skipped.value += round(seconds * 1000)

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return self.log_file.read_text()

    def launch(self):
        arguments = [*self._arguments, "--port", str(self.port)]
        with self.log_file.open("a") as log:
            if self._command:
                command = [*self._command, *arguments]
                self.process = subprocess.Popen(command, stdout=log, stderr=log, **self._options)
            else:
                environment, outputs = self._options["env"], [self.log_file] * 2
                self.process = Forked(arguments, environment, outputs, self._skipped, self._prepare)
        return self

    def start(self):
        return self.launch().ready()

    def ready(self):
        def answers():
            assert self.process.poll() is None, self.log
            if found := re.search(r"is at http://\S+:(\d+)", self.log):
                self.port = int(found[1])
                try:
                    return fetch(f"{self.url}/healthz", timeout=5).is_success
                except httpx.TransportError:
                    return False
            return False

        wait_for(answers, 90)
        return self

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        return self.process.wait(60)

    def kill(self):
        self.stop(signal.SIGKILL)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        assert "Traceback" not in self.log, self.log
