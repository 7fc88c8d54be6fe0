"""A reverse proxy on loopback, which can be set up wrongly in each of the usual ways."""

import re
import select
import socket
import threading
from contextlib import suppress


class Proxy:
    """With `tls`, a server's SSL context, it speaks HTTPS. Its fields may be changed as it runs."""

    def __init__(self, tls=None):
        self.tls, self.site_port = tls, None
        self.passes_streams, self.names_callers = True, True
        self.answer = None
        """What it sends instead of asking the site. With b"" it says nothing, and waits."""
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http{'s' * bool(tls)}://127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with suppress(OSError):
            while True:
                caller = self._listener.accept()[0]
                threading.Thread(target=self._serve, args=[caller], daemon=True).start()

    def _serve(self, line):
        with suppress(OSError), self.tls.wrap_socket(line, True) if self.tls else line as caller:
            head = caller.recv(65536)
            if self.answer is not None:
                caller.sendall(self.answer)
                caller.recv(1)
                return
            if not self.passes_streams:
                head = re.sub(rb"(?i)(upgrade|connection): .*\r\n", b"", head)
            if self.names_callers:
                head = head.replace(b"\r\n", b"\r\nX-Forwarded-For: 127.0.0.1\r\n", 1)
            with socket.create_connection(("127.0.0.1", self.site_port)) as site:
                site.sendall(head)
                _pass_on({caller: site, site: caller})

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()


def _pass_on(other_end):
    while True:
        for end in select.select(list(other_end), [], [])[0]:
            if not (data := end.recv(65536)):
                return
            other_end[end].sendall(data)
