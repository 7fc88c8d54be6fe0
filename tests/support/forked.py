"""Real `fifteentwo` processes that start in a moment, and whose time a test can move on.

Importing the site and loading the engine take seconds, so each process is forked from one that has
done both already. A site that is started with a `command` takes none of these short cuts.
"""

import multiprocessing
import os
import subprocess
import sys
import time
from contextlib import ExitStack
from functools import partial
from multiprocessing import forkserver
from types import SimpleNamespace

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(
    ["fifteentwo.cli", "fifteentwo.web.server.process", "psycopg", "uvloop", "tests.support.warmed"]
)
_short_cuts = ExitStack()


def shared_number():
    """A number that a test and its forked processes all see."""
    return _forks.RawValue("q")


def _replace(module, name, value):
    _short_cuts.callback(setattr, module, name, getattr(module, name))
    setattr(module, name, value)


def _take_on(environment, outputs):
    for number, file in enumerate(outputs, 1):
        os.dup2(os.open(file, os.O_WRONLY | os.O_APPEND | os.O_CREAT), number)
    os.environ.clear()
    os.environ.update(environment)


def _be_an_engine(serve, environment, outputs, pipe):
    _take_on(environment, outputs)
    serve(pipe)


def _fork_engines(fork_server, environment, outputs):
    """Have this site's engine forked by the process that forked the site."""
    from fifteentwo.site.engine_pool import process

    vars(forkserver._forkserver).update(fork_server, ensure_running=lambda: None)
    _replace(process, "multiprocessing", SimpleNamespace(get_context=lambda _: _forks))
    _replace(process, "serve", partial(_be_an_engine, process.serve, environment, outputs))


def _fork_server():
    """What another process needs in order to use this one's."""
    forkserver.ensure_running()
    state = vars(forkserver._forkserver)
    return {name: state[name] for name in state if name.endswith(("_address", "_authkey"))}


def take_no_short_cuts():
    """A `prepare` for a site that must hash passwords at full cost and start its engine afresh."""
    _short_cuts.close()


def _run(arguments, environment, outputs, skipped, prepare, fork_server):
    from argon2 import PasswordHasher

    from fifteentwo import cli
    from fifteentwo.site import wall_clock
    from fifteentwo.site.accounts import passwords

    _take_on(environment, outputs)
    sys.argv = ["fifteentwo", *arguments]
    wall_clock.now = lambda: time.time_ns() // 1_000_000 + skipped.value
    # The tests make over a thousand accounts, and a true hash takes 40 ms.
    _replace(passwords, "_hasher", PasswordHasher(time_cost=1, memory_cost=8, parallelism=1))
    _fork_engines(fork_server, environment, outputs)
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
            target=_run, args=(arguments, environment, outputs, skipped, prepare, _fork_server())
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
