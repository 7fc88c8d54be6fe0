"""Light jobs and loads for the engine's processes, in place of the engine's own."""

import os
import signal
import time
from pathlib import Path


def load_nothing():
    return None


def burn(seconds):
    """Use that much CPU. Returns when it finished, by the clock that all processes share."""
    until = time.process_time() + seconds
    while time.process_time() < until:
        pass
    return time.monotonic()


def load_slowly(pid_file, seconds):
    with Path(pid_file).open("a") as file:
        print(os.getpid(), file=file)
    burn(seconds)


def load_unless(file):
    if Path(file).exists():
        raise OSError(f"{file} is in the way")


def load_as_told(file):
    """Wait for the file to say "fail", "well", or why the cache cannot be written."""
    while not (told := Path(file).read_text()):
        burn(0.002)
        time.sleep(0.02)
    if told == "fail":
        raise OSError(f"{file} says so")
    return None if told == "well" else told


def freeze_once(file):
    """Stop this process, unless an earlier one has been stopped already."""
    if not Path(file).exists():
        Path(file).write_text(str(os.getpid()))
        os.kill(os.getpid(), signal.SIGSTOP)


def die():
    os.kill(os.getpid(), signal.SIGKILL)


def steps_until(file, dropped=None):
    """Steps that go on until a file exists. Returns the ids of the processes that took them."""
    pids = {os.getpid()}
    try:
        while not Path(file).exists():
            burn(0.002)
            yield
            pids.add(os.getpid())
    except GeneratorExit:
        Path(dropped).touch()
        raise
    return pids
