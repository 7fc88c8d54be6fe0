"""Opening the browser for someone who has just started the site by hand."""

import ctypes
import os
import sys
import threading
import webbrowser
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException

from .addresses import origin


def on_a_desktop() -> bool:
    """Whether this was started from a terminal, at a screen that a browser would appear on."""
    if not sys.stdout.isatty() or "SSH_CONNECTION" in os.environ:
        return False
    if sys.platform == "win32":
        # A service may have a console there too, but services alone run in session 0.
        session = ctypes.c_ulong()
        ctypes.windll.kernel32.ProcessIdToSessionId(os.getpid(), ctypes.byref(session))
        return session.value != 0
    return sys.platform == "darwin" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))


def open_when_ready(host: str, port: int, public_url: str) -> None:
    """The port is already open, so a request to it waits until the site can answer."""

    def wait_and_open() -> None:
        with suppress(OSError, HTTPException), closing(HTTPConnection(host, port)) as site:
            site.request("HEAD", "/healthz")
            site.getresponse()
            webbrowser.open(public_url or origin(host, port))

    threading.Thread(target=wait_and_open, daemon=True).start()
