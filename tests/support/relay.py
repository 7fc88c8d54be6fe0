"""Like a transaction pooler, this passes on everything from PostgreSQL but notifications."""

import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, postgres):
        self.deaf = False
        self._upstream = ("127.0.0.1", postgres.port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        threading.Thread(target=self._accept, daemon=True).start()

    def url_for(self, url):
        port = self._listener.getsockname()[1]
        return url.replace(f":{self._upstream[1]}/", f":{port}/") + "?sslmode=disable"

    def _accept(self):
        with suppress(OSError):
            while True:
                ends = self._listener.accept()[0], socket.create_connection(self._upstream)
                for end in ends:
                    end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                for way in (self._ask, self._answer):
                    threading.Thread(target=way, args=ends, daemon=True).start()

    def _ask(self, client, server):
        with suppress(OSError), server:
            while data := client.recv(65536):
                server.sendall(data)

    def _answer(self, client, server):
        with suppress(OSError), client, server.makefile("rb") as messages:
            while head := messages.read(5):
                message = head + messages.read(int.from_bytes(head[1:]) - 4)
                if not (self.deaf and head.startswith(b"A")):
                    client.sendall(message)
            # Closing alone would tell the client nothing while the other thread reads from it.
            client.shutdown(socket.SHUT_RDWR)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()
