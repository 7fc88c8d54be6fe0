"""Another program as a player, spoken to by the engine protocol."""

import os
import shlex
import signal
import subprocess
import tempfile
import threading
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any

import psutil

from fifteentwo.rules import Card, Cards, CribbageError, View
from fifteentwo.rules.errors import quote

from ..objectives import Objective
from .protocol import read_reply, write_request

_LONGEST_LINE = 65_536
_SECONDS_TO_EXIT = 1


def split_command(command: str, windows: bool) -> list[str]:
    """Either kind of quote keeps words together. On Windows a backslash is part of a path."""
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if windows:
        words.escape = ""
    return list(words)


class OutsideEngine:
    """Runs `command` until closed, and gives it `timeout` seconds for each reply."""

    def __init__(self, command: str, timeout: float) -> None:
        self.objective: Objective = "win"
        self._timeout = timeout
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115
        try:
            words = split_command(command, windows=os.name == "nt")
            if not words:
                raise ValueError("there is no command")
            self._process = subprocess.Popen(
                words,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._errors,
                start_new_session=True,
            )
        except (OSError, ValueError) as error:
            self._errors.close()
            raise CribbageError(f"it cannot be started: {error}") from None
        threading.Thread(target=self._listen, daemon=True).start()

    def discard(self, view: View) -> Cards:
        cards, number = self._ask(view, "cards"), view.rules.form.laid_away
        if not isinstance(cards, list) or len(cards) != number:
            wanted = "one card" if number == 1 else "two cards"
            raise CribbageError(f'"cards" must list {wanted}, not {quote(cards)}')
        return tuple(map(Card, cards))

    def play(self, view: View) -> Card:
        return Card(self._ask(view, "card"))

    def close(self) -> None:
        """End its input. If that does not end it, kill it and whatever it started."""
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.close()
        if self._exit_status() is None:
            if os.name == "posix":
                os.killpg(self._process.pid, signal.SIGKILL)
            else:
                _kill_descendants(self._process.pid)
            self._process.kill()
            self._process.wait()
        self._errors.close()

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as output:
            while line := output.readline(_LONGEST_LINE):
                if line.strip():
                    self._replies.put(line)
        self._replies.put(b"")

    def _ask(self, view: View, field: str) -> Any:
        assert self._process.stdin
        # A program that has died is reported below, once its output ends.
        with suppress(OSError):
            self._process.stdin.write(write_request(view, self.objective).encode() + b"\n")
            self._process.stdin.flush()
        try:
            line = self._replies.get(timeout=self._timeout)
        except Empty:
            raise CribbageError(
                f"it gave no reply within {self._timeout:g} s (does it flush its output? "
                "--timeout allows longer)"
            ) from None
        if not line:
            raise CribbageError(self._describe_exit())
        return read_reply(line, field)

    def _describe_exit(self) -> str:
        status = self._exit_status()
        ending = "it closed its output" if status is None else f"it exited with status {status}"
        self._errors.seek(max(self._errors.seek(0, os.SEEK_END) - _LONGEST_LINE, 0))
        said = self._errors.read().decode(errors="replace").strip().splitlines()
        return f"{ending}, saying {quote(said[-1], 200)}" if said else ending

    def _exit_status(self) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_SECONDS_TO_EXIT)
        return self._process.returncode


def _kill_descendants(pid: int) -> None:
    with suppress(psutil.NoSuchProcess):
        for descendant in psutil.Process(pid).children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                descendant.kill()
