"""Real `fifteentwo` processes that start in a moment, and whose time a test can move on.

Importing the site takes two seconds, so each process is forked from one that has done it already.
"""

import multiprocessing
import os
import subprocess
import sys
import time

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(["fifteentwo.cli", "fifteentwo.web.server.process", "psycopg"])


def shared_number():
    """A number that a test and its forked processes all see."""
    return _forks.RawValue("q")


def _run(arguments, environment, outputs, skipped, prepare):
    for number, file in enumerate(outputs, 1):
        os.dup2(os.open(file, os.O_WRONLY | os.O_APPEND | os.O_CREAT), number)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = ["fifteentwo", *arguments]

    from fifteentwo import cli
    from fifteentwo.site import wall_clock

    wall_clock.now = lambda: time.time_ns() // 1_000_000 + skipped.value
    if prepare:
        prepare()
    cli.main()


class Forked:
    """The part of `subprocess.Popen` that the tests use."""

    def __init__(self, arguments, environment, outputs, skipped, prepare=None):
        """`outputs` are the files for its standard output and error.

        Its clock is `skipped` milliseconds ahead, and it calls `prepare` before anything else.
        """
        self._process = _forks.Process(
            target=_run, args=(arguments, environment, outputs, skipped, prepare)
        )
        self._process.start()
        self.pid = self._process.pid

    @property
    def returncode(self):
        return self._process.exitcode

    def poll(self):
        return self.returncode

    def send_signal(self, number):
        if self.returncode is None:
            os.kill(self.pid, number)

    def wait(self, seconds):
        self._process.join(seconds)
        if self.returncode is None:
            raise subprocess.TimeoutExpired("fifteentwo", seconds)
        return self.returncode
