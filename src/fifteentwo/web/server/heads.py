"""Bounds on the size of a request's head, and on the time that a request takes to arrive.

uvicorn's parser has neither, and gathers a whole head before the application hears of it.
"""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from fifteentwo.refusals import Refusal

from ..http import problems

LARGEST_HEAD = 32 * 1024
"""The address and all the headers together."""
ARRIVAL_SECONDS = 30


class BoundedHttp(HttpToolsProtocol):
    _room = LARGEST_HEAD
    """How much more the parser may be given before it must yield some body, or a whole request."""
    _whole = False
    _refused = False
    _too_late: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        # uvicorn starts this timer only after an answer, so a silent caller could stay for ever.
        self.timeout_keep_alive_task = self.loop.call_later(
            self.timeout_keep_alive, self.timeout_keep_alive_handler
        )

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_timing()
        super().connection_lost(exc)

    def handle_websocket_upgrade(self) -> None:
        super().handle_websocket_upgrade()
        self._unset_keepalive_if_required()
        # These refer back to this connection, which would stay in memory until a full collection.
        self.parser = self.cycle = None  # type: ignore[assignment]

    def data_received(self, data: bytes) -> None:
        while data and not self._refused:
            if not self._room:
                self._refuse()
                break
            piece, data = data[: self._room], data[self._room :]
            self._room -= len(piece)
            self._whole = False
            super().data_received(piece)
            if self.transport.is_closing() or self.transport.get_protocol() is not self:
                self._stop_timing()
                return
        if not (self._whole or self._too_late):
            self._too_late = self.loop.call_later(ARRIVAL_SECONDS, self.transport.close)

    def on_body(self, body: bytes) -> None:
        self._room = LARGEST_HEAD
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._room, self._whole = LARGEST_HEAD, True
        self._stop_timing()
        super().on_message_complete()

    def _stop_timing(self) -> None:
        if self._too_late:
            self._too_late.cancel()
            self._too_late = None

    def _refuse(self) -> None:
        self._refused = True
        if self.cycle and not self.cycle.response_complete:
            self.transport.close()  # An answer here would be taken for that of the request in hand.
            return
        answer = problems.respond(Refusal("head_too_large", kilobytes=LARGEST_HEAD // 1024))
        lines = [b"HTTP/1.1 431 Request Header Fields Too Large", b"connection: close"]
        lines += [b": ".join(header) for header in answer.raw_headers]
        self.transport.write(b"\r\n".join([*lines, b"", bytes(answer.body)]))
        # Closing with input unread would reset the connection, and the caller would lose the
        # answer. So the rest is thrown away as it comes, until they hang up or their time is up.
        self.transport.write_eof()
